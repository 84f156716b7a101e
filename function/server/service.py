"""The RunFunction handler: bytes in, bytes out, and no fault that says more than its kind."""

import logging
import time
from collections.abc import Callable, Collection
from datetime import UTC, datetime
from typing import TypeAlias

import grpc
from google.protobuf.message import DecodeError

from function.fn import run_function
from function.objects.reader import Object
from function.pipeline.messages import Request, RunFunctionRequest
from function.rules.text import quote
from function.rules.verdict import Verdict
from function.server.logs import fields, log

# The two versions have one wire format.
SERVICES = (
    "apiextensions.fn.proto.v1.FunctionRunnerService",
    "apiextensions.fn.proto.v1beta1.FunctionRunnerService",
)
CROSSPLANE_RESPONSE_LIMIT = 4 << 20

Recorder: TypeAlias = Callable[[str, float, Collection[Verdict]], None]


class Service:
    def __init__(self, ttl: float, record: Recorder | None) -> None:
        self._ttl = ttl
        self._record = record

    def handlers(self) -> list[grpc.GenericRpcHandler]:
        methods: dict[str, grpc.RpcMethodHandler[bytes, bytes]] = {
            "RunFunction": grpc.unary_unary_rpc_method_handler(self._run)
        }
        return [grpc.method_handlers_generic_handler(service, methods) for service in SERVICES]

    def _run(self, encoded: bytes, context: grpc.ServicerContext) -> bytes:
        started = time.perf_counter()
        outcome, composite = "error", ""
        verdicts: Collection[Verdict] = ()
        try:
            request = RunFunctionRequest.FromString(encoded)
            composite = _composite_name(request)
            response, judged = run_function(request, datetime.now(UTC), self._ttl)
            answer: bytes = response.SerializeToString(deterministic=True)
            outcome, verdicts = ("invalid_input", ()) if judged is None else ("ok", judged.values())
            _log_call(composite, outcome, verdicts, len(answer))
            return answer
        except (DecodeError, UnicodeDecodeError):
            outcome = "malformed"
            log.warning("Refused a malformed request", extra=fields(composite=composite))
            context.abort(grpc.StatusCode.INVALID_ARGUMENT, "the request is not a valid RunFunctionRequest")
        except Exception as error:  # noqa: BLE001  gRPC would send its text to the caller.
            log.exception("Cannot answer", extra=fields(composite=composite))
            context.abort(grpc.StatusCode.INTERNAL, f"function-readiness failed with {type(error).__name__}")
        finally:
            if self._record:
                self._record(outcome, time.perf_counter() - started, verdicts)


def _composite_name(request: Request) -> str:
    composite = Object(request.observed.composite.resource)
    return quote("/".join(filter(None, (composite.kind, composite.namespace, composite.name))))


def _log_call(composite: str, outcome: str, verdicts: Collection[Verdict], size: int) -> None:
    if outcome != "ok":
        log.warning("The Input is invalid; the composite's events say why", extra=fields(composite=composite))
    elif size > CROSSPLANE_RESPONSE_LIMIT:
        log.warning(
            "The response exceeds the 4 MiB that Crossplane accepts", extra=fields(composite=composite)
        )
    elif log.isEnabledFor(logging.DEBUG):
        ready = sum(verdict.ready for verdict in verdicts)
        log.debug("Judged", extra=fields(composite=composite, total=len(verdicts), ready=ready))
