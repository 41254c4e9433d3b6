"""Buying more chips at a table, by hand or automatically."""

from contextlib import suppress
from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.sessions import wallets
from bot.sessions.protocols import Events
from bot.sessions.table.session import TableSession
from bot.storage import ledger, players
from bot.storage.connection import StorageUnavailable
from bot.table.requests import Rebuy


async def rebuy(registry: Events, session: TableSession, request: Rebuy) -> int:
    """Rebuys, with the request's wallet filled in. Returns the chips bought."""
    guild_id, player_id = session.view.place.guild_id, request.player_id
    async with registry.guild_lock(guild_id), wallets.advising_if_short(registry, guild_id, player_id):
        held = await ledger.balances(registry.db.lookups, guild_id, player_id)
        before = session.view.recap.bought_by(player_id)
        view = await session.submit(replace(request, wallet=held.wallet))
        return view.recap.bought_by(player_id) - before


async def rebuy_if_out(registry: Events, session: TableSession, player_id: int) -> None:
    """Rebuys for the usual buy-in, if they have no chips at this table and can pay for more."""
    seat = session.view.find(player_id)
    if seat and not seat.stack and not session.view.ending:
        with suppress(Refusal):
            await rebuy(registry, session, Rebuy(player_id, None, if_stack=0, automatic=True))


def rebuy_automatically(registry: Events, session: TableSession) -> None:
    """Rebuys for players who are out of chips, are not sitting out, and have asked for this."""
    view = session.view
    broke = [seat.player.id for seat in view.seats if seat.playing and not (seat.stack or seat.leaving)]

    async def rebuy_each() -> None:
        with suppress(StorageUnavailable):
            members = await players.by_id(registry.db.lookups, view.place.guild_id, broke)
            for member in (each for each in members.values() if each.auto_rebuy):
                await rebuy_if_out(registry, session, member.player_id)

    if broke and not view.running and not view.ending:
        session.services.background.spawn(rebuy_each())
