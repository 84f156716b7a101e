"""Asking the one CEL worker. Calls take turns at it, and each turn has a budget."""

import atexit
import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from contextvars import ContextVar

from function.cel.process import Worker, WorkerError
from function.cel.protocol import CPU_SECONDS, OVER_BUDGET, Answer, Outcome, Question

TURN_SECONDS = 10
MAX_OVERRUNS = 3

_NO_WORKER = Answer(
    Outcome.ERROR, "was not evaluated, as the process that runs CEL was ended or cannot start"
)
_GIVEN_UP = Answer(Outcome.ERROR, f"was not tried, as it could not finish on {MAX_OVERRUNS} other resources")
_OUT_OF_TIME = Answer(Outcome.ERROR, f"was not tried, as CEL has used its {TURN_SECONDS} s for one call")

_lock = threading.Lock()
_worker: Worker | None = None


class _Turn:
    """It keeps the worker from first use on, so that it waits for each costly neighbour only once."""

    def __init__(self, seconds: float, held: ExitStack) -> None:
        self._seconds_left = seconds
        self._overruns: Counter[str] = Counter()
        self._held = held
        self._has_lock = False

    def ask(self, question: Question) -> Answer:
        if self._overruns[question.expression] >= MAX_OVERRUNS:
            return _GIVEN_UP
        if self._seconds_left <= 0:
            return _OUT_OF_TIME
        if not self._has_lock:
            self._has_lock = self._held.enter_context(_lock)
        answer, seconds = _ask_worker(question)
        self._seconds_left -= seconds
        if answer in (OVER_BUDGET, _NO_WORKER):
            self._overruns[question.expression] += 1
        return answer


_turn: ContextVar[_Turn | None] = ContextVar("turn", default=None)


@contextmanager
def turn(seconds: float = TURN_SECONDS) -> Iterator[_Turn]:
    """Everything that is evaluated within shares `seconds` of the worker's processor time."""
    with ExitStack() as held:
        started = _Turn(seconds, held)
        held.callback(_turn.reset, _turn.set(started))
        yield started


def compile_error(expression: str) -> str:
    """Why the expression can never be evaluated; empty if it can. Raises WorkerError if that is unknown."""
    answer = evaluate(expression, None)
    if answer is _NO_WORKER:
        raise WorkerError
    return answer.detail if answer.outcome is Outcome.ERROR else ""


def evaluate(expression: str, body: bytes | None, *, doubles_first: bool = False) -> Answer:
    """Evaluate with `object` bound to the encoded body.

    Its whole numbers are integers, and doubles on a second try if the types do not fit. An expression
    that was written for function-auto-ready, which knows only doubles, needs the other order.
    """
    question = Question(expression, body, doubles_first)
    if current := _turn.get():
        return current.ask(question)
    with turn() as alone:
        return alone.ask(question)


def _ask_worker(question: Question) -> tuple[Answer, float]:
    """A second try hides a worker that was killed from outside."""
    global _worker
    for _ in range(2):
        try:
            if _worker is None or not _worker.running:
                _worker = Worker()
            return _worker.ask(question)
        except WorkerError:
            continue
    return _NO_WORKER, CPU_SECONDS


@atexit.register
def _stop() -> None:
    if _worker:
        _worker.stop()
