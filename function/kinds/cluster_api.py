"""Cluster API, v1beta1 and v1beta2. Each version keeps the other's status in a corner of its own."""

from typing import NamedTuple

from function.kinds.registry import judges
from function.objects.reader import NO_CONDITION, Condition, Object, Reader
from function.rules.conditions import first_against, first_unmet, stale_condition
from function.rules.counts import Signals, Unit, judge_counts
from function.rules.goal import Goal, unfinished_rollout
from function.rules.text import explained, quote
from function.rules.verdict import NO_STATUS, Counts, Reason, Verdict, failed, progressing, ready, worst

GROUP = "cluster.x-k8s.io"
CONTROL_PLANE_GROUP = "controlplane.cluster.x-k8s.io"
MACHINES = Unit("Machine", "ready")

_SET_IS_SOUND = ("Ready", "Available", "MachinesReady", "Resized", "ReplicasReady")
_SET_IS_BUSY = ("ScalingUp", "ScalingDown", "Remediating", "Deleting")


class _Status(NamedTuple):
    old: Reader
    """v1beta1's counters and conditions."""
    new: Reader
    """v1beta2's."""
    own: Reader
    """Whichever of them belongs to the object's API version, and so decides."""

    @classmethod
    def of(cls, obj: Object) -> "_Status":
        if obj.version == "v1beta1" or obj.version.startswith("v1alpha"):
            return cls(old=obj.status, new=obj.status.at("v1beta2"), own=obj.status)
        return cls(old=obj.status.at("deprecated.v1beta1"), new=obj.status, own=obj.status)

    @property
    def is_old(self) -> bool:
        return self.own is self.old

    def against(self, *, good: tuple[str, ...] = (), bad: tuple[str, ...] = ()) -> str:
        return first_against(self.own, good=good, bad=bad) or first_against(self.new, good=good, bad=bad)

    def condition(self, name: str) -> Condition:
        return self.new.condition(name) or (self.old.condition(name) if self.is_old else NO_CONDITION)


@judges(CONTROL_PLANE_GROUP, "KubeadmControlPlane", always_observes=True)
@judges(GROUP, "MachineDeployment", always_observes=True)
def machine_group(obj: Object, goal: Goal) -> Verdict:
    """All Machines are ready and up to date, at the wanted version, and no old one is left."""
    status = _Status.of(obj)
    counts = _counts(obj, status)
    if counts is None:
        return _finish(obj, status, NO_STATUS)
    # Controllers before v1.0 count any deleting Machine as updated, but still report its version.
    lowest, wanted = obj.status.text("version"), obj.spec.text("version")
    behind = lowest and wanted and not same_version(lowest, wanted)
    rolling = status.against(good=("MachinesUpToDate", "MachinesSpecUpToDate"), bad=("RollingOut",))
    if behind:
        counts = counts._replace(up_to_date=min(counts.up_to_date or 0, max((counts.total or 0) - 1, 0)))
        rolling = f"a Machine is at {quote(lowest)}, not {quote(wanted)}"
    return _finish(obj, status, judge_counts(counts, goal, MACHINES, _signals(status, rolling)))


@judges(GROUP, "MachineSet", always_observes=True)
def machine_set(obj: Object, goal: Goal) -> Verdict:
    """All Machines are ready, and none is surplus."""
    status = _Status.of(obj)
    counts = _counts(obj, status)
    if counts is None:
        return _finish(obj, status, NO_STATUS)
    # Only a MachineDeployment marks Machines as up to date, so on its own a set counts none for ever.
    rolling = status.against(good=("MachinesUpToDate",))
    counts = counts._replace(up_to_date=counts.total)
    return _finish(obj, status, judge_counts(counts, goal, MACHINES, _signals(status, rolling)))


@judges((GROUP, "exp.cluster.x-k8s.io"), "MachinePool", always_observes=True)
def machine_pool(obj: Object, goal: Goal) -> Verdict:
    """All its nodes are ready, and none is surplus."""
    status, phase = _Status.of(obj), obj.status.text("phase")
    if not phase and obj.status.integer("replicas") is None:
        return _finish(obj, status, NO_STATUS)
    # Without Machine objects the v1beta2 counters are mere copies; the old one counts real nodes.
    claimed = status.new.integer("availableReplicas")
    nodes = status.old.integer("readyReplicas", 0) if obj.status.has("deprecated") or status.is_old else None
    if nodes is None and phase != "Running":
        nodes = len(obj.status.items("nodeRefs"))
    serving = min((count for count in (claimed, nodes) if count is not None), default=0)
    total = obj.status.integer("replicas", 0)
    counts = Counts(obj.spec.integer("replicas", 1), serving, total, total)
    signals = _signals(status, status.against(good=("MachinesUpToDate",), bad=("RollingOut",)))
    if phase not in ("Running", ""):
        signals = signals._replace(objection=f"the pool is {quote(phase)}")
    return _finish(obj, status, judge_counts(counts, goal, MACHINES, signals))


@judges(GROUP, "Machine", always_observes=True)
def machine(obj: Object, goal: Goal) -> Verdict:
    """It is Ready and up to date, with a healthy node."""
    status = _Status.of(obj)
    verdict = machine_health(obj)
    if outdated := machine_outdated(obj):
        verdict = worst(verdict, unfinished_rollout(outdated, goal))
    return _finish(obj, status, verdict)


def machine_health(obj: Object) -> Verdict:
    status, phase = _Status.of(obj), obj.status.text("phase")
    if phase not in ("Running", "Updating", ""):
        cause = status.against(good=("Ready",))
        return progressing(Reason.PENDING, f"the Machine is {quote(phase)}").noting(cause)
    # v1beta1's Ready leaves the node out.
    reported = [name for name in ("NodeHealthy", "Available") if status.own.condition(name)]
    if unmet := first_unmet(status.own, "Ready", *reported):
        return unmet
    if against := first_against(status.new, good=("Ready", "Available")):
        return progressing(Reason.CONDITION_NOT_MET, against)
    if not phase and not obj.status.has("nodeRef"):
        return progressing(Reason.PENDING, "the Machine has no node yet")
    return ready(Reason.AVAILABLE, "the Machine and its node are ready")


def machine_outdated(obj: Object) -> str:
    """Why the Machine says that it is not up to date, if it does."""
    return _Status.of(obj).against(good=("UpToDate",), bad=("Updating",))


@judges(GROUP, "Cluster", always_observes=True)
def cluster(obj: Object, goal: Goal) -> Verdict:
    """It is available, and its control plane and workers are ready and up to date."""
    status, phase = _Status.of(obj), obj.status.text("phase")
    if phase not in ("Provisioned", ""):
        cause = status.against(good=("Ready", "Available"))
        return _finish(
            obj, status, progressing(Reason.PENDING, f"the Cluster is {quote(phase)}").noting(cause)
        )
    parts = [
        _cluster_part(status, "controlPlane", "control plane Machine", goal._replace(autoscaler=None)),
        _cluster_part(status, "workers", "worker", goal),
    ]
    counted = [part for part in parts if part]
    # Available needs nearly all workers, so it cannot hold where fewer are accepted on purpose.
    short = any(part.ready and part.counts and part.counts.ready < part.counts.desired for part in counted)
    lenient = short and (goal.autoscaler or goal.policy.min_ready is not None)
    summary = "Ready" if status.is_old else "ControlPlaneAvailable" if lenient else "Available"
    verdicts = [
        *counted,
        first_unmet(status.own, summary) or ready(Reason.AVAILABLE, "the Cluster is available"),
    ]
    if against := "" if lenient else first_against(status.new, good=("Available",)):
        verdicts.append(progressing(Reason.CONDITION_NOT_MET, against))
    if rolling := status.against(good=("TopologyReconciled",), bad=("RollingOut",)):
        verdicts.append(unfinished_rollout(rolling, goal))
    return _finish(obj, status, worst(*verdicts))


def same_version(one: str, other: str) -> bool:
    return one.removeprefix("v") == other.removeprefix("v")


def _cluster_part(status: _Status, field: str, noun: str, goal: Goal) -> Verdict | None:
    part = status.new.at(field)
    desired = part.integer("desiredReplicas")
    if desired is None:
        return None
    total, updated = part.integer("replicas", 0), part.integer("upToDateReplicas", 0)
    # Machines that no MachineDeployment owns are never marked up to date, and hold that count down.
    marked = status.new.condition("WorkerMachinesUpToDate")
    if field == "workers" and status.new.condition("RollingOut").false and marked and not marked.false:
        updated = total
    counts = Counts(desired, _serving(part), updated, total)
    return judge_counts(counts, goal, Unit(noun, "ready", asked_at=""))


def _serving(counters: Reader) -> int:
    """Available Machines, or ready ones for a kind that does not count those."""
    ready_machines = counters.integer("readyReplicas")
    available = counters.integer("availableReplicas", ready_machines or 0)
    return available if ready_machines is None else min(available, ready_machines)


def _counts(obj: Object, status: _Status) -> Counts | None:
    """The lower of the old and the new counters; None while v1beta2's are not known."""
    total = obj.status.integer("replicas")
    if not obj.status or (total is None and not status.is_old):
        return None
    serving = [_serving(status.own)]
    updated = [status.own.integer("updatedReplicas" if status.is_old else "upToDateReplicas", 0)]
    if status.is_old and status.new.has("readyReplicas"):
        serving.append(_serving(status.new))
        updated.append(status.new.integer("upToDateReplicas", updated[0]))
    return Counts(obj.spec.integer("replicas", 1), min(serving), min(updated), total or 0)


def _signals(status: _Status, rolling: str) -> Signals:
    return Signals(
        available=not status.condition("Available").false,
        rolling=rolling,
        objection=status.against(good=_SET_IS_SOUND, bad=_SET_IS_BUSY),
    )


def _finish(obj: Object, status: _Status, verdict: Verdict) -> Verdict:
    """Add what every kind may say of a failure, an old generation or a pause."""
    rested_on = ("Ready", "Available", "UpToDate", "MachinesUpToDate", "RollingOut")
    if stale := stale_condition(obj, map(status.new.condition, rested_on)):
        return stale._replace(counts=verdict.counts)
    # A failure is final only in v1beta1; v1beta2 keeps the fields, and ignores them.
    reason, message = obj.status.text("failureReason"), obj.status.text("failureMessage")
    if reason or message or obj.status.text("phase") == "Failed":
        return failed(Reason.CONTROLLER_GAVE_UP, explained(f"the {obj.kind} has failed", reason, message))
    paused = obj.spec.flag("paused") or status.new.condition("Paused").true
    return verdict.noting("its reconciliation is paused" if paused else "")
