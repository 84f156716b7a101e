"""The compiled reader agrees with protobuf's parser on any bytes. Run by `make fuzz`."""

import sys
import tempfile
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["function"]):
    from function.objects import wire
    from tests.objects.agreement import assert_agreement

SEED = {"a": {"b": "x" * 130, "a": [1, None, {"a": True}, []]}, "b": {"a": {"b": False}}, "": 1.5}


def try_body(data):
    with suppress(wire.UnreadableError):
        assert_agreement(data)


if __name__ == "__main__":
    # The fuzzer ends the process itself, so the corpus stays for the system to clear.
    corpus = Path(tempfile.mkdtemp(prefix="function-readiness-fuzz-"))
    (corpus / "seed").write_bytes(wire.encode_body(SEED))
    atheris.Setup([*sys.argv, str(corpus)], try_body)
    atheris.Fuzz()
