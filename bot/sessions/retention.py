"""Erasing data: a server's, some time after it removed the bot, and a player's when they ask."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from bot.event.requests import Retitle
from bot.poker.refusal import Refusal
from bot.sessions import wallets
from bot.sessions.background import Job, for_each
from bot.sessions.protocols import Members
from bot.sessions.reasons import ServerReason
from bot.sessions.services import Services
from bot.storage import admin_log, game_names, guilds, ledger, ping_budget, players, tables, typed_text
from bot.storage.admin_log import Note
from bot.storage.backups.erasures import note_erased
from bot.storage.connection import Connection
from bot.storage.daily import attempts
from bot.storage.database import Database
from bot.storage.players import DiscordUser, Member
from bot.storage.records import hands, own_hands, sealed_decks
from bot.storage.typed_text import NameEraser
from bot.table.accounts import Purpose
from bot.table.reasons import TableReason
from bot.table.requests import Abandon, Forget
from bot.tournament.views import TournamentView

log = logging.getLogger(__name__)

DAYS_KEPT_AFTER_REMOVAL = 30
_CHECK_SECONDS = 3600


class Retention:
    def __init__(self, registry: Members, services: Services, servers: Callable[[], set[int] | None]) -> None:
        """Makes the job that erases what may no longer be kept.

        `servers` gives those that the bot is in, or None while that is not known.
        """
        self._registry, self._db, self._clock = registry, registry.db, registry.clock
        self._shards, self._servers = services.shards, servers
        self.checking = Job(services.background, self._check_all)

    async def _check_all(self) -> None:
        removal_times = await guilds.removal_times(self._db.lookups)
        servers = self._servers()
        if servers is not None:
            own = filter(self._shards.owns, removal_times)
            await for_each(own, lambda each: self._check(each, removal_times[each], present=each in servers))
        if await ping_budget.has_old(self._db.lookups, now := self._clock.now()):
            await self._db.transaction(partial(ping_budget.erase_old, now=now))
        self.checking.trigger_in(_CHECK_SECONDS)

    async def _check(self, guild_id: int, removed_at: int | None, *, present: bool) -> None:
        now = int(self._clock.now())
        if present:
            if removed_at is not None:
                await self._db.transaction(partial(guilds.set_removed_at, guild_id=guild_id, moment=None))
        elif removed_at is None:
            for event in self._registry.events_in(guild_id):
                event.unreachable()
            await self._registry.tell_all(guild_id, Abandon())
            await self._db.transaction(partial(guilds.set_removed_at, guild_id=guild_id, moment=now))
            log.info("Removed from server %d. Its data goes in %d days.", guild_id, DAYS_KEPT_AFTER_REMOVAL)
        elif now >= removed_at + DAYS_KEPT_AFTER_REMOVAL * 24 * 3600:
            async with self._registry.guild_lock(guild_id):
                await erase_server(self._db, guild_id, removed_at)
            log.info("Deleted the data of server %d", guild_id)


async def erase_server(db: Database, guild_id: int, removed_at: int) -> None:
    async def erase_the_rest(writer: Connection) -> None:
        await guilds.erase(writer, guild_id)
        await note_erased(writer, guild_id, removed_at)

    while await db.transaction(partial(hands.erase_some, guild_id=guild_id)):
        pass
    await db.transaction(erase_the_rest)
    db.empty_log_soon()


async def forgettable(registry: Members, discord_user: DiscordUser) -> Member:
    """The row of a player who can be forgotten now, or the refusal that `forget` would give."""
    guild_id = discord_user.guild_id
    member = await players.find(registry.db.lookups, guild_id, discord_user.user_id)
    if member is None:
        raise Refusal(ServerReason.NOTHING_STORED)
    for session in registry.sessions(guild_id):
        if session.view.find(member.player_id):
            raise Refusal(TableReason.STILL_SEATED, channel=f"<#{session.view.place.channel_id}>")
    for event in registry.events_in(guild_id):
        if isinstance(event.view, TournamentView) and event.view.holds_chips_of(member.player_id):
            step = "wait" if event.view.is_running else "withdraw"
            raise Refusal(ServerReason.STILL_ENTERED, channel=f"<#{event.place.channel_id}>", step=step)
    return member


async def forget(registry: Members, discord_user: DiscordUser, aliases: Sequence[str] = ()) -> None:
    """Unlinks a player from their record. Their wallet goes back to the mint.

    `aliases` are the other names that they go by on Discord.
    """
    async with registry.guild_lock(discord_user.guild_id):
        await erase_player(registry, await forgettable(registry, discord_user), discord_user, aliases)


async def erase_player(
    registry: Members, member: Member, discord_user: DiscordUser, aliases: Sequence[str] = ()
) -> None:
    """Does the work of `forget`, for a player who has no chips in play."""
    guild_id, now = discord_user.guild_id, registry.clock.now()

    async def unlink(db: Connection) -> None:
        member = await players.enrol(db, discord_user)
        wallet = (await ledger.balances(db, guild_id, member.player_id)).wallet
        await wallets.change_wallet(db, member, "once", -wallet, Purpose.FORGOTTEN, now)
        if texts := await typed_text.clear_about(db, guild_id, member.player_id, eraser):
            await admin_log.note(db, guild_id, Note.NAME_REMOVED, now, texts=texts)
        await game_names.erase_in(db, guild_id, eraser.erase)
        await sealed_decks.erase_cut_texts(db, guild_id, member.player_id)
        await own_hands.erase_practice(db, guild_id, member.player_id)
        await attempts.erase(db, guild_id, member.player_id, discord_user.user_id)
        await tables.blank_set_aside(db, guild_id)
        await players.unlink(db, member, discord_user.user_id)

    names = {member.name, member.display_name, discord_user.name, str(discord_user.user_id), *aliases}
    eraser = NameEraser.of(names, (await players.all_names(registry.db.lookups, guild_id)).values())
    await registry.tell_all(guild_id, Forget(member.player_id, eraser.erase))
    for event in registry.events_in(guild_id):
        with suppress(Refusal):
            await event.submit(Forget(member.player_id))
        await event.submit(Retitle(eraser.erase(event.view.event.terms.name), eraser.erase))
    await registry.db.transaction(unlink)
    registry.member_changed(guild_id, member.player_id)
    registry.db.empty_log_soon()
