"""Reading text files however an editor saved them."""

from contextlib import suppress

_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252")


def decode(saved: bytes) -> str:
    """Never fails. Binary data has no encoding, and comes out as text that no parser accepts."""
    if b"\0" not in saved:  # which UTF-16 would have
        with suppress(UnicodeDecodeError):
            return saved.decode("utf-8-sig")
    import chardet  # here, since its tables stay in memory

    found = chardet.detect(saved, include_encodings=_ENCODINGS, max_bytes=len(saved) + 1)
    return saved.decode(found["encoding"] or "utf-8", errors="replace")
