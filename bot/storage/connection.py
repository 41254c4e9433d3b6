"""Connections to a database, and what can go wrong with one."""

import codecs
import sqlite3
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence, Sized
from contextlib import asynccontextmanager, contextmanager
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import aiosqlite

FILE_NAME = "stud-dealer.sqlite3"
BUSY_SECONDS = 2.0
# Stands for each stored byte that is not UTF-8. It is a noncharacter, so no real text has it.
UNDECODABLE = "\ufdd0"
codecs.register_error("stud-dealer", lambda error: (UNDECODABLE, getattr(error, "end", 0)))

Row = tuple[Any, ...]
_MISTAKES = (sqlite3.SQLITE_ERROR, sqlite3.SQLITE_TOOBIG, sqlite3.SQLITE_MISMATCH, sqlite3.SQLITE_RANGE)


@contextmanager
def _translating_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError as error:
        raise ConstraintViolated(str(error)) from error
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code in _MISTAKES or isinstance(error, sqlite3.ProgrammingError):
            raise BadStatement(str(error)) from error
        raise StorageUnavailable(str(error)) from error


def _uri(path: Path) -> str:
    return path.absolute().as_uri()


class Connection(ABC):
    """A connection to either database.

    Queries are in the SQL that SQLite and PostgreSQL share. Values travel as `?` parameters.
    """

    ROW_ADDRESS: ClassVar[str]  # the hidden column that finds a row in any table
    COLUMNS: ClassVar[str]  # a query for the table and name of every column

    @abstractmethod
    async def run(self, sql: str, *values: object) -> list[Row]: ...

    @abstractmethod
    async def change(self, sql: str, *values: object) -> int:
        """Runs a statement, and returns how many rows it changed."""

    @abstractmethod
    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None: ...

    @abstractmethod
    async def script(self, sql: str) -> None: ...

    @abstractmethod
    async def roll_back(self) -> None: ...

    @abstractmethod
    async def close(self) -> None: ...

    async def row(self, sql: str, *values: object) -> Row | None:
        rows = await self.run(sql, *values)
        return rows[0] if rows else None

    async def number(self, sql: str, *values: object) -> int:
        """The number that a query gives: zero for no row, or for NULL."""
        row = await self.row(sql, *values)
        return int(row[0] or 0) if row else 0


class SqliteConnection(Connection):
    """A connection that makes one trip to SQLite's thread for each call."""

    ROW_ADDRESS = "rowid"
    COLUMNS = (
        "SELECT tables.name, columns.name FROM sqlite_master AS tables,"
        " pragma_table_info(tables.name) AS columns WHERE tables.type = 'table'"
    )

    def __init__(self, raw: aiosqlite.Connection) -> None:
        self._raw = raw

    @classmethod
    async def open(cls, path: Path, *, writable: bool) -> "SqliteConnection":
        uri = f"{_uri(path)}?mode={'rw' if writable else 'ro'}"
        with _translating_errors():
            raw = await aiosqlite.connect(uri, uri=True, timeout=BUSY_SECONDS, isolation_level=None)
        # By default one such byte would fail the whole query, and so cost every other row.
        raw.text_factory = partial(str, encoding="utf-8", errors="stud-dealer")
        return cls(raw)

    async def run(self, sql: str, *values: object) -> list[Row]:
        with _translating_errors():
            return [tuple(row) for row in await self._raw.execute_fetchall(sql, values)]

    async def change(self, sql: str, *values: object) -> int:
        before = self._raw.total_changes
        await self.run(sql, *values)
        return self._raw.total_changes - before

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
    """Opens a database for reading, which is safe beside a running bot."""
    if not path.is_file():  # noqa: ASYNC240 - one look, before anything else runs
        raise NoDatabase(path)
    if not path.stat().st_size:  # noqa: ASYNC240
        raise EmptyDatabase(path)
    connection = await SqliteConnection.open(path, writable=False)
    try:
        yield connection
    finally:
        await connection.close()


def marks(values: Sized) -> str:
    """The placeholders for `IN (...)`, which PostgreSQL does not take empty."""
    return ", ".join("?" * len(values)) or "NULL"


class StorageUnavailable(Exception):
    """The disk is full, locked or failing, or the server is away. Nothing was saved."""


class BadStatement(Exception):
    """The database works, but cannot run this statement: a mistake of ours, or a schema that is not ours."""


class SharedSessions(Exception):
    """A pooler in transaction or statement mode stands before PostgreSQL, so no lock would be safe."""


class ConstraintViolated(Exception):
    """A write broke a rule of the schema. The transaction must be rolled back."""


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


class ShardCountDiffers(Exception):
    """Other processes on this database divide the servers another way. The argument is their count."""


class TakenOver(Exception):
    """Another process has played these shards since this one last held them."""
