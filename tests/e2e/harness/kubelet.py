"""A stand-in for the scheduler and the kubelet. It runs no container: it only writes pods' status."""

import datetime
import time
from contextlib import suppress

from kubernetes.dynamic.exceptions import ConflictError, NotFoundError

from tests.e2e.harness.api import POD, Api, Object

# A pod of this image starts, but never becomes ready.
BROKEN_IMAGE = "registry.example.org/app:broken"
START_SECONDS = 1


def image_of(pod: Object) -> str:
    return pod["spec"]["containers"][0]["image"]


class Kubelet:
    def __init__(self, api: Api) -> None:
        self._api = api
        self._first_seen: dict[str, float] = {}

    def sync(self) -> None:
        for pod in self._api.list(POD):
            # The controllers write pods too. The next sync sees what they did.
            with suppress(ConflictError, NotFoundError):
                self._advance(pod)

    def _advance(self, pod: Object) -> None:
        first_seen = self._first_seen.setdefault(pod["metadata"]["uid"], time.monotonic())
        if "deletionTimestamp" in pod["metadata"]:
            self._api.delete(pod)
        elif "nodeName" not in pod["spec"]:
            self._api.bind(pod, node="node")
        elif pod["status"]["phase"] == "Pending" and time.monotonic() - first_seen > START_SECONDS:
            ready = {
                "type": "Ready",
                "status": str(image_of(pod) != BROKEN_IMAGE),
                "lastTransitionTime": datetime.datetime.now(datetime.UTC).isoformat(timespec="seconds"),
            }
            self._api.patch_status(pod, {"phase": "Running", "conditions": [ready]})
