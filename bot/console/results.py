"""`stud-dealer results`: a night or a tournament as CSV, or the list of them."""

import sys
from datetime import UTC, datetime

from bot.console.database_commands import reading
from bot.console.wording import WORDS, Failure
from bot.storage import results as stored
from bot.storage.connection import Connection
from bot.storage.results import Occasion
from bot.ui.text.spreadsheets import as_csv, results_csv

_LISTED = ("id", "server", "channel", "kind", "name", "ended")


def results(server: int | None, asked: int | None, *, as_list: bool) -> int:
    async def write(db: Connection) -> bytes:
        servers = await stored.servers(db) if server is None else [server]
        every = [(each, guild_id) for guild_id in servers for each in await stored.occasions(db, guild_id)]
        every.sort(key=lambda found: -found[0].ended_at)
        if as_list:
            return as_csv(_LISTED, (_listed(*found) for found in every))
        for occasion, guild_id in every:
            if asked is None or occasion.goes_by(asked):
                return results_csv(WORDS, await stored.read(db, guild_id, occasion))
        raise Failure("results-none") if asked is None else Failure("results-unknown", id=asked)

    # Bytes, since the file is UTF-8 whatever the terminal's encoding.
    sys.stdout.buffer.write(reading(write))
    sys.stdout.flush()
    return 0


def _listed(occasion: Occasion, guild_id: int) -> tuple[int | str, ...]:
    kind, ended = (
        "night" if occasion.table_ids else "tournament",
        datetime.fromtimestamp(occasion.ended_at, UTC),
    )
    return occasion.id, guild_id, occasion.channel_id or "", kind, occasion.name, ended.isoformat()
