"""The signs in plain fields: phases, flags, errors and addresses."""

import re
from collections.abc import Iterator

from function.judge.generic import vocabulary
from function.judge.generic.shapes import Section
from function.judge.generic.signs import Sign, Weight, of_a_part, weight_of
from function.judge.generic.vocabulary import Sense
from function.judge.generic.words import sense_of_phase, words_of
from function.objects.reader import Object
from function.rules.text import explained, quote

_SHARE = re.compile(r"(\d{1,9}) ?/ ?(\d{1,9})")


def own_signs(status: Section, obj: Object, *, is_run: bool) -> Iterator[Sign]:
    """What the status's fields say of the whole object."""
    for key in status.reader:
        if _names_the_whole(key, obj.kind) and (phase := status.reader.entry(key)):
            sign = _own_phase(status, key, phase, obj, is_run)
        else:
            sign = _flag(status, key, is_run) or _share(status, key) or _error(status, key)
        if sign:
            yield sign


def lesser_signs(status: Section, *, is_run: bool) -> Iterator[Sign]:
    """What the status's other fields say, each of one aspect."""
    for key in status.reader:
        if not is_aside(key) and (sign := _phase(status, key, is_run)):
            yield of_a_part(sign)
    for path in vocabulary.ADDRESSES:
        if status.reader.has(path):
            yield Sign(Weight.GOOD, "it has an address")


def part_signs(part: Section, *, is_run: bool) -> Iterator[Sign]:
    for key in part.reader:
        if not is_aside(key) and (
            sign := _phase(part, key, is_run) or _flag(part, key, is_run) or _share(part, key)
        ):
            yield sign


def is_aside(key: str) -> bool:
    words = words_of(key)
    if words[:1] == ("last",) and not vocabulary.OWN_WORK.isdisjoint(words):
        words = words[1:]
    return not vocabulary.ASIDES.isdisjoint(words)


def _names_the_whole(key: str, kind: str) -> bool:
    *qualifiers, last = words_of(key) or ("",)
    return last in vocabulary.PHASES and all(
        word in vocabulary.WHOLE or word in kind.lower() for word in qualifiers
    )


def _own_phase(status: Section, key: str, phase: str, obj: Object, is_run: bool) -> Sign | None:
    sense = sense_of_phase(phase)
    weight: Weight | None
    if sense is Sense.STOPPED:
        weight = Weight.GOOD if _asked_to_stop(obj, phase) else Weight.VETO
    elif sense is Sense.UNKNOWN:
        weight = Weight.VETO if words_of(phase)[:1] and words_of(phase)[0].endswith("ing") else Weight.DOUBT
    elif is_run and sense in (Sense.FINE, Sense.STEP):
        weight = Weight.DOUBT if sense is Sense.FINE and "running" not in words_of(phase) else Weight.VETO
    else:
        weight = weight_of(sense, is_run=is_run)
    return Sign(weight, _told(status, key, phase), path=f"{status.path}.{key}") if weight else None


def _asked_to_stop(obj: Object, phase: str) -> bool:
    spec = obj.spec
    return any(map(spec.flag, vocabulary.STOP_SWITCHES)) or any(
        spec.text(key).lower() == phase.lower() for key in vocabulary.ASKED_PHASES
    )


def _phase(section: Section, key: str, is_run: bool) -> Sign | None:
    words = words_of(key)
    if not words or words[-1] not in vocabulary.PHASES or not (phase := section.reader.entry(key)):
        return None
    if not vocabulary.EXCUSES.isdisjoint(words_of(phase)):
        return None
    weight = weight_of(sense_of_phase(phase), is_run=is_run)
    return Sign(weight, _told(section, key, phase)) if weight else None


def _flag(section: Section, key: str, is_run: bool) -> Sign | None:
    sense = vocabulary.GOOD_FLAGS.get(key.lower())
    value = section.scalar(key) if sense else None
    if not sense or (word := str(value).lower()) not in ("true", "false"):
        return None
    weight = weight_of(sense, is_run=is_run) if word == "true" else Weight.VETO
    return Sign(weight, _told(section, key, word)) if weight else None


def _share(section: Section, key: str) -> Sign | None:
    """A count as it is printed, such as `ready: 2/3`."""
    if vocabulary.SHARES.isdisjoint(words_of(key)) or not (
        share := _SHARE.fullmatch(section.reader.entry(key))
    ):
        return None
    have, want = map(int, share.groups())
    return Sign(Weight.GOOD if have >= want else Weight.VETO, _told(section, key, share[0])) if want else None


def _error(status: Section, key: str) -> Sign | None:
    if key.lower() not in vocabulary.ERRORS or not status.reader.has(key):
        return None
    if status.scalar(key) in (0, "false", "none", "None"):
        return None
    detail = status.reader.entry(key) or status.reader.text(f"{key}.message")
    return Sign(Weight.VETO, explained(f"{status.path}.{key} is set", message=detail))


def _told(section: Section, key: str, value: str) -> str:
    reader = section.reader
    summary = f"{quote(f'{section.path}.{key}')} is {quote(value)}"
    return explained(summary, message=reader.entry("message") or reader.entry("reason"))
