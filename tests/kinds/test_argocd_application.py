import pytest

from tests.builders import judge, manifest

V1 = {"repoURL": "https://example.org/charts", "chart": "web", "targetRevision": "1.0.0"}
V2 = {**V1, "targetRevision": "2.0.0"}
SPELT_OUT = {**V1, "helm": {"skipCrds": False, "valueFiles": []}}


def application(spec=None, *, compared=None, sync="Synced", health="Healthy", **status):
    return manifest(
        "argoproj.io/v1alpha1",
        "Application",
        spec=spec or {"source": V1},
        status={
            "sync": {"status": sync, "revision": "b", "comparedTo": compared or {"source": V1}},
            "health": {"status": health},
            **status,
        },
    )


def after(phase, revision="b", **more):
    return application(operationState={"phase": phase, "syncResult": {"revision": revision}}, **more)


@pytest.mark.parametrize(
    ("why", "observed", "want"),
    [
        ("it is synced and healthy", application(), "Ready"),
        ("no status", manifest("argoproj.io/v1alpha1", "Application"), "Progressing"),
        ("the old release is what is healthy", application(sync="OutOfSync"), "Progressing"),
        ("its pods are starting", application(health="Progressing"), "Progressing"),
        ("a resource has failed", application(health="Degraded"), "Failed"),
        ("the status is for the last version", application({"source": V2}), "Progressing"),
        (
            "or for the last values",
            application({"source": {**V1, "helm": {"values": "a: 1"}}}),
            "Progressing",
        ),
        (
            "or for the last destination",
            application({"destination": {"namespace": "b"}}, compared={"destination": {"namespace": "a"}}),
            "Progressing",
        ),
        (
            "the server behind a name is no change",
            application(
                {"destination": {"name": "a"}}, compared={"destination": {"name": "a", "server": "s"}}
            ),
            "Ready",
        ),
        ("empty fields are no change", application({"source": SPELT_OUT}), "Ready"),
        (
            "all sources are compared",
            application({"sources": [V1, V2]}, compared={"sources": [V1, V2]}),
            "Ready",
        ),
        (
            "one source is new",
            application({"sources": [V1, V2]}, compared={"sources": [V1, V1]}),
            "Progressing",
        ),
        ("the source is unreadable", application(conditions=[{"type": "ComparisonError"}]), "Progressing"),
        ("a warning stops nothing", application(conditions=[{"type": "OrphanedResourceWarning"}]), "Ready"),
        ("a hook still runs", after("Running"), "Progressing"),
        ("a running sync may cure it", after("Running", health="Degraded"), "Progressing"),
        ("a hook of this revision failed", after("Failed"), "Failed"),
        ("an earlier revision's sync failed", after("Failed", "a"), "Ready"),
        ("a new revision is yet to be tried", after("Failed", "a", sync="OutOfSync"), "Progressing"),
    ],
)
def test_an_application_must_be_synced_and_healthy(why, observed, want):
    verdict = judge(observed)
    assert verdict.state == want, f"{why}: {verdict}"


@pytest.mark.parametrize("observed", [application(sync="OutOfSync"), after("Running"), after("Failed")])
def test_health_is_enough_for_available(observed):
    verdict = judge(observed, readyWhen="Available")
    assert (verdict.ready, verdict.rolled_out) == (True, False)
