"""One XR with a namespace, a Composition and a function of its own."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from tests.e2e.harness.api import APP, EVENT, Kind, Object, new
from tests.e2e.harness.engine import Engine
from tests.e2e.harness.function import Function
from tests.e2e.harness.processes import wait_until
from tests.e2e.harness.snapshot import KINDS, Snapshot

# A short TTL brings passes in which nothing has changed, and has lookups read again soon.
READINESS_INPUT = {"apiVersion": "readiness.fn.crossplane.io/v1beta1", "kind": "Input", "ttl": "2s"}


def image(tag: str) -> str:
    return f"registry.example.org/app:{tag}"


class App:
    def __init__(self, engine: Engine, function: Function) -> None:
        self.api = engine.cluster.api
        self.function = function
        self.namespace = f"app-{secrets.token_hex(4)}"
        self._engine = engine

    def set_input(self, function_input: Object) -> None:
        self._engine.install(self.namespace, self.function, function_input)

    def release(self, wanted_image: str, replicas: int = 3) -> None:
        """Create the XR, or change it."""
        selection = {"compositionRef": {"name": self.namespace}}
        spec = {"image": wanted_image, "replicas": replicas, "crossplane": selection}
        self.api.apply(new(APP, "web", self.namespace, spec=spec))

    def set_load(self, replicas: int) -> None:
        """Give the autoscaler a load that needs this many replicas."""
        self._engine.cluster.load[self.namespace] = replicas

    def snapshot(self) -> Snapshot:
        return Snapshot.of(obj for kind in KINDS for obj in self.api.list(kind, self.namespace))

    def warnings(self) -> list[Object]:
        events = self.api.list(EVENT, self.namespace)
        return [e for e in events if e["type"] == "Warning" and e["involvedObject"]["kind"] == APP.name]

    def wait_for_passes(self, count: int) -> None:
        """Wait for that many more calls of the function. All but the last have been acted on by then."""
        target = self._engine.responses(self.namespace) + count
        wait_until("the function is called again", lambda: self._engine.responses(self.namespace) >= target)


@contextmanager
def composed_app(engine: Engine, program: str, function_input: Object) -> Iterator[App]:
    with Function(program, engine.cluster) as function:
        app = App(engine, function)
        app.api.apply(new(Kind("v1", "Namespace"), app.namespace))
        app.set_input(function_input)
        try:
            yield app
        finally:
            for xr in app.api.list(APP, app.namespace):
                app.api.delete(xr)
