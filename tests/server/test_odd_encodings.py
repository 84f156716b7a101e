"""A request gets one answer, however it is encoded."""

import pytest
from crossplane.function.proto.v1 import run_function_pb2 as fnv1

from tests.calls import body_of, is_ready
from tests.odd_encodings import QUIRKS, OddEncoder, as_protobuf_reads
from tests.server.varied import answer, varied_request


@pytest.mark.parametrize("quirks", [*([quirk] for quirk in QUIRKS), QUIRKS], ids=", ".join)
def test_an_odd_encoding_changes_no_answer(server, quirks):
    sent = varied_request()
    want = answer(server, sent.SerializeToString())
    assert [is_ready(want, name) for name in ("web", "gadget", "slow", "wrapped")] == [
        True,
        True,
        False,
        False,
    ]
    assert body_of(want, "scaled")["spec"]["paused"] is False
    for seed in range(6):
        encoded = OddEncoder(seed, quirks, rate=0.05 if seed % 2 else 0.5).encode(sent)
        assert as_protobuf_reads(fnv1.RunFunctionRequest, encoded) == sent
        assert answer(server, encoded) == want
