"""A command's `game` option: an autocomplete, since fixed choices cannot hold a server's own games."""

from typing import cast

import discord
from discord.app_commands import Choice

from bot.client import StudBot
from bot.storage import settings
from bot.table.settings import MOST_LISTED, Lineup, Settings
from bot.ui.interactions.slash import words_for
from bot.ui.text.game_names import lineup_named, lineups_like
from bot.ui.text.game_words import plain_game_name


async def _offered(interaction: discord.Interaction) -> tuple[Lineup, ...]:
    lookups = cast(StudBot, interaction.client).registry.db.lookups
    saved = await settings.load(lookups, interaction.guild_id or 0)
    return Settings(own_games=saved.own_games).lineups


async def suggest_games(interaction: discord.Interaction, typed: str) -> list[Choice[str]]:
    """A server's own game goes by its name, so a command that is used again finds it as it is then."""
    words, found = words_for(interaction), lineups_like(await _offered(interaction), typed)
    return [
        Choice(name=plain_game_name(words, each), value=(each.game and each.game.given_name) or each.value)
        for each in found[:MOST_LISTED]
    ]


async def lineup_meant(interaction: discord.Interaction, typed: str | None) -> Lineup | None:
    return lineup_named(await _offered(interaction), typed) if typed else None
