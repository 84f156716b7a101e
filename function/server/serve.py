"""Starting and stopping. The SDK's own server shares ports, leaks errors and cannot reload certificates."""

import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

import grpc
from crossplane.function.proto.v1beta1 import run_function_pb2 as _beta  # noqa: F401  For reflection.
from grpc_health.v1 import health, health_pb2, health_pb2_grpc
from grpc_reflection.v1alpha import reflection

from function.server import logs, tls
from function.server.errors import StartError
from function.server.logs import fields, log
from function.server.service import SERVICES, Recorder, Service

# Python runs one thread at a time; a few more keep a large call from holding up the small ones.
_THREADS = 4
_GRACE_SECONDS = 25  # Within the 30 that Kubernetes gives a pod.
_STOP_SIGNALS = {signal.SIGTERM, signal.SIGINT}


class Options(NamedTuple):
    network: str
    address: str
    tls_certs_dir: Path | None
    insecure: bool
    max_recv_message_size: int
    """In MiB."""
    ttl: float
    metrics_address: str
    debug: bool


def serve(options: Options) -> None:
    """Serve until SIGTERM or SIGINT, then finish the calls in flight. Raises StartError."""
    logs.configure(debug=options.debug)
    # Threads inherit this, so the signals wait for `sigwait` below, whichever thread is running.
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)
    server = grpc.server(
        ThreadPoolExecutor(_THREADS),
        options=[
            ("grpc.max_receive_message_length", options.max_recv_message_size << 20),
            ("grpc.so_reuseport", 0),
        ],
    )
    address = _listen(server, options)
    server.add_generic_rpc_handlers(Service(options.ttl, _metrics(options.metrics_address)).handlers())
    checks = health.HealthServicer()
    for service in SERVICES:
        checks.set(service, health_pb2.HealthCheckResponse.SERVING)
    health_pb2_grpc.add_HealthServicer_to_server(checks, server)
    reflection.enable_server_reflection([*SERVICES, health.SERVICE_NAME, reflection.SERVICE_NAME], server)

    server.start()
    log.info("Serving", extra=fields(address=address, mtls=not options.insecure))
    signal.sigwait(_STOP_SIGNALS)
    log.info("Stopping")
    checks.enter_graceful_shutdown()
    server.stop(_GRACE_SECONDS).wait()


def _listen(server: grpc.Server, options: Options) -> str:
    if options.insecure:
        credentials = None
    elif options.tls_certs_dir:
        credentials = tls.credentials(options.tls_certs_dir)
    else:
        raise StartError("no certificates: set --tls-certs-dir or TLS_SERVER_CERTS_DIR, or use --insecure")
    target = f"unix:{options.address}" if options.network == "unix" else _tcp_target(options)
    try:
        port = (
            server.add_secure_port(target, credentials) if credentials else server.add_insecure_port(target)
        )
    except RuntimeError:
        raise StartError(f"cannot listen on {options.address}") from None
    return target if options.network == "unix" else f"{target.rpartition(':')[0]}:{port}"


def _tcp_target(options: Options) -> str:
    host, port = _split(options.address, "--address")
    host = host or ("::" if options.network != "tcp4" and socket.has_dualstack_ipv6() else "0.0.0.0")
    # gRPC does not say why it cannot bind, so try first.
    try:
        family, *_, address = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)[0]
        socket.create_server(
            address, family=family, dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6()
        ).close()
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0]
        raise StartError(f"cannot listen on {options.address}: {cause}") from None
    return f"[{host}]:{port}" if ":" in host else f"{host}:{port}"


def _split(address: str, flag: str) -> tuple[str, int]:
    host, colon, port = address.rpartition(":")
    if not (colon and port.isascii() and port.isdigit() and int(port) < 2**16):
        raise StartError(f"{flag} must be HOST:PORT or :PORT, not {address!r}")
    return host.strip("[]"), int(port)


def _metrics(address: str) -> Recorder | None:
    if not address:
        return None
    from function.server.metrics import Metrics  # Its library is slow to import.

    metrics = Metrics()
    metrics.serve(*_split(address, "--metrics-address"))
    return metrics.record
