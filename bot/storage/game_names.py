"""Taking a forgotten player's name out of every stored copy of a game's name. The game's parts stay."""

import json
import re
import zlib
from contextlib import suppress

from bot.poker.games import Game
from bot.storage import settings
from bot.storage.connection import Connection
from bot.storage.league import stats
from bot.table.renaming_games import Erase, with_games_renamed

# A JSON string that may be a named game's text.
_NAMED_GAME = re.compile(r'"[0-9][DU]\.[\w.]+=(?:[^"\\]|\\.)+"')
_PACKED = {
    "hands": ("number",),
    "voided_hands": ("number",),
    "practice_hands": ("player_id", "table_id", "number"),
}


async def erase_in(db: Connection, guild_id: int, erase: Erase) -> None:
    for scope, chosen in (await settings.load(db, guild_id)).scopes.items():
        if (renamed := with_games_renamed(chosen, erase)) != chosen:
            await settings.save(db, scope, renamed)
    events = await db.run("SELECT event_id, terms FROM past_events WHERE guild_id = ?", guild_id)
    await db.run_many(
        "UPDATE past_events SET terms = ? WHERE guild_id = ? AND event_id = ?",
        [(new, guild_id, key) for key, terms in events if (new := _in_json(terms, erase)) != terms],
    )
    for table in ("voided_hands", "practice_hands"):
        keys = await db.run(f"SELECT {', '.join(_PACKED[table])} FROM {table} WHERE guild_id = ?", guild_id)
        for key in keys:
            await _in_record(db, table, (guild_id, *key), erase)
    played = await db.run(
        "SELECT game FROM results WHERE guild_id = ? AND game LIKE '%=%'"
        " UNION SELECT game FROM totals WHERE guild_id = ? AND game LIKE '%=%'",
        *(guild_id, guild_id),
    )
    for (old,) in played:
        if (new := _in_game(old, erase)) != old:
            await _in_history(db, guild_id, old, new, erase)


async def _in_history(db: Connection, guild_id: int, old: str, new: str, erase: Erase) -> None:
    of_game = "WHERE guild_id = ? AND game = ?"
    for (number,) in await db.run(f"SELECT DISTINCT number FROM results {of_game}", guild_id, old):
        await _in_record(db, "hands", (guild_id, number), erase)
    await db.run(f"UPDATE results SET game = ? {of_game}", new, guild_id, old)
    await stats.rename_game(db, guild_id, old, new)


async def _in_record(db: Connection, table: str, key: tuple[int, ...], erase: Erase) -> None:
    where = " AND ".join(f"{column} = ?" for column in ("guild_id", *_PACKED[table]))
    for (packed,) in await db.run(f"SELECT record FROM {table} WHERE {where}", *key):
        with suppress(zlib.error, UnicodeDecodeError):  # a damaged record shows no name
            text = zlib.decompress(packed).decode()
            if (new := _in_json(text, erase)) != text:
                await db.run(
                    f"UPDATE {table} SET record = ? WHERE {where}", zlib.compress(new.encode()), *key
                )


def _in_json(text: str, erase: Erase) -> str:
    def renamed(found: re.Match[str]) -> str:
        with suppress(ValueError):
            return json.dumps(_in_game(json.loads(found[0]), erase), ensure_ascii=False)
        return found[0]

    return _NAMED_GAME.sub(renamed, text)


def _in_game(text: str, erase: Erase) -> str:
    with suppress(ValueError):
        return with_games_renamed(Game(text), erase).value
    return text
