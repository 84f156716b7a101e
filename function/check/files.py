"""The objects and the Input that `check` is given."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from function.check.documents import DocumentError, load_documents
from function.input.errors import InputError
from function.input.load import load_input
from function.input.model import Input
from function.objects import wire
from function.objects.reader import Object
from function.rules.text import MAX_MESSAGE, quote

MAX_FILE_BYTES = 64 << 20
STANDARD_INPUT = "-"


class FileError(Exception):
    """The text names the file and the cause."""


def read_objects(file: str) -> list[Object]:
    with _naming(file):
        documents = enumerate(_read(file), start=1)
        found = [each for number, data in documents for each in _objects_in(data, f"document {number}", {})]
        return [Object(wire.encode_body(data)) for data in found]


def read_input(file: str) -> Input:
    with _naming(file):
        documents = _read(file)
        if len(documents) != 1 or not isinstance(documents[0], dict) or not documents[0]:
            raise DocumentError("it must hold exactly one Input")
        return load_input(wire.encode_body(documents[0]))


def display_name(file: str) -> str:
    return "standard input" if file == STANDARD_INPUT else quote(file)


@contextmanager
def _naming(file: str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FileError(f"{display_name(file)}: {error.strerror}") from None
    except OverflowError:
        raise FileError(f"{display_name(file)}: a number is too large") from None
    except (DocumentError, InputError, wire.UnreadableError) as error:
        raise FileError(f"{display_name(file)}: {quote(str(error), MAX_MESSAGE)}") from None


def _read(file: str) -> list[object]:
    if file == STANDARD_INPUT:
        content = sys.stdin.buffer.read(MAX_FILE_BYTES + 1)
    else:
        with Path(file).open("rb") as stream:
            content = stream.read(MAX_FILE_BYTES + 1)
    if len(content) > MAX_FILE_BYTES:
        raise DocumentError(f"it is larger than the limit of {MAX_FILE_BYTES >> 20} MiB")
    return load_documents(content)


def _objects_in(data: object, where: str, list_type: dict[str, Any]) -> Iterator[dict[str, Any]]:
    """Lists are opened. The items of a typed List, as the API server sends it, take its kind."""
    if isinstance(data, list):
        for index, item in enumerate(data):
            yield from _objects_in(item, f"{where}, item {index + 1}", list_type)
        return
    if not isinstance(data, dict):
        raise DocumentError(f"{where} is not a Kubernetes object")
    data = list_type | data
    for field in ("kind", "apiVersion"):
        if not (isinstance(data.get(field), str) and data[field]):
            raise DocumentError(f"{where} is not a Kubernetes object: it has no {field}")
    if data["kind"].endswith("List") and "items" in data:
        item_kind = data["kind"].removesuffix("List")
        item_type = {"apiVersion": data["apiVersion"], "kind": item_kind} if item_kind else {}
        yield from _objects_in(data["items"] or [], where, item_type)
    else:
        yield data
