"""Opening one level of an encoded `Struct` with protobuf's own parser, which knows every valid encoding.

`scanning.pyx` offers the same, several times as fast, and turns to this module for what is unusual.
"""

from collections.abc import Mapping

from google.protobuf import struct_pb2
from google.protobuf.message import DecodeError

from function.objects.shallow import List, Map, MergingMap, MergingValue

# A value's first byte is the protobuf tag of the one field that it holds.
NULL, NUMBER, STRING, BOOL, MAP, LIST = 0x08, 0x11, 0x1A, 0x20, 0x2A, 0x32

_FRAMED = (MAP, LIST, STRING)
# The size of a short plain value, by its first two bytes.
_SIZES = {
    **{bytes((tag, size)): size + 2 for tag in _FRAMED for size in range(0x80)},
    **{bytes((NUMBER, first)): 9 for first in range(0x100)},
    **dict.fromkeys((bytes((NULL, 0)), bytes((BOOL, 0)), bytes((BOOL, 1))), 2),
}


class Level:
    """A body whose values are picked by key, or by a path of keys joined with dots. They come plain."""

    __slots__ = ("_below", "_fields")

    def __init__(self, body: bytes) -> None:
        self._fields = _fields_of(body)
        self._below: dict[str, Level] = {}

    def __bool__(self) -> bool:
        return bool(self._fields)

    def __contains__(self, key: str) -> bool:
        return key in self._fields

    def get(self, key: str) -> bytes | None:
        value = self._fields.get(key)
        return value and _plain(value)

    def at(self, path: str) -> bytes | None:
        key, dot, rest = path.partition(".")
        if not dot:
            return self.get(key)
        if key not in self._below:
            if not (body := self.body_at(key)):
                return None
            self._below[key] = Level(body)
        return self._below[key].at(rest)

    def body_at(self, path: str) -> bytes:
        """Empty for what is no map."""
        value = self.at(path)
        return payload(value) if value and value[0] == MAP else b""

    def close(self) -> None:
        """Free the levels that paths have opened."""
        self._below.clear()


def plain_fields(body: bytes, only: frozenset[str] | None = None, /) -> dict[str, bytes]:
    """All of them, or only those with these keys."""
    fields = _fields_of(body)
    return {key: _plain(fields[key]) for key in (fields if only is None else only.intersection(fields))}


def elements(value: bytes) -> list[bytes]:
    """Of a plain list. They are plain too."""
    return list(map(_plain, List.FromString(payload(value)).values[:]))


def maps_in(value: bytes) -> list[bytes]:
    """The bodies of the maps in a plain list."""
    return [payload(each) for each in elements(value) if each and each[0] == MAP]


def payload(value: bytes) -> bytes:
    """What a plain string, map or list holds: its bytes after the tag and the length."""
    start = 2
    while value[start - 1] >= 0x80:
        start += 1
    return value[start:]


def cache_key(body: bytes) -> bytes:
    """A valid body of the same meaning, with its keys in one order.

    That order holds only within this process, so never store it.
    """
    try:
        return struct_pb2.Struct.FromString(body).SerializePartialToString(deterministic=True)
    except DecodeError:  # Too deep for protobuf. As it stands, it can only miss the cache.
        return body


def _fields_of(body: bytes) -> Mapping[str, bytes]:
    message = Map.FromString(body)
    if message.ByteSize() != len(body):  # Something was dropped, such as the first part of a value.
        message = Map.FromString(MergingMap.FromString(body).SerializeToString())
    fields: Mapping[str, bytes] = message.fields
    return fields


def _plain(value: bytes) -> bytes:
    held = len(value) - 3  # If its length takes two bytes.
    if _SIZES.get(value[:2]) == len(value) or (
        0x80 <= held < 0x4000 and value[0] in _FRAMED and value[1:3] == bytes((held & 0x7F | 0x80, held >> 7))
    ):
        return value
    message = MergingValue.FromString(value)
    if (kind := message.WhichOneof("kind")) is None:
        return b""
    alone = MergingValue(**{kind: 0 if kind == "null_value" else getattr(message, kind)})
    encoded: bytes = alone.SerializeToString()
    return encoded
