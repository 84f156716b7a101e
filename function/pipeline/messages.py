"""The SDK's request and response, with every `Struct` left as bytes for `function.objects` to read.

They are derived from the SDK's own descriptors, so they have the same wire format, and stay in step.
"""

from typing import Any, TypeAlias

from crossplane.function.proto.v1 import run_function_pb2 as fnv1
from google.protobuf import descriptor_pb2, descriptor_pool, duration_pb2, message_factory

# The classes are made at run time, so a type checker cannot know their fields.
Request: TypeAlias = Any
Response: TypeAlias = Any
Entry: TypeAlias = Any
"""One resource of a request or response: its `resource` is the encoded body."""


def _with_bodies_as_bytes() -> tuple[Any, Any]:
    file = descriptor_pb2.FileDescriptorProto.FromString(fnv1.DESCRIPTOR.serialized_pb)
    file.dependency.remove("google/protobuf/struct.proto")
    for message in file.message_type:
        for field in message.field:
            if field.type_name == ".google.protobuf.Struct":
                field.type = field.TYPE_BYTES
                field.ClearField("type_name")
                if not field.proto3_optional:  # So that an empty body stays apart from none.
                    field.proto3_optional = True
                    field.oneof_index = len(message.oneof_decl)
                    message.oneof_decl.add(name=f"_{field.name}")
    pool = descriptor_pool.DescriptorPool()
    pool.AddSerializedFile(duration_pb2.DESCRIPTOR.serialized_pb)
    types = pool.AddSerializedFile(file.SerializeToString()).message_types_by_name
    return (
        message_factory.GetMessageClass(types["RunFunctionRequest"]),
        message_factory.GetMessageClass(types["RunFunctionResponse"]),
    )


RunFunctionRequest, RunFunctionResponse = _with_bodies_as_bytes()
