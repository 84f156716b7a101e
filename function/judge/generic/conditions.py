"""The signs in a list of conditions."""

from collections.abc import Iterator

from function.judge.generic import vocabulary
from function.judge.generic.shapes import Section
from function.judge.generic.signs import Sign, Weight, weight_of
from function.judge.generic.vocabulary import BAD, GOOD, Sense
from function.judge.generic.words import is_excused, sense_of_condition, sense_of_phase, words_of
from function.objects.reader import NO_CONDITION, Condition
from function.rules.text import describe


def condition_signs(section: Section, *, is_run: bool) -> Iterator[Sign]:
    conditions = section.conditions()
    summary = next((one for one in conditions if one.true and _name(one) == "ready"), None) or next(
        (one for one in conditions if one.true and _name(one) in vocabulary.SUMMARY_CONDITIONS), NO_CONDITION
    )
    # The summary comes first, as it explains best.
    for condition in sorted(conditions, key=lambda one: _name(one) not in vocabulary.SUMMARY_CONDITIONS):
        if weight := _weigh(condition, summary, is_run):
            yield Sign(weight, describe(condition), condition)


def _weigh(condition: Condition, summary: Condition, is_run: bool) -> Weight | None:
    name, sense = _name(condition), sense_of_condition(_bare_type(condition))
    if name == "progressing":
        weight = _weigh_progress(condition, summary)
    elif sense in GOOD or sense in (Sense.STEP, Sense.UNKNOWN):
        if summary and name not in vocabulary.CORE_CONDITIONS:
            return None
        return (
            _weigh_met(condition, sense, is_run) if condition.true else _weigh_unmet(condition, sense, is_run)
        )
    else:
        weight = weight_of(sense, is_run=is_run) if condition.true else None
    return None if weight and _is_history(condition, summary) else weight


def _weigh_progress(condition: Condition, summary: Condition) -> Weight | None:
    """A Deployment's Progressing stays True once it is done, and turns False when it is stuck."""
    reason = sense_of_phase(condition.reason)
    if condition.true:
        return None if reason in (Sense.READY, Sense.DONE) else Weight.CHANGE
    if reason in BAD:
        return weight_of(reason, is_run=False)
    return None if condition.false or summary or is_excused(condition.reason) else Weight.CHANGE


def _weigh_met(condition: Condition, sense: Sense, is_run: bool) -> Weight | None:
    name, reason = _name(condition), sense_of_phase(condition.reason)
    if sense is Sense.DONE and reason is Sense.FAILED:  # It is over, but did not succeed.
        return weight_of(reason, is_run=is_run)
    # Running may be said of a reconcile, and an unknown name of anything, so their reasons must agree.
    if name == "running" or sense is Sense.UNKNOWN:
        return Weight.GOOD if reason in (Sense.READY, Sense.DONE) and not is_run else None
    # Crossplane's Synced comes before its Ready.
    if name == "synced" and condition.reason == "ReconcileSuccess":
        return None
    weight = weight_of(sense, is_run=is_run)
    if weight is Weight.CONCLUSIVE and len(words_of(_bare_type(condition))) > 1:  # It names only a part.
        return None if is_run else Weight.GOOD
    return weight


def _weigh_unmet(condition: Condition, sense: Sense, is_run: bool) -> Weight | None:
    name, reason = _name(condition), sense_of_phase(condition.reason)
    if name in vocabulary.SUMMARY_CONDITIONS:
        ended = is_run and name != "ready" and condition.false and reason in (Sense.FAILED, Sense.TERMINAL)
        return Weight.GAVE_UP if ended else Weight.VETO
    if is_excused(condition.reason) and name not in ("available", "healthy"):
        return None
    if sense is Sense.UNKNOWN or words_of(_bare_type(condition))[-1] in vocabulary.ACTIVITY_CONDITIONS:
        return Weight.VETO if reason in (Sense.FAILED, Sense.TERMINAL, Sense.WAITING) else None
    return Weight.CHANGE if name.endswith("uptodate") and reason not in BAD else Weight.VETO


def _is_history(condition: Condition, summary: Condition) -> bool:
    """Some controllers never take a condition back, and only add a later one."""
    if _name(condition) in vocabulary.LASTING_CONDITIONS:
        return False
    since = condition.entry("lastTransitionTime")
    return bool(since) and since < summary.entry("lastTransitionTime")


def _bare_type(condition: Condition) -> str:
    """The type without the domain that may qualify it."""
    return condition.type.rpartition("/")[2]


def _name(condition: Condition) -> str:
    return "".join(words_of(_bare_type(condition)))
