"""The rule for kinds that nobody described: no veto, and at least one positive sign."""

from function.judge.generic.rule import judge_generic

__all__ = ["judge_generic"]
