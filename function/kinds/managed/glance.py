"""A quick look at only the fields that anything is known of, which is enough for a resource at rest.

Those fields seldom hold a name or address, so resources of one class in one state share the answer. Other
fields can explain a state or excuse a difference, but only a pending change makes an objection of them.
"""

from functools import lru_cache
from typing import TypeAlias

from function.kinds.managed.fields import Sides
from function.kinds.managed.knowledge import Knowledge
from function.kinds.managed.settings import unmet_settings
from function.kinds.managed.states import notable_state
from function.objects.wire import is_empty, plain_fields

_Items: TypeAlias = frozenset[tuple[str, bytes]]

_LARGEST_CACHED = 512


def is_uneventful(asked_body: bytes, shown_body: bytes, known: Knowledge) -> bool:
    """If so, the full bodies have no notable state and no unmet setting. If not, they may have."""
    if not (shown := plain_fields(shown_body, known.keys)):
        return True
    asked = plain_fields(asked_body, known.keys)
    size = sum(map(len, asked.values())) + sum(map(len, shown.values()))
    look = _cached_look if size <= _LARGEST_CACHED else _look
    return look(frozenset(asked.items()), frozenset(shown.items()), known)


def _look(asked: _Items, shown: _Items, known: Knowledge) -> bool:
    if any(name in known.pending and not is_empty(value) for name, value in shown):
        return False
    sides = Sides(dict(asked), dict(shown))
    return not (notable_state(sides, known) or unmet_settings(sides, known))


_cached_look = lru_cache(maxsize=1024)(_look)
