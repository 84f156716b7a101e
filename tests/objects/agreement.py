"""What the compiled reader must have in common with protobuf's parser, on any bytes."""

from google.protobuf.message import DecodeError

from function.objects import parsing, scanning, wire

PATHS = ["a", "b", "", "é", "absent", "a.a", "a.b", "b.a.b", "a.", ".a", "absent.a"]
MALFORMED = "malformed"


def attempt(read, *arguments):
    try:
        return read(*arguments)
    except (DecodeError, UnicodeDecodeError):
        return MALFORMED


def readings(module, body, depth=4):
    """All that the module can tell of a body, and of the maps within it."""
    level, fields = attempt(module.Level, body), attempt(module.plain_fields, body)
    if level is MALFORMED:
        return [level, fields]
    told = [bool(level), fields]
    for path in PATHS:
        told += [path in level, *(attempt(read, path) for read in (level.get, level.at, level.body_at))]
    for key in sorted(fields) if depth and fields is not MALFORMED else ():
        value = fields[key]
        if value and value[0] == wire.MAP:
            told.append(readings(module, module.payload(value), depth - 1))
        elif value and value[0] == wire.LIST:
            told += [attempt(module.elements, value), attempt(module.maps_in, value)]
    return told


def assert_agreement(body):
    assert readings(scanning, body) == readings(parsing, body)
    # Two bodies that share a key share a cached answer, so a key must mean what its body means.
    assert repr(attempt(wire.decode_body, scanning.cache_key(body))) == repr(attempt(wire.decode_body, body))
