"""Ids that come out the same each time that a step is run."""

from hashlib import blake2b


def derived_id(*parts: object) -> int:
    """An id for a table or an event that no interaction lends its id to."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=8).digest()) >> 2
