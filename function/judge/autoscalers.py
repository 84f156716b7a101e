"""Which workloads an autoscaler drives, and how few replicas it may leave."""

from collections.abc import Iterable
from typing import NamedTuple

from function.kinds import cluster_api, ecs
from function.objects.reader import Object, Reader, whole_number
from function.rules.goal import Autoscaler, Resource
from function.rules.text import quote

_MIN_SIZE = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-min-size"
_MAX_SIZE = "cluster.x-k8s.io/cluster-api-autoscaler-node-group-max-size"
_MANAGED_BY = "cluster.x-k8s.io/replicas-managed-by"
_NODE_GROUPS = ("MachineDeployment", "MachinePool", "MachineSet")
_AWS_GROUPS = ("appautoscaling.aws.upbound.io", "appautoscaling.aws.m.upbound.io")
_CLUSTER_AUTOSCALER = "cluster-autoscaler"


class _Target(NamedTuple):
    kind: str
    namespace: str
    name: str


class _Claim(NamedTuple):
    """An autoscaler, and what else its target must match. None matches all."""

    autoscaler: Autoscaler
    group: str | None
    cluster: str | None


class Autoscalers:
    """The autoscalers among the composed resources, indexed by their targets.

    `cluster` is the provider configuration of the Object that wraps a resource, if one does.
    """

    def __init__(self, default_namespace: str) -> None:
        self._default_namespace = default_namespace
        self._claims: dict[_Target, list[_Claim]] = {}
        self._node_groups: dict[_Target, list[tuple[Reader, int]]] = {}

    def add(self, resource: Resource, cluster: str | None) -> None:
        obj = resource.body
        match obj.kind:
            case "HorizontalPodAutoscaler" if obj.group == "autoscaling":
                minimum = _asked(resource, "spec.minReplicas").integer("spec.minReplicas", 1)
                self._claim(resource, Autoscaler(_title(obj), minimum), cluster)
            case "ScaledObject" if obj.group == "keda.sh":
                self._claim(resource, _scaled_object(resource), cluster)
            case "Target" if obj.group in _AWS_GROUPS:
                service = _asked(resource, "spec.forProvider.resourceId").text("spec.forProvider.resourceId")
                minimum = (resource.desired or obj).integer("spec.forProvider.minCapacity", 0)
                claim = _Claim(Autoscaler(_title(obj), minimum), None, None)
                self._claims.setdefault(_Target("ecs", "", service), []).append(claim)
            case kind if kind in _NODE_GROUPS and obj.group == cluster_api.GROUP:
                owner = _Target("Cluster", self._namespace(obj), obj.spec.text("clusterName"))
                self._node_groups.setdefault(owner, []).append((obj, obj.spec.integer("replicas", 1)))

    def driving(self, resource: Resource, cluster: str | None) -> Autoscaler | None:
        obj = resource.body
        if obj.group.endswith(cluster_api.GROUP) and (found := self._cluster_autoscaler(resource)):
            return found
        if not self._claims:
            return None
        if obj.group in ecs.GROUPS and obj.kind == "Service":
            target = _Target("ecs", "", ecs.service_id(obj))
        else:
            target = _Target(obj.kind, self._namespace(obj), obj.name)
        for claim in self._claims.get(target, ()):
            if claim.group in (None, obj.group) and (cluster is None or claim.cluster in (None, cluster)):
                return claim.autoscaler
        return None

    def _claim(self, resource: Resource, autoscaler: Autoscaler, cluster: str | None) -> None:
        reference = _asked(resource, "spec.scaleTargetRef").at("spec.scaleTargetRef")
        version = reference.text("apiVersion")
        # Only KEDA lets the kind be left out.
        target = _Target(
            reference.text("kind") or "Deployment", self._namespace(resource.body), reference.text("name")
        )
        claim = _Claim(autoscaler, version.rpartition("/")[0] if version else None, cluster)
        if target.name:
            self._claims.setdefault(target, []).append(claim)

    def _cluster_autoscaler(self, resource: Resource) -> Autoscaler | None:
        obj = resource.body
        if obj.kind != "Cluster":
            minimum = _minimum_size(resource.desired or obj)
            minimum = _minimum_size(obj) if minimum is None else minimum
            return None if minimum is None else Autoscaler(_CLUSTER_AUTOSCALER, minimum)
        # A Cluster sums its workers up, so it would flap whenever one of its node groups grows.
        workers = obj.spec.at("topology.workers")
        declared = [*workers.items("machineDeployments"), *workers.items("machinePools")]
        groups = [(group, group.integer("replicas", 1)) for group in declared]
        return _summed(
            groups or self._node_groups.get(_Target("Cluster", self._namespace(obj), obj.name), [])
        )

    def _namespace(self, obj: Object) -> str:
        return obj.namespace or self._default_namespace


def _asked(resource: Resource, path: str) -> Object:
    """The desired body if it sets the field; else the observed one, where a default or a reference may."""
    return resource.desired if resource.desired and resource.desired.has(path) else resource.body


def _title(obj: Object) -> str:
    return quote(f"{obj.kind} {obj.name}")


def _scaled_object(resource: Resource) -> Autoscaler:
    obj = resource.body
    spec = (resource.desired or obj).spec
    held_at = whole_number(obj.annotation("autoscaling.keda.sh/paused-replicas"))
    if held_at is not None:
        return Autoscaler(_title(obj), held_at)
    minimum = spec.integer("minReplicaCount", 0)
    paused = obj.annotation("autoscaling.keda.sh/paused").lower() not in ("", "false", "f", "0")
    return Autoscaler(_title(obj), minimum, rests_at=minimum if paused else spec.integer("idleReplicaCount"))


def _minimum_size(node_group: Reader) -> int | None:
    annotations = node_group.at("metadata.annotations")
    if annotations.entry(_MIN_SIZE) and annotations.entry(_MAX_SIZE):
        return whole_number(annotations.entry(_MIN_SIZE))
    return 0 if _MANAGED_BY in annotations and annotations.entry(_MANAGED_BY) != "false" else None


def _summed(groups: Iterable[tuple[Reader, int]]) -> Autoscaler | None:
    sizes = [(_minimum_size(group), replicas) for group, replicas in groups]
    if all(minimum is None for minimum, _ in sizes):
        return None
    return Autoscaler(
        _CLUSTER_AUTOSCALER, sum(fixed if minimum is None else minimum for minimum, fixed in sizes)
    )
