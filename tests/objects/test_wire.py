"""Our handling of the encoding, against protobuf's own."""

import pytest
from google.protobuf.json_format import MessageToDict
from google.protobuf.message import DecodeError
from google.protobuf.struct_pb2 import Struct
from hypothesis import given
from hypothesis import strategies as st

from function.objects import wire
from function.objects.reader import Reader
from tests.strategies import json_maps, json_values


def by_protobuf(data):
    message = Struct()
    message.update(data)
    return message


def nested(levels):
    data = {}
    for _ in range(levels - 1):
        data = {"a": data}
    return data


@given(json_maps)
def test_what_protobuf_encodes_is_decoded(data):
    assert wire.decode_body(by_protobuf(data).SerializeToString()) == data


@given(json_maps)
def test_what_is_encoded_is_parsed_by_protobuf(data):
    assert Struct.FromString(wire.encode_body(data)) == by_protobuf(data)


@pytest.mark.parametrize("size", [0, 127, 128, 16383, 16384, 3_000_000])
def test_lengths_of_any_width(size):
    data = {"outer": {"text": "x" * size}}
    assert wire.decode_body(by_protobuf(data).SerializeToString()) == data
    assert Struct.FromString(wire.replace(b"", ["outer", "text"], wire.encode("x" * size))) == by_protobuf(
        data
    )


@given(
    st.dictionaries(st.sampled_from("abc"), json_values(keys="abc")),
    st.lists(st.sampled_from("abc"), min_size=1, max_size=3),
)
def test_replace_sets_one_field_and_keeps_the_rest(data, keys):
    edited = wire.replace(wire.encode_body(data), keys, wire.encode("new"))
    parent = data
    for key in keys[:-1]:
        if not isinstance(parent.get(key), dict):
            parent[key] = {}
        parent = parent[key]
    parent[keys[-1]] = "new"
    assert Struct.FromString(edited) == by_protobuf(data)


def test_replace_removes_a_field():
    body = wire.encode_body({"spec": {"replicas": 3, "paused": True}})
    assert MessageToDict(Struct.FromString(wire.replace(body, ["spec", "replicas"], None))) == {
        "spec": {"paused": True}
    }


def test_whole_numbers_come_back_as_integers():
    decoded = wire.decode_body(wire.encode_body({"count": 3, "ratio": 0.5, "vast": 1e300}))
    assert [type(value) for value in decoded.values()] == [int, float, float]


def test_nesting_is_read_far_past_protobufs_limit_and_refused_past_ours():
    deepest = wire.encode_body(nested(wire.MAX_DEPTH))
    assert wire.decode_body(deepest) == nested(wire.MAX_DEPTH)
    with pytest.raises(wire.UnreadableError, match="nested more than"):
        wire.decode_body(wire.replace(b"", ["a"] * (wire.MAX_DEPTH + 1), wire.encode(1)))


@pytest.mark.parametrize("read", [Reader.value, Reader.text, Reader.at, Reader.encoded])
@pytest.mark.parametrize("value", [b"\x1a", b"\x2a", b"\x1a\x05ab", b"\x2a\x81", b"\x11\x00"])
def test_a_value_that_is_cut_short_is_malformed(read, value):
    with pytest.raises(DecodeError):
        read(Reader(wire.entry("a", value)), "a")
