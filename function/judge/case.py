"""Everything that bears on one resource, gathered before any of it is judged."""

from typing import NamedTuple

from function.input.model import Input
from function.input.rule import Rule
from function.judge.rulebook import Ruling, overlay, ruling_for
from function.kinds import provider_kubernetes
from function.objects.reader import Object
from function.rules.goal import Policy, Resource


class Layer(NamedTuple):
    """A resource, or the object that it wraps."""

    resource: Resource
    ruling: Ruling
    lookups: Rule | None = None
    """The user's rule, if its lookups are for this layer."""


class Case(NamedTuple):
    outer: Layer
    inner: Layer | None
    rule: Rule | None
    """The first of the user's rules that matches either layer."""
    source: str
    """Where that rule stands in the Input."""

    @property
    def subject(self) -> Layer:
        """What really runs."""
        return self.inner or self.outer

    @property
    def cluster(self) -> str | None:
        """What tells the clusters of two wrapped objects apart."""
        return self.outer.resource.body.spec.text("providerConfigRef.name") or None if self.inner else None

    @property
    def count_path(self) -> str:
        """Where the resource's own body sets the count that an autoscaler would take over."""
        path = self.subject.ruling.kind.count_path
        return f"{provider_kubernetes.MANIFEST}.{path}" if self.inner else path

    def policy(self, settings: Input) -> Policy:
        if self.rule is None:
            return Policy(settings.ready_when)
        return Policy(self.rule.ready_when or settings.ready_when, self.rule.min_ready)

    def tracks_changes(self, settings: Input) -> bool:
        if not self.outer.ruling.kind.has_status or (self.inner and is_secret(self.inner.resource.body)):
            return False
        if self.rule and self.rule.track_changes is not None:
            return self.rule.track_changes
        return settings.track_changes and self.outer.ruling.track_changes


def open_case(resource: Resource, settings: Input) -> Case:
    wrapped = provider_kubernetes.unwrap(resource)
    outer = Layer(resource, ruling_for(resource.body))
    inner = Layer(wrapped, ruling_for(wrapped.body)) if wrapped else None
    for index, rule in enumerate(settings.rules):
        if _matches(rule, resource):
            source = f"rules[{index}]"
            if inner and rule.count_machines:  # Only the wrapped object can own Machines.
                inner = inner._replace(lookups=rule.model_copy(update={"children": [], "agents": None}))
            return Case(_under(rule, source, outer), inner, rule, source)
        if inner and _matches(rule, inner.resource):
            source = f"rules[{index}]"
            return Case(outer, _under(rule, source, inner), rule, source)
    return Case(outer, inner, None, "")


def is_secret(obj: Object) -> bool:
    return obj.kind == "Secret" and not obj.group


def _matches(rule: Rule, resource: Resource) -> bool:
    obj = resource.body
    return rule.match.selects(resource.name, obj.group, obj.version, obj.kind)


def _under(rule: Rule, source: str, layer: Layer) -> Layer:
    return Layer(layer.resource, overlay(layer.ruling, rule, source), rule)
