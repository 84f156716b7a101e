"""The life of one XR. It asserts nothing, so that it can be told with any function as the last step."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from itertools import groupby, pairwise

from tests.e2e.harness.api import APP
from tests.e2e.harness.app import App, image
from tests.e2e.harness.history import Write, recording
from tests.e2e.harness.kubelet import BROKEN_IMAGE
from tests.e2e.harness.processes import PATIENCE_SECONDS, eventually
from tests.e2e.harness.snapshot import Snapshot

MINIMUM = 3
AUTOSCALED = 5


class Step(StrEnum):
    CREATE = "create the XR"
    RELEASE = "change the image"
    BREAK = "break the image"
    REPAIR = "repair the image"
    SCALE = "autoscale from 3 to 5"
    RELEASE_SCALED = "change the image at 5"
    RESTART = "restart the function"
    REST = "change nothing"


@dataclass(frozen=True)
class Chapter:
    """What happened during one step."""

    start: Snapshot
    writes: list[Write]
    new_warnings: int

    @property
    def end(self) -> Snapshot:
        return self.snapshots[-1]

    @property
    def snapshots(self) -> list[Snapshot]:
        return [self.start, *(write.after for write in self.writes)]

    @property
    def false_ready(self) -> list[Snapshot]:
        return [write.after for write in self.writes if write.after.ready and not write.after.running]

    @property
    def ready_drops(self) -> int:
        # Crossplane can write back the last generation's conditions from its cache. Those do not count.
        readiness = [snapshot.ready for snapshot in self.snapshots if snapshot.judged]
        return sum(before and not after for before, after in pairwise(readiness))

    @property
    def replica_counts(self) -> list[int]:
        """The values that the Deployment's spec.replicas went through."""
        return [count for count, _ in groupby(s.replicas for s in self.snapshots) if count is not None]


Story = dict[Step, Chapter]


def tell(app: App, patience: float = PATIENCE_SECONDS) -> Story:
    """Take every step. One that does not end as hoped is left after `patience` seconds."""

    def settle(hope: Callable[[Snapshot], bool]) -> None:
        eventually(lambda: hope(app.snapshot()), patience)
        app.wait_for_passes(2)

    def release(tag: str, replicas: int) -> None:
        app.release(image(tag), MINIMUM)
        settle(lambda now: now.ready and now.running and now.serving == replicas)

    def break_image() -> None:
        app.release(BROKEN_IMAGE, MINIMUM)
        settle(lambda now: now.gave_up)

    def scale() -> None:
        app.set_load(AUTOSCALED)
        settle(lambda now: now.ready and now.serving == AUTOSCALED)

    def restart() -> None:
        app.function.stop()
        app.function.start()
        app.wait_for_passes(3)

    return _record(
        app,
        {
            Step.CREATE: lambda: release("1", MINIMUM),
            Step.RELEASE: lambda: release("2", MINIMUM),
            Step.BREAK: break_image,
            Step.REPAIR: lambda: release("3", MINIMUM),
            Step.SCALE: scale,
            Step.RELEASE_SCALED: lambda: release("4", AUTOSCALED),
            Step.RESTART: restart,
            Step.REST: lambda: app.wait_for_passes(4),
        },
    )


def _record(app: App, actions: dict[Step, Callable[[], None]]) -> Story:
    def mark() -> tuple[int, int]:
        return int(app.api.revision(APP, app.namespace)), sum(event["count"] for event in app.warnings())

    with recording(app.api, app.namespace) as writes:
        marks = [mark()]
        for action in actions.values():
            action()
            marks.append(mark())

    story: Story = {}
    start = Snapshot.of([])
    for step, ((first, warned_before), (last, warned)) in zip(actions, pairwise(marks), strict=True):
        story[step] = Chapter(
            start, [w for w in writes if first < w.revision <= last], warned - warned_before
        )
        start = story[step].end
    return story


def table(story: Story) -> str:
    """The story's measurements, as Markdown."""
    rows = [
        ("Step", "Ready while not running", "Ready dropped", "`spec.replicas`", "XR writes", "Warnings"),
        ("---",) * 6,
    ]
    for step, chapter in story.items():
        false_ready, counts = chapter.false_ready, chapter.replica_counts
        rows.append(
            (
                step,
                f"yes, with {min(s.serving for s in false_ready)} new pods ready" if false_ready else "no",
                str(chapter.ready_drops),
                ", ".join(map(str, counts)) if len(counts) <= 5 else f"{len(counts) - 1} changes",
                str(sum(write.kind == APP for write in chapter.writes)),
                str(chapter.new_warnings),
            )
        )
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
