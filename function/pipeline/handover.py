"""A composition that sets a count which an autoscaler owns: saying so, or handing the field over."""

from function.judge.decide import Decision
from function.kinds import crossplane
from function.objects import wire
from function.objects.reader import Object
from function.objects.wire import UnreadableError
from function.pipeline.messages import Entry
from function.rules.goal import Resource
from function.rules.text import quote

_REPLICAS = "spec.replicas"
_CROSSPLANE = "apiextensions.crossplane.io/composed"
# Crossplane removes this manager's entry just before it applies, so it is no other owner.
_LEAVING = "before-first-apply"


def fights_autoscaler(resource: Resource, decision: Decision) -> bool:
    desired = resource.desired
    if decision.autoscaler is None or desired is None:
        return False
    # A provider that may not update never writes the count back.
    return desired.has(decision.count_path) and crossplane.allows_update(desired.spec)


def can_hand_over(decision: Decision) -> bool:
    """Behind a provider, nothing shows who else owns the count, or what it is now."""
    return decision.count_path == _REPLICAS


def hand_over(entry: Entry, observed: Object | None) -> None:
    """Omit `spec.replicas` once that is safe. On creation the composition's value stays."""
    if observed is None:
        return
    path = _REPLICAS.split(".")
    if not _omitting_may_reset(observed):
        entry.resource = wire.replace(entry.resource, path, None)
    elif (live := observed.value(_REPLICAS)) is not None:
        entry.resource = wire.replace(entry.resource, path, wire.encode(live))


def fight_notice(resource: Resource, decision: Decision) -> str:
    rival = decision.autoscaler.name if decision.autoscaler else "an autoscaler"
    cure = "set releaseAutoscaledReplicas: true" if can_hand_over(decision) else "leave that field out"
    return (
        f"{quote(resource.name)}: the composition sets {decision.count_path}, and so undoes {rival}; {cure}"
    )


def _omitting_may_reset(observed: Object) -> bool:
    """A field falls back to its default when its last owner drops it. One with no owner keeps its value."""
    try:
        entries = observed.metadata.items("managedFields")
    except UnreadableError:
        return True
    owners = [entry.text("manager") for entry in entries if "f:replicas" in entry.at("fieldsV1.f:spec")]
    only_crossplane = all(owner.startswith(_CROSSPLANE) or owner == _LEAVING for owner in owners)
    return not entries or (bool(owners) and only_crossplane)
