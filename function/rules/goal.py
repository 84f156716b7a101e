"""What a resource is judged against."""

from collections.abc import Callable
from enum import StrEnum
from typing import NamedTuple

from function.objects.reader import NOTHING, Object, Reader
from function.rules.verdict import Reason, State, Verdict


class ReadyWhen(StrEnum):
    ROLLED_OUT = "RolledOut"
    AVAILABLE = "Available"


class Policy(NamedTuple):
    """The user's `readyWhen` and `minReady`."""

    ready_when: ReadyWhen = ReadyWhen.ROLLED_OUT
    min_ready: int | str | None = None

    def required_of(self, desired: int) -> int | None:
        """What `minReady` comes to: a percentage is rounded up, and a number stops at `desired`."""
        if isinstance(self.min_ready, str):
            return -(-desired * int(self.min_ready.removesuffix("%")) // 100)
        return None if self.min_ready is None else min(self.min_ready, desired)


class Autoscaler(NamedTuple):
    """Whatever owns a workload's count in place of the composition."""

    name: str
    minimum: int
    rests_at: int | None = None
    """A count below the minimum at which it may leave the workload on purpose."""

    def required_of(self, live: int) -> int:
        resting = self.rests_at is not None and live <= self.rests_at
        return live if resting else max(self.minimum, min(live, 1))


def _no_neighbour(_uid: str) -> None:
    return None


class Goal(NamedTuple):
    desired: Reader = NOTHING
    """The body that the composition asks for; empty where there is no composition."""
    policy: Policy = Policy()
    autoscaler: Autoscaler | None = None
    pods_ready_of: Callable[[str], bool | None] = _no_neighbour
    """For the uid of another composed resource: whether its pods are ready, if it has any."""


def unfinished_rollout(message: str, goal: Goal) -> Verdict:
    """The verdict on a rollout that has no counts to judge: only `readyWhen: Available` lets it pass."""
    if goal.policy.ready_when is ReadyWhen.AVAILABLE:
        return Verdict(State.READY, Reason.AVAILABLE, message, rolled_out=False)
    return Verdict(State.PROGRESSING, Reason.ROLLING_OUT, message, rolled_out=False)


class Resource(NamedTuple):
    """One thing to judge. It has at least one of its two bodies."""

    name: str
    """Its name in the composition; empty for an object that a lookup found."""
    observed: Object | None
    desired: Object | None = None
    earlier: bool | None = None
    """The `ready` that an earlier step set."""

    @property
    def body(self) -> Object:
        """The object as it is, or else as it will be."""
        return self.observed if self.observed is not None else self.desired or Object()

    def close(self) -> None:
        """Free what judging it has opened, so that a large request needs little more than its own size."""
        for body in (self.observed, self.desired):
            if body is not None:
                body.close()
