"""A `children` lookup, which Crossplane makes with the rights in example/install/rbac.yaml."""

from tests.e2e.harness.api import Kind, Object, condition, new
from tests.e2e.harness.app import READINESS_INPUT, App, composed_app, image
from tests.e2e.harness.crossplane import Crossplane
from tests.e2e.harness.function import FUNCTION_READINESS
from tests.e2e.harness.kubelet import BROKEN_IMAGE
from tests.e2e.harness.processes import wait_until

STATEFUL_SET = Kind("apps/v1", "StatefulSet")
LABELS = {"part-of": "web"}


def child(name: str, namespace: str, child_image: str) -> Object:
    pod = {
        "metadata": {"labels": {"app": name}},
        "spec": {"containers": [{"name": name, "image": child_image}]},
    }
    obj = new(
        STATEFUL_SET, name, namespace, spec={"selector": {"matchLabels": {"app": name}}, "template": pod}
    )
    obj["metadata"]["labels"] = LABELS
    return obj


def explanation(app: App) -> str:
    return condition(app.snapshot().xr, "ResourcesReady").get("message", "")


def test_the_xr_is_ready_only_while_it_has_children_and_all_are_ready(crossplane: Crossplane) -> None:
    with composed_app(crossplane, FUNCTION_READINESS, READINESS_INPUT) as app:
        # The children are in a namespace that the XR does not compose into.
        selector = {
            "apiVersion": "apps/v1",
            "kind": "StatefulSet",
            "namespace": "default",
            "matchLabels": LABELS,
        }
        app.set_input(
            READINESS_INPUT | {"rules": [{"match": {"kind": "Deployment"}, "children": [selector]}]}
        )
        app.release(image("1"))
        wait_until("the Deployment runs", lambda: app.snapshot().running)
        wait_until("the XR names the missing kind", lambda: "StatefulSet" in explanation(app))
        assert not app.snapshot().ready

        app.api.apply(child("cache", "default", image("1")))
        wait_until("the XR is ready", lambda: app.snapshot().ready)

        broken = app.api.apply(child("queue", "default", BROKEN_IMAGE))
        wait_until("the XR names the broken child", lambda: "queue" in explanation(app))
        assert not app.snapshot().ready

        app.api.delete(broken)
        wait_until("the XR is ready again", lambda: app.snapshot().ready)
