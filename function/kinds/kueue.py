"""AppWrappers and Kueue's Workloads. Being admitted only lets the pods start."""

from function.kinds.registry import judges
from function.objects.reader import Object, Reader
from function.rules.conditions import first_against, first_unmet
from function.rules.goal import Goal
from function.rules.text import describe, explained, plural, quote
from function.rules.verdict import NO_STATUS, Reason, Verdict, failed, progressing, ready

JOB_UID = "kueue.x-k8s.io/job-uid"


@judges("workload.codeflare.dev", "AppWrapper", has_pods=True)
def app_wrapper(obj: Object, _goal: Goal) -> Verdict:
    """It is Running and healthy with all its pods, or has Succeeded."""
    status = obj.status
    phase = status.text("phase")
    unhealthy = first_against(status, bad=("Unhealthy", "DeletingResources"))
    if not phase:
        return NO_STATUS
    if phase == "Succeeded":
        return ready(Reason.COMPLETED, "the AppWrapper has succeeded")
    if phase == "Failed":
        return failed(Reason.RUN_FAILED, "the AppWrapper has failed").noting(unhealthy)
    # Kueue sets `suspend` while the job is queued, so it does not show what the author wants.
    if obj.spec.flag("suspend") or phase in ("Suspended", "Suspending"):
        return progressing(Reason.QUEUED, "the AppWrapper is suspended, as it is while it waits for quota")

    pod_sets = [pods for component in status.items("componentStatus") for pods in component.items("podSets")]
    expected = plural(sum(pods.integer("replicas", 1) for pods in pod_sets), "pod")
    # PodsReady outlives the attempt that set it, so it counts only while nothing else is amiss.
    trouble = unhealthy or first_against(status, good=("QuotaReserved", "ResourcesDeployed"))
    if phase != "Running" or trouble:
        retries = status.integer("resettingCount", 0)
        summary = f"the AppWrapper is {quote(phase)}" + (f" (retry {retries})" if retries else "")
        return progressing(Reason.PODS_NOT_READY, summary).noting(trouble)
    if not (pods := status.condition("PodsReady")).true:
        return progressing(Reason.PODS_NOT_READY, f"it waits for {expected}").noting(
            describe(pods, "PodsReady")
        )
    return ready(Reason.AVAILABLE, f"it runs its {expected}")


# Kueue rewrites a condition only when it changes, so its generation may lag for good: no `rests_on`.
@judges("kueue.x-k8s.io", "Workload", has_pods=True)
def workload(obj: Object, goal: Goal) -> Verdict:
    """It is admitted and its pods are ready, or it has finished with success."""
    status = obj.status
    if (finished := status.condition("Finished")).true:
        if finished.reason == "Succeeded":
            return ready(Reason.COMPLETED, "the Workload has succeeded")
        return failed(Reason.RUN_FAILED, describe(finished))
    return _stopped(obj) or _not_admitted(status) or _pods(obj, goal)


def _stopped(obj: Object) -> Verdict | None:
    for check in obj.status.items("admissionChecks"):
        if check.text("state") == "Rejected":
            summary = f"admission check {quote(check.text('name'))} rejected it"
            return failed(Reason.CONTROLLER_GAVE_UP, explained(summary, message=check.text("message")))
    evicted = obj.status.condition("Evicted")
    if obj.spec.flag("active", default=True):
        return progressing(Reason.QUEUED, describe(evicted)) if evicted.true else None
    # Kueue names a cause only when it deactivated the Workload itself.
    if evicted.true and "DueTo" in evicted.reason:
        return failed(Reason.CONTROLLER_GAVE_UP, f"Kueue has deactivated the Workload; {describe(evicted)}")
    return progressing(Reason.SUSPENDED, "the Workload is not active")


def _not_admitted(status: Reader) -> Verdict | None:
    reserved = status.condition("QuotaReserved")
    unmet = first_unmet(status, "QuotaReserved" if reserved.false else "Admitted")
    if unmet is None:
        return None
    waiting = [
        check.text("name") for check in status.items("admissionChecks") if check.text("state") != "Ready"
    ]
    checks = f"admission check {quote(waiting[0])} has not passed" if waiting else ""
    return progressing(Reason.QUEUED, f"the Workload is not admitted; {unmet.message}").noting(checks)


def _pods(obj: Object, goal: Goal) -> Verdict:
    status = obj.status
    own = status.condition("PodsReady")
    job_has_pods = goal.pods_ready_of(obj.label(JOB_UID))
    if own and not own.true:
        return progressing(Reason.PODS_NOT_READY, f"the Workload is admitted, but {describe(own)}")
    if own and not _predates_admission(status):
        return ready(Reason.AVAILABLE, "the Workload is admitted and its pods are ready")
    if job_has_pods:
        return ready(Reason.AVAILABLE, "the Workload is admitted and the pods of its job are ready")
    if job_has_pods is False:
        return progressing(
            Reason.PODS_NOT_READY, "the Workload is admitted, but the pods of its job are not ready"
        )
    if own:
        return progressing(
            Reason.PODS_NOT_READY, "the Workload is admitted again; PodsReady is from before that"
        )
    return progressing(
        Reason.PODS_NOT_READY,
        "the Workload is admitted, but nothing shows that its pods run; "
        "turn on waitForPodsReady in Kueue, or compose its job too",
    )


def _predates_admission(status: Reader) -> bool:
    if not (status.condition("Evicted") or status.condition("Requeued")):
        return False
    # The API server writes these times in UTC and in one format, so they sort as text.
    since = status.condition("PodsReady").text("lastTransitionTime")
    return "" < since < status.condition("Admitted").text("lastTransitionTime")
