import pytest

from tests.builders import condition, conditions, judge, manifest

API = "monitoring.coreos.com/v1"
DEGRADED = conditions(Available=("Degraded", "SomePodsNotReady"))
STALE = [condition("Reconciled", observedGeneration=1)]


def server(kind="Prometheus", *, shards=None, pods=2, **status):
    counts = {"replicas": pods, "availableReplicas": pods, "updatedReplicas": pods}
    return manifest(API, kind, spec={"replicas": 2, "shards": shards}, status={**counts, **status})


@pytest.mark.parametrize(
    ("why", "observed", "want"),
    [
        ("it is rolled out", server(), "Ready"),
        ("no status", manifest(API, "Prometheus"), "Progressing"),
        (
            "an old pod is left",
            server(updatedReplicas=1, conditions=conditions(Available=True)),
            "Progressing",
        ),
        ("every shard has its replicas", server(shards=3, pods=6), "Ready"),
        ("only one shard has", server(shards=3), "Progressing"),
        ("the new spec is refused", server(conditions=conditions(Reconciled=False)), "Progressing"),
        ("the status is for the last spec", server(conditions=STALE), "Progressing"),
        ("a condition speaks against the counts", server(conditions=DEGRADED), "Progressing"),
        ("an Alertmanager is rolled out", server("Alertmanager"), "Ready"),
        ("a ruler is short of a pod", server("ThanosRuler", availableReplicas=1), "Progressing"),
    ],
)
def test_a_server_is_ready_only_when_rolled_out(why, observed, want):
    verdict = judge(observed)
    assert verdict.state == want, f"{why}: {verdict}"


def test_degraded_is_named_and_is_enough_for_available():
    observed = server(availableReplicas=1, conditions=DEGRADED)
    assert judge(observed).message == "1 of 2 replicas is available; Available is Degraded (SomePodsNotReady)"
    assert judge(observed, readyWhen="Available").ready


@pytest.mark.parametrize(("available", "want"), [(4, "Ready"), (3, "Progressing")])
def test_an_autoscalers_minimum_is_in_shards(available, want):
    spec = {"scaleTargetRef": {"kind": "Prometheus", "name": "app"}, "minReplicas": 2}
    autoscaler = manifest("autoscaling/v2", "HorizontalPodAutoscaler", spec=spec)
    assert judge(server(shards=3, pods=6, availableReplicas=available), beside=[autoscaler]).state == want
