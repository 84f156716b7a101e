"""provider-kubernetes Objects, and the autoscalers that they may wrap."""

from tests.builders import asked, conditions, manifest, merged


def wrapped(live, *, wanted=None, cluster="edge", says=None, **parts):
    """An Object that is Ready, and whose manifest asks for `live` unless `wanted` is given."""
    spec = {"forProvider": {"manifest": wanted or asked(live)}, "providerConfigRef": {"name": cluster}}
    status = {"atProvider": {"manifest": live}, "conditions": says or conditions(Ready=True, Synced=True)}
    return merged(manifest("kubernetes.crossplane.io/v1alpha2", "Object", spec=spec, status=status), parts)


def hpa(minimum=2, **target):
    reference = merged({"apiVersion": "apps/v1", "kind": "Deployment", "name": "app"}, target)
    spec = {"scaleTargetRef": reference, "minReplicas": minimum}
    status = {"conditions": conditions(AbleToScale=True)}
    return manifest("autoscaling/v2", "HorizontalPodAutoscaler", "scaler", spec=spec, status=status)
