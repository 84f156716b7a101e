"""The first release's change stamp, which is still read, and kept until its resource next changes.

It is a stored format: `v1:` and the first 32 hex digits of `hash_of` the body, less an autoscaled count.
"""

from function.judge.bodies import hash_of
from function.objects.reader import Object

ANNOTATION = "readiness.fn.crossplane.io/desired-hash"
_VERSION = "v1:"
_IN_BYTES = ANNOTATION.encode()


def stamp_on(observed: Object | None) -> str:
    """One of an unknown version is none of ours."""
    if observed is None or _IN_BYTES not in observed.body_at("metadata.annotations"):
        return ""
    stamp = observed.annotation(ANNOTATION)
    return stamp if stamp.startswith(_VERSION) else ""


def stamp_of(desired: Object, autoscaled_count: str = "") -> str:
    return _VERSION + hash_of(desired, (autoscaled_count,) if autoscaled_count else ()).hex()[:32]
