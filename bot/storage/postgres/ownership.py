"""Owning shards: waiting for them as a standby, writing under their locks, and finding them lost.

The locks are held by the one connection that writes, so nothing is written without them. Each shard also has
a row in `facts` that names its owner and counts its commits. After a lost connection, that row tells whether
anyone else has played the shard meanwhile, and whether a commit that got no answer took effect.
"""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn, TypeVar

from bot.shards import Shards
from bot.storage import installation
from bot.storage.connection import NewerDatabase, ShardCountDiffers, StorageUnavailable, TakenOver
from bot.storage.database import Work
from bot.storage.postgres import locks, schema
from bot.storage.postgres.connection import CONNECT_SECONDS, PostgresConnection
from bot.storage.postgres.locks import Lock
from bot.storage.url import DatabaseUrl

log = logging.getLogger(__name__)

T = TypeVar("T")

CHECK_SECONDS = 0.5
# An owner may post for this long after it last saw its locks, so its successor first waits as long.
LEASE_SECONDS = 3.0
# When PostgreSQL comes back, a standby leaves the owners this long to take their locks again.
HEAD_START_SECONDS = 5.0
# A server that leaves a statement unanswered for this many checks is away. They take less than a lease.
_SILENT_CHECKS = 4


class Ownership:
    def __init__(self, url: DatabaseUrl, shards: Shards) -> None:
        self.writer = PostgresConnection(url, writable=True)
        self.on_away: Callable[[], None] = lambda: None  # again and again, while it lasts
        self.on_return: Callable[[], None] = lambda: None  # after a lost connection, or a silence
        self._shards = shards
        self._rows = [f"shard:{shards.count}:{shard_id}" for shard_id in shards.ids]
        self._name = secrets.token_hex(8)
        self._commits = 0  # as the first shard's row counts them
        self._commit_in_doubt = self._taken_over = self._stopping = False
        self._using_writer = asyncio.Lock()
        self._seen_at = -math.inf
        self._missed_at: float | None = None
        self._silent_at: float | None = None

    @property
    def is_certain(self) -> bool:
        """Whether no other process can be playing these shards."""
        return time.monotonic() - self._seen_at < LEASE_SECONDS

    @property
    def is_server_away(self) -> bool:
        """Whether PostgreSQL is not answering.

        Only a fresh failure counts, since this process may have been frozen since.
        """
        now = time.monotonic()
        missed = self._missed_at is not None and now - self._missed_at < 2 * CONNECT_SECONDS
        return missed or (self._silent_at is not None and now - self._silent_at < LEASE_SECONDS)

    async def wait_until_known(self) -> None:
        """Waits until the shards are surely ours or lost, or the server is away. `keep` finds out which."""
        while not (self.is_certain or self.is_server_away or self._taken_over):  # noqa: ASYNC110 - they age
            await asyncio.sleep(CHECK_SECONDS / 10)

    async def acquire(self) -> None:
        """Waits for as long as another process has any of the shards."""
        await self._join()
        if not await locks.take_shards(self.writer, self._shards.ids):
            log.info("Standing by for shard(s) %s", self._shards)
            while not await self._try_again():  # noqa: ASYNC110 - only the server knows
                await asyncio.sleep(CHECK_SECONDS)
        if await self._replace_owners():
            await asyncio.sleep(LEASE_SECONDS)
        log.info("Playing shard(s) %s", self._shards)

    async def _join(self) -> None:
        await self.writer.connect()
        await locks.share(self.writer, Lock.RUNNING)
        # Also first, or a misfit's brief claim could turn away a process whose count is right.
        await self._check_count()
        await locks.share(self.writer, Lock.SHARD_COUNT, self._shards.count)
        await self._check_count()
        await schema.checked_version(self.writer)

    async def _check_count(self) -> None:
        if others := await locks.held_by_others(self.writer, Lock.SHARD_COUNT) - {self._shards.count}:
            raise ShardCountDiffers(min(others))

    async def _try_again(self) -> bool:
        try:
            if not self.writer.is_open:
                await self._join()
                await asyncio.sleep(HEAD_START_SECONDS)
            return await locks.take_shards(self.writer, self._shards.ids)
        except StorageUnavailable:
            self.writer.drop()
            return False

    async def _replace_owners(self) -> bool:
        """Whether there was one that has not said that it stopped. Under another count, any may overlap."""
        replaced = await self.writer.change(
            "DELETE FROM facts WHERE name = ANY(?) OR (name LIKE 'shard:%' AND name NOT LIKE ?)",
            self._rows,
            f"shard:{self._shards.count}:%",
        )
        for row in self._rows:
            await installation.put(self.writer, row, f"{self._name}:0")
        return bool(replaced)

    async def keep(self) -> NoReturn:
        """Shows the standbys that this process is alive, until it raises `TakenOver`."""
        while True:
            await asyncio.sleep(CHECK_SECONDS)
            confirming = asyncio.create_task(self.confirm())
            try:
                await self._watch_for_silence(confirming)
            finally:
                confirming.cancel()
                await asyncio.wait([confirming])
            with suppress(StorageUnavailable):
                confirming.result()
            if self._taken_over:
                raise TakenOver

    async def _watch_for_silence(self, confirming: asyncio.Task[None]) -> None:
        """Counts checks and not seconds, so that a process that was itself frozen blames no server."""
        silent = 0
        while not confirming.done():
            answers = self.writer.answers
            await asyncio.wait([confirming], timeout=CHECK_SECONDS)
            silent = silent + 1 if self.writer.answers == answers else 0
            if silent >= _SILENT_CHECKS:
                self._silent_at = time.monotonic()
            if self.is_server_away:
                self.on_away()
        if self._silent_at is not None and self.is_certain:
            self._silent_at = None
            self.on_return()

    async def confirm(self) -> None:
        """Raises `StorageUnavailable` unless the locks are held just now."""
        async with self._using_writer:
            if time.monotonic() - self._seen_at < CHECK_SECONDS:
                return
            if self.writer.is_open:
                asked_at = time.monotonic()
                with suppress(StorageUnavailable):
                    await self.writer.script("SELECT")
                    self._seen_at = asked_at
                    return
            await self._regain()

    async def _regain(self) -> None:
        asked_at, self._seen_at = time.monotonic(), -math.inf
        try:
            if not self._taken_over:
                await self._lock_again()
        except (TakenOver, ShardCountDiffers, NewerDatabase):
            self._taken_over, self._missed_at = True, None
        except BaseException:
            # Also when cancelled: an open writer must always mean that the locks are held.
            self.writer.drop()
            raise
        if self._taken_over:
            self.writer.drop()
            raise StorageUnavailable("another process has taken over")
        if self._missed_at is not None:
            log.info("PostgreSQL is back, and play goes on")
        self._seen_at, self._missed_at = asked_at, None
        self.on_return()

    async def _lock_again(self) -> None:
        try:
            await self._join()
        except StorageUnavailable as error:
            if self._missed_at is None:
                log.warning("PostgreSQL is away, and play waits for it: %s", error)
            self._missed_at = time.monotonic()
            raise
        await self._saved_commits()
        if not await locks.take_shards(self.writer, self._shards.ids):
            raise StorageUnavailable("the shards are still locked")
        # Only now has the old connection surely ended, and its last commit with it.
        saved = await self._saved_commits()
        if saved not in (self._commits, self._commits + self._commit_in_doubt):
            raise TakenOver  # the database has gone back in time, so memory no longer matches it
        self._commits, self._commit_in_doubt = saved, False

    async def _saved_commits(self) -> int:
        rows: dict[str, str] = dict(
            await self.writer.run("SELECT name, value FROM facts WHERE name = ANY(?)", self._rows)
        )
        if not all(rows.get(row, "").startswith(self._name) for row in self._rows):
            raise TakenOver
        return int(rows[self._rows[0]].partition(":")[2])

    async def commit(self, work: Work[T]) -> T:
        """Does and commits the work, as the shards' owner.

        If the answer to the commit is lost, this waits until PostgreSQL can say what became of it.
        """
        async with self._using_writer:
            if self._missed_at is not None:
                # Left to `keep`, so that what was decided during the outage, such as a forfeit, is not saved.
                raise StorageUnavailable("PostgreSQL is away")
            if not self.writer.is_open:
                await self._regain()
            asked_at, number = time.monotonic(), self._commits + 1
            try:
                # Both in one trip, which rules out parameters. Every part is this process's own.
                await self.writer.script(
                    f"BEGIN; UPDATE facts SET value = '{self._name}:{number}' WHERE name = '{self._rows[0]}'"
                )
                result = await work(self.writer)
            except BaseException:
                await self.writer.roll_back()
                raise
            try:
                await self.writer.commit()
                self._commits, self._seen_at = number, asked_at
            except StorageUnavailable:
                await self._settle_doubt()
                if self._commits != number:
                    raise
            return result

    async def _settle_doubt(self) -> None:
        self._commit_in_doubt = True
        while self._commit_in_doubt and not self._taken_over:
            try:
                await self._regain()
            except StorageUnavailable:
                if self._stopping:
                    # Memory may be behind the database, so this process must neither write nor post again.
                    self._taken_over, self._missed_at = True, None
                    return
                await asyncio.sleep(CHECK_SECONDS)

    def stop_waiting(self) -> None:
        """Stops waiting for the server, since the process is ending. The next one reads what was saved."""
        self._stopping = True

    async def release(self) -> None:
        """Gives up the shards. The next owner need not wait, since this one posts no more."""
        async with self._using_writer:
            self._seen_at, self._missed_at, self._taken_over = -math.inf, None, True
            with suppress(StorageUnavailable):
                await self.writer.run(
                    "DELETE FROM facts WHERE name = ANY(?) AND value LIKE ?", self._rows, f"{self._name}:%"
                )
            await self.writer.close()
