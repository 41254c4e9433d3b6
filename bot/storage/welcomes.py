"""Which servers have had their welcome."""

from bot.storage import guilds, installation
from bot.storage.connection import Connection


async def since(db: Connection, now: float) -> int:
    """When this installation first ran a release that welcomes. Servers from before then get none."""
    return int(await installation.put_once(db, "welcoming_since", str(int(now))))


async def is_open(db: Connection, guild_id: int, now: float) -> bool:
    row = await db.row("SELECT welcome_until FROM guilds WHERE guild_id = ?", guild_id)
    return row is None or row[0] is None or now < row[0]


async def begin(db: Connection, guild_id: int, until: float) -> None:
    """Notes that a welcome is being tried, before the first attempt, whose outcome a crash may hide.

    Another may follow only `until`.
    """
    await guilds.ensure(db, guild_id)
    await db.run(
        "UPDATE guilds SET welcome_until = ? WHERE guild_id = ? AND welcome_until IS NULL",
        int(until),
        guild_id,
    )


async def finish(db: Connection, guild_id: int) -> None:
    await db.run("UPDATE guilds SET welcome_until = 0 WHERE guild_id = ?", guild_id)
