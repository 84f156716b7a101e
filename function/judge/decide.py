"""The order of decision, for the resources of one composite. docs/verdicts.md tells it in words."""

from collections.abc import Sequence
from datetime import datetime
from functools import cached_property, partial
from typing import NamedTuple

from function.input.model import Input
from function.judge import guards
from function.judge.assess import BY_GUARD, assess, unjudged
from function.judge.autoscalers import Autoscalers
from function.judge.case import Case, Layer, is_secret, open_case
from function.judge.lookups import Find, Lookups
from function.judge.rulebook import BY_BUILT_IN, BY_GENERIC
from function.judge.stamp import has_arrived, stamp_of
from function.kinds import provider_kubernetes
from function.objects.reader import NOTHING, Object
from function.rules.goal import Autoscaler, Goal, Resource
from function.rules.text import quote
from function.rules.verdict import Reason, State, Verdict, ready, worst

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


class Judge:
    """Judges resources that belong together, since one may autoscale another or hold its pods."""

    def __init__(self, settings: Input, find: Find, now: datetime, namespace: str = "") -> None:
        """`namespace` is the composite's, which a resource that names none is created in."""
        self._settings = settings
        self._lookups = Lookups(find, self._judge_child, now)
        self._autoscalers = Autoscalers(namespace)
        self._cases: list[Case] = []

    def decide_all(self, resources: Sequence[Resource]) -> list[Decision]:
        """One decision each, in order. No object makes this raise."""
        opened = [self._open(resource) for resource in resources]
        return [self._decide_safely(case) if isinstance(case, Case) else case for case in opened]

    def _open(self, resource: Resource) -> Case | Decision:
        try:
            case = open_case(resource, self._settings)
            self._autoscalers.add(case.subject.resource, case.cluster)
        except Exception as error:  # noqa: BLE001  One odd object must not harm its neighbours.
            return Decision(unjudged(error), BY_GUARD)
        self._cases.append(case)
        return case

    def _decide_safely(self, case: Case) -> Decision:
        try:
            return self._decide(case)
        except Exception as error:  # noqa: BLE001  As above.
            return Decision(unjudged(error), BY_GUARD)

    def _decide(self, case: Case, *, alone: bool = False) -> Decision:
        """`alone` is for a resource that another's verdict asks about: it may not ask about others."""
        resource, settings = case.outer.resource, self._settings
        autoscaler = self._autoscalers.driving(case.subject.resource, case.cluster)
        count_path = case.count_path if autoscaler else ""
        if case.rule and case.rule.ignore:
            return Decision(_IGNORED, case.source, "", autoscaler, count_path)

        stamp = (
            stamp_of(resource.desired, count_path)
            if resource.desired and case.tracks_changes(settings)
            else ""
        )
        verdict, decided_by = self._assess(case, autoscaler, alone)
        unapplied = bool(stamp and resource.observed and not has_arrived(stamp, resource.observed))
        if unapplied and verdict.reason is not Reason.DELETING:
            verdict, decided_by = guards.hold(verdict, guards.NOT_APPLIED), BY_GUARD
        if resource.earlier is not None and not settings.report_only and _earlier_stands(case, unapplied):
            verdict, decided_by = _as_earlier_step_says(verdict, resource.earlier), BY_EARLIER_STEP
        return Decision(verdict, decided_by, stamp, autoscaler, count_path)

    def _assess(self, case: Case, autoscaler: Autoscaler | None, alone: bool) -> tuple[Verdict, str]:
        outer, decided_by = self._assess_layer(case, case.outer, autoscaler, alone)
        # A rule that judges the wrapper itself has said all that is to be said.
        if case.inner is None or (case.rule and case.rule.decides and case.outer.lookups):
            return _discreet(case, outer, decided_by), decided_by

        wrapped = case.inner.resource.body
        inner, inner_by = self._assess_layer(case, case.inner, autoscaler, alone)
        if inner_by == BY_GENERIC and not wrapped.status:
            return outer, decided_by
        inner = inner.about(quote(f"{wrapped.kind} {wrapped.name}"))
        if decided_by == BY_GUARD:
            return _discreet(case, guards.hold(inner, outer), BY_GUARD), BY_GUARD
        if not inner.ready:
            inner = inner.noting(provider_kubernetes.staleness_note(case.outer.resource.body))
        # The wrapped object tells more, unless the provider cannot apply it.
        verdict = worst(outer, inner) if outer.reason is Reason.RECONCILE_ERROR else worst(inner, outer)
        decided_by = inner_by if verdict.message == inner.message else decided_by
        return _discreet(case, verdict, decided_by), decided_by

    def _assess_layer(
        self, case: Case, layer: Layer, autoscaler: Autoscaler | None, alone: bool
    ) -> tuple[Verdict, str]:
        resource = layer.resource
        goal = Goal(resource.desired or NOTHING, case.policy(self._settings), autoscaler)
        if alone:
            return assess(resource.observed, layer.ruling, goal, None)
        look_up = partial(self._lookups.judge, layer.lookups) if layer.lookups else None
        return assess(
            resource.observed, layer.ruling, goal._replace(pods_ready_of=self._pods_ready_of), look_up
        )

    def _judge_child(self, child: Object) -> Verdict:
        return self._decide(open_case(Resource("", child), self._settings), alone=True).verdict

    def _pods_ready_of(self, uid: str) -> bool | None:
        case = self._by_uid.get(uid) if uid else None
        return self._decide(case, alone=True).verdict.pods_ready if case else None

    @cached_property
    def _by_uid(self) -> dict[str, Case]:
        return {case.subject.resource.body.metadata.text("uid"): case for case in self._cases}


def _earlier_stands(case: Case, unapplied: bool) -> bool:
    resource = case.outer.resource
    if not resource.earlier:
        return True
    observed = resource.observed
    # Over Ready=True an earlier TRUE is only an echo, as function-auto-ready's is.
    overruled = observed is not None and (observed.deleting or observed.status.condition("Ready").true)
    return not (overruled or unapplied or case.rule)


def _as_earlier_step_says(own: Verdict, is_ready: bool) -> Verdict:
    message = f"an earlier step marked it {'ready' if is_ready else 'not ready'}"
    state = State.READY if is_ready else State.PROGRESSING
    earlier = own._replace(state=state, reason=Reason.EARLIER_STEP, message=message)
    return earlier if own.ready else earlier.noting(own.message)


def _discreet(case: Case, verdict: Verdict, decided_by: str) -> Verdict:
    """Quote nothing about a Secret: a rule can read its data, and a provider's error can repeat it."""
    if not is_secret(case.subject.resource.body) or decided_by == BY_GUARD:
        return verdict
    if verdict.ready and decided_by == BY_BUILT_IN and case.rule is None:
        return verdict
    return verdict._replace(message="details are withheld, since it holds a Secret", counts=None)
