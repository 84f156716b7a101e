"""What the generic rule reads of an object, and no more.

Names, addresses and most times are left out, and keys are in one order, whatever the wire's. So objects
in the same state have the same outline, and its signs need to be read only once.
"""

from collections.abc import Container, Mapping
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from function.kinds.generic import vocabulary
from function.kinds.generic.layout import layout_of
from function.kinds.generic.words import sense_of_name
from function.objects.reader import LARGEST_CACHED, Condition
from function.objects.wire import LIST, MAP, maps_in, payload, plain_fields

Outline: TypeAlias = dict[str, "bytes | Outline | list[Outline]"]
"""A map's fields: encoded values, and the outlines of its maps. Outlines are shared, so none is changed."""

_DEEPEST = 3
_SETTINGS = vocabulary.MAIN_PARTS.union(vocabulary.COUNT_OVERRIDES)
_CONDITION_FIELDS = ("type", "status", "state", "phase", "reason", "message", "observedGeneration")


class _ConditionOutline(NamedTuple):
    timeless: Outline
    timed: Outline
    may_be_leftover: bool


def outline_of_status(fields: Mapping[str, bytes], depth: int = _DEEPEST) -> Outline:
    outline: Outline = {}
    for key, is_read, may_be_part in layout_of(frozenset(fields)).reading:
        value = fields[key]
        tag = value[0] if value else None
        if tag == LIST and key == "conditions":
            outline[key] = _conditions(value)
        elif tag == LIST and may_be_part and key.endswith("Conditions"):
            outline[key] = {"conditions": _conditions(value)}
        elif tag == MAP and may_be_part and depth:
            outline[key] = _part(payload(value), depth - 1)
        elif tag == LIST and may_be_part and depth:
            outline[key] = [_part(body, depth - 1) for body in maps_in(value)]
        elif is_read:
            outline[key] = value
    return outline


def outline_of_spec(fields: Mapping[str, bytes], status: Container[str] | None) -> Outline:
    """Of its maps, only those are opened that `status` may report on, and none within those."""
    outline: Outline = {}
    for key, is_read in layout_of(frozenset(fields)).asking:
        value = fields[key]
        tag = value[0] if value else None
        if tag == MAP:
            is_wanted = status is not None and (
                key in _SETTINGS or key in status or f"{key}Version" in status
            )
            if is_wanted and (inner := plain_fields(payload(value))):
                outline[key] = outline_of_spec(inner, None)
        elif is_read and (tag != LIST or key in vocabulary.COUNT_OVERRIDES):
            outline[key] = value
    return outline


def _part(body: bytes, depth: int) -> Outline:
    return (_cached_part if len(body) <= LARGEST_CACHED else _read_part)(body, depth)


def _read_part(body: bytes, depth: int) -> Outline:
    return outline_of_status(plain_fields(body), depth)


def _conditions(value: bytes) -> list[Outline]:
    """Their times only serve to tell a leftover."""
    listed = [
        (_cached_condition if len(body) <= LARGEST_CACHED else _read_condition)(body)
        for body in maps_in(value)
    ]
    needs_times = True in [each.may_be_leftover for each in listed]
    return [each.timed if needs_times else each.timeless for each in listed]


def _read_condition(body: bytes) -> _ConditionOutline:
    condition = Condition(body)
    fields = condition.fields
    timeless: Outline = {key: fields[key] for key in _CONDITION_FIELDS if key in fields}
    timed: Outline = {**timeless, "lastTransitionTime": fields.get("lastTransitionTime", b"")}
    is_bad = sense_of_name(condition.type.rpartition("/")[2]) not in vocabulary.WANTED_TRUE
    return _ConditionOutline(timeless, timed, is_bad and condition.true)


_cached_part = lru_cache(maxsize=4096)(_read_part)
_cached_condition = lru_cache(maxsize=4096)(_read_condition)
