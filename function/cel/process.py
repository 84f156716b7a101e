"""The worker's process: started on first use, and again whenever it has ended."""

import signal
import subprocess
import sys
from multiprocessing import Pipe
from typing import Any

from function.cel.protocol import CPU_SECONDS, OVER_BUDGET, Answer, Question

# Its timer, and the two ways in which native code dies when it is refused memory.
_OVERSPENT = {-signal.SIGPROF, -signal.SIGABRT, -signal.SIGSEGV}
# Only a frozen worker takes this long, since its own timer ends a busy one.
_PATIENCE_SECONDS = 30


class WorkerError(Exception):
    """The worker cannot start, or was ended from outside. The expression is not to blame."""


class Worker:
    """Raises WorkerError. An idle worker ends by itself once our end of its pipe is closed."""

    def __init__(self) -> None:
        try:
            self._pipe, theirs = Pipe()
            with theirs:
                self._process = subprocess.Popen(
                    # -P keeps a `function` folder in the user's working directory from being imported.
                    [sys.executable, "-P", "-m", "function.cel.worker"],
                    stdin=theirs.fileno(),
                    stdout=subprocess.DEVNULL,
                    stderr=subprocess.DEVNULL,  # A crash could print the object.
                    start_new_session=True,  # It must outlive a signal to our group, for the calls in flight.
                )
        except OSError:
            raise WorkerError from None
        try:
            self._receive()  # It greets us, so that a crash on starting is not taken for an overrun.
        except (EOFError, OSError):
            self.stop()
            raise WorkerError from None

    @property
    def running(self) -> bool:
        return self._process.poll() is None

    def ask(self, question: Question) -> tuple[Answer, float]:
        """The answer, and the processor time that it took."""
        try:
            self._pipe.send(question)
            answer, seconds = self._receive()
        except (EOFError, OSError):
            if self.stop() in _OVERSPENT:
                return OVER_BUDGET, CPU_SECONDS
            raise WorkerError from None
        if answer == OVER_BUDGET:
            self.stop()  # It would keep the memory.
        return answer, seconds

    def stop(self) -> int:
        self._pipe.close()
        self._process.kill()
        return self._process.wait()

    def _receive(self) -> Any:
        if not self._pipe.poll(_PATIENCE_SECONDS):
            raise TimeoutError
        return self._pipe.recv()
