"""Consistent copies of the database."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bot.storage.connection import Connection


async def back_up(source: Connection, target: Path) -> None:
    with appearing_whole(target) as partial:
        await source.run("VACUUM INTO ?", str(partial))


def copy_whole(source: Path, target: Path) -> None:
    with appearing_whole(target) as partial:
        shutil.copyfile(source, partial)


def rename_durably(source: Path, target: Path) -> None:
    """Renames a file, so that after a power cut the name has the old content or all of the new."""
    with source.open("r+b") as file:
        os.fsync(file.fileno())
    source.replace(target)
    with suppress(OSError):  # Windows, and some network drives, cannot sync a folder.
        folder = os.open(target.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


@contextmanager
def appearing_whole(target: Path) -> Iterator[Path]:
    """An empty file that takes the target's name only once it is written. Only its owner may read it."""
    partial = target.with_name(f"{target.name}.partial")
    partial.unlink(missing_ok=True)
    partial.touch(mode=0o600)
    try:
        yield partial
        rename_durably(partial, target)
    finally:
        partial.unlink(missing_ok=True)
