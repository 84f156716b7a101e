"""Other projects' programs, taken from PATH."""

import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.examples.walkthrough import ROOT
from tests.process import wait_until

_ISOLATE = ROOT / "tests/e2e/isolate"


def require(*programs):
    if missing := [program for program in programs if not shutil.which(program)]:
        pytest.skip(f"not on PATH: {', '.join(missing)}")


@contextmanager
def go_function(program, *flags):
    """A function's gRPC target. It gets a network of its own, as it serves metrics on every interface."""
    require(program)
    if subprocess.run([_ISOLATE, "true"], capture_output=True).returncode:
        pytest.skip(f"cannot make a network namespace for {program}")
    # Not pytest's tmp_path, which can be too long for a socket.
    with tempfile.TemporaryDirectory() as folder:
        socket = Path(folder, "grpc")
        command = [_ISOLATE, program, "--insecure", "--network=unix", f"--address={socket}", *flags]
        with subprocess.Popen(command) as process:
            try:
                wait_until(lambda: socket.exists() or process.poll() is not None)
                assert process.returncode is None, f"{program} did not start"
                yield f"unix://{socket}"
            finally:
                process.kill()
