"""Gathering a status's signs, and weighing them against each other."""

from collections.abc import Iterator

from function.judge.generic.conditions import condition_signs
from function.judge.generic.fields import is_aside, lesser_signs, own_signs, part_signs
from function.judge.generic.replicas import judge_replicas, part_count
from function.judge.generic.shapes import Section
from function.judge.generic.signs import Sign, Weight, of_a_part
from function.judge.generic.words import runs_to_completion
from function.objects.reader import Object
from function.rules.conditions import stale_condition
from function.rules.goal import Goal, unfinished_rollout
from function.rules.text import quote, rule_for
from function.rules.verdict import NO_STATUS, Reason, Verdict, failed, progressing, ready, worst

_DEEPEST_PART = 3


def judge_generic(obj: Object, goal: Goal) -> Verdict:
    if not obj.status:
        return NO_STATUS.noting(f"if this kind never gets one, add the rule {rule_for(obj, 'exists: true')}")
    status, is_run = Section(obj.status, "status"), runs_to_completion(obj.kind)
    signs = [*condition_signs(status, is_run=is_run), *own_signs(status, obj, is_run=is_run)]
    if not any(sign.weight is Weight.CONCLUSIVE for sign in signs):
        signs += [*lesser_signs(status, is_run=is_run), *_signs_of_parts(status, is_run, _DEEPEST_PART)]
    counted = None if is_run else judge_replicas(status, obj, goal)
    verdict = _weigh(signs, counted, obj, goal)
    if any(sign.weight is Weight.CHANGE for sign in signs):
        verdict = verdict._replace(rolled_out=False)
    return worst(verdict, counted)._replace(counts=counted.counts) if counted else verdict


def _signs_of_parts(section: Section, is_run: bool, depth: int) -> Iterator[Sign]:
    for key in section.reader:
        if key == "conditions" or is_aside(key):
            continue
        for part in section.sections(key):
            signs = [
                sign._replace(text=f"{quote(part.path)}: {sign.text}")
                for sign in condition_signs(part, is_run=is_run)
            ]
            signs += [*part_signs(part, is_run=is_run), *filter(None, [part_count(part)])]
            yield from map(of_a_part, signs)
            if depth > 1 and not any(sign.weight is Weight.CONCLUSIVE for sign in signs):
                yield from _signs_of_parts(part, is_run, depth - 1)


def _weigh(signs: list[Sign], counted: Verdict | None, obj: Object, goal: Goal) -> Verdict:
    gave_up, vetoes, changes, doubts, good, conclusive = (
        [sign for sign in signs if sign.weight is weight] for weight in Weight
    )
    if gave_up:
        return _stale(obj, gave_up[:1]) or failed(Reason.CONTROLLER_GAVE_UP, gave_up[0].text)
    if vetoes:
        unmet = progressing(Reason.CONDITION_NOT_MET, vetoes[0].text)
        return _stale(obj, vetoes[:1]) or unmet.noting(
            counted.message if counted and not counted.ready else ""
        )
    if counted and not counted.ready:
        return counted
    if stale := _stale(obj, conclusive or good):
        return stale
    if changes:
        serves = conclusive or counted
        return unfinished_rollout(changes[0].text, goal if serves else Goal())
    if doubts and not conclusive:
        return _undecided(obj, doubts[0])
    if positive := conclusive or good:
        return counted or ready(Reason.AVAILABLE, positive[0].text)
    return counted or _undecided(obj, None)


def _stale(obj: Object, signs: list[Sign]) -> Verdict | None:
    return stale_condition(obj, (sign.condition for sign in signs))


def _undecided(obj: Object, doubt: Sign | None) -> Verdict:
    """Progressing, with the rule that would make the object Ready as it stands."""
    status = Section(obj.status, "status")
    met = next((condition for condition in status.conditions() if condition.true), None)
    if doubt:
        seen, setting = doubt.text, f"checks: {{ready: [{{field: {doubt.path}, in: [PHASE]}}]}}"
    elif met:
        seen, setting = (
            "its status shows no sign of readiness",
            f"checks: {{ready: [{{condition: {quote(met.type)}}}]}}",
        )
    else:
        seen, setting = "its status shows no sign of readiness", "exists: true"
    return progressing(
        Reason.PENDING, f"{seen}; if it is ready like this, add the rule {rule_for(obj, setting)}"
    )
