import pytest

from tests.builders import conditions, judge, manifest

CANARY = {"canary": {}}
ROUTED = {"canary": {"trafficRouting": {"nginx": {"stableIngress": "web"}}}}
BLUE_GREEN = {"blueGreen": {"activeService": "web"}}
TIMED_OUT = conditions(Progressing=(False, "ProgressDeadlineExceeded"))


def rollout(strategy=CANARY, *, available=3, updated=3, total=3, spec=None, metadata=None, **status):
    """Promoted, unless the status says otherwise."""
    counts = {"availableReplicas": available, "updatedReplicas": updated, "replicas": total}
    promoted = {"observedGeneration": "2", "phase": "Healthy", "currentPodHash": "new", "stableRS": "new"}
    return manifest(
        "argoproj.io/v1alpha1",
        "Rollout",
        metadata=metadata or {},
        spec={"replicas": 3, "strategy": strategy, **(spec or {})},
        status={**promoted, **counts, **status},
    )


def referring(generation, **status):
    annotations = {"rollout.argoproj.io/workload-generation": generation}
    return rollout(metadata={"annotations": annotations}, workloadObservedGeneration="4", **status)


ABORTED = rollout(updated=0, stableRS="old", abort=True, phase="Degraded")
AT_A_STEP = rollout(
    updated=1, stableRS="old", phase="Paused", pauseConditions=[{"reason": "CanaryPauseStep"}]
)


@pytest.mark.parametrize(
    ("why", "observed", "want"),
    [
        ("it is promoted", rollout(), "Ready"),
        ("no status", manifest("argoproj.io/v1alpha1", "Rollout"), "Progressing"),
        ("Healthy is about the last spec", rollout(observedGeneration="1"), "Progressing"),
        ("an old controller writes no phase", rollout(observedGeneration="5f8d", phase=None), "Ready"),
        ("it waits at a step", AT_A_STEP, "Progressing"),
        ("all pods are new, but the analysis runs", rollout(stableRS="old", phase=None), "Progressing"),
        ("an old pod still takes traffic", rollout(available=4, total=4), "Progressing"),
        ("paused with nothing to promote", rollout(spec={"paused": True}, phase="Paused"), "Ready"),
        ("it is restarting", rollout(phase="Progressing", message="rollout is restarting"), "Progressing"),
        ("old pods are kept without traffic", rollout(ROUTED, available=6, total=6), "Ready"),
        ("kept pods must not fill the count", rollout(ROUTED, available=5, total=6), "Progressing"),
        ("blue is kept", rollout(BLUE_GREEN, total=6, blueGreen={"activeSelector": "new"}), "Ready"),
        ("blue is active", rollout(BLUE_GREEN, total=6, blueGreen={"activeSelector": "old"}), "Progressing"),
        ("the referenced workload is seen", referring("4"), "Ready"),
        ("the referenced workload has changed", referring("5"), "Progressing"),
        ("the failure is of the workload's last template", referring("5", abort=True), "Progressing"),
        ("it was aborted", ABORTED, "Failed"),
        ("its spec is invalid", rollout(conditions=conditions(InvalidSpec=True)), "Failed"),
        ("it passed its deadline", rollout(updated=1, phase="Degraded", conditions=TIMED_OUT), "Failed"),
        ("it is parked", rollout(available=0, updated=0, total=0, spec={"replicas": 0}), "Ready"),
    ],
)
def test_a_rollout_is_ready_only_when_promoted(why, observed, want):
    verdict = judge(observed)
    assert verdict.state == want, f"{why}: {verdict}"


@pytest.mark.parametrize("observed", [ABORTED, AT_A_STEP])
def test_the_stable_revision_is_enough_for_available(observed):
    verdict = judge(observed, readyWhen="Available")
    assert (verdict.ready, verdict.rolled_out) == (True, False)


def test_an_autoscalers_step_up_does_not_flap_it():
    growing = rollout(spec={"replicas": 6}, updated=6, total=6, phase="Progressing")
    target = {"apiVersion": "argoproj.io/v1alpha1", "kind": "Rollout", "name": "app"}
    spec = {"scaleTargetRef": target, "minReplicas": 3}
    assert judge(growing, beside=[manifest("autoscaling/v2", "HorizontalPodAutoscaler", spec=spec)]).ready
    assert not judge(growing).ready
