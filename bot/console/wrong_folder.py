"""Refusing to begin a second database when a command is run beside the bot's folder, and not in it."""

import os
from collections.abc import Iterator
from pathlib import Path

from bot import program
from bot.config import DEFAULT_DATA_DIR, Config
from bot.console.setup import LOCK_NAME
from bot.console.wording import Failure
from bot.storage.connection import FILE_NAME


def refuse_wrong_folder(settings: Config, backup: Path | None = None) -> None:
    """Refuses if nothing marks the current folder as a bot's, and a bot's data is found nearby.

    Nearby is around the current folder, the program or the backup. On a new machine there is none.
    """
    here = Path.cwd()
    marks = (settings.data_dir, settings.env_file, here / "main.py")
    if settings.data_dir != here / DEFAULT_DATA_DIR or any(map(os.path.exists, marks)):
        return
    for folder in _around(here, program.started_file(), backup):
        for data in (folder, folder / DEFAULT_DATA_DIR):
            if any(map(os.path.exists, (data / FILE_NAME, data / LOCK_NAME))):
                raise Failure("wrong-folder", here=here, found=data, new=settings.data_dir)


def _around(*places: Path | None) -> Iterator[Path]:
    for place in filter(None, places):
        yield place.resolve()
        yield from place.resolve().parents
