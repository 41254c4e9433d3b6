"""Saving, changing and deleting a server's own games."""

from contextlib import suppress
from dataclasses import replace

from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.sessions.protocols import Members
from bot.storage import admin_log, settings
from bot.storage.admin_log import AdminAction, GameChange
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.players import DiscordUser
from bot.storage.settings import WHOLE_SERVER, GuildSettings
from bot.table.own_games import following, with_game, with_key
from bot.table.place import Place
from bot.table.requests import Configure


async def change_game(registry: Members, actor: DiscordUser, key: int, new: Game | None) -> GuildSettings:
    """Puts `new` in the place of the game with this key. A key of 0 adds it, and None deletes that game.

    Settings that name the game follow. Hands, events, and tables that were opened with it keep a copy.
    """
    guild_id = actor.guild_id

    async def save(db: Connection) -> GuildSettings:
        saved = await settings.load(db, guild_id)
        old = with_key(saved.own_games, key) if key else None
        if old == new or (new in saved.own_games and not old):  # the second is a form that was sent twice
            return saved
        own = with_game(saved.own_games, old, new)
        for scope, chosen in (
            {Place(guild_id, WHOLE_SERVER): saved.own(WHOLE_SERVER)} | saved.scopes
        ).items():
            after = following(chosen, old, new) if old else chosen
            if scope.channel_id == WHOLE_SERVER:
                after = replace(after, own_games=own or None)
            if after != chosen:
                await settings.save(db, scope, after)
        if game := new or old:
            what = GameChange.CHANGED if old and new else GameChange.MADE if new else GameChange.DELETED
            action = AdminAction(actor, what, Game.of(game.traits), game.given_name)
            await admin_log.write(db, action, registry.clock.now())
        return await settings.load(db, guild_id)

    async with registry.guild_lock(guild_id):
        saved = await registry.db.transaction(save)
        for session in registry.sessions(guild_id):
            if not session.view.tournament:
                with suppress(Refusal, StorageUnavailable):  # each deal reads the saved settings anyway
                    await session.submit(Configure(saved.at(session.view.place), frozenset()))
        for event in registry.events_in(guild_id):
            event.check_soon()
        return saved
