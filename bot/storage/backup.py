"""Consistent copies of the database."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.storage.connection import Connection


async def back_up(source: Connection, target: Path) -> None:
    with appearing_whole(target) as partial:
        await source.run("VACUUM INTO ?", str(partial))


@contextmanager
def appearing_whole(target: Path) -> Iterator[Path]:
    """An empty file that takes the target's name only once it is written. Only its owner may read it."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        yield partial
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)
