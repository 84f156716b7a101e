"""Take a composite through a rollout: the real server over gRPC, with Crossplane and Kubernetes played here.

Run it with `make demo`.
"""

import json
import os
import subprocess
import sys
import textwrap
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple, TypeAlias

import grpc
from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from crossplane.function.proto.v1.run_function_pb2_grpc import FunctionRunnerServiceStub
from crossplane.function.resource import struct_to_dict

Manifest: TypeAlias = dict[str, Any]

REPORT = "readiness.fn.crossplane.io/report"
COLOURS = {"Ready": 32, "Progressing": 33, "Failed": 31}
WIDTH = 100


class Pods(NamedTuple):
    """What Kubernetes has made of the Deployment that was last applied."""

    total: int
    updated: int
    available: int


class Pass(NamedTuple):
    story: str
    image: str
    pods: Pods = Pods(total=0, updated=0, available=0)


ROLLOUT = (
    Pass("A composite asks for 3 replicas of shop:1. Nothing exists yet.", "shop:1"),
    Pass("The pods are starting.", "shop:1", Pods(total=3, updated=3, available=1)),
    Pass("All three serve.", "shop:1", Pods(total=3, updated=3, available=3)),
    Pass(
        "The image changes to shop:2. The Deployment still looks healthy, but its change stamp is old.",
        "shop:2",
        Pods(total=3, updated=3, available=3),
    ),
    Pass("The first new pod starts.", "shop:2", Pods(total=4, updated=1, available=3)),
    Pass(
        "Three pods are new and three serve, but not the same three.",
        "shop:2",
        Pods(total=4, updated=3, available=3),
    ),
    Pass("Only new pods are left.", "shop:2", Pods(total=3, updated=3, available=3)),
)


def main() -> None:
    with server() as address, grpc.insecure_channel(address, [("grpc.enable_http_proxy", 0)]) as channel:
        print(f"function-readiness is serving at {address}. Each pass is one call, as Crossplane makes it.")
        function = FunctionRunnerServiceStub(channel)
        applied: dict[str, Manifest] = {}
        for number, step in enumerate(ROLLOUT, start=1):
            response = function.RunFunction(request(observe(applied, step.pods), compose(step.image)))
            show(f"Pass {number}. {step.story}", response)
            # Crossplane applies the desired state only now, after the verdicts are in.
            applied = {
                name: struct_to_dict(each.resource) for name, each in response.desired.resources.items()
            }


@contextmanager
def server() -> Iterator[str]:
    """The address of a server on a free port of loopback."""
    flags = ["--insecure", "--address=127.0.0.1:0", "--metrics-address="]
    command = [sys.executable, "-m", "function.main", *flags]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        assert process.stderr
        try:
            first_line = process.stderr.readline()
            if not first_line.startswith("{"):
                sys.exit(f"The server did not start: {first_line}{process.stderr.read()}")
            yield json.loads(first_line)["address"]
        finally:
            process.terminate()


def compose(image: str) -> dict[str, Manifest]:
    """What an earlier step of the pipeline would render."""
    labels = {"app": "shop"}
    pod = {"metadata": {"labels": labels}, "spec": {"containers": [{"name": "web", "image": image}]}}
    return {
        "service": {
            "apiVersion": "v1",
            "kind": "Service",
            "metadata": {"name": "shop"},
            "spec": {"selector": labels, "ports": [{"port": 80}]},
        },
        "web": {
            "apiVersion": "apps/v1",
            "kind": "Deployment",
            "metadata": {"name": "shop"},
            "spec": {"replicas": 3, "selector": {"matchLabels": labels}, "template": pod},
        },
    }


def observe(applied: dict[str, Manifest], pods: Pods) -> dict[str, Manifest]:
    """What was applied, with the status that Kubernetes has given the Deployment since."""
    status = {"replicas": pods.total, "updatedReplicas": pods.updated, "availableReplicas": pods.available}
    return {name: body | {"status": status} if name == "web" else body for name, body in applied.items()}


def request(observed: dict[str, Manifest], desired: dict[str, Manifest]) -> fnv1.RunFunctionRequest:
    composite = {"apiVersion": "example.org/v1", "kind": "App", "metadata": {"name": "shop"}}
    return fnv1.RunFunctionRequest(
        observed={
            "composite": {"resource": composite},
            "resources": {name: {"resource": body} for name, body in observed.items()},
        },
        desired={"resources": {name: {"resource": body} for name, body in desired.items()}},
    )


def show(title: str, response: fnv1.RunFunctionResponse) -> None:
    resources = response.desired.resources
    not_ready = struct_to_dict(response.context)[REPORT]["notReady"]
    print(f"\n{styled(title, 1)}")
    for name in sorted(resources):
        verdict = not_ready.get(name, {"state": "Ready", "message": ""})
        show_row(name, verdict["state"], verdict["message"])
    # Crossplane calls the composite Ready when every resource is.
    all_ready = all(each.ready == fnv1.READY_TRUE for each in resources.values())
    conditions = (f"{each.type}={each.status == fnv1.STATUS_CONDITION_TRUE}" for each in response.conditions)
    show_row("composite", "Ready" if all_ready else "Progressing", "  ".join(conditions))


def show_row(name: str, state: str, message: str) -> None:
    row = f"  {name:<11}{state:<13}"
    text = textwrap.fill(row + message, WIDTH, subsequent_indent=" " * len(row))
    print(text.replace(state, styled(state, COLOURS[state]), 1))


def styled(text: str, code: int) -> str:
    return f"\033[{code}m{text}\033[0m" if sys.stdout.isatty() and not os.environ.get("NO_COLOR") else text


if __name__ == "__main__":
    main()
