"""A database of tables that are already in play. Seating them over the wire would take minutes of budget."""

import random
import time
from pathlib import Path

from bot.poker.actions import Action, Intent
from bot.poker.betting import options
from bot.poker.cards import DECK
from bot.poker.rules import SEVENTH, THIRD
from bot.sessions import wallets
from bot.storage import deliveries, guilds, players, tables
from bot.storage.connection import Connection
from bot.storage.database import Database
from bot.table.place import Place
from bot.table.requests import Act, Expire, Join, Request, SetPlaying, StartHand
from bot.table.seats import Player
from bot.table.settings import Settings
from bot.table.state import Table as State
from bot.table.step import step
from bot.table.waits import WaitKind, current_wait
from loopback.discord.models import Message, snowflake
from loopback.table import Table, whim

_MOST_STEPS = 60  # two or three hands, so that the tables are spread over all streets as in steady play


async def seat(database: Path, crowd: list[Table], chance: random.Random) -> None:
    """As if everyone had played before: their DM channels are known, and nothing is owed to them."""

    async def fill(writer: Connection) -> None:
        for table in crowd:
            state = await _open(writer, table)
            for _ in range(chance.randint(1, _MOST_STEPS)):
                state = await _apply(writer, state, await _next_request(writer, state, chance))
            await deliveries.save(writer, state.id, _nothing_owed(table, state))

    db = await Database.open(database)
    try:
        await db.transaction(fill)
    finally:
        await db.close()


async def _apply(db: Connection, state: State, request: Request) -> State:
    outcome = step(state, request)
    await tables.save(db, outcome, time.time())
    return outcome.table


async def _open(db: Connection, table: Table) -> State:
    channel, guild, settings = table.channel, table.channel.guild, Settings()
    assert guild
    state = State(snowflake(), Place(guild.id, channel.id, None, guild.name, channel.name), settings)
    for user in table.players:
        member = await players.enrol(db, players.DiscordUser(guild.id, user.id, user.name, "en-US"))
        await wallets.grant_once(db, member, time.time())
        await players.update(db, member, dm_channel_id=table.discord.dm_with(user).id)
        most = settings.buy_in.most
        state = await _apply(db, state, Join(Player(member.player_id, user.name), most, wallet=most))
        state = await _apply(db, state, SetPlaying(member.player_id, playing=True))
    return state


async def _next_request(db: Connection, state: State, chance: random.Random) -> Request:
    wait, deal = current_wait(state), state.running
    assert wait
    if deal is None:
        number = await guilds.count_up(db, state.place.guild_id, "last_hand")
        return StartHand(wait, number, state.settings, tuple(chance.sample(DECK, len(DECK))))
    if wait.kind is not WaitKind.TURN:
        return Expire(wait)
    may = options(deal.hand)
    offered = ["call", *(["raise"] if may.totals else []), *(["fold"] if may.can_fold else [])]
    intent = Intent(whim(chance, free=not may.cost, offered=offered))
    return Act(deal.players[may.seat].id, Action(intent), time.time(), state.decision)


def _nothing_owed(table: Table, state: State) -> deliveries.Delivery:
    assert state.deal
    panel = Message(table.channel)
    table.channel.messages[panel.id] = panel
    letter = state.hand_number, SEVENTH if state.deal.hand.street == SEVENTH else THIRD
    sent = {player.id: letter for player in state.deal.players}
    return deliveries.Delivery(panel_id=panel.id, panel_hand=state.hand_number, cards_sent=sent)
