"""Connections to the database file, and what can go wrong with it."""

import codecs
import sqlite3
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite

FILE_NAME = "stud-dealer.sqlite3"
BUSY_SECONDS = 2.0
# Stands for each stored byte that is not UTF-8. It is a noncharacter, so no real text has it.
UNDECODABLE = "\ufdd0"
codecs.register_error("stud-dealer", lambda error: (UNDECODABLE, getattr(error, "end", 0)))

Row = tuple[Any, ...]


@contextmanager
def _translating_errors() -> Iterator[None]:
    try:
        yield
    except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
        raise
    except sqlite3.DatabaseError as error:
        raise StorageUnavailable(str(error)) from error


def _uri(path: Path) -> str:
    return path.absolute().as_uri()


class Connection:
    """One trip to SQLite's thread for each call. Values only ever travel as parameters."""

    def __init__(self, raw: aiosqlite.Connection) -> None:
        self._raw = raw

    @classmethod
    async def open(cls, path: Path, *, writable: bool) -> "Connection":
        uri = f"{_uri(path)}?mode={'rw' if writable else 'ro'}"
        with _translating_errors():
            raw = await aiosqlite.connect(uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None)
        # By default one such byte would fail the whole query, and so cost every other row.
        raw.text_factory = partial(str, encoding="utf-8", errors="stud-dealer")
        return cls(raw)

    async def run(self, sql: str, *values: object) -> list[Row]:
        with _translating_errors():
            return [tuple(row) for row in await self._raw.execute_fetchall(sql, values)]

    async def row(self, sql: str, *values: object) -> Row | None:
        rows = await self.run(sql, *values)
        return rows[0] if rows else None

    async def number(self, sql: str, *values: object) -> int:
        """Zero for no row, or for NULL."""
        row = await self.row(sql, *values)
        return int(row[0] or 0) if row else 0

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        with _translating_errors():
            await self._raw.executemany(sql, list(rows))

    async def script(self, sql: str) -> None:
        with _translating_errors():
            await self._raw.executescript(sql)

    async def roll_back(self) -> None:
        with _translating_errors():
            await self._raw.rollback()

    async def close(self) -> None:
        await self._raw.close()


@asynccontextmanager
async def read_only(path: Path) -> AsyncIterator[Connection]:
    """Safe beside a running bot."""
    if not path.is_file():  # noqa: ASYNC240 - one look, before anything else runs
        raise NoDatabase(path)
    if not path.stat().st_size:  # noqa: ASYNC240
        raise EmptyDatabase(path)
    connection = await Connection.open(path, writable=False)
    try:
        yield connection
    finally:
        await connection.close()


def marks(values: Sequence[object]) -> str:
    """The placeholders for `IN (...)`."""
    return ", ".join("?" * len(values))


class StorageUnavailable(Exception):
    """The disk is full, locked or failing. Nothing was saved."""


class NoDatabase(Exception):
    """There is no database at this path."""


class EmptyDatabase(Exception):
    """The file is there but holds nothing, as after a failed copy."""


class DamagedRecord(Exception):
    """One stored record cannot be read. The message names it."""


class NewerDatabase(Exception):
    """A later release wrote this database, so this one must not touch it."""

    def __init__(self, found: int, supported: int) -> None:
        super().__init__(found, supported)
        self.found = found
        self.supported = supported
