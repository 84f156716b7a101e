"""An external metrics API with one metric, so that a real autoscaler scales on a load that a test sets."""

import json
import ssl
import threading
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from tests.e2e.harness.api import Api, Kind, Object, holds, new
from tests.e2e.harness.processes import wait_until

GROUP, VERSION = "external.metrics.k8s.io", "v1beta1"
API_SERVICE = Kind("apiregistration.k8s.io/v1", "APIService")

# The value of the metric in each namespace.
Load = defaultdict[str, int]


@contextmanager
def serving_external_metrics(api: Api, certificates: Path) -> Iterator[Load]:
    with _Server(certificates) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            _register(api, server.server_port)
            yield server.load
        finally:
            server.shutdown()


def _register(api: Api, port: int) -> None:
    # Endpoints may not be on loopback, but the API server follows an ExternalName there.
    alias = {"type": "ExternalName", "externalName": "127.0.0.1"}
    api.apply(new(Kind("v1", "Service"), "external-metrics", "kube-system", spec=alias))
    spec = {
        "group": GROUP,
        "version": VERSION,
        "groupPriorityMinimum": 100,
        "versionPriority": 100,
        "service": {"name": "external-metrics", "namespace": "kube-system", "port": port},
        "insecureSkipTLSVerify": True,
    }
    name = f"{VERSION}.{GROUP}"
    api.apply(new(API_SERVICE, name, spec=spec))
    wait_until("external metrics are served", lambda: holds(api.get(API_SERVICE, name), "Available"))


class _Server(ThreadingHTTPServer):
    def __init__(self, certificates: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.load: Load = defaultdict(int)
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        context.load_cert_chain(certificates / "tls.crt", certificates / "tls.key")
        self.socket = context.wrap_socket(self.socket, server_side=True)


class _Handler(BaseHTTPRequestHandler):
    server: _Server

    def do_GET(self) -> None:
        match self.path.partition("?")[0].strip("/").split("/"):
            case ["apis", group, version]:
                metric = {"name": "load", "namespaced": True, "kind": "ExternalMetricValueList"}
                self._reply("v1", "APIResourceList", groupVersion=f"{group}/{version}", resources=[metric])
            case ["apis", group, version, "namespaces", namespace, "load"]:
                value = {"metricName": "load", "value": str(self.server.load[namespace])}
                self._reply(f"{group}/{version}", "ExternalMetricValueList", items=[value])
            case _:
                self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, *_: object) -> None:
        """Keep requests out of the tests' output."""

    def _reply(self, api_version: str, kind: str, **fields: object) -> None:
        body: Object = {"apiVersion": api_version, "kind": kind, **fields}
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())
