"""The compiled reader, against the one that protobuf's parser drives."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

pytest.importorskip("function.objects.scanning", reason="installed without a C compiler")

from function.objects import parsing, scanning, wire
from tests.builders import deployment
from tests.objects.agreement import assert_agreement, readings
from tests.odd_encodings import QUIRKS, OddEncoder, odd_body
from tests.strategies import json_values

WORDS = ["", "é", "x" * 126, "x" * 128]


def maps_with(keys):
    return st.dictionaries(st.sampled_from(keys), json_values(keys=keys, words=WORDS))


def encoded(data, seed=0, quirks=()):
    """With its keys in an order of the seed's."""
    return odd_body(data, OddEncoder(seed, quirks))


def nested(levels, wrap):
    value = wire.encode(1)
    for _ in range(levels):
        value = wrap(value)
    return wire.entry("a", value)


def test_it_is_the_one_in_use():
    assert wire.IS_COMPILED
    assert wire.Level is scanning.Level


@given(maps_with(["a", "b", "", "é"]), st.integers())
def test_they_agree_on_every_valid_encoding(data, seed):
    for quirks in ((), *([quirk] for quirk in QUIRKS), QUIRKS):
        assert_agreement(encoded(data, seed, quirks))


@settings(max_examples=60)
@given(maps_with("ab"), st.randoms(use_true_random=True))
def test_they_agree_on_a_damaged_body(data, chance):
    body = encoded(data)
    for _ in range(20):
        at = chance.randrange(len(body) + 1)
        byte = chance.choice([0, 1, 2, 0x0A, 0x12, 0x2A, 0x32, 0x7F, 0x80, 0xFF, chance.randrange(256)])
        assert_agreement(body[:at] + bytes([byte]) + body[at + 1 :])


def test_they_agree_on_a_body_that_is_cut_anywhere():
    body = encoded({"a": {"b": "x" * 200, "a": [1, None, {"a": True}]}, "b": 1.5})
    for end in range(len(body)):
        assert_agreement(body[:end])
        assert_agreement(wire.entry("a", wire.frame(wire.MAP, body[:end])))


def test_they_agree_on_what_both_read_of_a_damaged_body_with_a_key_given_twice():
    cut_short = wire.encode("text")[:-1]
    entries = [("a", wire.encode(1)), ("a", wire.encode(2)), ("b", cut_short)]
    assert_agreement(b"".join(wire.entry(key, value) for key, value in entries))


@pytest.mark.parametrize("size", [127, 128, 129, 130, 5000])
def test_they_agree_on_a_map_of_many_keys(size):
    many = {"a": 1, **{f"k{index}": index for index in range(size - 2)}, "b": {"a": 2}}
    for seed in range(3):
        assert_agreement(encoded(many, seed))
        assert_agreement(encoded({"a": many}, seed))


def test_more_keys_than_are_remembered_are_told_apart():
    """Some of them must share a place, and the longest are given none."""
    data = {"k" * (number % 70) + str(number): number for number in range(5000)}
    for seed in range(2):
        assert scanning.plain_fields(encoded(data, seed)) == {key: wire.encode(data[key]) for key in data}


@pytest.mark.parametrize("size", [16383, 16384, 2**21 - 1, 2**21])
def test_they_agree_where_a_length_gains_a_byte(size):
    assert_agreement(encoded({"a": "x" * size, "b": {"a": "x" * size}}))


@given(maps_with(["a", "b", "ab", ""]), st.integers())
def test_the_usual_encoding_needs_no_parser(data, seed):
    body = encoded(data, seed)
    want = readings(parsing, body)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(scanning, "parsing", None)
        assert readings(scanning, body) == want
        assert wire.decode_body(scanning.cache_key(body)) == data


@pytest.mark.parametrize("module", [scanning, parsing])
@pytest.mark.parametrize("data", [deployment(), {"é": [{"a": 1, "b": 2, "c": 3}], "a": 1}])
def test_a_cache_key_does_not_depend_on_the_order_of_keys(module, data):
    bodies = {encoded(data, seed) for seed in range(10)}
    assert len(bodies) > 1
    assert len(set(map(module.cache_key, bodies))) == 1


def test_a_cache_key_keeps_the_last_of_many_entries_with_one_key():
    entries = [(key, number) for key in "abc" for number in range(50)]
    for seed in range(5):
        random.Random(seed).shuffle(entries)
        body = b"".join(wire.entry(key, wire.encode(number)) for key, number in entries)
        assert wire.decode_body(scanning.cache_key(body)) == dict(entries)


@pytest.mark.parametrize(
    "wrap",
    [
        lambda value: wire.frame(wire.MAP, wire.entry("a", value)),
        lambda value: wire.frame(wire.LIST, wire.frame(0x0A, value)),
    ],
    ids=["maps", "lists"],
)
def test_no_nesting_overflows_the_stack(wrap):
    body = nested(30_000, wrap)
    assert scanning.cache_key(body) == body
