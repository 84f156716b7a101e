"""The order of decision, for the resources of one composite. docs/verdicts.md tells it in words."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property, partial
from typing import NamedTuple

from function.input.model import Input
from function.judge import guards
from function.judge.assess import BY_GUARD, Finding, assess, unjudged
from function.judge.autoscalers import Autoscalers
from function.judge.case import Case, Layer, open_case
from function.judge.lookups import Find, Lookups
from function.judge.stamp import has_arrived, stamp_of
from function.judge.wrapped import combine
from function.objects.reader import NOTHING, Object
from function.rules.goal import Autoscaler, Goal, Policy, Resource
from function.rules.verdict import Reason, State, Verdict, ready

BY_EARLIER_STEP = "earlier step"

_IGNORED = ready(Reason.IGNORED, "a rule ignores it")


class Decision(NamedTuple):
    verdict: Verdict
    decided_by: str
    stamp: str = ""
    """What its desired body is to be stamped with, if anything."""
    autoscaler: Autoscaler | None = None
    count_path: str = ""
    """The field of its body that the autoscaler owns."""


def decide_all(
    resources: Sequence[Resource], settings: Input, find: Find, now: datetime, namespace: str = ""
) -> list[Decision]:
    """One decision each, in order. No object makes this raise.

    They are judged together, since one may autoscale another or hold its pods. `namespace` is the
    composite's, in which a resource that names none is created.
    """
    judge = _Judge(settings, find, now, namespace)
    opened = [judge.open(resource) for resource in resources]
    return [judge.decide(case) if isinstance(case, Case) else case for case in opened]


class _Judge:
    def __init__(self, settings: Input, find: Find, now: datetime, namespace: str) -> None:
        self._settings = settings
        self._policy = Policy(settings.ready_when)
        self._lookups = Lookups(find, now)
        self._autoscalers = Autoscalers(namespace)
        self._cases: list[Case] = []

    def open(self, resource: Resource) -> Case | Decision:
        try:
            case = open_case(resource, self._settings)
        except Exception as error:  # noqa: BLE001  One odd object must not harm its neighbours.
            return Decision(unjudged(error), BY_GUARD)
        try:
            self._autoscalers.add(case.layers[-1].resource, case.cluster)
        except Exception as error:  # noqa: BLE001  As above.
            if not (case.rule and case.rule.ignore):
                return Decision(unjudged(error), BY_GUARD)
        self._cases.append(case)
        return case

    def decide(self, case: Case) -> Decision:
        try:
            return self._decide(case)
        except Exception as error:  # noqa: BLE001  As above.
            return Decision(unjudged(error), BY_GUARD)
        finally:
            case.layers[0].resource.close()

    def _decide(self, case: Case, *, alone: bool = False) -> Decision:
        """`alone` is for a resource that another's verdict asks about: it may not ask about others."""
        (_, observed, desired, earlier), settings = case.layers[0].resource, self._settings
        autoscaler = self._autoscalers.driving(case.layers[-1].resource, case.cluster)
        count_path = case.count_path if autoscaler else ""
        if case.rule and case.rule.ignore:
            return Decision(_IGNORED, case.source, "", autoscaler, count_path)

        verdict, decided_by = self._assess(case, autoscaler, alone)
        stamp, unapplied = "", False
        if desired is not None and case.tracks_changes(settings):
            stamp = stamp_of(desired, count_path)
            unapplied = observed is not None and not has_arrived(stamp, observed)
        if unapplied and verdict.reason is not Reason.DELETING:
            verdict, decided_by = guards.hold(verdict, guards.NOT_APPLIED), BY_GUARD
        if earlier is not None and not settings.report_only and _earlier_stands(case, unapplied):
            verdict, decided_by = _as_earlier_step_says(verdict, earlier), BY_EARLIER_STEP
        return Decision(verdict, decided_by, stamp, autoscaler, count_path)

    def _assess(self, case: Case, autoscaler: Autoscaler | None, alone: bool) -> Finding:
        rule = case.rule
        if rule is None and len(case.layers) == 1:
            return self._assess_layer(case.layers[0], self._policy, autoscaler, alone)
        policy = Policy(rule.ready_when or self._policy.ready_when, rule.min_ready) if rule else self._policy
        finding = self._assess_layers(case.layers, policy, autoscaler, alone)
        return _withheld(finding) if case.holds_secret else finding

    def _assess_layers(
        self, layers: Sequence[Layer], policy: Policy, autoscaler: Autoscaler | None, alone: bool
    ) -> Finding:
        layer, *wrapped = layers
        finding = self._assess_layer(layer, policy, autoscaler, alone)
        # A rule that judges a wrapper itself has said all that is to be said.
        if not wrapped or (layer.rule and layer.rule.decides):
            return finding
        inner = self._assess_layers(wrapped, policy, autoscaler, alone)
        return combine(layer.resource.body, finding, wrapped[0].resource.body, inner)

    def _assess_layer(
        self, layer: Layer, policy: Policy, autoscaler: Autoscaler | None, alone: bool
    ) -> Finding:
        _, observed, desired, _ = layer.resource
        asked = NOTHING if desired is None else desired
        if alone:
            return assess(observed, layer.ruling, Goal(asked, policy, autoscaler), None)
        look_up = partial(self._lookups.judge, layer.rule, self._judge_child) if layer.rule else None
        return assess(observed, layer.ruling, Goal(asked, policy, autoscaler, self._pods_ready_of), look_up)

    def _judge_child(self, child: Object) -> Verdict:
        return self._decide(open_case(Resource("", child), self._settings), alone=True).verdict

    def _pods_ready_of(self, uid: str) -> bool | None:
        case = self._by_uid.get(uid) if uid else None
        if case is None:
            return None
        verdict, _ = self._assess(case, None, alone=True)
        # A suspended Job holds up no PodsReady, but it has no pods to show either.
        return verdict.reason is not Reason.SUSPENDED and verdict.pods_ready

    @cached_property
    def _by_uid(self) -> dict[str, Case]:
        return {case.layers[-1].resource.body.metadata.text("uid"): case for case in self._cases}


def _earlier_stands(case: Case, unapplied: bool) -> bool:
    resource = case.layers[0].resource
    if not resource.earlier:
        return True
    observed = resource.observed
    # Over Ready=True an earlier TRUE is only an echo, as function-auto-ready's is.
    overruled = observed is not None and (observed.deleting or observed.status.first_true(("Ready",)))
    return not (overruled or unapplied or case.rule)


def _as_earlier_step_says(own: Verdict, is_ready: bool) -> Verdict:
    message = f"an earlier step marked it {'ready' if is_ready else 'not ready'}"
    state = State.READY if is_ready else State.PROGRESSING
    earlier = own._replace(state=state, reason=Reason.EARLIER_STEP, message=message)
    return earlier if own.ready else earlier.noting(own.message)


def _withheld(finding: Finding) -> Finding:
    """Quote nothing about a Secret: a rule can read its data, and a provider's error can repeat it."""
    verdict, decided_by = finding
    message = verdict.message if decided_by == BY_GUARD else "details are withheld, since it holds a Secret"
    return verdict._replace(message=message, counts=None), decided_by
