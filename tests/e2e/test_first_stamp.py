"""Installing the function on a running workload adds the change stamp, and must not restart it."""

from tests.e2e.harness.app import READINESS_INPUT, composed_app, image
from tests.e2e.harness.engine import Engine
from tests.e2e.harness.function import FUNCTION_READINESS
from tests.e2e.harness.processes import wait_until
from tests.e2e.harness.snapshot import Snapshot


def is_stamped(snapshot: Snapshot) -> bool:
    annotations = snapshot.deployment["metadata"].get("annotations", {})
    return any(key.startswith("readiness.fn.crossplane.io/") for key in annotations)


def test_the_first_stamp_restarts_no_pod(engine: Engine) -> None:
    with composed_app(engine, FUNCTION_READINESS, READINESS_INPUT | {"trackChanges": False}) as app:
        app.release(image("1"))
        wait_until("the XR is ready", lambda: app.snapshot().ready)
        before = app.snapshot()

        app.set_input(READINESS_INPUT)
        wait_until("the Deployment is stamped", lambda: is_stamped(app.snapshot()))
        app.wait_for_passes(2)
        wait_until("the XR is ready again", lambda: app.snapshot().ready)
        after = app.snapshot()

    assert before.running
    assert not is_stamped(before)
    assert after.deployment["spec"] == before.deployment["spec"]
    assert after.pods == before.pods
