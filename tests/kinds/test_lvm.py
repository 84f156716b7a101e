import pytest

from tests.builders import condition, judge, manifest, merged

CONDITIONS = ("VGConfigurationApplied", "VGReady", "NodeReady", "AgentReady", "Ready")
AGENTS = {"agents": {"nodes": "status.nodes[*].name", "namespace": "shop", "matchLabels": {"app": "agent"}}}


def volume_group(*changed, without="", **status):
    says = {name: condition(name) for name in CONDITIONS if name != without}
    says |= {each["type"]: each for each in changed}
    seen = {
        "phase": "Ready",
        "observedGeneration": 2,
        "nodes": [{"name": "a"}],
        "conditions": [*says.values()],
    }
    parts = {
        "metadata": {"namespace": None},
        "spec": {"local": {"nodeName": "a"}},
        "status": merged(seen, status),
    }
    return manifest("storage.deckhouse.io/v1alpha1", "LVMVolumeGroup", **parts)


def agent(node, ready=True):
    status = {"phase": "Running", "conditions": [condition("Ready", ready)]}
    return manifest(
        "v1", "Pod", node, metadata={"labels": {"app": "agent"}}, spec={"nodeName": node}, status=status
    )


@pytest.mark.parametrize(
    ("why", "pods", "want"),
    [
        ("other nodes need no agent", [agent("a"), agent("b", ready=False)], "Ready Available"),
        ("as many agents as nodes, but elsewhere", [agent("b")], "Progressing AgentNotReady"),
    ],
)
def test_upstream_bug_agents_are_expected_on_every_node_and_matched_by_count(why, pods, want):
    verdict = judge(volume_group(), cluster=pods, rule=AGENTS)
    assert f"{verdict.state} {verdict.reason}" == want, f"{why}: {verdict}"


@pytest.mark.parametrize("kind", ["LVMVolumeGroup", "LvmVolumeGroup"])
@pytest.mark.parametrize(
    ("why", "observed", "want", "words"),
    [
        ("just created", merged(volume_group(), {"status": None}), "Progressing NoStatus", "status"),
        ("steady", volume_group(), "Ready Available", "ready on a"),
        (
            "a condition is missing",
            volume_group(without="VGReady"),
            "Progressing ConditionNotMet",
            "VGReady is not reported",
        ),
        (
            "no nodes is not all nodes",
            volume_group(nodes=None),
            "Progressing Pending",
            "not been found on node a",
        ),
        ("found on another node", volume_group(nodes=[{"name": "b"}]), "Progressing Pending", "node a"),
        (
            "Ready hides a refused spec",
            volume_group(condition(CONDITIONS[0], False, "ValidationFailed")),
            "Progressing ConditionNotMet",
            "ValidationFailed",
        ),
        (
            "Ready hides a stale cache",
            volume_group(condition("VGReady", False, "CacheStale")),
            "Progressing ConditionNotMet",
            "CacheStale",
        ),
        (
            "the node lags behind the scan",
            volume_group(condition(CONDITIONS[0], observedGeneration=1)),
            "Progressing StatusOutdated",
            "generation 1",
        ),
        (
            "other conditions may lag",
            volume_group(condition("NodeReady", observedGeneration=1)),
            "Ready Available",
            "ready",
        ),
        (
            "its agent is gone",
            volume_group(condition("AgentReady", False, "NoPod")),
            "Progressing AgentNotReady",
            "NoPod",
        ),
        ("no phase is final", volume_group(phase="NotReady"), "Progressing Pending", "NotReady"),
        ("deleting", volume_group(phase="Terminating"), "Progressing Deleting", "Terminating"),
    ],
)
def test_a_volume_group_through_its_life(kind, why, observed, want, words):
    verdict = judge(observed | {"kind": kind})
    assert f"{verdict.state} {verdict.reason}" == want, f"{why}: {verdict}"
    assert words in verdict.message
