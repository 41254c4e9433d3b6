"""Advisory locks. PostgreSQL frees them when their connection ends, however it ends."""

from collections.abc import Sequence
from enum import IntEnum

from bot.storage.connection import Connection

SILENT_SECONDS = 6.0

_HELD = (
    "locktype = 'advisory' AND granted AND classid::bigint = ? AND pid != pg_backend_pid()"
    " AND database = (SELECT oid FROM pg_database WHERE datname = current_database())"
)


class Lock(IntEnum):
    """The first of a lock's two numbers."""

    SCHEMA = 0x53545500
    RUNNING = 0x53545501  # shared by all processes, standbys too
    SHARD_COUNT = 0x53545502  # shared, with the count as its second number
    SHARD = 0x53545503


async def share(db: Connection, lock: Lock, number: int = 0) -> None:
    await db.run("SELECT pg_advisory_lock_shared(?, ?)", lock, number)


async def held_by_others(db: Connection, lock: Lock) -> set[int]:
    return {number for (number,) in await db.run(f"SELECT objid::bigint FROM pg_locks WHERE {_HELD}", lock)}


async def take_shards(db: Connection, shard_ids: Sequence[int]) -> bool:
    """Locks all of these shards, or none.

    A holder that has fallen silent is disconnected, so a later try will succeed.
    """
    for taken, shard_id in enumerate(shard_ids):
        if not await db.number("SELECT pg_try_advisory_lock(?, ?)", Lock.SHARD, shard_id):
            for each in shard_ids[:taken]:
                await db.run("SELECT pg_advisory_unlock(?, ?)", Lock.SHARD, each)
            await _disconnect_if_silent(db, shard_id)
            return False
    return True


async def _disconnect_if_silent(db: Connection, shard_id: int) -> None:
    """Disconnects a shard's holder that has fallen silent.

    `idle_session_timeout` would not, since it does not run while a statement is half sent.
    """
    await db.run(
        "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid)"
        f" WHERE {_HELD} AND objid::bigint = ? AND wait_event_type = 'Client'"
        " AND state_change < clock_timestamp() - make_interval(secs => ?)",
        Lock.SHARD,
        shard_id,
        SILENT_SECONDS,
    )
