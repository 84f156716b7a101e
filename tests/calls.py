"""Requests and responses in the SDK's own types, as Crossplane would see them."""

from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from google.protobuf.json_format import MessageToDict

from function.fn import run_function
from function.pipeline.messages import RunFunctionRequest
from tests.builders import NOW, asked, manifest

REPORT = "readiness.fn.crossplane.io/report"


def request(observed=None, *, desired=None, earlier=None, step=None, context=None, composite=None):
    """Each of the first three maps names to bodies, or to an earlier step's verdict.

    A resource with no desired body asks for what is observed.
    """
    built = fnv1.RunFunctionRequest(meta={"tag": "tag", "capabilities": [fnv1.CAPABILITY_REQUIRED_RESOURCES]})
    built.observed.composite.resource.update(composite or manifest("example.org/v1", "App", "shop"))
    for name, body in (observed or {}).items():
        built.observed.resources[name].resource.update(body)
    for name, body in (
        {name: asked(body) for name, body in (observed or {}).items()} | (desired or {})
    ).items():
        built.desired.resources[name].resource.update(body)
    for name, ready in (earlier or {}).items():
        built.desired.resources[name].ready = fnv1.READY_TRUE if ready else fnv1.READY_FALSE
    if step is not None:
        built.input.update(step)
    if context is not None:
        built.context.update(context)
    return built


def call(sent):
    """Run the function in this process."""
    response = run_function(
        RunFunctionRequest.FromString(sent.SerializeToString()), NOW, default_ttl=60
    ).response
    return fnv1.RunFunctionResponse.FromString(response.SerializeToString())


def is_ready(response, name):
    return response.desired.resources[name].ready == fnv1.READY_TRUE


def body_of(response, name):
    return MessageToDict(response.desired.resources[name].resource)


def report_of(response):
    return MessageToDict(response.context)[REPORT]


def conditions_of(response):
    return {condition.type: condition for condition in response.conditions}
