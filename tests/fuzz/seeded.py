"""Running the fuzzer on a corpus of valid inputs."""

import sys
import tempfile
from pathlib import Path

import atheris


def fuzz_from(seeds, try_one):
    # The fuzzer ends the process itself, so the corpus stays for the system to clear.
    corpus = Path(tempfile.mkdtemp(prefix="function-readiness-fuzz-"))
    for index, seed in enumerate(seeds):
        (corpus / str(index)).write_bytes(seed)
    atheris.Setup([*sys.argv, str(corpus)], try_one)
    atheris.Fuzz()
