"""One verdict from two: a provider-kubernetes Object's, and that of the object which it wraps."""

from function.judge import guards
from function.judge.assess import BY_GUARD, Finding
from function.judge.case import Case
from function.judge.rulebook import BY_GENERIC
from function.kinds.provider_kubernetes import staleness_note
from function.rules.text import quote
from function.rules.verdict import Reason, worst


def combine(case: Case, outer_finding: Finding, inner_finding: Finding) -> Finding:
    (outer, outer_by), (inner, inner_by) = outer_finding, inner_finding
    wrapped = case.subject.resource.body
    if inner_by == BY_GENERIC and not wrapped.status:
        return outer_finding
    if outer_by == BY_GUARD:
        return guards.hold(inner, outer), BY_GUARD

    inner = inner.about(quote(f"{wrapped.kind} {wrapped.name}"))
    if not inner.ready:
        inner = inner.noting(staleness_note(case.outer.resource.body))
    # The wrapped object tells more, unless the provider cannot apply it.
    verdict = worst(outer, inner) if outer.reason is Reason.RECONCILE_ERROR else worst(inner, outer)
    return verdict, inner_by if verdict.message == inner.message else outer_by
