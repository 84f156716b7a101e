"""Requests for composites in a steady state, with objects of the size that a real cluster sends."""

from enum import StrEnum
from typing import Any

from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from function.input.model import API_VERSION
from tools.bench.server import Server

Body = dict[str, Any]


class Shape(StrEnum):
    DEPLOYMENTS = "Deployments"
    AUTOSCALED = "Deployments and an HPA each"
    LOOKUPS = "Deployments with a lookup each"
    MANAGED = "Managed resources"


def steady_request(server: Server, shape: Shape, size: int) -> bytes:
    """A request for `size` resources that carry this server's stamps, and the answers to its lookups."""
    request = fnv1.RunFunctionRequest(meta={"capabilities": [fnv1.CAPABILITY_REQUIRED_RESOURCES]})
    for index in range(size):
        desired, status = _resource(shape, index)
        request.desired.resources[f"app-{index}"].resource.update(desired)
        request.observed.resources[f"app-{index}"].resource.update(_observed(desired, status))
    if shape is Shape.LOOKUPS:
        agents = {"nodes": "spec.template.spec.nodeName", "matchLabels": {"app": "agent"}}
        request.input.update(_input([{"match": {"kind": "Deployment"}, "agents": agents}]))

    first = fnv1.RunFunctionResponse.FromString(server.call(request.SerializeToString()))
    for name, resource in first.desired.resources.items():
        observed: Any = request.observed.resources[name].resource
        sent: Any = resource.resource
        observed["metadata"]["annotations"].update(dict(sent["metadata"]["annotations"].items()))
    for key, selector in first.requirements.resources.items():
        request.required_resources[key].items.add().resource.update(_agent(selector.namespace))
    return request.SerializeToString()


def with_new_input(request: bytes, number: int) -> bytes:
    """The request under an Input that no other number gives. Protobuf messages merge when joined."""
    rules = [
        {"match": {"name": "app-0"}, "cel": {"ready": f"object.status.availableReplicas < {number + 4}"}},
        {
            "match": {"name": f"other-{number}-*"},
            "counts": {"desired": f"spec.n{number}", "ready": "status.n"},
        },
        {"match": {"kind": "Deployment"}, "minReady": number},
    ]
    addition = fnv1.RunFunctionRequest()
    addition.input.update(_input(rules))
    return request + addition.SerializeToString()


def count_ready(answer: bytes) -> int:
    resources = fnv1.RunFunctionResponse.FromString(answer).desired.resources
    return sum(resource.ready == fnv1.READY_TRUE for resource in resources.values())


def _input(rules: list[Any]) -> Body:
    return {"apiVersion": API_VERSION, "kind": "Input", "rules": rules}


def _resource(shape: Shape, index: int) -> tuple[Body, Body]:
    """A desired body, and the status that it has when all is well."""
    if shape is Shape.MANAGED:
        settings = {f"setting{number}": f"value-{index}-{number}" for number in range(25)}
        spec: Body = {"forProvider": settings, "providerConfigRef": {"name": "default"}}
        status: Body = {"atProvider": settings, "conditions": _conditions("Ready", "Synced")}
        return _body("rds.aws.m.upbound.io/v1beta1", "Instance", index, spec), status
    if shape is Shape.AUTOSCALED and index % 2:
        target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": f"app-{index - 1}"}
        spec = {"scaleTargetRef": target, "minReplicas": 2, "maxReplicas": 9}
        status = {"currentReplicas": 3, "conditions": _conditions("AbleToScale", "ScalingActive")}
        return _body("autoscaling/v2", "HorizontalPodAutoscaler", index - 1, spec), status
    counts = dict.fromkeys(("replicas", "updatedReplicas", "readyReplicas", "availableReplicas"), 3)
    status = {"observedGeneration": 4, "conditions": _conditions("Available", "Progressing"), **counts}
    return _body("apps/v1", "Deployment", index, _deployment_spec(index)), status


def _deployment_spec(index: int) -> Body:
    labels = {"app.kubernetes.io/name": f"app-{index}"}
    container = {
        "name": "main",
        "image": f"example.org/app-{index}:1.2.3",
        "env": [{"name": f"OPTION_{number}", "value": f"{index}-{number}"} for number in range(5)],
        "ports": [{"name": "web", "containerPort": 8000}],
        "resources": {"requests": {"cpu": "250m", "memory": "200Mi"}, "limits": {"memory": "400Mi"}},
        "readinessProbe": {"httpGet": {"path": "/ready", "port": "web"}},
    }
    template = {"metadata": {"labels": labels}, "spec": {"nodeName": "node", "containers": [container]}}
    return {"replicas": 3, "selector": {"matchLabels": labels}, "template": template}


def _body(api_version: str, kind: str, index: int, spec: Body) -> Body:
    # A namespace each, so that no two resources share a lookup.
    metadata = {
        "name": f"app-{index}",
        "namespace": f"team-{index}",
        "annotations": {"example.org/tier": "1"},
    }
    return {"apiVersion": api_version, "kind": kind, "metadata": metadata, "spec": spec}


def _observed(desired: Body, status: Body) -> Body:
    owners = [
        {"manager": "apiextensions.crossplane.io/composed/" + "0" * 64, "fieldsV1": _fields(desired)},
        {"manager": "controller", "subresource": "status", "fieldsV1": _fields({"status": status})},
    ]
    return desired | {
        "metadata": desired["metadata"] | {"generation": 4, "managedFields": owners},
        "status": status,
    }


def _fields(data: object) -> Body:
    """The shape in which `managedFields` lists what a manager owns."""
    if isinstance(data, list):
        return {f'k:{{"name":"{index}"}}': {".": {}} | _fields(item) for index, item in enumerate(data)}
    return {f"f:{key}": _fields(value) for key, value in data.items()} if isinstance(data, dict) else {}


def _conditions(*names: str) -> list[Body]:
    return [
        {"type": name, "status": "True", "reason": "AllIsWell", "lastTransitionTime": "2030-01-01T00:00:00Z"}
        for name in names
    ]


def _agent(namespace: str) -> Body:
    metadata = {"name": "agent", "namespace": namespace, "labels": {"app": "agent"}}
    status = {"phase": "Running", "conditions": _conditions("Ready")}
    return {
        "apiVersion": "v1",
        "kind": "Pod",
        "metadata": metadata,
        "spec": {"nodeName": "node"},
        "status": status,
    }
