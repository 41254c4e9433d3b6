"""The one limit on pings that come unasked: calls for players, invitations and a weekly event's asking.

A ping is counted under a keyed fingerprint, since an invited friend may have no row among the players.
"""

from collections.abc import Iterable

from bot.storage import guilds, players
from bot.storage.connection import Connection

PINGS_A_DAY = 4  # for one person on one server, in any 24 hours
_DAY = 24 * 3600


async def spend(
    db: Connection, guild_id: int, user_ids: Iterable[int], now: float, *, most: int = PINGS_A_DAY
) -> list[int]:
    """Counts a ping for each of these users who has had fewer than `most` in a day, and returns those.

    Commit it before the ping is sent, so that no crash or retry can exceed the limit.
    """
    await guilds.ensure(db, guild_id)
    allowed = []
    for user_id in dict.fromkeys(user_ids):
        if len(await times(db, guild_id, user_id, now)) < min(most, PINGS_A_DAY):
            fingerprint = await players.fingerprint(db, guild_id, user_id)
            await db.run(
                "INSERT INTO pings VALUES (?, ?, ?, 1)"
                " ON CONFLICT (guild_id, fingerprint, sent_at) DO UPDATE SET number = pings.number + 1",
                *(guild_id, fingerprint, int(now)),
            )
            allowed.append(user_id)
    return allowed


async def give_back(db: Connection, guild_id: int, user_ids: Iterable[int], spent_at: float) -> None:
    """Takes back what `spend` counted at that time, for a ping that Discord refused."""
    for user_id in user_ids:
        await db.run(
            "UPDATE pings SET number = number - 1"
            " WHERE guild_id = ? AND fingerprint = ? AND sent_at = ? AND number > 0",
            *(guild_id, await players.fingerprint(db, guild_id, user_id), int(spent_at)),
        )


async def times(db: Connection, guild_id: int, user_id: int, now: float) -> list[int]:
    """When a user was pinged, from a day before `now` on, earliest first."""
    if not await db.row("SELECT 1 FROM pings WHERE guild_id = ? LIMIT 1", guild_id):
        return []  # the fingerprints' key may not exist yet, and a reader cannot make it
    rows = await db.run(
        "SELECT sent_at, number FROM pings WHERE guild_id = ? AND fingerprint = ? AND sent_at >= ?"
        " ORDER BY sent_at",
        *(guild_id, await players.fingerprint(db, guild_id, user_id), int(now) - _DAY),
    )
    return [sent_at for sent_at, number in rows for _ in range(number)]


async def has_old(db: Connection, now: float) -> bool:
    return bool(await db.row("SELECT 1 FROM pings WHERE sent_at < ? LIMIT 1", int(now) - _DAY))


async def erase_old(db: Connection, now: float) -> None:
    await db.run("DELETE FROM pings WHERE sent_at < ?", int(now) - _DAY)
