"""Encodings of a protobuf message that are valid, but that no usual encoder writes."""

import random
import struct

from google.protobuf.struct_pb2 import Struct, Value

QUIRKS = ("padded tag", "padded number", "parts", "oneof twice", "key twice", "unknown field", "value first")

_VARINT, _FIXED64, _FRAMED, _FIXED32 = 0, 1, 2, 5
_UNKNOWN = [(_VARINT, b"\x01"), (_FIXED64, bytes(8)), (_FRAMED, b"\x02\x1a\x00"), (_FIXED32, bytes(4))]
_OVERRULED = [
    Value(null_value=0),
    Value(number_value=7),
    Value(string_value="False"),
    Value(bool_value=True),
    Value(struct_value={"overruled": 1}),
    Value(list_value=["overruled"]),
]


class OddEncoder:
    """Each of the quirks appears wherever it can, with the chance `rate`."""

    def __init__(self, seed, quirks=QUIRKS, rate=0.3):
        self._random = random.Random(seed)
        self._quirks = quirks
        self._rate = rate

    def encode(self, message):
        return b"".join(self._fields(message))

    def _fields(self, message):
        fields = []
        if message.DESCRIPTOR is Value.DESCRIPTOR and self._has("oneof twice"):
            others = [each for each in _OVERRULED if each.WhichOneof("kind") != message.WhichOneof("kind")]
            fields.append(self._random.choice(others).SerializeToString())
        for field, value in message.ListFields():
            if field.message_type and field.message_type.GetOptions().map_entry:
                for key in self._random.sample(sorted(value), len(value)):
                    fields += self._entries(field, key, value[key])
            else:
                for item in value if field.is_repeated else [value]:
                    fields += self._field(field, item)
        if self._has("unknown field"):
            wire_type, content = self._random.choice(_UNKNOWN)
            unknown = self._tag(self._random.choice([15, 300]), wire_type) + content
            fields.insert(self._random.randint(0, len(fields)), unknown)
        return fields

    def _entries(self, field, key, value):
        key_field, value_field = field.message_type.fields
        overruled = isinstance(value, Value) and self._has("key twice")
        for each in [self._random.choice(_OVERRULED), value] if overruled else [value]:
            parts = [self._field(key_field, key), self._field(value_field, each)]
            first, second = parts[::-1] if self._has("value first") else parts
            yield self._framed(field.number, b"".join(first + second))

    def _field(self, field, value):
        if field.message_type:
            inner = self._fields(value)
            if field.is_repeated or not self._has("parts"):
                return [self._framed(field.number, b"".join(inner))]
            cut = self._random.randint(0, len(inner))
            return [self._framed(field.number, b"".join(part)) for part in (inner[:cut], inner[cut:])]
        if isinstance(value, str | bytes):
            return [self._framed(field.number, value.encode() if isinstance(value, str) else value)]
        if isinstance(value, float):
            return [self._tag(field.number, _FIXED64) + struct.pack("<d", value)]
        return [self._tag(field.number, _VARINT) + self._varint(int(value), "padded number")]

    def _framed(self, number, content):
        return self._tag(number, _FRAMED) + self._varint(len(content), "padded number") + content

    def _tag(self, number, wire_type):
        return self._varint(number << 3 | wire_type, "padded tag")

    def _varint(self, number, quirk):
        digits = [number >> shift & 0x7F for shift in range(0, max(number.bit_length(), 1), 7)]
        if self._has(quirk):
            digits += [0] * self._random.randint(1, 2)
        return bytes([digit | 0x80 for digit in digits[:-1]] + digits[-1:])

    def _has(self, quirk):
        return quirk in self._quirks and self._random.random() < self._rate


def as_protobuf_reads(message_type, encoded):
    message = message_type.FromString(encoded)
    message.DiscardUnknownFields()
    return message


def odd_body(data, encoder):
    message = Struct()
    message.update(data)
    body = encoder.encode(message)
    assert as_protobuf_reads(Struct, body) == message
    return body
