import gc
from unittest import mock

import pytest

from function.objects import parsing, reader, wire
from function.objects.path import parse_path
from function.objects.reader import Condition, Object, Reader
from function.objects.wire import UnreadableError

NODES = Reader.of(
    {"nodes": [{"name": "a"}, {}, {"name": "c"}], "labels": {"example.org/tier": "web", "7": "x"}}
)


@pytest.mark.parametrize(
    ("path", "want"),
    [
        ("nodes[*].name", ["a", None, "c"]),
        ("nodes[2].name", ["c"]),
        ("nodes[9].name", [None]),
        ("labels[example.org/tier]", ["web"]),
        ("labels['example.org/tier']", ["web"]),
        ("labels[7]", ["x"]),
        ("labels[*]", ["x", "web"]),
        ("absent[*].name", []),
    ],
)
def test_a_path_leads_to_its_values(path, want):
    assert NODES.values(path) == want


@pytest.mark.parametrize("path", ["", ".a", "a.", "a..b", "a[", "a[]", "a[0]b", "a b", "a.*", "a" * 600])
def test_a_malformed_path_is_refused(path):
    with pytest.raises(ValueError, match="must be a field path"):
        parse_path(path)


@pytest.mark.parametrize(("value", "want"), [(3, 3), (70_000, 70_000), ("3", 3), (None, 9)])
def test_a_count_is_a_number_or_its_digits(value, want):
    assert Reader.of({"a": {"count": value}}).integer("a.count", 9) == want


@pytest.mark.parametrize(
    "value", ["three", -1, 1.5, float("nan"), float("inf"), 1e300, True, [3], "9" * 5000]
)
def test_anything_else_is_an_error_that_does_not_quote_it(value):
    with pytest.raises(UnreadableError, match=r"^count is not a count$"):
        Reader.of({"count": value}).integer("count", 0)


@pytest.mark.parametrize(
    ("status", "want"),
    [("True", "True"), (True, "True"), ("false", "False"), (False, "False"), (7, "Unknown")],
)
def test_a_conditions_status_may_be_a_boolean(status, want):
    reader = Reader.of({"conditions": [None, "stray", {"type": "Ready", "status": status}]})
    assert reader.condition("Ready").status == want
    assert bool(reader.first_true(["Ready"])) is (want == "True")
    assert bool(reader.first_false(["Ready"])) is (want == "False")


def test_conditions_that_are_no_list_are_an_error():
    with pytest.raises(UnreadableError, match="conditions is not a list"):
        Reader.of({"conditions": "fine"}).first_false(["Ready"])


@pytest.mark.parametrize(
    ("api_version", "want"), [("v1", ("", "v1")), ("apps/v1", ("apps", "v1")), (7, ("", ""))]
)
def test_an_objects_group_and_version(api_version, want):
    obj = Object.of({"apiVersion": api_version})
    assert (obj.group, obj.version) == want


@pytest.mark.parametrize("key", ["status", "state", "phase"])
@pytest.mark.parametrize("value", [b"", b"\x78\x01"], ids=["empty", "an unknown field"])
def test_a_condition_whose_status_is_of_no_kind_is_unknown(key, value):
    assert Condition(wire.entry("type", wire.encode("Ready")) + wire.entry(key, value)).status == "Unknown"


@pytest.fixture(params=[wire.Level, parsing.Level], ids=["as installed", "not compiled"])
def either_level(request, monkeypatch):
    monkeypatch.setattr(reader, "Level", request.param)


def parsed_levels():
    """Each holds a copy of its map, in memory of protobuf's that Python cannot count."""
    gc.collect()
    return sum(type(each) is parsing.Level for each in gc.get_objects())


@pytest.mark.usefixtures("either_level")
def test_closing_frees_what_a_path_has_opened():
    # The compiled reader leaves a map with such a key to the parser.
    obj = Reader.of({"é": 1, "spec": {"template": {"name": "web"}}})
    before = parsed_levels()
    assert obj.text("spec.template.name") == "web"
    obj.close()
    assert parsed_levels() == before
    assert obj.text("spec.template.name") == "web"


@pytest.mark.usefixtures("either_level")
def test_an_empty_map_keeps_nothing_of_the_paths_that_are_read_in_it():
    """One is shared by all calls."""
    nothing, before = Reader(), parsed_levels()
    assert not nothing.has("spec.size")
    assert parsed_levels() == before


def test_a_path_with_brackets_does_not_open_its_map_again():
    obj = Reader.of({f"k{number}": number for number in range(200)})
    with mock.patch.object(reader, "Level", wraps=reader.Level) as opened:
        assert [obj.value(f"['k{number}']") for number in range(200)] == list(range(200))
    assert not opened.called
