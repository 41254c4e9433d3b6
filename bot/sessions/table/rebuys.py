"""Buying more chips at a table, by hand or automatically."""

from contextlib import suppress
from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.sessions import wallets
from bot.sessions.protocols import Events
from bot.sessions.table.session import TableSession
from bot.storage import ledger, players
from bot.storage.connection import StorageUnavailable
from bot.table.requests import Rebuy, SettleRebuy


async def rebuy(registry: Events, session: TableSession, request: Rebuy | SettleRebuy) -> int:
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
    """Makes the rebuys that waited for a hand's end, and then those of the broke who have asked for that."""
    view = session.view
    staying = [seat for seat in view.seats if not seat.leaving]
    waited = [seat.player.id for seat in staying if seat.rebuy_after_hand is not None]
    broke = [seat.player.id for seat in staying if seat.playing and not seat.stack]

    async def rebuy_each() -> None:
        with suppress(StorageUnavailable):
            for player_id in waited:
                with suppress(Refusal):
                    await rebuy(registry, session, SettleRebuy(player_id))
            members = await players.by_id(registry.db.lookups, view.place.guild_id, broke) if broke else {}
            for member in (each for each in members.values() if each.auto_rebuy):
                await rebuy_if_out(registry, session, member.player_id)

    if (waited or broke) and not view.running and not view.ending:
        session.services.background.spawn(rebuy_each())
