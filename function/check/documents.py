"""YAML or JSON bytes as plain data, read as Kubernetes would and within limits."""

from collections.abc import Iterator

import yaml

from function.objects.wire import MAX_DEPTH

MAX_ALIASED_NODES = 1_000_000


class DocumentError(Exception):
    """The text says where and why, and quotes nothing from the file."""


class _Loader(yaml.CSafeLoader):
    """Gives only what JSON has: Kubernetes knows no dates, sets or keys other than strings."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict:  # type: ignore[type-arg]
        # Two outputs joined without `---` look like one map, of which the last would silently win.
        written = [key.value for key, _ in node.value if isinstance(key, yaml.ScalarNode)]
        if "kind" in written and written.count("kind") > 1:
            raise DocumentError(
                f"line {node.start_mark.line + 1}: kind is given twice; is a --- line missing?"
            )
        self.flatten_mapping(node)
        return {self.construct_scalar(key): self.construct_object(value, deep) for key, value in node.value}


for _tag in ("timestamp", "binary", "value"):
    _Loader.add_constructor(f"tag:yaml.org,2002:{_tag}", lambda loader, node: loader.construct_scalar(node))
_Loader.add_constructor("tag:yaml.org,2002:set", lambda loader, node: loader.construct_mapping(node))


def load_documents(content: bytes) -> list[object]:
    """libyaml sees to the encoding, the line ends and JSON."""
    try:
        _check_size(yaml.parse(content, _Loader))
        return [document for document in yaml.load_all(content, _Loader) if document is not None]
    except yaml.MarkedYAMLError as error:
        line = f"line {error.problem_mark.line + 1}: " if error.problem_mark else ""
        raise DocumentError(f"{line}not valid YAML or JSON: {error.problem}") from None
    except yaml.reader.ReaderError as error:
        raise DocumentError(f"byte {error.position}: not UTF-8 or UTF-16 text: {error.reason}") from None
    except (ValueError, KeyError):  # The library's text would quote the value.
        raise DocumentError("a value does not fit its YAML tag or type") from None


def _check_size(events: Iterator[yaml.Event]) -> None:
    """Refuse deep nesting and alias bombs from the flat stream of events, before anything is built."""
    sizes: dict[str | None, int] = {}
    open_nodes: list[tuple[str | None, int]] = []
    nodes = aliased = 0
    for event in events:
        if isinstance(event, yaml.AliasEvent):
            size = sizes.get(event.anchor, 1)
            nodes, aliased = nodes + size, aliased + size
            if aliased > MAX_ALIASED_NODES:
                raise DocumentError(f"its aliases expand to more than {MAX_ALIASED_NODES:,} values")
        elif isinstance(event, yaml.ScalarEvent):
            # A long string costs as much as many short ones each time that it is repeated.
            sizes[event.anchor] = 1 + len(event.value) // 64
            nodes += sizes[event.anchor]
        elif isinstance(event, yaml.CollectionStartEvent):
            sizes[event.anchor] = MAX_ALIASED_NODES + 1  # Until it ends, an alias to it is endless.
            open_nodes.append((event.anchor, nodes))
            nodes += 1
            if len(open_nodes) > MAX_DEPTH:
                raise DocumentError(f"it is nested more than {MAX_DEPTH} levels deep")
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = open_nodes.pop()
            sizes[anchor] = nodes - before
