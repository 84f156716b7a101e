import pytest

from function.input.errors import InputError
from function.input.load import MAX_BYTES, load_input
from function.input.model import MAX_RULES
from function.objects import wire
from tests.builders import step_input


def load(data):
    return load_input(wire.encode_body(data))


def rule(**fields):
    return step_input(rules=[{"match": {"name": "web"}, **fields}])


def check(**fields):
    return rule(checks={"ready": [fields]})


@pytest.mark.parametrize(
    ("data", "want"),
    [
        (rule(minRedy=2), "rules[0].minRedy is not a known field; did you mean minReady?"),
        (step_input(readywhen="Available"), "readywhen is not a known field; did you mean readyWhen?"),
        (step_input(ready_when="Available"), "ready_when is not a known field; did you mean readyWhen?"),
        (step_input(colour=None), "colour is not a known field"),
        (check(feild="a"), "rules[0].checks.ready[0].feild is not a known field; did you mean field?"),
        (
            step_input(readyWhen="Availble"),
            "readyWhen must be RolledOut or Available; did you mean Available?",
        ),
        (step_input(reportOnly="yes"), "reportOnly must be true or false"),
        (step_input(waitFor="database"), "waitFor must be a list"),
        (step_input(rules=[{"ignore": True}]), "rules[0].match is required"),
        (step_input(rules=["web"]), "rules[0] must be a map"),
        (step_input(ttl=60), "ttl must be a duration such as 30s or 1m30s"),
        (step_input(ttl="-1s"), "ttl must be a duration such as 30s or 1m30s"),
        (step_input(ttl="999999999h"), "ttl must be at most a year"),
        (
            step_input(statusField="spec.a"),
            "statusField must be a field under status, such as status.readiness",
        ),
        (
            step_input(statusField="status.conditions"),
            "statusField cannot be status.conditions, which Crossplane owns",
        ),
        (
            step_input(apiVersion="readiness.fn.crossplane.io/v2"),
            "apiVersion must be readiness.fn.crossplane.io/v1beta1",
        ),
        (step_input(rules=[{"match": {}}] * (MAX_RULES + 1)), "rules is longer than the limit of 500"),
        (step_input(metadata={"a": "x" * MAX_BYTES}), "the Input is larger than the limit of 256 KiB"),
        (rule(minReady="101%"), "rules[0].minReady must be a whole number, or a percentage from 0% to 100%"),
        (rule(minReady=True), "rules[0].minReady must be a whole number, or a percentage from 0% to 100%"),
        (
            rule(match={"group": "apps/v1"}),
            "rules[0].match has an apiVersion as its group; give the part after the slash as version",
        ),
        (
            rule(counts={"desired": "a[*]", "ready": "b"}),
            "rules[0].counts.desired must name one field, so it cannot hold [*]",
        ),
        (
            rule(agents={"nodes": "a..b", "matchLabels": {"a": "b"}}),
            "rules[0].agents.nodes "
            "must be a field path such as status.nodes[*].name, and breaks at character 2",
        ),
        (rule(agents={"nodes": "a", "matchLabels": {}}), "rules[0].agents.matchLabels cannot be empty"),
        (rule(cel={"ready": "1 + 1"}), "rules[0].cel.ready does not give true or false"),
        (rule(match={"kind": None}, ignore=True), "rules[0].match has no value for kind"),
        (rule(match={"kind": "A", "kinds": ["B"]}), "rules[0].match can have only one of kind and kinds"),
        (check(field="a", notIn=None), "rules[0].checks.ready[0] has no value for notIn"),
        (check(field="a", **{"in": []}), "rules[0].checks.ready[0].in cannot be empty"),
        (rule(checks={}), "rules[0].checks needs one of failed, waiting, rollingOut and ready"),
        (rule(cel={}), "rules[0].cel needs ready or failed"),
        (check(), "rules[0].checks.ready[0] needs exactly one of condition, field, allOf, anyOf"),
        (
            check(field="a", reason=["b"]),
            "rules[0].checks.ready[0] can have status, reason and at only with condition",
        ),
    ],
)
def test_an_error_gives_the_path_the_fault_and_the_fix(data, want):
    with pytest.raises(InputError) as raised:
        load(data)
    assert str(raised.value) == want


def test_cel_that_does_not_compile_is_invalid():
    with pytest.raises(InputError, match=r"^rules\[0\]\.cel\.failed does not compile at line 1, column 12"):
        load(rule(cel={"failed": "object.a =="}))


def test_many_faults_are_cut_to_a_few():
    with pytest.raises(InputError, match=r"; and 97 more$"):
        load(step_input(waitFor=[1] * 100))


@pytest.mark.parametrize(
    ("text", "seconds"), [("0", 0), ("45s", 45), ("1m30s", 90), ("1.5h", 5400), ("250ms", 0.25)]
)
def test_ttl_is_a_go_duration(text, seconds):
    assert load(step_input(ttl=text)).ttl == seconds


def test_a_field_that_a_template_left_empty_is_unset():
    assert load(step_input(rules=None, ttl=None, readyWhen=None)) == load(step_input())


def test_an_input_is_parsed_once_whatever_the_order_of_its_keys():
    entries = [wire.encode_body({key: value}) for key, value in rule(minReady=2).items()]
    assert load_input(b"".join(entries)) is load_input(b"".join(reversed(entries)))
