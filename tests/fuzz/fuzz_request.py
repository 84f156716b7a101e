"""Any bytes are answered or refused as malformed, never failed on. Run by `make fuzz`."""

import atheris

with atheris.instrument_imports(include=["function"]):
    from function.fn import run_function
    from function.pipeline.messages import parse_request
    from function.server.service import MALFORMED

from tests.builders import NOW, conditions, deployment, manifest, step_input
from tests.calls import request
from tests.fuzz.seeded import fuzz_from


def seeds():
    """Valid requests to mutate, since random bytes seldom get past the first field."""
    widget = manifest("a.org/v1", "Widget", spec={"size": 2}, status={"conditions": conditions(Ready=True)})
    target = {"apiVersion": "apps/v1", "kind": "Deployment", "name": "app"}
    autoscaler = manifest("autoscaling/v2", "HorizontalPodAutoscaler", spec={"scaleTargetRef": target})
    rule = {
        "match": {"name": "w*"},
        "counts": {"desired": "spec.size", "ready": "status.nodes[0].up"},
        "children": [{"apiVersion": "v1", "kind": "Pod", "matchLabels": {"a": "b"}}],
    }
    auto_ready = {
        "apiVersion": "autoready.fn.crossplane.io/v1beta1",
        "celHealthCheckCustomizationFrom": "[a.b].c",
    }
    yield request({"web": deployment(available=1)}, composite=widget, earlier={"web": True})
    yield request({"web": deployment(), "hpa": autoscaler}, step=step_input(releaseAutoscaledReplicas=True))
    yield request({"widget": widget}, step=step_input(rules=[rule], ttl="1m", statusField="status.report"))
    yield request({"widget": widget}, step=auto_ready, context={"a.b": {"c": {"n": 1}}})


def try_request(data):
    try:
        sent = parse_request(data)
        response, verdicts = run_function(sent, NOW, default_ttl=60)
    except MALFORMED:
        return
    response.SerializeToString()
    assert set(response.desired.resources) == set(sent.desired.resources)
    assert verdicts is None or set(verdicts) >= set(sent.desired.resources)


if __name__ == "__main__":
    fuzz_from((seed.SerializeToString() for seed in seeds()), try_request)
