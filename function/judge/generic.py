"""The rule for kinds that nobody described."""

from function.objects.reader import Object
from function.rules.conditions import first_unmet, stale_condition
from function.rules.goal import Goal
from function.rules.text import rule_for
from function.rules.verdict import NO_STATUS, Reason, Verdict, ready


def judge_generic(obj: Object, _goal: Goal) -> Verdict:
    status = obj.status
    if not status:
        return NO_STATUS.noting(f"if this kind never gets one, add the rule {rule_for(obj, 'exists: true')}")
    stale = stale_condition(obj, [status.condition("Ready")])
    return stale or first_unmet(status, "Ready") or ready(Reason.AVAILABLE, "Ready is True")
