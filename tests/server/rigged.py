"""The real program, with faults that a request's tag sets off, since no valid request can cause them."""

import logging
import sys
from pathlib import Path

from function.main import main
from function.server import service

_run_function = service.run_function


def run_function(request, *more):
    order, _, argument = request.meta.tag.partition(":")
    if order == "hold":
        Path(argument).read_bytes()
    if order == "python":
        sys.executable = argument
    if order == "raise":
        raise ValueError(request.SerializeToString())
    if order == "library-log":  # As gRPC does for an exception that reaches it.
        logging.getLogger("grpc._server").error(f"Exception calling application: {request}")
    return _run_function(request, *more)


service.run_function = run_function
sys.exit(main())
