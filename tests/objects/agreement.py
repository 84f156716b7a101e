"""What the compiled reader must have in common with protobuf's parser, on any bytes."""

from itertools import product

from google.protobuf.message import DecodeError
from google.protobuf.struct_pb2 import Struct

from function.objects import parsing, scanning, wire

PATHS = ["a", "b", "", "é", "absent", "a.a", "a.b", "b.a.b", "a.", ".a", "absent.a"]
SOME_KEYS = frozenset({"a", "é", "absent"})
DEEPEST = 4
MALFORMED = "malformed"


def attempt(read, *arguments):
    try:
        return read(*arguments)
    except (DecodeError, UnicodeDecodeError):
        return MALFORMED


def readings(module, body, where=()):
    """All that the module can tell of a body, and of the maps within it, by what was asked."""
    level, fields = attempt(module.Level, body), attempt(module.plain_fields, body)
    told = {(where, "fields"): fields, (where, "some"): attempt(module.plain_fields, body, SOME_KEYS)}
    if level is not MALFORMED:
        told[where, "bool"] = bool(level)
        for name, path in product(("__contains__", "get", "at", "body_at"), PATHS):
            told[where, name, path] = attempt(getattr(level, name), path)
    for key, value in fields.items() if len(where) < DEEPEST and fields is not MALFORMED else ():
        if value and value[0] == wire.MAP:
            told |= readings(module, module.payload(value), (*where, key))
        elif value and value[0] == wire.LIST:
            for name in ("elements", "maps_in"):
                told[where, name, key] = attempt(getattr(module, name), value)
    return told


def assert_agreement(body):
    ours, theirs = readings(scanning, body), readings(parsing, body)
    # Two bodies that share a key share a cached answer, so a key must mean what its body means.
    ours["meaning"] = attempt(meaning_of, scanning.cache_key(body))
    theirs["meaning"] = attempt(meaning_of, body)
    if attempt(Struct.FromString, body) is MALFORMED:
        # Neither looks for damage in what it passes over, so one may meet it where the other does not.
        read = [asked for asked in ours if MALFORMED not in (ours[asked], theirs.get(asked, MALFORMED))]
        ours, theirs = ({asked: told[asked] for asked in read} for told in (ours, theirs))
    assert ours == theirs


def meaning_of(body):
    """As text, in which NaN equals itself."""
    return repr(wire.decode_body(body))
