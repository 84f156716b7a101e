"""The compiled reader agrees with protobuf's parser on any bytes. Run by `make fuzz`."""

from contextlib import suppress

import atheris

with atheris.instrument_imports(include=["function"]):
    from function.objects import wire
    from tests.objects.agreement import assert_agreement

from tests.fuzz.seeded import fuzz_from

SEED = {"a": {"b": "x" * 130, "a": [1, None, {"a": True}, []]}, "b": {"a": {"b": False}}, "": 1.5}


def try_body(data):
    with suppress(wire.UnreadableError):
        assert_agreement(data)


if __name__ == "__main__":
    fuzz_from([wire.encode_body(SEED)], try_body)
