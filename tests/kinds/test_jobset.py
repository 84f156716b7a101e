import pytest

from tests.builders import asked, conditions, judge, manifest, merged


def job_set(*, running=0, succeeded=0, suspend=False, **statuses):
    spec = {"suspend": suspend, "replicatedJobs": [{"name": "driver"}, {"name": "workers", "replicas": 2}]}
    counts = [{"name": "driver", "ready": 1}, {"name": "workers", "ready": running, "succeeded": succeeded}]
    status = {"replicatedJobsStatus": counts, "conditions": conditions(**statuses)}
    return manifest("jobset.x-k8s.io/v1alpha2", "JobSet", spec=spec, status=status)


SUSPENDED = job_set(suspend=True, Suspended=True)
QUEUED = merged(SUSPENDED, {"metadata": {"labels": {"kueue.x-k8s.io/queue-name": "gpu"}}})


@pytest.mark.parametrize(
    ("why", "observed", "want"),
    [
        ("it is complete", job_set(Completed=True), ("Ready", True)),
        ("it has failed", job_set(Failed=True), ("Failed", False)),
        ("every Job runs or is done", job_set(running=1, succeeded=1), ("Progressing", True)),
        ("one Job has not started", job_set(running=1), ("Progressing", False)),
        ("the composition suspends it", SUSPENDED, ("Ready", True)),
        ("the suspension has not taken hold", job_set(suspend=True), ("Progressing", False)),
        ("under Kueue it only waits its turn", QUEUED, ("Progressing", False)),
    ],
)
def test_a_job_set_is_ready_when_complete(why, observed, want):
    verdict = judge(observed, desired=asked(observed))
    assert (verdict.state, verdict.pods_ready) == want, f"{why}: {verdict}"


def test_one_that_someone_else_suspended_is_not_ready():
    assert not judge(SUSPENDED, desired=asked(SUSPENDED, spec={"suspend": None})).ready
