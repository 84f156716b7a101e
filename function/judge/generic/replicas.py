"""The counts in a status, by the naming conventions in the vocabulary."""

from function.judge.generic import vocabulary
from function.judge.generic.shapes import Section
from function.judge.generic.signs import Sign, Weight
from function.judge.generic.vocabulary import CountNames
from function.objects.reader import Object, Reader, whole_number
from function.rules.counts import Unit, judge_counts
from function.rules.goal import Goal
from function.rules.text import quote
from function.rules.verdict import Counts, Verdict


def judge_replicas(status: Section, obj: Object, goal: Goal) -> Verdict | None:
    """The one counting rule's verdict, or None if the status has no counts to judge."""
    spec = Section(obj.spec, "spec")
    for names in vocabulary.COUNTS:
        asked_at = "" if _is_overridden(obj.spec) else _first_count(spec, names.asked)
        if counts := _counts(status, names, _count(spec, (asked_at,))):
            if counts.desired != _count(spec, (asked_at,)):
                asked_at = ""
            return judge_counts(
                counts, goal, Unit(names.noun, "ready", asked_at=asked_at and f"spec.{asked_at}")
            )
    return None


def part_count(part: Section) -> Sign | None:
    for names in vocabulary.COUNTS:
        if counts := _counts(part, names, None):
            verdict = judge_counts(counts, Goal(), Unit(names.noun, "ready", asked_at=""))
            return Sign(
                Weight.GOOD if verdict.ready else Weight.VETO, f"{quote(part.path)}: {verdict.message}"
            )
    return None


def _counts(section: Section, names: CountNames, asked: int | None) -> Counts | None:
    ready, total = _count(section, names.ready), _count(section, names.total)
    up_to_date, wanted = _count(section, names.up_to_date), _count(section, names.wanted)
    if ready is None:
        # Many kinds write a total and never a ready count. One that writes these has left out a zero.
        if (
            up_to_date is None
            and not _count(section, names.unready)
            and not (asked == 0 and total is not None)
        ):
            return None
        ready = (
            max((total or 0) - unready, 0) if (unready := _count(section, names.unready)) is not None else 0
        )
    desired = wanted if asked is None else max(asked, wanted or 0)
    if desired is None:
        desired = total and max(total, ready)
    # A status of all zeros is also what a controller starts with.
    if desired is None or (desired == 0 and asked is None):
        return None
    return Counts(desired, ready, up_to_date, total)


def _is_overridden(spec: Reader) -> bool:
    return any(
        spec.has(key) and spec.flag(key, True) and spec.flag(f"{key}.enabled", True)
        for key in vocabulary.COUNT_OVERRIDES
    )


def _first_count(section: Section, keys: tuple[str, ...]) -> str:
    return next((key for key in keys if _count(section, (key,)) is not None), "")


def _count(section: Section, keys: tuple[str, ...]) -> int | None:
    numbers = (whole_number(section.scalar(key)) for key in keys)
    return next((number for number in numbers if number is not None and number >= 0), None)
