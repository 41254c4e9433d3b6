"""The one way in which a table or an event changes: under its lock, on disk first, and then in memory."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractContextManager, AsyncExitStack, nullcontext
from dataclasses import dataclass, field
from typing import TypeVar

from bot.storage.connection import Connection
from bot.storage.database import Database, Work

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Change:
    """What a step has decided."""

    save: Work[None] | None  # None if there is nothing to save
    publish: Callable[[], None]
    holding: AbstractContextManager[None] = field(default_factory=nullcontext)  # until it is published


class Committer:
    def __init__(self, db: Database) -> None:
        self._db, self._lock = db, asyncio.Lock()
        self.deleted = False

    async def commit(
        self,
        step: Callable[[], Awaitable[Change]],
        also: Work[None] | None = None,
        beside: "Committer | None" = None,
    ) -> None:
        """Applies a step, and returns once its change is on disk, in one transaction with the work `also`.

        A step may also change what `beside` guards. Its caller must hold the server's lock, so that no two
        such steps wait for each other.
        """
        self._db.refuse_if_away()  # the lock may be held by a commit that waits for the server
        # Shielded, because a cancelled caller must not leave memory behind the database.
        await asyncio.shield(self._commit(step, also, beside._lock if beside else asyncio.Lock()))

    async def _commit(
        self, step: Callable[[], Awaitable[Change]], also: Work[None] | None, second: asyncio.Lock
    ) -> None:
        async with self._lock, second:
            change = await step()
            writes = [each for each in (None if self.deleted else change.save, also) if each]

            async def save(db: Connection) -> None:
                for write in writes:
                    await write(db)

            with change.holding:
                if writes:
                    await self._db.transaction(save)
                change.publish()

    async def holding_still(self, work: Callable[[], Awaitable[T]]) -> T:
        """Does work that changes nothing, and lets nothing else change meanwhile."""
        async with self._lock:
            return await work()

    async def delete(self, work: Work[None]) -> None:
        async with self._lock:
            await self._db.transaction(work)
            self.deleted = True


async def commit_together(
    db: Database, committers: Sequence[Committer], save: Work[T], publish: Callable[[T], None]
) -> T:
    """Runs one transaction under all of these locks. As with `beside`, it needs the server's lock."""

    async def commit() -> T:
        async with AsyncExitStack() as locks:
            for each in committers:
                await locks.enter_async_context(each._lock)
            publish(saved := await db.transaction(save))
            return saved

    db.refuse_if_away()
    return await asyncio.shield(commit())
