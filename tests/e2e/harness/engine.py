"""What the tests need from whatever composes their XRs: Crossplane, or the loop that stands in for it."""

from typing import Protocol

from tests.e2e.harness.api import MANIFESTS, Object, load
from tests.e2e.harness.control_plane import Cluster
from tests.e2e.harness.function import Function


class Engine(Protocol):
    cluster: Cluster

    def install(self, name: str, function: Function, function_input: Object) -> None:
        """Create or replace the Composition `name`, whose last step calls `function`."""

    def responses(self, name: str) -> int:
        """How many times the last step of that Composition has answered."""


def composition(name: str, function_input: Object) -> Object:
    """The Composition in manifests/, ended by a step that calls the Function of the same name."""
    [obj] = load(MANIFESTS / "composition.yaml")
    obj["metadata"]["name"] = name
    obj["spec"]["pipeline"].append({"step": "ready", "functionRef": {"name": name}, "input": function_input})
    return obj
