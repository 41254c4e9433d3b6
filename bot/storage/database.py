"""The bot's database: one writer with a queue, and readers that never wait for it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Any, TypeVar

from bot.storage.backup import appearing_whole
from bot.storage.connection import BUSY_SECONDS, Connection, SqliteConnection, StorageUnavailable
from bot.storage.schema import migrate, refuse_if_newer

log = logging.getLogger(__name__)

T = TypeVar("T")
Work = Callable[[Connection], Awaitable[T]]

# Behind a stuck disk, a prompt refusal is better than an action that lands a minute late.
QUEUE_SECONDS = 10.0
_LARGEST_GROUP = 32
LOG_BYTES = 8 << 20


@dataclass(frozen=True, slots=True)
class _Write:
    work: Work[Any]
    outcome: asyncio.Future[Any]


class Database:
    def __init__(self, writer: Connection, lookups: Connection, reports: Connection) -> None:
        self._writer = writer
        self._waiting: dict[_Write, asyncio.TimerHandle] = {}
        self._writing: asyncio.Task[None] | None = None
        self._closed = self._log_must_go = False
        self.lookups = lookups  # single rows that an action waits for
        self.reports = reports  # history and standings, which must never hold up an action

    @classmethod
    async def open(cls, path: Path) -> "Database":
        await refuse_if_newer(path)
        await _create_if_missing(path)
        async with AsyncExitStack() as on_failure:

            async def connect(*, writable: bool) -> Connection:
                connection = await SqliteConnection.open(path, writable=writable)
                on_failure.push_async_callback(connection.close)
                return connection

            writer = await connect(writable=True)
            # secure_delete overwrites old decks, and the names of those who asked to be forgotten.
            await writer.script("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA secure_delete=ON;")
            # The log grows while a long read keeps it from being folded in. This shrinks it afterwards.
            await writer.run(f"PRAGMA journal_size_limit = {LOG_BYTES}")
            await migrate(writer, path)
            database = cls(writer, await connect(writable=False), await connect(writable=False))
            on_failure.pop_all()
            return database

    async def transaction(self, work: Work[T]) -> T:
        """Does all of `work` or none of it. Cancelling the caller cannot stop it halfway.

        It may be rolled back and run again, so it must change nothing but the database.
        """
        if self._closed:
            raise StorageUnavailable("the database is closed")
        self.refuse_if_away()
        loop = asyncio.get_running_loop()
        outcome: asyncio.Future[T] = loop.create_future()
        write = _Write(work, outcome)
        self._waiting[write] = loop.call_later(QUEUE_SECONDS, self._give_up, write)
        self._start_writing()
        return await asyncio.shield(outcome)

    def refuse_if_away(self) -> None:
        """Refuses if the database is known to be away.

        Raises at once what a wait for a silent server would end in. A file is never away.
        """

    @property
    def waiting_writes(self) -> int:
        return len(self._waiting)

    def empty_log_soon(self) -> None:
        """Has the write-ahead log emptied.

        The write-ahead log keeps old pages, and with them whatever has just been erased.
        """
        self._log_must_go = True
        self._start_writing()

    def _start_writing(self) -> None:
        if not self._closed and (self._writing is None or self._writing.done()):
            self._writing = asyncio.create_task(self._write_all())

    async def _empty_log(self) -> None:
        """Empties the write-ahead log.

        It never waits for a reader, since play would wait too. It is tried again after the next write.
        """
        with suppress(StorageUnavailable):
            await self._writer.run("PRAGMA busy_timeout = 0")
            try:
                self._log_must_go = bool(await self._writer.number("PRAGMA wal_checkpoint(TRUNCATE)"))
            finally:
                await self._writer.run(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000:.0f}")

    def _give_up(self, write: _Write) -> None:
        del self._waiting[write]
        write.outcome.set_exception(StorageUnavailable("too many writes are waiting"))

    async def _write_all(self) -> None:
        """Commits the waiting writes.

        Writes that queue up during one commit share the next, so a busy bot catches up.
        """
        while True:
            if self._log_must_go and not self._waiting:
                await self._empty_log()
            if not (group := list(islice(self._waiting, _LARGEST_GROUP))):
                return
            for write in group:
                self._waiting.pop(write).cancel()
            await self._write(group)

    async def _write(self, group: list[_Write]) -> None:

        async def in_turn(db: Connection) -> list[Any]:
            return [await write.work(db) for write in group]

        try:
            results = await self._commit(in_turn)
        except Exception as error:
            for write in group:
                # A disk fault fails the whole group. Any other failure must fail only its own write.
                if len(group) == 1 or isinstance(error, StorageUnavailable):
                    write.outcome.set_exception(error)
                else:
                    await self._write([write])
        else:
            for write, result in zip(group, results, strict=True):
                write.outcome.set_result(result)

    async def _commit(self, work: Work[T]) -> T:
        try:
            await self._writer.run("BEGIN IMMEDIATE")
            result = await work(self._writer)
            await self._writer.run("COMMIT")
        except BaseException:
            await self._writer.roll_back()
            raise
        return result

    async def close(self) -> None:
        """Closes the database, once the writes that are already waiting have gone through."""
        self._closed = True
        if self._writing:
            await asyncio.wait([self._writing])
        await self.reports.close()
        await self.lookups.close()
        await self._close_writer()

    async def _close_writer(self) -> None:
        """Closes the writer, which goes last so that it folds the write-ahead log into the file."""
        await self._writer.close()


async def _create_if_missing(path: Path) -> None:
    """Creates the database if there is none.

    A new database gets its name only once it is whole, so an empty file is never the bot's own doing.
    """
    if _exists(path):
        log.info("Using the database %s", path)
        return
    with appearing_whole(path) as partial:
        connection = await SqliteConnection.open(partial, writable=True)
        try:
            await connection.script("PRAGMA journal_mode=MEMORY; PRAGMA synchronous=FULL;")
            await migrate(connection, partial)
        finally:
            await connection.close()
    log.info("Starting a new, empty database at %s", path)


def _exists(path: Path) -> bool:
    path.parent.mkdir(parents=True, exist_ok=True)
    return path.exists()
