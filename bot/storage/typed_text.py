"""Free text that admins and hosts have typed, from which a forgotten player's name must go."""

import re
from collections.abc import Collection

from bot.storage.connection import Connection

_COLUMNS = (("admin_log", "reason"), ("finishes", "name"), ("seasons", "name"), ("past_events", "name"))


def pattern_for(names: Collection[str]) -> re.Pattern[str]:
    """Finds any of them as a word, or with the s of a genitive."""
    return re.compile(
        rf"(?<!\w)({'|'.join(re.escape(name) for name in names if name)})s?(?!\w)", re.IGNORECASE
    )


async def clear_about(db: Connection, guild_id: int, player_id: int, named: re.Pattern[str]) -> None:
    """A text goes whole if it holds one of their names. So does the reason for any action on them."""
    await db.run("UPDATE admin_log SET reason = '' WHERE guild_id = ? AND target_id = ?", guild_id, player_id)
    for table, column in _COLUMNS:
        texts = await db.run(f"SELECT DISTINCT {column} FROM {table} WHERE guild_id = ?", guild_id)
        await db.run_many(
            f"UPDATE {table} SET {column} = '' WHERE guild_id = ? AND {column} = ?",
            ((guild_id, text) for (text,) in texts if named.search(text)),
        )
