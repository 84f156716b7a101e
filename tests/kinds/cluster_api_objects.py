"""Cluster API objects that are healthy unless a test says otherwise."""

from tests.builders import conditions, manifest, merged

GROUP = "cluster.x-k8s.io"
OLD, NEW = "v1beta1", "v1beta2"
VERSION, EARLIER_VERSION = "v1.33.4", "v1.32.9"
KCP, DEPLOYMENT, SET, POOL = "KubeadmControlPlane", "MachineDeployment", "MachineSet", "MachinePool"


def sized(minimum):
    prefix = f"{GROUP}/cluster-api-autoscaler-node-group"
    return {"metadata": {"annotations": {f"{prefix}-min-size": str(minimum), f"{prefix}-max-size": "20"}}}


def counters(wanted, *, ready=None, updated=None, total=None, api=NEW):
    counts = {
        "replicas": total,
        "readyReplicas": ready,
        "availableReplicas": ready,
        "updatedReplicas" if api == OLD else "upToDateReplicas": updated,
    }
    return {field: wanted if count is None else count for field, count in counts.items()}


def group(kind, api=NEW, wanted=3, *, says=None, name="prod", status=None, **counts):
    api_group = f"controlplane.{GROUP}" if kind == KCP else GROUP
    version = {"version": VERSION} if kind == KCP else {"template": {"spec": {"version": VERSION}}}
    seen = {"observedGeneration": 2, "conditions": conditions(**says or {})} | counters(
        wanted, api=api, **counts
    )
    if kind == KCP and api == OLD:
        del seen["availableReplicas"]
    spec = {"clusterName": "prod", "replicas": wanted, **version}
    return manifest(f"{api_group}/{api}", kind, name, spec=spec, status=merged(seen, status or {}))


def machine(name="a", api=NEW, *, version=VERSION, phase="Running", says=None, **parts):
    says = {"Ready": True, "NodeHealthy": True} | (says or {})
    status = {"observedGeneration": 2, "phase": phase, "conditions": conditions(**says)}
    return merged(
        manifest(f"{GROUP}/{api}", "Machine", name, spec={"version": version}, status=status), parts
    )


def cluster(says=None, *, workers=None, control_plane=None, **parts):
    status = {
        "observedGeneration": 2,
        "phase": "Provisioned",
        "conditions": conditions(**{"Available": True, "ControlPlaneAvailable": True} | (says or {})),
        "controlPlane": {"desiredReplicas": 3} | counters(3, **control_plane or {}),
        "workers": {"desiredReplicas": 5} | counters(5, **workers or {}),
    }
    return merged(manifest(f"{GROUP}/{NEW}", "Cluster", "prod", status=status), parts)
