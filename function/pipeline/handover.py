"""A composition that sets a count which an autoscaler owns: saying so, or handing the field over."""

from function.judge.decide import Decision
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
    return bool(decision.autoscaler and resource.desired and resource.desired.has(decision.count_path))


def can_hand_over(decision: Decision) -> bool:
    """Behind a provider, nothing shows who else owns the count, or what it is now."""
    return decision.count_path == _REPLICAS


def hand_over(entry: Entry, observed: Object | None) -> None:
    """Omit `spec.replicas` once that is safe. On creation the composition's value stays."""
    if observed is None:
        return
    try:
        keep = _crossplane_is_sole_owner(observed)
    except UnreadableError:
        keep = True
    live = observed.value(_REPLICAS)
    if not keep or live is not None:
        entry.resource = wire.replace(
            entry.resource, _REPLICAS.split("."), wire.encode(live) if keep else None
        )


def fight_notice(resource: Resource, decision: Decision) -> str:
    rival = decision.autoscaler.name if decision.autoscaler else "an autoscaler"
    cure = "set releaseAutoscaledReplicas: true" if can_hand_over(decision) else "leave that field out"
    return (
        f"{quote(resource.name)}: the composition sets {decision.count_path}, and so undoes {rival}; {cure}"
    )


def _crossplane_is_sole_owner(observed: Object) -> bool:
    """If so, dropping the field would reset it to one. A field that nobody owns keeps its value."""
    entries = observed.metadata.items("managedFields")
    owners = [entry.text("manager") for entry in entries if "f:replicas" in entry.at("fieldsV1.f:spec")]
    ours = [owner for owner in owners if owner.startswith(_CROSSPLANE) or owner == _LEAVING]
    return not entries or (bool(owners) and ours == owners)
