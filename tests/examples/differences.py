"""Requests for each row of the verdict tables in docs/switching.md, by the row's first cell."""

import json

from tests.builders import asked, condition, conditions, deployment, manifest, merged
from tests.calls import request

GATE_OFF = "An expression is false, and the feature gate is off"

_OLD_STAMP = {"annotations": {"readiness.fn.crossplane.io/desired-hash": "v1:" + "0" * 32}}
_DELETING = {"deletionTimestamp": "2030-01-01T00:00:00Z"}
_AVAILABLE = conditions(Available=True)


def one(observed, **more):
    return request({"app": observed}, **more)


def available(replicas=3, **more):
    return merged(deployment(replicas, status={"conditions": _AVAILABLE}), more)


def old_pod_left():
    return available(status={"replicas": 4})


def workload(kind, spec, **status):
    return manifest("apps/v1", kind, spec=spec, status={"observedGeneration": 2, **status})


def stateful_set(spec=None, **status):
    counts = dict.fromkeys(("replicas", "readyReplicas", "availableReplicas"), 3)
    revisions = {"currentReplicas": 3, "updatedReplicas": 3, "currentRevision": "a", "updateRevision": "a"}
    return workload("StatefulSet", {"replicas": 3, **(spec or {})}, **counts | revisions | status)


def daemon_set(nodes, spec=None, **status):
    counts = dict.fromkeys(("desiredNumberScheduled", "currentNumberScheduled", "numberReady"), nodes)
    return workload("DaemonSet", spec or {}, **counts, **status)


def autoscaler(version="v2", **status):
    spec = {"scaleTargetRef": {"kind": "Deployment", "name": "app"}, "minReplicas": 2, "maxReplicas": 9}
    return manifest(f"autoscaling/{version}", "HorizontalPodAutoscaler", spec=spec, status=status)


def managed(api_version="s3.aws.upbound.io/v1beta1", kind="Bucket", **parts):
    status = {"conditions": conditions(Ready=True, Synced=True)}
    return merged(manifest(api_version, kind, spec={"forProvider": {"region": "x"}}, status=status), parts)


def ecs_with_old_tasks():
    deployments = [
        {"status": "PRIMARY", "desiredCount": 3, "runningCount": 1},
        {"status": "ACTIVE", "desiredCount": 2, "runningCount": 2},
    ]
    status = {"atProvider": {"status": "ACTIVE", "runningCount": 3, "deployments": deployments}}
    return managed("ecs.aws.crossplane.io/v1alpha1", "Service", status=status)


def widget(*, ready, **parts):
    status = {"mode": "on", "on": True, "active": 3, "conditions": conditions(Ready=ready)}
    return merged(manifest("example.org/v1", "Widget", spec={"size": 3}, status=status), parts)


def their_input(**fields):
    return {"apiVersion": "autoready.fn.crossplane.io/v1beta1", "kind": "Input", **fields}


def cel(expression, **fields):
    return their_input(celHealthCheckCustomization={"example.org_v1_Widget": expression}, **fields)


_STRICTER = {
    "The composition has changed a resource, and the change is not applied yet": [
        one(available(metadata=_OLD_STAMP))
    ],
    "`observedGeneration` is behind `metadata.generation`": [
        one(available(metadata={"generation": 3})),
        one(widget(ready=True, status={"observedGeneration": 1})),
    ],
    "The resource is being deleted": [one(manifest("v1", "ConfigMap", metadata=_DELETING))],
    "A Deployment has full counts, and an old pod is left": [one(old_pod_left())],
    "The same, past its progress deadline": [
        one(
            available(
                status={
                    "replicas": 4,
                    "conditions": conditions(Available=True, Progressing=(False, "ProgressDeadlineExceeded")),
                }
            )
        )
    ],
    "A workload was scaled by hand to another count than the composition's": [
        one(available(1), desired={"app": asked(available(3))})
    ],
    "A StatefulSet's pods are ready, but not yet for `minReadySeconds`": [
        one(stateful_set({"minReadySeconds": 60}, availableReplicas=2))
    ],
    "A ReplicaSet has surplus pods": [
        one(workload("ReplicaSet", {"replicas": 3}, replicas=4, availableReplicas=4))
    ],
    "A Pod with `restartPolicy` Never or OnFailure is ready, and has not succeeded yet": [
        one(
            manifest(
                "v1",
                "Pod",
                spec={"restartPolicy": policy},
                status={"phase": "Running", "conditions": conditions(Ready=True)},
            )
        )
        for policy in ("Never", "OnFailure")
    ],
    "A bound PersistentVolumeClaim is being resized": [
        one(
            manifest(
                "v1",
                "PersistentVolumeClaim",
                status={"phase": "Bound", "conditions": [condition("Resizing")]},
            )
        )
    ],
    "A HorizontalPodAutoscaler is active, with `AbleToScale=False`": [
        one(autoscaler(conditions=conditions(AbleToScale=(False, "FailedGetScale"), ScalingActive=True)))
    ],
    "A managed resource or composite has `Ready=True`, and `Synced=False` for an error": [
        one(managed(status={"conditions": conditions(Ready=True, Synced=(False, "ReconcileError"))}))
    ],
    "`Ready=True`, but the rest of the status says otherwise, as on an ECS service with old tasks": [
        one(ecs_with_old_tasks())
    ],
    "A provider-kubernetes Object has `Ready=True`, and what it wraps is not ready": [
        one(
            managed(
                "kubernetes.crossplane.io/v1alpha2",
                "Object",
                spec={"forProvider": {"manifest": asked(deployment())}},
                status={"atProvider": {"manifest": deployment(available=0)}},
            )
        )
    ],
    "An earlier step said ready, but the resource is being deleted or has an unapplied change": [
        one(available(metadata=metadata), earlier={"app": True}) for metadata in (_DELETING, _OLD_STAMP)
    ],
    "An earlier step said ready of a resource that has `Ready=True`, and its kind's rule disagrees": [
        one(ecs_with_old_tasks(), earlier={"app": True})
    ],
}

_V1_CONDITIONS = {
    "autoscaling.alpha.kubernetes.io/conditions": json.dumps(conditions(AbleToScale=True, ScalingActive=True))
}
_ON_DELETE = {"updateStrategy": {"type": "OnDelete"}}
_PARTITION = {"updateStrategy": {"rollingUpdate": {"partition": 2}}}
_LAST_RUN_FAILED = {"lastScheduleTime": "2030-01-02T00:00:00Z", "lastSuccessfulTime": "2030-01-01T00:00:00Z"}

_MORE_LENIENT = {
    "A Deployment, StatefulSet or DaemonSet wants no pods and has none": [
        one(available(0)),
        one(workload("StatefulSet", {"replicas": 0}, replicas=0, availableReplicas=0)),
        one(daemon_set(0)),
    ],
    "A partition or OnDelete keeps available pods on the old template": [
        one(stateful_set(_PARTITION, currentReplicas=2, updatedReplicas=1, updateRevision="b")),
        one(stateful_set(_ON_DELETE, currentReplicas=2, updatedReplicas=1, updateRevision="b")),
        one(daemon_set(3, _ON_DELETE, numberAvailable=3, updatedNumberScheduled=1)),
    ],
    "A composed autoscaler is scaling a workload up, and its minimum is available": [
        request({"app": available(6, status={"availableReplicas": 3}), "hpa": autoscaler(currentReplicas=6)})
    ],
    "A CronJob has not run yet, or its last run failed": [
        one(manifest("batch/v1", "CronJob", status=status)) for status in ({}, _LAST_RUN_FAILED)
    ],
    "The composition suspends a Job": [
        one(
            manifest(
                "batch/v1", "Job", spec={"suspend": True}, status={"conditions": [condition("Suspended")]}
            )
        )
    ],
    "A HorizontalPodAutoscaler has no metrics, or its target is at zero": [
        one(autoscaler(conditions=conditions(AbleToScale=True, ScalingActive=(False, reason))))
        for reason in ("FailedGetResourceMetric", "ScalingDisabled")
    ],
    "A HorizontalPodAutoscaler is `autoscaling/v1`": [
        one(merged(autoscaler("v1", currentReplicas=2), {"metadata": {"annotations": _V1_CONDITIONS}}))
    ],
    "A known kind has no status, such as a Role, NetworkPolicy or ProviderConfig": [
        one(manifest("rbac.authorization.k8s.io/v1", "Role")),
        one(manifest("networking.k8s.io/v1", "NetworkPolicy")),
        one(manifest("aws.upbound.io/v1beta1", "ProviderConfig")),
    ],
    "A kind shows its health by other means than `Ready`, such as a CRD, Provider or PersistentVolume": [
        one(manifest(api_version, kind, status=status))
        for api_version, kind, status in (
            (
                "apiextensions.k8s.io/v1",
                "CustomResourceDefinition",
                {"conditions": [condition("Established")]},
            ),
            ("pkg.crossplane.io/v1", "Provider", {"conditions": conditions(Installed=True, Healthy=True)}),
            ("v1", "PersistentVolume", {"phase": "Bound"}),
            ("example.org/v1", "Widget", {"conditions": _AVAILABLE}),
        )
    ],
}

_CEL_AND_INPUT = {
    GATE_OFF: [one(widget(ready=True), step=cel("false"))],
    "An expression does not compile": [one(widget(ready=True), step=cel("object.status.mode =="))],
    "An expression reads a field that is not there": [
        one(widget(ready=True), step=cel("object.status.absent == 1"))
    ],
    "An expression is true, but the resource is being deleted or its status is stale": [
        one(widget(ready=False, metadata=_DELETING), step=cel("true")),
        one(widget(ready=False, status={"observedGeneration": 1}), step=cel("true")),
    ],
    "An expression is false, and an earlier step said ready": [
        one(widget(ready=False), step=cel("false"), earlier={"app": True})
    ],
    "An expression is a bare field that is true": [one(widget(ready=False), step=cel("object.status.on"))],
    "An expression does arithmetic with a whole number, such as `object.spec.size - 1`": [
        one(widget(ready=False), step=cel("object.status.active >= object.spec.size - 1"))
    ],
    "An expression takes more than 10,000 iterations": [
        one(
            widget(ready=False, status={"parts": [1] * 101}),
            step=cel("object.status.parts.all(a, object.status.parts.all(b, a == b))"),
        )
    ],
    "The context path leads nowhere, and there are inline entries": [
        one(widget(ready=False), step=cel("true", celHealthCheckCustomizationFrom="nowhere"))
    ],
    "The Input has no `apiVersion`, or one of another function": [
        one(widget(ready=True), step=step)
        for step in ({"ttl": "5m"}, their_input(apiVersion="template.fn.crossplane.io/v1beta1"))
    ],
    "`ttl` is negative, or over a year": [
        one(widget(ready=True), step=their_input(ttl=ttl)) for ttl in ("-1s", "10000h")
    ],
}

REQUESTS = _STRICTER | _MORE_LENIENT | _CEL_AND_INPUT
