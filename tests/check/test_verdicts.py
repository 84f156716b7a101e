import json

import pytest
import yaml

from function.check import command
from tests.builders import conditions, deployment, manifest, step_input

COMPOSED_AS_WEB = {"annotations": {"crossplane.io/composition-resource-name": "web"}}
STALLED = {"conditions": conditions(Progressing=(False, "ProgressDeadlineExceeded"))}


def judged(check, *objects, rules=()):
    files = {"objects": yaml.safe_dump_all(objects), "step": json.dumps(step_input(rules=list(rules)))}
    return json.loads(check("objects", "--input", "step", "-o", "json", **files).out)["resources"]


@pytest.mark.parametrize(
    ("other", "want"),
    [(deployment(), 0), (deployment(available=1), 1), (deployment(updated=1, status=STALLED), 1)],
)
def test_the_status_is_0_only_if_all_are_ready(check, other, want):
    assert check(stdin=yaml.safe_dump_all([deployment(), other]).encode()).status == want


def test_json_gives_the_identity_the_counts_and_who_decided(check):
    printed = json.loads(check("-o", "json", stdin=json.dumps(deployment(available=1)).encode()).out)
    assert "1 of 3" in printed["resources"][0].pop("message")
    assert printed == {
        "total": 1,
        "ready": 0,
        "resources": [
            {
                "apiVersion": "apps/v1",
                "kind": "Deployment",
                "namespace": "shop",
                "name": "app",
                "state": "Progressing",
                "reason": "ReplicasNotReady",
                "counts": {"desired": 3, "ready": 1, "upToDate": 3, "total": 3},
                "decidedBy": "built-in",
            }
        ],
    }


@pytest.mark.parametrize(
    ("reason", "metadata", "name", "want"),
    [
        ("a composed object goes by its name in the composition", COMPOSED_AS_WEB, "web", "rules[0]"),
        ("and not by its own", COMPOSED_AS_WEB, "app", "built-in"),
        ("any other goes by its own", {}, "app", "rules[0]"),
    ],
)
def test_an_inputs_rules_match_by_name(check, reason, metadata, name, want):
    rule = {"match": {"name": name}, "cel": {"ready": "object.spec.replicas == 3"}}
    assert judged(check, deployment(metadata=metadata), rules=[rule])[0]["decidedBy"] == want, reason


def test_a_rendered_object_without_a_name_shows_its_name_in_the_composition(check):
    rendered = deployment(metadata={"name": None, "generation": None, **COMPOSED_AS_WEB}, status=None)
    (row,) = judged(check, rendered)
    assert (row["name"], row["state"]) == ("web", "Progressing")


def child(available=3, **metadata):
    return deployment(available=available, metadata={"labels": {"part": "server"}, **metadata})


@pytest.mark.parametrize(
    ("reason", "others", "want"),
    [
        ("the child is ready", [child()], "Ready"),
        ("one of them is not", [child(), child(1, name="other")], "Progressing"),
        ("none was given", [deployment()], "Progressing"),
        ("it is in another namespace", [child(namespace="other")], "Progressing"),
        ("a watch saw it become ready", [child(1), child()], "Ready"),
    ],
)
def test_lookups_are_answered_from_the_given_objects(check, reason, others, want):
    parent = manifest("a.org/v1", "Widget", status={"conditions": conditions(Ready=True)})
    children = [{"apiVersion": "apps/v1", "kind": "Deployment", "matchLabels": {"part": "server"}}]
    rows = judged(check, parent, *others, rules=[{"match": {"kind": "Widget"}, "children": children}])
    assert rows[0]["state"] == want, reason


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (
            json.dumps(step_input(rules=[{"match": {}, "minRedy": 1}])),
            "rules[0].minRedy is not a known field",
        ),
        (yaml.safe_dump_all([step_input(), step_input()]), "it must hold exactly one Input"),
        ("{}", "it must hold exactly one Input"),
    ],
)
def test_an_invalid_input_names_its_file(check, content, cause):
    status, _, err = check("--input", "step", step=content, stdin=json.dumps(deployment()).encode())
    assert status == 2
    assert err.startswith(f"function-readiness: step: {cause}")


def test_a_crash_is_not_mistaken_for_a_verdict_and_quotes_nothing(check, monkeypatch):
    def crash(*_):
        raise KeyError("hunter2")

    monkeypatch.setattr(command, "decide_all", crash)
    result = check(stdin=json.dumps(deployment()).encode())
    assert result == (2, "", "function-readiness: check failed with KeyError\n")
