"""The change stamp: a hash of a desired body, which tells on a later pass whether it has arrived.

It is a stored format. `v1:` is followed by the first 32 hex digits of the SHA-256 of the body, less
`metadata`, `status` and an autoscaled count, as ASCII JSON with sorted keys, no spaces, and whole
numbers as integers. Anything else needs a new version.
"""

import hashlib
import json

from function.objects import wire
from function.objects.reader import Object

ANNOTATION = "readiness.fn.crossplane.io/desired-hash"
_VERSION = "v1:"
_CACHED_STAMPS = 50_000

# Keyed by a digest, so that no body outlives its call.
_stamps: dict[tuple[bytes, str], str] = {}


def stamp_of(desired: Object, autoscaled_count: str = "") -> str:
    """`autoscaled_count` is the path of a field to leave out."""
    key = hashlib.sha256(wire.cache_key(desired.body)).digest(), autoscaled_count
    stamp = _stamps.get(key)
    if stamp is None:
        if len(_stamps) >= _CACHED_STAMPS:
            _stamps.clear()
        stamp = _stamps[key] = _compute(desired, autoscaled_count)
    return stamp


def has_arrived(stamp: str, observed: Object) -> bool:
    """No stamp, or one of an unknown version, is no evidence that it has not."""
    seen = observed.annotation(ANNOTATION)
    return seen == stamp or not seen.startswith(_VERSION)


def _compute(desired: Object, autoscaled_count: str) -> str:
    body = desired.body
    if autoscaled_count and desired.has(autoscaled_count):
        body = wire.replace(body, autoscaled_count.split("."), None)
    for unhashed in ("metadata", "status"):
        body = wire.replace(body, [unhashed], None)
    text = json.dumps(wire.decode_body(body), sort_keys=True, separators=(",", ":"))
    return _VERSION + hashlib.sha256(text.encode()).hexdigest()[:32]
