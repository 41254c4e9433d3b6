"""Erasing data: a server's, some time after it removed the bot, and a player's when they ask."""

import logging
from collections.abc import Callable
from functools import partial

from bot.poker.refusal import Refusal
from bot.sessions import wallets
from bot.sessions.background import Chore
from bot.sessions.clock import Timer
from bot.sessions.reasons import Barred
from bot.sessions.registry import CardRoom
from bot.storage import admin_log, guilds, hands, ledger, players
from bot.storage.connection import Connection
from bot.storage.players import Visitor
from bot.table.accounts import Purpose
from bot.table.reasons import Denied
from bot.table.requests import Abandon, Forget

log = logging.getLogger(__name__)

DAYS_KEPT_AFTER_REMOVAL = 30
_ROUND_SECONDS = 3600


class Caretaker:
    def __init__(self, room: CardRoom, servers: Callable[[], set[int] | None]) -> None:
        """`servers` gives those that the bot is in, or None while that is not known."""
        self._room, self._db, self._clock = room, room.services.db, room.services.clock
        self._servers = servers
        self._rounds = Chore(room.services.background, self._make_round)
        self._next_round: Timer | None = None

    def look(self) -> None:
        self._rounds.poke()

    def stop(self) -> None:
        self._rounds.stop()
        if self._next_round:
            self._next_round.cancel()

    async def _make_round(self) -> None:
        removal_times = await guilds.removal_times(self._db.lookups)
        servers = self._servers()
        if servers is not None:
            for guild_id, removed_at in removal_times.items():
                await self._attend_to(guild_id, removed_at, present=guild_id in servers)
        if self._next_round:
            self._next_round.cancel()
        self._next_round = self._clock.call_later(_ROUND_SECONDS, self.look)

    async def _attend_to(self, guild_id: int, removed_at: int | None, *, present: bool) -> None:
        now = int(self._clock.now())
        if present:
            if removed_at is not None:
                await self._db.transaction(partial(guilds.set_removed_at, guild_id=guild_id, moment=None))
        elif removed_at is None:
            await self._room.tell_all(guild_id, Abandon())
            await self._db.transaction(partial(guilds.set_removed_at, guild_id=guild_id, moment=now))
            log.info("Removed from server %d. Its data goes in %d days.", guild_id, DAYS_KEPT_AFTER_REMOVAL)
        elif now >= removed_at + DAYS_KEPT_AFTER_REMOVAL * 24 * 3600:
            async with self._room.doors(guild_id):
                while await self._db.transaction(partial(hands.erase_some, guild_id=guild_id)):
                    pass
                await self._db.transaction(partial(guilds.erase, guild_id=guild_id))
            log.info("Deleted the data of server %d", guild_id)


async def forget(room: CardRoom, visitor: Visitor) -> None:
    """Unlink a player from their record. Their wallet goes back to the mint."""
    guild_id, now = visitor.guild_id, room.services.clock.now()

    async def unlink(db: Connection) -> None:
        member = await players.enrol(db, visitor)
        wallet = (await ledger.holdings(db, guild_id, member.player_id)).wallet
        await wallets.change_wallet(db, member, "once", -wallet, Purpose.FORGOTTEN, now)
        await admin_log.clear_reasons_about(db, guild_id, member.player_id)
        await players.unlink(db, member, visitor.user_id)

    async with room.doors(guild_id):
        member = await players.find(room.services.db.lookups, guild_id, visitor.user_id)
        if member is None:
            raise Refusal(Barred.NOTHING_STORED)
        for session in room.sessions(guild_id):
            if session.view.find(member.player_id):
                raise Refusal(Denied.STILL_SEATED, channel=f"<#{session.view.place.channel_id}>")
        await room.tell_all(guild_id, Forget(member.player_id))
        await room.services.db.transaction(unlink)
