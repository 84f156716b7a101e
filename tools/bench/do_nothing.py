"""The baseline: a function on the SDK's own server that hands the desired state back."""

import argparse

from crossplane.function import logging, response, runtime
from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from crossplane.function.proto.v1.run_function_pb2_grpc import FunctionRunnerServiceServicer


class DoNothing(FunctionRunnerServiceServicer):
    async def RunFunction(self, request: fnv1.RunFunctionRequest, _: object) -> fnv1.RunFunctionResponse:  # noqa: N802
        return response.to(request)


if __name__ == "__main__":
    flags = argparse.ArgumentParser()
    flags.add_argument("--address")
    logging.configure(logging.Level.DISABLED)
    runtime.serve(
        DoNothing(),
        flags.parse_known_args()[0].address,
        creds=None,  # type: ignore[arg-type]  # The SDK's annotation forgets `insecure`.
        insecure=True,
        options=[("grpc.max_receive_message_length", -1)],
    )
