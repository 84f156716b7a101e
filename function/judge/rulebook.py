"""Which rule judges an object: the user's, a built-in one, the catalog's, or the generic one."""

from functools import partial
from typing import NamedTuple

from function import catalog
from function.input.rule import Rule
from function.judge.declared import judge_declared
from function.judge.generic import judge_generic
from function.kinds import crossplane
from function.kinds.registry import BUILT_IN, Kind
from function.objects.reader import Object
from function.rules.goal import Goal
from function.rules.verdict import Verdict, worst

BY_BUILT_IN = "built-in"
BY_GENERIC = "generic"


class Ruling(NamedTuple):
    """How one object is judged."""

    kind: Kind
    decided_by: str
    track_changes: bool = True
    ignore_generation: bool = False
    hint: str = ""


_BUILT_IN = {key: Ruling(kind, BY_BUILT_IN) for key, kind in BUILT_IN.items()}
_GENERIC = Ruling(Kind(judge_generic), BY_GENERIC)


def ruling_for(obj: Object) -> Ruling:
    """How the object is judged unless the user says otherwise."""
    if ruling := _BUILT_IN.get((obj.group, obj.kind)):
        return ruling
    recognised = crossplane.recognise(obj)
    ruling = Ruling(recognised, BY_BUILT_IN) if recognised else _GENERIC
    entry = catalog.find(obj.group, obj.version, obj.kind)
    return overlay(ruling, entry.rule, f"catalog {entry.source}") if entry else ruling


def overlay(base: Ruling, rule: Rule, source: str) -> Ruling:
    """`base` with a declared rule on top. One that cannot say Ready by itself only adds objections."""
    kind = base.kind._replace(has_pods=base.kind.has_pods or rule.has_pods)
    decided_by = base.decided_by
    if rule.decides:
        kind = kind._replace(
            rule=partial(_judge_layers, rule, None),
            has_status=kind.has_status and not rule.exists,
            always_observes=kind.always_observes and not rule.exists,
            # Whatever a managed resource is judged by, only Synced shows that its provider saw the spec.
            rests_on=tuple(name for name in kind.rests_on if name == "Synced" and not rule.exists),
        )
        decided_by = source
    elif rule.checks or rule.cel:
        kind = kind._replace(rule=partial(_judge_layers, rule, base.kind))
        decided_by = f"{source}, over {base.decided_by}"
    return Ruling(
        kind,
        decided_by,
        track_changes=base.track_changes if rule.track_changes is None else rule.track_changes,
        ignore_generation=base.ignore_generation or rule.ignore_generation,
        hint=rule.hint or base.hint,
    )


def _judge_layers(rule: Rule, below: Kind | None, obj: Object, goal: Goal) -> Verdict:
    declared = judge_declared(rule, obj, goal)
    base = [below.rule(obj, goal)] if below else []
    # An objection explains more than the rule below does, but passing one explains nothing.
    unmet = [part for part in declared if not part.ready]
    verdict = worst(*unmet, *base, *declared)
    for part in unmet:
        verdict = verdict.noting(part.message)
    return verdict._replace(counts=next((part.counts for part in (*declared, *base) if part.counts), None))
