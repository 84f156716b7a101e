"""function-auto-ready's Input works as it is."""

import pytest

from tests.builders import conditions, deployment, manifest
from tests.calls import call, is_ready, report_of, request

KEY = "example.org_v1_Widget"
WIDGET = manifest(
    "example.org/v1", "Widget", status={"mode": "on", "up": 2, "all": 3, "conditions": conditions(Ready=True)}
)
FROM_CONTEXT = {"celHealthCheckCustomizationFrom": "[example.org/environment].checks"}
CONTEXT = {"example.org/environment": {"checks": {KEY: "false", "other": 7}}}


def run(version="v1beta1", **fields):
    step = {"apiVersion": f"autoready.fn.crossplane.io/{version}", "kind": "Input", **fields}
    observed = {"widget": WIDGET, "map": manifest("v1", "ConfigMap"), "web": deployment()}
    return call(request(observed, step=step, context=CONTEXT))


def inline(expression, key=KEY):
    return {"celHealthCheckCustomization": {key: expression}}


@pytest.mark.parametrize("version", ["v1alpha1", "v1beta1"])
@pytest.mark.parametrize(
    ("why", "fields", "not_ready"),
    [
        ("nothing is customised", {"ttl": ""}, []),
        ("its expression beats the conditions", inline("object.status.mode == 'off'"), ["widget"]),
        ("its numbers are doubles", inline("object.metadata.generation / 4.0 >= 0.5"), []),
        ("even among themselves", inline("object.status.up / object.status.all > 0"), []),
        ("the core group is empty", inline("false", "_v1_ConfigMap"), ["map"]),
        ("the version must match", inline("false", "example.org_v2_Widget"), []),
        ("a key is no glob", inline("false", "*_*_*"), []),
        ("expressions come from the context", FROM_CONTEXT, ["widget"]),
        (
            "its paths need no dots",
            {"celHealthCheckCustomizationFrom": ".[example.org/environment]checks"},
            ["widget"],
        ),
        ("a null entry is none", inline(None), []),
        ("inline ones beat them", FROM_CONTEXT | inline("true"), []),
        (
            "a path may lead nowhere",
            {"celHealthCheckCustomizationFrom": "no.where"} | inline("false"),
            ["widget"],
        ),
        ("or be malformed", {"celHealthCheckCustomizationFrom": "a[b"}, []),
    ],
)
def test_cel_customisations(version, why, fields, not_ready):
    assert sorted(report_of(run(version, **fields))["notReady"]) == not_ready, why


def test_a_broken_expression_holds_back_only_its_kind():
    response = run(**inline("object.status =="))
    assert report_of(response)["notReady"]["widget"]["reason"] == "RuleError"
    assert is_ready(response, "web")


def test_ttl():
    assert run(ttl="5m").meta.ttl.seconds == 300


def test_an_unknown_field_is_fatal():
    assert run(tll="5m").results[0].message == "invalid Input: tll is not a known field; did you mean ttl?"
