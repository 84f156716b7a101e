"""Pods, and the Jobs that run them to completion."""

from function.kinds.registry import judges
from function.objects.reader import Object, Reader
from function.rules.conditions import first_against
from function.rules.goal import Goal
from function.rules.text import describe, explained, plural, quote
from function.rules.verdict import Reason, Verdict, failed, progressing, ready

KUEUE_QUEUE = "kueue.x-k8s.io/queue-name"


@judges("", "Pod", has_pods=True, rests_on=("Ready",))
def pod(obj: Object, _goal: Goal) -> Verdict:
    """It is Ready; with `restartPolicy` Never or OnFailure, it has Succeeded."""
    status = obj.status
    phase = status.text("phase")
    if phase == "Succeeded" and obj.spec.text("restartPolicy") == "Always":
        return failed(Reason.RUN_FAILED, "the pod was shut down, as by an eviction, and will not run again")
    if phase == "Succeeded":
        return ready(Reason.COMPLETED, "the pod has succeeded")
    if phase == "Failed":
        summary = explained("the pod has failed", status.text("reason"), status.text("message"))
        return failed(Reason.RUN_FAILED, summary).noting(_container_trouble(status))
    if not pod_serves(obj):
        cause = _container_trouble(status) or first_against(status, good=("PodScheduled", "Ready"))
        summary = f"the pod is {quote(phase) or 'Pending'} and not ready"
        return progressing(Reason.PODS_NOT_READY, summary).noting(cause)
    if obj.spec.text("restartPolicy") in ("Never", "OnFailure"):
        return progressing(Reason.NOT_COMPLETED, "the pod runs and has not succeeded yet")._replace(
            pods_ready=True
        )
    return ready(Reason.AVAILABLE, "the pod is ready")


def pod_serves(obj: Object) -> bool:
    status = obj.status
    return status.condition("Ready").true and status.text("phase") in ("Running", "") and not obj.deleting


@judges("batch", "Job", has_pods=True)
def job(obj: Object, goal: Goal) -> Verdict:
    """It is Complete, or the composition suspends it."""
    spec, status = obj.spec, obj.status
    if (failure := status.condition("Failed")).true:
        return failed(Reason.RUN_FAILED, explained("the Job has failed", failure.reason, failure.message))
    if status.condition("Complete").true:
        return ready(Reason.COMPLETED, "the Job is complete")
    if spec.flag("suspend"):
        return _suspended_job(obj, goal)

    parallelism = spec.integer("parallelism", 1)
    succeeded, completions = status.integer("succeeded", 0), spec.integer("completions", parallelism)
    active, failures = status.integer("active", 0), status.integer("failed", 0)
    doomed = status.condition("FailureTarget")
    started = status.integer("ready", 0) + succeeded >= max(min(parallelism, completions), 1)
    return (
        progressing(
            Reason.NOT_COMPLETED, f"{succeeded} of {plural(completions, 'pod')} succeeded, {active} active"
        )
        .noting(f"{failures} failed" if failures else "")
        .noting(describe(doomed) if doomed.true else "")
        ._replace(pods_ready=started and not doomed.true)
    )


@judges("batch", "CronJob")
def cron_job(_obj: Object, _goal: Goal) -> Verdict:
    """It exists: a release cannot wait for the next run."""
    return ready(Reason.EXISTS, "the schedule is stored")


def _suspended_job(obj: Object, goal: Goal) -> Verdict:
    # Under Kueue a Job is created suspended, and then that only means that it waits its turn.
    if obj.label(KUEUE_QUEUE):
        return progressing(Reason.QUEUED, f"the Job waits in queue {quote(obj.label(KUEUE_QUEUE))}")
    if not goal.desired.flag("spec.suspend"):
        return progressing(Reason.SUSPENDED, "the Job is suspended, and no composition asks for that")
    if active := obj.status.integer("active", 0):
        return progressing(Reason.SUSPENDED, f"the Job is being suspended; {active} still active")
    return ready(Reason.SUSPENDED, "the Job is suspended, as the composition asks")


def _container_trouble(status: Reader) -> str:
    for container in (*status.items("initContainerStatuses"), *status.items("containerStatuses")):
        name = quote(container.text("name"))
        if waiting := container.at("state.waiting"):
            return explained(f"container {name} is waiting", waiting.text("reason"), waiting.text("message"))
        # The termination message is the container's own output, which may hold anything.
        if code := container.value("state.terminated.exitCode"):
            summary = f"container {name} exited with code {quote(str(code))}"
            return explained(summary, container.text("state.terminated.reason"))
    return ""
