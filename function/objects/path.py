"""Field paths as users write them: `status.nodes[*].name`, `metadata.labels[example.org/tier]`."""

import re
from functools import lru_cache
from types import EllipsisType
from typing import TypeAlias

Step: TypeAlias = str | int | EllipsisType
"""A map's key, a list's index, or `...` for every element of either."""

MAX_LENGTH = 512

_STEP = re.compile(r"(?:^|(?<=.)\.)(?P<name>[^.\[\]\s*]+)|\[(?P<bracketed>[^\[\]]+)\]")


@lru_cache(maxsize=1024)
def parse_path(path: str) -> tuple[Step, ...]:
    """Raise ValueError, with the position, for text that is no path."""
    if not 0 < len(path) <= MAX_LENGTH:
        raise ValueError(f"must be a field path of 1 to {MAX_LENGTH} characters")
    steps: list[Step] = []
    position = 0
    while position < len(path):
        found = _STEP.match(path, position)
        if found is None:
            raise ValueError(
                f"must be a field path such as status.nodes[*].name, and breaks at character {position + 1}"
            )
        steps.append(found["name"] or _bracketed(found["bracketed"]))
        position = found.end()
    return tuple(steps)


def _bracketed(text: str) -> Step:
    if text == "*":
        return ...
    if text.isascii() and text.isdigit():
        return int(text)
    quoted = len(text) > 1 and text[0] == text[-1] and text[0] in "'\""
    return text[1:-1] if quoted else text
