"""Prometheus metrics. Every label takes its values from a fixed list."""

from collections import Counter
from collections.abc import Iterable

import prometheus_client as prometheus

from function.rules.verdict import Verdict
from function.server.errors import StartError

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10)


class Metrics:
    def __init__(self) -> None:
        self._calls = prometheus.Counter("function_readiness_calls", "Calls, by how they ended.", ["outcome"])
        self._seconds = prometheus.Histogram(
            "function_readiness_call_seconds", "Time taken to answer a call.", buckets=_BUCKETS
        )
        self._verdicts = prometheus.Counter(
            "function_readiness_verdicts", "Verdicts on composed resources.", ["state", "reason"]
        )

    def serve(self, host: str, port: int) -> None:
        try:
            prometheus.start_http_server(port, host or "0.0.0.0")
        except OSError as error:
            raise StartError(f"cannot serve metrics on {host}:{port}: {error.strerror}") from None

    def record(self, outcome: str, seconds: float, verdicts: Iterable[Verdict]) -> None:
        self._calls.labels(outcome).inc()
        self._seconds.observe(seconds)
        for (state, reason), number in Counter(
            (verdict.state, verdict.reason) for verdict in verdicts
        ).items():
            self._verdicts.labels(state.value, reason.value).inc(number)
