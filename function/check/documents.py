"""The documents in a YAML or JSON file, read as Kubernetes reads them."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from function.objects.wire import MAX_DEPTH

MAX_YAML_VALUES = 2_000_000

_JSON_START = re.compile(r'[\s\[]*\{\s*"')
_SPACE = re.compile(r"\s*")
_TAG = "tag:yaml.org,2002:"
_TOO_DEEP = f"it is nested more than {MAX_DEPTH} levels deep"


class DocumentError(Exception):
    """The text says where and why, and quotes nothing from the file."""


def load_documents(content: bytes) -> list[object]:
    """JSON has its own parser, since libyaml refuses some of it and takes ten times as long."""
    try:
        text = content.decode(json.detect_encoding(content))
        if _JSON_START.match(text) and "\n---" not in text:
            return list(_json_documents(text))
        _check_size(yaml.parse(text, _Loader))
        return [document for document in yaml.load_all(text, _Loader) if document is not None]
    except UnicodeDecodeError as error:
        raise DocumentError(f"byte {error.start + 1}: not UTF-8 or UTF-16 text") from None
    except json.JSONDecodeError as error:
        raise DocumentError(f"line {error.lineno}: not valid JSON: {error.msg.removesuffix(' at')}") from None
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise DocumentError(f"{line}not valid YAML: {error.problem}") from None
    except yaml.reader.ReaderError as error:
        raise DocumentError(f"byte {error.position + 1}: not valid YAML: {error.reason}") from None
    except RecursionError:
        raise DocumentError(_TOO_DEEP) from None
    except (ValueError, LookupError):  # The library's text would quote the value.
        raise DocumentError("a value does not fit its YAML tag or type") from None


def _json_documents(text: str) -> Iterator[object]:
    """One after another, as jq and `kubectl get --watch` write them."""
    decoder, position = json.JSONDecoder(parse_int=float), 0
    while (space := _SPACE.match(text, position)) and space.end() < len(text):
        document, position = decoder.raw_decode(text, space.end())
        yield document


def _check_size(events: Iterator[yaml.Event]) -> None:
    """Refuse deep nesting and alias bombs from the flat stream of events, before anything is built."""
    sizes: dict[str | None, int] = {}
    unclosed: list[tuple[str | None, int]] = []
    values = 0
    for event in events:
        if isinstance(event, yaml.ScalarEvent):
            sizes[event.anchor] = (
                1 + len(event.value) // 64
            )  # A long string costs as much as many short ones.
            values += sizes[event.anchor]
        elif isinstance(event, yaml.AliasEvent):
            values += sizes.get(event.anchor, 1)
        elif isinstance(event, yaml.CollectionStartEvent):
            sizes[event.anchor] = MAX_YAML_VALUES  # Until it ends, an alias to it is endless.
            unclosed.append((event.anchor, values))
            values += 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = unclosed.pop()
            sizes[anchor] = values - before
        if len(unclosed) > MAX_DEPTH:
            raise DocumentError(_TOO_DEEP)
        if values > MAX_YAML_VALUES:
            raise DocumentError(f"it holds more than {MAX_YAML_VALUES:,} YAML values, with aliases expanded")


class _Loader(yaml.CSafeLoader):
    """Gives only what JSON has: a date, or a value with an unknown tag, stays text."""

    def _map(self, node: Any) -> dict[str, object]:
        # Two outputs joined without `---` look like one map, of which the last would silently win.
        seen = set()
        for key, _ in node.value:
            if (name := self.construct_scalar(key)) in seen:
                line = key.start_mark.line + 1
                raise DocumentError(f"line {line}: a key is given twice; is a --- missing?")
            seen.add(name)
        self.flatten_mapping(node)
        return {self.construct_scalar(key): self.construct_object(value) for key, value in node.value}

    def _number(self, node: Any) -> object:
        """To YAML 1.1 alone, `12:30` is a number."""
        read = yaml.CSafeLoader.yaml_constructors[node.tag]
        return node.value if ":" in node.value else float(read(self, node))


_Loader.yaml_constructors = {
    f"{_TAG}null": _Loader.construct_yaml_null,
    f"{_TAG}bool": _Loader.construct_yaml_bool,
    f"{_TAG}int": _Loader._number,
    f"{_TAG}float": _Loader._number,
    f"{_TAG}seq": _Loader.construct_sequence,
    f"{_TAG}map": _Loader._map,
    None: _Loader.construct_scalar,
}
# Go writes a million as 1e+06, which to YAML 1.1 is text.
_Loader.add_implicit_resolver(f"{_TAG}float", re.compile(r"[-+]?\d+(\.\d*)?[eE][-+]?\d+$"), "-+0123456789")
