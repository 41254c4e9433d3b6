"""Real SQLite on the event loop's own thread, since a trip to aiosqlite's costs more than most queries."""

import asyncio
import sqlite3
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.storage.connection import FILE_NAME
from bot.storage.database import Database

_empty_database = b""


class InlineConnection:
    """What the bot uses of aiosqlite's connection. Each call lets other tasks run, as the real one does."""

    def __init__(self, raw):
        self._raw = raw

    @property
    def total_changes(self):
        return self._raw.total_changes

    @property
    def text_factory(self):
        return self._raw.text_factory

    @text_factory.setter
    def text_factory(self, factory):
        self._raw.text_factory = factory

    async def _call(self, work):
        result = work()
        await asyncio.sleep(0)
        return result

    async def execute_fetchall(self, sql, values):
        return await self._call(lambda: self._raw.execute(sql, values).fetchall())

    async def executemany(self, sql, rows):
        await self._call(lambda: self._raw.executemany(sql, rows))

    async def executescript(self, sql):
        # Waiting for the disk only helps against a power cut.
        await self._call(lambda: self._raw.executescript(sql.replace("synchronous=FULL", "synchronous=OFF")))

    async def rollback(self):
        await self._call(self._raw.rollback)

    async def close(self):
        await self._call(self._raw.close)


@contextmanager
def inline_sqlite():
    async def connect(database, **options):
        return InlineConnection(sqlite3.connect(database, **options))

    with patch("aiosqlite.connect", connect):
        yield


async def put_empty_database(data_dir):
    """Unless there is one. The migrations run once, and later tests get a copy."""
    global _empty_database
    if not _empty_database:
        with TemporaryDirectory() as folder:
            path = Path(folder) / FILE_NAME
            await (await Database.open(path)).close()
            _empty_database = path.read_bytes()
    if not (data_dir / FILE_NAME).exists():
        data_dir.mkdir(parents=True, exist_ok=True)
        (data_dir / FILE_NAME).write_bytes(_empty_database)
