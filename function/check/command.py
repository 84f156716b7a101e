"""`function-readiness check`: files in, verdicts out."""

import os
import shutil
import signal
import sys
from collections import defaultdict
from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache

from function.check import output
from function.check.files import FileError, display_name, read_input, read_objects
from function.input.model import DEFAULT
from function.judge.decide import Judge
from function.judge.lookups import Selector
from function.objects.reader import Object
from function.rules.goal import Resource

_COMPOSED_NAME = "crossplane.io/composition-resource-name"


class _GivenObjects:
    """Answers lookups from the objects that were given, at whatever API version they are."""

    def __init__(self, objects: Sequence[Object]) -> None:
        self._by_label: dict[tuple[str, ...], list[Object]] = defaultdict(list)
        for obj in objects:
            for key in obj.metadata.at("labels"):
                self._by_label[obj.group, obj.kind, key, obj.label(key)].append(obj)

    def find(self, selector: Selector) -> list[Object]:
        group = selector.api_version.rpartition("/")[0]
        candidates = min(
            (self._by_label.get((group, selector.kind, *label), []) for label in selector.labels), key=len
        )
        return [obj for obj in candidates if selector.selects(obj)]


def check(files: Sequence[str], input_file: str | None, *, as_json: bool, verbose: bool) -> int:
    """Print the verdicts, and return 0 if all are Ready, else 1. Raises FileError."""
    settings = read_input(input_file) if input_file else DEFAULT
    objects = []
    for file in files:
        # An empty file is most often a kubectl that failed, which must not pass for Ready.
        if not (found := read_objects(file)):
            raise FileError(f"{display_name(file)}: it holds no objects")
        objects += found

    resources = [Resource(obj.annotation(_COMPOSED_NAME) or obj.name, obj) for obj in objects]
    decisions = Judge(settings, cache(_GivenObjects(objects).find), datetime.now(UTC)).decide_all(resources)
    rows = [output.Row(*pair) for pair in zip(objects, decisions, strict=True)]
    _print(output.as_json(rows) if as_json else _table(rows, verbose))
    return 0 if all(decision.verdict.ready for decision in decisions) else 1


def _table(rows: Sequence[output.Row], verbose: bool) -> str:
    terminal = sys.stdout.isatty()
    colour = terminal and not os.environ.get("NO_COLOR")
    return output.as_table(
        rows, verbose=verbose, colour=colour, width=shutil.get_terminal_size().columns if terminal else None
    )


def _print(text: str) -> None:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # End quietly under `| head`.
    sys.stdout.buffer.write(f"{text}\n".encode(sys.stdout.encoding, "replace"))
    sys.stdout.flush()
