"""Everything that bears on one resource, gathered before any of it is judged."""

from typing import NamedTuple

from function.input.model import Input
from function.input.rule import Rule
from function.judge.rulebook import Ruling, overlay, ruling_for
from function.kinds import provider_kubernetes
from function.objects.reader import Object
from function.rules.goal import Resource


class Layer(NamedTuple):
    """A resource, or the object that it wraps."""

    resource: Resource
    ruling: Ruling
    lookups: Rule | None = None
    """The user's rule, if its lookups are for this layer."""


class Case(NamedTuple):
    outer: Layer
    inner: Layer | None = None
    rule: Rule | None = None
    """The first of the user's rules that matches either layer."""
    source: str = ""
    """Where that rule stands in the Input."""
    cluster: str | None = None
    """What tells the clusters of two wrapped objects apart."""

    @property
    def subject(self) -> Layer:
        """What really runs."""
        return self.inner or self.outer

    @property
    def count_path(self) -> str:
        """Where the resource's own body sets the count that an autoscaler would take over."""
        path = self.subject.ruling.kind.count_path
        return f"{provider_kubernetes.MANIFEST}.{path}" if self.inner else path

    def tracks_changes(self, settings: Input) -> bool:
        resource, ruling, _ = self.outer
        if not ruling.kind.has_status or (self.inner and is_secret(self.inner.resource.body)):
            return False
        if self.rule and self.rule.track_changes is not None:
            return self.rule.track_changes
        if ruling.kind.stampable and not ruling.kind.stampable(resource.desired or resource.body):
            return False
        return settings.track_changes and ruling.track_changes


def open_case(resource: Resource, settings: Input) -> Case:
    obj = resource.body
    case = Case(Layer(resource, ruling_for(obj)))
    if wrapped := provider_kubernetes.unwrap(resource):
        cluster = obj.spec.text("providerConfigRef.name") or None
        case = case._replace(inner=Layer(wrapped, ruling_for(wrapped.body)), cluster=cluster)
    for index, rule in enumerate(settings.rules):
        if _matches(rule, resource):
            return _under(case, rule, f"rules[{index}]")
        if wrapped and _matches(rule, wrapped):
            return _wrapped_under(case, rule, f"rules[{index}]")
    return case


def is_secret(obj: Object) -> bool:
    return obj.kind == "Secret" and not obj.group


def _matches(rule: Rule, resource: Resource) -> bool:
    obj = resource.body
    return rule.match.selects(resource.name, obj.group, obj.version, obj.kind)


def _under(case: Case, rule: Rule, source: str) -> Case:
    inner = case.inner
    if inner and rule.count_machines:  # Only the wrapped object can own Machines.
        inner = inner._replace(lookups=rule.model_copy(update={"children": [], "agents": None}))
    return Case(_layer_under(case.outer, rule, source), inner, rule, source, case.cluster)


def _wrapped_under(case: Case, rule: Rule, source: str) -> Case:
    return Case(case.outer, _layer_under(case.subject, rule, source), rule, source, case.cluster)


def _layer_under(layer: Layer, rule: Rule, source: str) -> Layer:
    return Layer(layer.resource, overlay(layer.ruling, rule, source), rule)
