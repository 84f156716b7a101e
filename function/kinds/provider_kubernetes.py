"""provider-kubernetes' Object, which wraps another object."""

from function.kinds import crossplane
from function.kinds.registry import judges
from function.objects.reader import Object
from function.rules.goal import Goal, Resource
from function.rules.verdict import Reason, Verdict

GROUPS = ("kubernetes.crossplane.io", "kubernetes.m.crossplane.io")
MANIFEST = "spec.forProvider.manifest"


@judges(GROUPS, "Object", rests_on=crossplane.RESTS_ON)
def wrapper(obj: Object, goal: Goal) -> Verdict:
    """It is Ready itself, and so is the object that it wraps."""
    verdict = crossplane.managed(obj, goal)
    # The commonest way to an Object that is never Ready.
    if verdict.reason is Reason.CONDITION_NOT_MET and obj.spec.text("readiness.policy") == "DeriveFromObject":
        return verdict.noting("the policy DeriveFromObject needs a Ready condition, which many kinds lack")
    return verdict


def unwrap(resource: Resource) -> Resource | None:
    """The wrapped object, as the provider last saw it and as it is asked for; None for other kinds."""
    outer = resource.body
    if outer.kind != "Object" or outer.group not in GROUPS:
        return None
    asked = Object((resource.desired or outer).at(MANIFEST).body)
    copy = Object(outer.at("status.atProvider.manifest").body)
    seen = copy if resource.observed and copy and _is_copy_of(copy, asked) else None
    if seen and not crossplane.allows_update(outer.spec):
        return Resource(resource.name, seen)
    return Resource(resource.name, seen, asked)


def staleness_note(obj: Object) -> str:
    """What to add when the wrapped object is not ready."""
    if not obj.status.condition("Ready").true:
        return ""
    return (
        "this may be up to 10 minutes old, as the provider seldom re-reads an Object that it calls Ready "
        "(cure: spec.watch with --enable-watches, or another spec.readiness.policy)"
    )


def _is_copy_of(copy: Object, asked: Object) -> bool:
    """The provider keeps its copy when the manifest comes to name another object."""
    same_namespace = not copy.namespace or asked.namespace in ("", copy.namespace)
    return asked.kind in ("", copy.kind) and asked.name in ("", copy.name) and same_namespace
