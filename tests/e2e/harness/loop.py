"""A stand-in for Crossplane's composite controller: observe, call the function, apply, set Ready.

It keeps Crossplane's order, so readiness is judged on what was observed before the apply.
It has no cache, fetches no required resources and records no events.
"""

import functools
import operator
import re
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

import grpc
import yaml
from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from crossplane.function.proto.v1.run_function_pb2_grpc import FunctionRunnerServiceStub
from crossplane.function.resource import dict_to_struct, struct_to_dict
from kubernetes.dynamic.exceptions import NotFoundError

from tests.certificates import channel_credentials
from tests.e2e.harness.api import APP, MANIFESTS, Kind, Object, load
from tests.e2e.harness.control_plane import Cluster, control_plane
from tests.e2e.harness.engine import composition
from tests.e2e.harness.function import Function
from tests.e2e.harness.processes import repeating

FIELD_MANAGER = "apiextensions.crossplane.io/composed/loop"
RESOURCE_NAME = "gotemplating.fn.crossplane.io/composition-resource-name"


@dataclass
class _Pipeline:
    template: str
    address: str
    function_input: Object
    last_request: fnv1.RunFunctionRequest | None = None
    expires: float = 0


class Loop:
    def __init__(self, cluster: Cluster) -> None:
        self.cluster = cluster
        self._api = cluster.api
        self._credentials = channel_credentials(cluster.certificates.client)
        self._pipelines: dict[str, _Pipeline] = {}
        self._responses: Counter[str] = Counter()

    def install(self, name: str, function: Function, function_input: Object) -> None:
        render, ready = composition(name, function_input)["spec"]["pipeline"]
        self._pipelines[name] = _Pipeline(
            render["input"]["inline"]["template"], function.address, ready["input"]
        )

    def responses(self, name: str) -> int:
        return self._responses[name]

    def sync(self) -> None:
        for xr in self._api.list(APP):
            # The XR may be deleted in the middle of a pass.
            with suppress(NotFoundError):
                self._reconcile(xr)

    def _reconcile(self, xr: Object) -> None:
        name = xr["spec"]["crossplane"]["compositionRef"]["name"]
        pipeline = self._pipelines[name]
        request = self._request(xr, pipeline)
        # Like Crossplane, call again only when something has changed or the TTL is over.
        if request == pipeline.last_request and time.monotonic() < pipeline.expires:
            return
        response = self._call(pipeline.address, request)
        if response is None:
            return
        for desired in response.desired.resources.values():
            self._api.apply(_owned_by(xr, struct_to_dict(desired.resource)), FIELD_MANAGER)
        self._api.patch_status(xr, {"conditions": _conditions(xr, response)})
        pipeline.last_request = request
        pipeline.expires = time.monotonic() + response.meta.ttl.ToTimedelta().total_seconds()
        self._responses[name] += 1

    def _request(self, xr: Object, pipeline: _Pipeline) -> fnv1.RunFunctionRequest:
        request = fnv1.RunFunctionRequest(input=dict_to_struct(pipeline.function_input))
        request.observed.composite.resource.update(xr)
        for desired in _render(pipeline.template, xr):
            name = desired["metadata"]["annotations"].pop(RESOURCE_NAME)
            request.desired.resources[name].resource.update(desired)
            with suppress(NotFoundError):
                observed = self._api.get(
                    Kind.of(desired), desired["metadata"]["name"], xr["metadata"]["namespace"]
                )
                request.observed.resources[name].resource.update(observed)
        return request

    def _call(self, address: str, request: fnv1.RunFunctionRequest) -> fnv1.RunFunctionResponse | None:
        """The function's response, or None while the function is down."""
        with grpc.secure_channel(address, self._credentials) as channel:
            try:
                response = FunctionRunnerServiceStub(channel).RunFunction(request, timeout=60)
            except grpc.RpcError as error:
                if error.code() in (grpc.StatusCode.UNAVAILABLE, grpc.StatusCode.CANCELLED):
                    return None
                raise
        if fatal := [result.message for result in response.results if result.severity == fnv1.SEVERITY_FATAL]:
            raise RuntimeError(f"the function returned a fatal result: {fatal}")
        return response


@contextmanager
def running_loop(folder: Path) -> Iterator[Loop]:
    with control_plane(folder) as cluster:
        cluster.api.apply(*load(MANIFESTS / "loop-crd.yaml"))
        cluster.api.wait_for_kind(APP)
        loop = Loop(cluster)
        with repeating(loop.sync):
            yield loop


def _render(template: str, xr: Object) -> Iterator[Object]:
    """Fill in a Go template that does no more than read fields of the XR."""

    def field(match: re.Match[str]) -> str:
        return str(functools.reduce(operator.getitem, match[1].split("."), xr))

    return yaml.safe_load_all(re.sub(r"{{ \.observed\.composite\.resource\.(\S+) }}", field, template))


def _owned_by(xr: Object, obj: Object) -> Object:
    owner = xr["metadata"]
    reference = {
        "apiVersion": xr["apiVersion"],
        "kind": xr["kind"],
        "name": owner["name"],
        "uid": owner["uid"],
    }
    obj["metadata"] |= {"namespace": owner["namespace"], "ownerReferences": [reference]}
    return obj


def _conditions(xr: Object, response: fnv1.RunFunctionResponse) -> list[Object]:
    ready = all(desired.ready == fnv1.READY_TRUE for desired in response.desired.resources.values())
    return [
        {"type": "Ready", "status": str(ready), "observedGeneration": xr["metadata"]["generation"]},
        *(
            {
                "type": condition.type,
                "status": fnv1.Status.Name(condition.status).removeprefix("STATUS_CONDITION_").title(),
                "reason": condition.reason,
                "message": condition.message,
            }
            for condition in response.conditions
        ),
    ]
