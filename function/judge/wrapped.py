"""One verdict from two: a provider-kubernetes Object's, and that of the object which it wraps."""

from function.judge import guards
from function.judge.assess import BY_GUARD, Finding
from function.kinds.provider_kubernetes import staleness_note
from function.objects.reader import Object
from function.rules.text import quote
from function.rules.verdict import Reason, worst


def combine(wrapper: Object, outer_finding: Finding, wrapped: Object, inner_finding: Finding) -> Finding:
    (outer, outer_by), (inner, inner_by) = outer_finding, inner_finding
    if outer_by == BY_GUARD:
        return guards.hold(inner, outer), BY_GUARD

    inner = inner.about(quote(f"{wrapped.kind} {wrapped.name}"))
    if not inner.ready:
        inner = inner.noting(staleness_note(wrapper))
    # The wrapped object tells more, unless the provider cannot apply it.
    verdict = worst(outer, inner) if outer.reason is Reason.RECONCILE_ERROR else worst(inner, outer)
    return verdict, inner_by if verdict.message == inner.message else outer_by
