"""provider-kubernetes' Object, which wraps another object."""

from function.kinds import crossplane
from function.kinds.registry import judges
from function.objects.reader import Object
from function.rules.goal import Goal, Resource
from function.rules.verdict import Verdict

GROUPS = ("kubernetes.crossplane.io", "kubernetes.m.crossplane.io")
MANIFEST = "spec.forProvider.manifest"


@judges(GROUPS, "Object", rests_on=crossplane.RESTS_ON)
def wrapper(obj: Object, goal: Goal) -> Verdict:
    """It is Ready itself, and so is the object that it wraps."""
    return crossplane.managed(obj, goal)


def unwrap(resource: Resource) -> Resource | None:
    """The wrapped object, as the provider last saw it and as it is asked for; None for other kinds."""
    outer = resource.body
    if outer.kind != "Object" or outer.group not in GROUPS:
        return None
    asked = Object((resource.desired or outer).at(MANIFEST).body)
    copy = Object(outer.at("status.atProvider.manifest").body)
    # The provider keeps its copy when the manifest comes to name another object.
    replaced = asked.kind not in ("", copy.kind) or asked.name not in ("", copy.name)
    seen = copy if resource.observed and copy and not replaced else None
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
