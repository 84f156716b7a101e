"""JobSet, which is judged as a Job is."""

from function.kinds.pods import KUEUE_QUEUE
from function.kinds.registry import judges
from function.objects.reader import Object
from function.rules.goal import Goal
from function.rules.text import explained, plural, quote
from function.rules.verdict import Reason, Verdict, failed, progressing, ready


@judges("jobset.x-k8s.io", "JobSet", has_pods=True)
def job_set(obj: Object, goal: Goal) -> Verdict:
    """It is Completed, or the composition suspends it."""
    status = obj.status
    if (failure := status.condition("Failed")).true:
        return failed(Reason.RUN_FAILED, explained("the JobSet has failed", failure.reason, failure.message))
    if status.condition("Completed").true:
        return ready(Reason.COMPLETED, "the JobSet is complete")
    if obj.spec.flag("suspend"):
        return _suspended(obj, goal)

    wanted = sum(jobs.integer("replicas", 1) for jobs in obj.spec.items("replicatedJobs"))
    running, succeeded = (
        sum(jobs.integer(count, 0) for jobs in status.items("replicatedJobsStatus"))
        for count in ("ready", "succeeded")
    )
    message = f"{succeeded} of {plural(wanted, 'Job')} succeeded, {running} running"
    return progressing(Reason.NOT_COMPLETED, message)._replace(pods_ready=running + succeeded >= wanted)


def _suspended(obj: Object, goal: Goal) -> Verdict:
    if queue := obj.label(KUEUE_QUEUE):
        return progressing(Reason.QUEUED, f"the JobSet waits in queue {quote(queue)}")
    if not goal.desired.flag("spec.suspend"):
        return progressing(Reason.SUSPENDED, "the JobSet is suspended, and no composition asks for that")
    if not obj.status.condition("Suspended").true:
        return progressing(Reason.SUSPENDED, "the JobSet is being suspended")
    return ready(Reason.SUSPENDED, "the JobSet is suspended, as the composition asks")
