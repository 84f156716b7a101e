"""A paused resource, whose provider neither applies a change nor tells that there is one."""

import re
from collections.abc import Iterator

from function.kinds.managed.fields import Fields, Keys, Sides, block, scalar
from function.kinds.managed.knowledge import Knowledge
from function.kinds.managed.settings import same_name
from function.objects import wire
from function.objects.reader import Reader
from function.objects.wire import Json
from function.verdict.versions import meets_version

_MAX_DEPTH = 4
_MAX_ELEMENTS = 20  # Each is compared with each.
# Clouds respell documents and prose, but not a plain word or address.
_PLAIN = re.compile(r"[\w./:@-]+")


def is_paused(status: Reader) -> bool:
    synced = status.condition("Synced")
    return b"ReconcilePaused" in synced.body and synced.reason == "ReconcilePaused"


def other_changes(sides: Sides, known: Knowledge) -> list[str]:
    """The fields that plainly differ, beyond those that are always compared. A value could be a secret."""
    compared = {setting.keys for setting in known.every_setting()}
    return [".".join(keys) for keys in _differing(sides.asked, sides.shown, ()) if keys not in compared]


def _differing(asked: Fields, shown: Fields, parent: Keys) -> Iterator[Keys]:
    for name in sorted(asked):
        wanted, found, keys = asked.get(name), shown.get(name), (*parent, name)
        if not (wanted and found) or wanted == found:
            continue
        reported = _scalars(found)
        if reported and any(all(_differ(name, one, other) for other in reported) for one in _scalars(wanted)):
            yield keys
        elif len(keys) < _MAX_DEPTH:
            yield from _differing(block(wanted), block(found), keys)


def _scalars(value: bytes) -> list[Json]:
    """A short list's, whose order clouds do not keep, or the value's own."""
    elements = wire.elements(value) if value[0] == wire.LIST else [value]
    return [scalar(each) for each in elements] if len(elements) <= _MAX_ELEMENTS else []


def _differ(name: str, wanted: Json, found: Json) -> bool:
    if not (isinstance(wanted, str) and isinstance(found, str)):
        return type(wanted) is type(found) and wanted != found
    if name.lower().endswith("version"):
        return not meets_version(wanted, found)
    # A name and its full address, such as an alias and an ARN, may be the same thing.
    alike = all(wanted.count(mark) == found.count(mark) for mark in "/:")
    return bool(alike and _PLAIN.fullmatch(wanted) and _PLAIN.fullmatch(found)) and not same_name(
        wanted, found
    )
