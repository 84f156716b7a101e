"""The same story with function-auto-ready. It measures the difference, and shows that the checks can fail."""

from collections.abc import Callable

import pytest

from tests.e2e.harness.app import composed_app, image
from tests.e2e.harness.crossplane import Crossplane
from tests.e2e.harness.kubelet import BROKEN_IMAGE
from tests.e2e.harness.processes import require_programs, wait_until
from tests.e2e.story import AUTOSCALED, MINIMUM, Step, table, tell

PROGRAM = "function-auto-ready"
INPUT = {"apiVersion": "autoready.fn.crossplane.io/v1beta1", "kind": "Input", "ttl": "2s"}


@pytest.fixture(scope="module", autouse=True)
def _program() -> None:
    require_programs(PROGRAM)


def test_auto_ready_is_ready_too_early_and_leaves_the_autoscaler_fighting(
    crossplane: Crossplane, report: Callable[[str, str], None]
) -> None:
    with composed_app(crossplane, PROGRAM, INPUT) as app:
        # The autoscaler's count never holds, so two steps end only by giving up.
        story = tell(app, patience=25)
    report(f"{PROGRAM} under Crossplane", table(story))

    assert story[Step.RELEASE].false_ready
    assert story[Step.BREAK].false_ready
    assert story[Step.SCALE].replica_counts[:3] == [MINIMUM, AUTOSCALED, MINIMUM]


def test_auto_ready_stays_ready_on_a_broken_image_with_one_replica(crossplane: Crossplane) -> None:
    with composed_app(crossplane, PROGRAM, INPUT) as app:
        app.release(image("1"), replicas=1)
        wait_until("the XR is ready", lambda: app.snapshot().ready)
        app.release(BROKEN_IMAGE, replicas=1)
        wait_until("the Deployment gives up", lambda: app.snapshot().gave_up)
        app.wait_for_passes(2)
        end = app.snapshot()

    assert (end.ready, end.serving) == (True, 0)
