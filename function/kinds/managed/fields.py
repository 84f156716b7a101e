"""Fields of a cloud resource, kept encoded: nearly all are equal or harmless, which shows in their bytes."""

import re
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from function.objects import wire
from function.objects.reader import Object
from function.objects.wire import Json

Fields: TypeAlias = Mapping[str, bytes]
Keys: TypeAlias = tuple[str, ...]

MAX_VALUE = 256
"""No state, version, class or size takes more bytes."""

_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[0-9]+")


class Sides(NamedTuple):
    asked: Fields
    shown: Fields
    """What the cloud last reported."""


def bodies_of(obj: Object) -> tuple[bytes, bytes]:
    """What is asked for, and what is shown. A cloud's own operator has no forProvider and atProvider."""
    spec, status = obj.spec, obj.status
    asked, shown = spec.encoded("forProvider"), status.encoded("atProvider")
    if asked is None and shown is None:
        return spec.body, status.body
    return _body_of(asked), _body_of(shown)


def block(value: bytes | None) -> Fields:
    return wire.plain_fields(_body_of(value))


def _body_of(value: bytes | None) -> bytes:
    """Of a map, or of a list's only map, which is how upjet's older versions write one."""
    if value and value[0] == wire.LIST and len(elements := wire.elements(value)) == 1:
        value = elements[0]
    return wire.body_in(value)


def parent_of(fields: Fields, keys: Keys) -> Fields:
    for key in keys[:-1]:
        fields = block(fields.get(key))
    return fields


def find(fields: Fields, keys: Keys) -> bytes | None:
    return (fields if len(keys) == 1 else parent_of(fields, keys)).get(keys[-1])


def parents_of(fields: Fields, keys: Keys) -> list[Fields]:
    """Like `parent_of`, through every element of a list."""
    found = [fields]
    for key in keys[:-1]:
        values = [value for parent in found if (value := parent.get(key))]
        lists = (wire.elements(value) if value[0] == wire.LIST else [value] for value in values)
        found = [block(element) for elements in lists for element in elements]
    return found


def scalar(value: bytes | None) -> Json:
    """None for a map, a list or a long text."""
    if not value or value[0] in (wire.MAP, wire.LIST) or len(value) > MAX_VALUE:
        return None
    return wire.decode(value)


def words_of(text: object) -> Keys:
    """`CREATE_FAILED`, `create-failed` and `CreateFailed` have the same."""
    return tuple(word.lower() for word in _WORD.findall(str(text)))
