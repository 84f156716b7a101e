"""Every write in a namespace, in order, so that a state that lasts a millisecond is seen too."""

import functools
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

from tests.e2e.harness.api import Api, Kind, Object
from tests.e2e.harness.processes import repeating
from tests.e2e.harness.snapshot import KINDS, Snapshot


@dataclass(frozen=True)
class Write:
    # All kinds are stored in one etcd, so their resource versions share one order.
    revision: int
    kind: Kind
    after: Snapshot


@contextmanager
def recording(api: Api, namespace: str) -> Iterator[list[Write]]:
    """Record an empty namespace. The list is filled on leaving."""
    events: list[Object] = []
    seen = {kind: api.revision(kind, namespace) for kind in KINDS}

    def follow(kind: Kind) -> None:
        for event in api.changes(kind, namespace, since=seen[kind]):
            events.append(event)
            seen[kind] = event["raw_object"]["metadata"]["resourceVersion"]

    writes: list[Write] = []
    with ExitStack() as stack:
        for kind in KINDS:
            stack.enter_context(repeating(functools.partial(follow, kind)))
        yield writes
    writes.extend(_replay(events))


def _replay(events: list[Object]) -> Iterator[Write]:
    objects: dict[str, Object] = {}
    for event in sorted(events, key=_revision):
        obj = event["raw_object"]
        objects[obj["metadata"]["uid"]] = obj
        if event["type"] == "DELETED":
            del objects[obj["metadata"]["uid"]]
        yield Write(_revision(event), Kind.of(obj), Snapshot.of(objects.values()))


def _revision(event: Object) -> int:
    return int(event["raw_object"]["metadata"]["resourceVersion"])
