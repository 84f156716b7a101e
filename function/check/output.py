"""Verdicts as a table or as JSON. Text from objects is made printable, so it stays text."""

import json
import textwrap
from collections.abc import Sequence
from typing import NamedTuple

from function.judge.decide import Decision
from function.objects.reader import Object
from function.pipeline.report import verdict_fields
from function.rules.text import MAX_MESSAGE, quote
from function.rules.verdict import State

_COLOURS = {State.READY: 32, State.PROGRESSING: 33, State.FAILED: 31}
_GAP = "  "
_NARROWEST_MESSAGE = 30


class Row(NamedTuple):
    obj: Object
    decision: Decision


def as_json(rows: Sequence[Row]) -> str:
    resources = [
        {
            "apiVersion": obj.api_version,
            "kind": obj.kind,
            "namespace": obj.namespace,
            "name": obj.name,
            **verdict_fields(decision.verdict),
            "decidedBy": decision.decided_by,
        }
        for obj, decision in rows
    ]
    return json.dumps({"total": len(rows), "ready": _ready(rows), "resources": resources}, indent=2)


def as_table(rows: Sequence[Row], *, verbose: bool, colour: bool, width: int | None) -> str:
    """With a `width`, long messages wrap within their column."""
    columns = {
        "NAMESPACE": [quote(row.obj.namespace) for row in rows],
        "NAME": [quote(f"{row.obj.kind}/{row.obj.name}".removesuffix("/")) for row in rows],
        "STATE": [row.decision.verdict.state.value for row in rows],
        "REASON": [row.decision.verdict.reason.value for row in rows],
        "DECIDED BY": [row.decision.decided_by if verbose else "" for row in rows],
    }
    widths = {title: max(map(len, [title, *cells])) for title, cells in columns.items() if any(cells)}
    header = "".join(title.ljust(size) + _GAP for title, size in widths.items())
    room = width - len(header) if width else 0

    lines = [header + "MESSAGE"]
    for index, (_, decision) in enumerate(rows):
        cells = {title: columns[title][index].ljust(size) for title, size in widths.items()}
        if colour:
            cells["STATE"] = f"\x1b[{_COLOURS[decision.verdict.state]}m{cells['STATE']}\x1b[0m"
        message = quote(decision.verdict.message, MAX_MESSAGE)
        wrapped = textwrap.wrap(message, room) if room >= _NARROWEST_MESSAGE else [message]
        lines.append(_GAP.join([*cells.values(), f"\n{' ' * len(header)}".join(wrapped)]))
    return "\n".join([*lines, "", f"{_ready(rows)} of {len(rows)} ready"])


def _ready(rows: Sequence[Row]) -> int:
    return sum(row.decision.verdict.ready for row in rows)
