"""Kubernetes' kinds that run no pods."""

import json

import pytest
import yaml

from tests.builders import conditions, judge, manifest, merged

HPA_V1 = "autoscaling.alpha.kubernetes.io/conditions"
ADDRESS = {"loadBalancer": {"ingress": [{"hostname": "lb.example.org"}]}}


def service(kind, status=None):
    return manifest("v1", "Service", spec={"type": kind}, status=status)


def in_phase(kind, phase, **statuses):
    return manifest("v1", kind, status={"phase": phase, "conditions": conditions(**statuses)})


def crd(**statuses):
    status = {"conditions": conditions(**statuses)}
    return manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", status=status)


def api_service(available):
    return manifest(
        "apiregistration.k8s.io/v1", "APIService", status={"conditions": conditions(Available=available)}
    )


def budget(healthy, needed, expected=3, **statuses):
    counts = {"currentHealthy": healthy, "desiredHealthy": needed, "expectedPods": expected}
    status = {"observedGeneration": 2, "conditions": conditions(**statuses), **counts}
    return manifest("policy/v1", "PodDisruptionBudget", status=status)


def hpa(**statuses):
    status = {"desiredReplicas": 0, "conditions": conditions(**statuses)}
    return manifest("autoscaling/v2", "HorizontalPodAutoscaler", status=status)


def hpa_v1(**statuses):
    annotations = {HPA_V1: json.dumps(conditions(**statuses))}
    return manifest("autoscaling/v1", "HorizontalPodAutoscaler", metadata={"annotations": annotations})


INGRESS = manifest("networking.k8s.io/v1", "Ingress", status={"loadBalancer": {}})


@pytest.mark.parametrize(
    ("why", "obj", "want"),
    [
        ("a ClusterIP needs no address", service("ClusterIP"), "Ready Exists"),
        ("a LoadBalancer without an address", service("LoadBalancer"), "Progressing NoAddress"),
        ("a LoadBalancer with one", service("LoadBalancer", ADDRESS), "Ready Available"),
        ("an Ingress without an address", INGRESS, "Progressing NoAddress"),
        ("an Ingress with one", INGRESS | {"status": ADDRESS}, "Ready Available"),
        ("a pending claim", in_phase("PersistentVolumeClaim", "Pending"), "Progressing Pending"),
        ("a bound claim", in_phase("PersistentVolumeClaim", "Bound"), "Ready Available"),
        (
            "a claim that grows",
            in_phase("PersistentVolumeClaim", "Bound", Resizing=True),
            "Progressing RollingOut",
        ),
        ("a lost claim", in_phase("PersistentVolumeClaim", "Lost"), "Failed ControllerGaveUp"),
        ("a free volume", in_phase("PersistentVolume", "Available"), "Ready Available"),
        (
            "a released volume cannot be claimed",
            in_phase("PersistentVolume", "Released"),
            "Progressing Pending",
        ),
        ("a failed volume", in_phase("PersistentVolume", "Failed"), "Failed ControllerGaveUp"),
        ("an active namespace", in_phase("Namespace", "Active"), "Ready Exists"),
        ("a terminating namespace", in_phase("Namespace", "Terminating"), "Progressing Deleting"),
        ("an established CRD", crd(NamesAccepted=True, Established=True), "Ready Available"),
        ("a new CRD", crd(NamesAccepted=True, Established=False), "Progressing ConditionNotMet"),
        ("a CRD whose names clash", crd(NamesAccepted=False, Established=True), "Failed ControllerGaveUp"),
        ("an APIService that answers", api_service(True), "Ready Available"),
        ("an APIService that does not", api_service(False), "Progressing ConditionNotMet"),
        ("a budget with no pod to spare", budget(2, 2, DisruptionAllowed=False), "Ready Available"),
        ("a budget that is not met", budget(1, 2), "Progressing ReplicasNotReady"),
        ("a budget whose workload is at zero", budget(0, 2, expected=0), "Ready Available"),
        (
            "a budget that cannot be computed",
            budget(0, 0, DisruptionAllowed=(False, "SyncFailed")),
            "Progressing ReconcileError",
        ),
        ("an HPA that has not said that it can scale", hpa(ScalingActive=True), "Progressing NoStatus"),
        ("a new HPA", hpa(), "Progressing NoStatus"),
        (
            "an HPA without metrics",
            hpa(AbleToScale=True, ScalingActive=(False, "FailedGetResourceMetric")),
            "Ready Available",
        ),
        ("an HPA at its limit", hpa(AbleToScale=True, ScalingLimited=True), "Ready Available"),
        (
            "an HPA without a target",
            hpa(AbleToScale=(False, "FailedGetScale")),
            "Progressing ConditionNotMet",
        ),
        (
            "two HPAs on the same pods",
            hpa(AbleToScale=True, ScalingActive=(False, "AmbiguousSelector")),
            "Progressing ConditionNotMet",
        ),
        ("v1 keeps its conditions in an annotation", hpa_v1(AbleToScale=True), "Ready Available"),
        ("also the bad ones", hpa_v1(AbleToScale=(False, "FailedGetScale")), "Progressing ConditionNotMet"),
        (
            "or something else",
            merged(hpa_v1(), {"metadata": {"annotations": {HPA_V1: "?"}}}),
            "Progressing UnreadableObject",
        ),
        ("a ConfigMap", manifest("v1", "ConfigMap"), "Ready Exists"),
        ("a Role", manifest("rbac.authorization.k8s.io/v1", "Role"), "Ready Exists"),
        ("a Role of another project is unknown", manifest("example.org/v1", "Role"), "Progressing NoStatus"),
    ],
)
def test_each_kind_is_judged_by_its_own_signs(why, obj, want):
    verdict = judge(obj)
    assert f"{verdict.state} {verdict.reason}" == want, f"{why}: {verdict}"


@pytest.mark.parametrize(
    "obj",
    [
        service("LoadBalancer"),
        INGRESS,
        in_phase("PersistentVolumeClaim", "Pending"),
        manifest("example.org/v1", "Role"),
    ],
)
def test_the_rule_that_a_message_suggests_ends_the_wait(obj):
    suggested = yaml.safe_load(judge(obj).message.partition("add the rule ")[2])
    assert judge(obj, rule=suggested).ready
    namesake = manifest("other.example.org/v1", obj["kind"])
    assert not judge(namesake, rule=suggested).ready
