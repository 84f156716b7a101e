"""Any text is a field path or a ValueError, and any path can be followed. Run by `make fuzz`."""

import sys

import atheris

with atheris.instrument_imports(include=["function"]):
    from function.objects.path import parse_path
    from function.objects.reader import Reader

OBJECT = {"a": {"b": [{"a": 1}, [None], "text"], "a.b/c": True}, "b": [], "0": {"": 1.5}}


def written(steps):
    """The steps as a path, in the most explicit spelling."""
    return "".join(
        "[*]" if step is ... else f"[{step}]" if type(step) is int else f"['{step}']" for step in steps
    )


def try_path(data):
    path = data.decode(errors="replace")[:120]  # Short enough for `written` to stay within the limit.
    try:
        steps = parse_path(path)
    except ValueError:
        return
    assert parse_path(written(steps)) == steps
    reader = Reader.of(OBJECT)
    values = reader.values(path)
    if ... not in steps:
        assert values == [reader.value(path)]


if __name__ == "__main__":
    atheris.Setup(sys.argv, try_path)
    atheris.Fuzz()
