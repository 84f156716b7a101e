"""The quick look at a managed resource never clears one that the full look would hold back."""

import random
from collections import Counter

import pytest

from function.kinds.managed.fields import Sides
from function.kinds.managed.glance import is_uneventful
from function.kinds.managed.knowledge import PROVIDERS, entries, knowledge_of
from function.kinds.managed.settings import unmet_settings
from function.kinds.managed.states import notable_state
from function.objects.wire import encode_body, plain_fields

VALUES = [
    "available",
    "modifying",
    "stopped",
    "running",
    "failed",
    "1.30",
    "1.31",
    "",
    2,
    3,
    True,
    False,
    None,
]
# What a rule reads beside the fields that it knows: for an excuse, a detail or a pending change.
OTHER_PATHS = [("autoscaling",), ("maxSize",), ("message",), ("port",)]


def paths_of(known):
    pending = [path for name in known.pending for path in ((name,), (name, "port"))]
    states = [keys for paths in known.states.values() for keys in paths]
    settings = [keys for setting in known.every_setting() for keys in (setting.keys, *setting.shown_at)]
    return sorted({*pending, *states, *settings, *((flag,) for flag in known.busy)}), sorted(pending)


def body_with(paths, chance):
    data = {}
    for *parents, last in paths:
        level = data
        for key in parents:
            if not isinstance(level.get(key), dict):
                level[key] = {}
            level = level[key]
        level[last] = chance.choice(VALUES)
    return encode_body(data)


@pytest.mark.parametrize("domain", sorted(PROVIDERS))
def test_what_it_clears_has_no_notable_state_and_no_unmet_setting(domain):
    chance, cleared = random.Random(domain), Counter()
    for entry in entries(domain):
        known = knowledge_of(f"{entry.service}.{domain}", entry.kinds[0])
        every, pending = paths_of(known)
        for _ in range(60):
            paths = [*chance.sample(every, 3), *chance.sample(pending, min(len(pending), 1)), *OTHER_PATHS]
            asked, shown = (body_with(chance.sample(paths, len(paths) - 2), chance) for _ in range(2))
            cleared[is_clear := is_uneventful(asked, shown, known)] += 1
            if is_clear:
                sides = Sides(plain_fields(asked), plain_fields(shown))
                assert (notable_state(sides, known), unmet_settings(sides, known)) == (None, [])
    assert cleared[True] > 0
    assert cleared[False] > 0
