import pytest

from tests.builders import conditions, judge, manifest


def cluster(**status):
    spec = {"version": "9.1.0", "nodeSets": [{"name": "masters", "count": 3}, {"name": "data", "count": 2}]}
    settled = {"phase": "Ready", "health": "green", "availableNodes": 5, "version": "9.1.0"}
    return manifest("elasticsearch.k8s.elastic.co/v1", "Elasticsearch", spec=spec, status=settled | status)


@pytest.mark.parametrize(
    ("reason", "status", "want", "says"),
    [
        ("every node set is full", {}, "Ready", "5 of 5 nodes"),
        ("green needs only the nodes that hold shards", {"availableNodes": 3}, "Progressing", "3 of 5 nodes"),
        ("replica shards are missing", {"health": "yellow"}, "Progressing", "health is yellow"),
        ("a change is being applied", {"phase": "ApplyingChanges"}, "Progressing", "ApplyingChanges"),
        ("an old version remains", {"version": "9.0.0"}, "Progressing", "still runs 9.0.0"),
        (
            "the reconcile is not over",
            {"conditions": conditions(ReconciliationComplete=False)},
            "Progressing",
            "ReconciliationComplete is False",
        ),
        ("the spec is refused", {"phase": "Invalid"}, "Failed", "Invalid"),
    ],
)
def test_a_cluster_is_ready_when_full_and_green(reason, status, want, says):
    verdict = judge(cluster(**status))
    assert (verdict.state, says in verdict.message) == (want, True), f"{reason}: {verdict}"


@pytest.mark.parametrize(
    ("reason", "rule", "health", "want"),
    [
        ("yellow serves all data", {"readyWhen": "Available"}, "yellow", "Ready"),
        ("red does not", {"readyWhen": "Available"}, "red", "Progressing"),
        ("enough nodes do not make up for lost shards", {"minReady": 4}, "red", "Progressing"),
    ],
)
def test_a_looser_rule_still_needs_all_data_served(reason, rule, health, want):
    assert judge(cluster(health=health, availableNodes=4), rule=rule).state == want, reason
