"""Table settings: a server's defaults, and what single channels do otherwise."""

import logging
from collections.abc import Iterable
from dataclasses import dataclass, replace

from pydantic import TypeAdapter, ValidationError

from bot.poker.games import Game
from bot.storage import guilds
from bot.storage.connection import Connection
from bot.table.place import Place
from bot.table.settings import Overrides, Settings

log = logging.getLogger(__name__)

WHOLE_SERVER = 0
_OVERRIDES = TypeAdapter(Overrides)


@dataclass(frozen=True, slots=True)
class GuildSettings:
    """All of one server's choices."""

    scopes: dict[Place, Overrides]

    def own(self, channel_id: int) -> Overrides:
        return next(
            (each for place, each in self.scopes.items() if place.channel_id == channel_id), Overrides()
        )

    @property
    def own_games(self) -> tuple[Game, ...]:
        return self.own(WHOLE_SERVER).own_games or ()

    def at(self, place: Place) -> Settings:
        """Until an admin has made a list of games, it has the server's own too."""
        settings = Settings(games=(*Game, *self.own_games))
        for channel_id in (WHOLE_SERVER, place.parent_id, place.channel_id):
            if channel_id is not None:
                settings = settings.under(self.own(channel_id))
        return settings


async def load(db: Connection, guild_id: int) -> GuildSettings:
    rows = await db.run("SELECT channel_id, parent_id, overrides FROM settings WHERE guild_id = ?", guild_id)
    scopes = {}
    for channel_id, parent_id, text in rows:
        try:
            chosen = overrides_from(text)
        except ValidationError:
            log.warning(
                "The settings of server %d, channel %d are damaged, and left out.", guild_id, channel_id
            )
            continue
        # For a channel, "the same as the server" means the server's setting, and only then its locale.
        follows = channel_id != WHOLE_SERVER and chosen.language == ""
        scopes[Place(guild_id, channel_id, parent_id)] = replace(chosen, language=None) if follows else chosen
    return GuildSettings(scopes)


def overrides_from(text: str) -> Overrides:
    return _OVERRIDES.validate_json(text)


async def delete(db: Connection, guild_id: int, channel_ids: Iterable[int]) -> None:
    await db.run_many(
        "DELETE FROM settings WHERE guild_id = ? AND channel_id = ?",
        ((guild_id, each) for each in channel_ids),
    )


async def save(db: Connection, scope: Place, overrides: Overrides) -> None:
    await guilds.ensure(db, scope.guild_id)
    await db.run(
        "INSERT INTO settings VALUES (?, ?, ?, ?)"
        " ON CONFLICT (guild_id, channel_id) DO UPDATE SET overrides = excluded.overrides",
        scope.guild_id,
        scope.channel_id,
        scope.parent_id,
        _OVERRIDES.dump_json(overrides, exclude_none=True).decode(),
    )
