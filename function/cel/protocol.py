"""What the CEL worker answers, and the budget that it has for each expression."""

from enum import Enum, auto
from typing import NamedTuple

CPU_SECONDS = 1
MEMORY_BYTES = 256 << 20


class Outcome(Enum):
    TRUE = auto()
    FALSE = auto()
    NOT_THERE = auto()
    ERROR = auto()


class Answer(NamedTuple):
    outcome: Outcome
    detail: str = ""
    """Completes a sentence that starts with the expression. It never quotes the object."""


OVER_BUDGET = Answer(
    Outcome.ERROR, f"ran past its budget of 10,000 iterations, {CPU_SECONDS} s and {MEMORY_BYTES >> 20} MiB"
)
