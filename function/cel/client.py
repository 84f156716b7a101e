"""Asking the CEL worker, which is started on first use and again whenever it has been ended."""

import atexit
import subprocess
import sys
import threading
from multiprocessing import Pipe

from function.cel.protocol import OVER_BUDGET, Answer, Outcome


class _Worker:
    def __init__(self) -> None:
        self.connection, theirs = Pipe()
        with theirs:
            self.process = subprocess.Popen(
                # -P keeps a `function` folder in the user's working directory from being imported.
                [sys.executable, "-P", "-m", "function.cel.worker"],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                stderr=subprocess.DEVNULL,  # A crash could print the object.
                start_new_session=True,  # It must outlive a signal to our group, for the calls in flight.
            )


_lock = threading.Lock()
_worker: _Worker | None = None


def compile_error(expression: str) -> str:
    """Why the expression can never be evaluated; empty if it can."""
    answer = evaluate(expression, None)
    return answer.detail if answer.outcome is Outcome.ERROR else ""


def evaluate(expression: str, body: bytes | None) -> Answer:
    """Evaluate with `object` bound to the encoded body."""
    global _worker
    with _lock:
        if _worker is None or _worker.process.poll() is not None:
            _worker = _Worker()
        try:
            _worker.connection.send((expression, body))
            answer: Answer = _worker.connection.recv()
        except (EOFError, OSError):
            _stop()
            return OVER_BUDGET
        return answer


@atexit.register
def _stop() -> None:
    if _worker:
        _worker.connection.close()
        _worker.process.kill()
        _worker.process.wait()
