import pytest

from tests.builders import conditions, judge, manifest

API = "controlplane.cluster.x-k8s.io/v1beta2"
UPDATING = conditions(Ready=True, EKSControlPlaneUpdating=True)


def eks(wanted="v1.33", **status):
    status = {"ready": True, "version": "1.33", **status}
    return manifest(API, "AWSManagedControlPlane", spec={"version": wanted}, status=status)


def gke(running):
    spec, status = {"controlPlaneVersion": "1.33.2"}, {"ready": True, "currentVersion": running}
    return manifest(
        "infrastructure.cluster.x-k8s.io/v1beta1", "GCPManagedControlPlane", spec=spec, status=status
    )


def replicated(kind="RKE2ControlPlane", **status):
    full = {"ready": True, "replicas": 3, "readyReplicas": 3, "updatedReplicas": 3}
    return manifest(API, kind, spec={"replicas": 3, "version": "v1.33.2+rke2r1"}, status={**full, **status})


@pytest.mark.parametrize(
    ("why", "observed", "want"),
    [
        ("it is at the wanted version", eks(), "Ready"),
        ("no status", manifest(API, "AWSManagedControlPlane"), "Progressing"),
        ("it is being created", eks(ready=False), "Progressing"),
        ("ready has outlasted a fault", eks(conditions=conditions(Ready=False)), "Progressing"),
        ("an update is under way", eks(conditions=UPDATING), "Progressing"),
        ("it rests between two steps of an upgrade", eks("v1.35"), "Progressing"),
        ("versions compare as numbers", eks("v1.100", version="1.99"), "Progressing"),
        ("EKS reports no patch", eks("v1.33.4"), "Ready"),
        ("the cloud has upgraded it further", eks("v1.32"), "Ready"),
        ("an older provider reports no version", eks(version=None), "Ready"),
        ("the newer contract", eks(ready=None, initialization={"controlPlaneInitialized": True}), "Ready"),
        ("EKS has failed", eks(failureMessage="unexpected FAILED state"), "Failed"),
        ("GKE adds a suffix", gke("1.33.2-gke.100"), "Ready"),
        ("GKE is a patch behind", gke("1.33.1-gke.100"), "Progressing"),
        ("all Machines are new and ready", replicated(), "Ready"),
        ("one Machine is enough for ready", replicated(readyReplicas=1), "Progressing"),
        ("no Machine is updated, so the count is omitted", replicated(updatedReplicas=None), "Progressing"),
        ("the newer contract renames it", replicated(updatedReplicas=None, upToDateReplicas=3), "Ready"),
        ("a Machine is at the old version", replicated(version="v1.32.5+rke2r1"), "Progressing"),
        (
            "a condition speaks against the counts",
            replicated(conditions=conditions(Ready=False)),
            "Progressing",
        ),
        ("the provider has given up", replicated(failureReason="InvalidConfiguration"), "Failed"),
        ("Talos counts no updated Machines", replicated("TalosControlPlane", updatedReplicas=None), "Ready"),
        ("an old hosted replica is left", replicated("KamajiControlPlane", replicas=4), "Progressing"),
    ],
)
def test_a_control_plane_is_ready_only_at_the_wanted_version(why, observed, want):
    verdict = judge(observed)
    assert verdict.state == want, f"{why}: {verdict}"


def test_an_upgrade_leaves_it_available():
    verdict = judge(eks("v1.34", conditions=UPDATING), readyWhen="Available")
    assert (verdict.ready, verdict.rolled_out) == (True, False)
    assert verdict.message == "the control plane is at 1.33, not v1.34"
