"""What a table does by itself when a wait ends: shuffle, move for a computer, or let the time run out."""

import asyncio
import random

from bot.opponents.rivals import TableNotes
from bot.opponents.strategy import decide
from bot.poker.betting import options
from bot.poker.redaction import player_view
from bot.poker.refusal import Refusal
from bot.sessions.services import Services
from bot.storage import guilds, settings
from bot.table.next_game import playable_games
from bot.table.requests import Act, Expire, PickGame, PlayQueued, Request, StartHand
from bot.table.settings import Settings
from bot.table.state import Table
from bot.table.waits import Wait, WaitKind, open_choice

# It covers the start of the worker, and its queue. After that a computer checks or folds.
THINKING_SECONDS = 20
_BEFORE_A_DEAL = (WaitKind.DEAL_NOW, WaitKind.STRAGGLERS, WaitKind.NEXT_HAND)


def automatic_delay(table: Table, services: Services) -> float | None:
    """How long until a computer or a queued action moves. An instant move would give the queue away."""
    if (choice := open_choice(table)) and table.seat(choice.player_id).player.level:
        return services.delays.moment
    deal = table.running
    player = deal and deal.on_turn
    if table.pause or not (deal and player and (player.level or deal.plan_of(player.id))):
        return None
    people_are_watching = all(deal.players[seat].level for seat in deal.hand.live)
    return services.delays.moment * services.rng.uniform(1, 2) * (0.5 if people_are_watching else 1)


async def request_for(wait: Wait, table: Table, services: Services, notes: TableNotes) -> Request:
    if wait.kind in _BEFORE_A_DEAL:
        deck = services.shuffle(services.rng)
        return StartHand(
            wait,
            await _next_hand_number(table, services),
            await _settings(table, services),
            deck.cards,
            deck.key,
        )
    if wait.kind is WaitKind.CHOICE and table.seat(wait.chooser_id).player.level:
        return PickGame(wait.chooser_id, services.rng.choice(playable_games(table)), table.hand_number)
    deal = table.running
    if table.pause or deal is None or deal.hand.actor is None:
        return Expire(wait)
    player = deal.players[deal.hand.actor]
    if player.level is None:
        return PlayQueued(wait) if deal.plan_of(player.id) else Expire(wait)
    view, rng = player_view(deal.hand, deal.hand.actor), random.Random(services.rng.getrandbits(64))
    try:
        async with asyncio.timeout(THINKING_SECONDS):
            action = (await services.workers.for_play(decide, view, player.level, rng, notes)).action
    except (Refusal, TimeoutError):
        action = options(deal.hand).when_absent
    return Act(player.id, action, services.clock.now(), wait.decision)


async def _settings(table: Table, services: Services) -> Settings:
    return (await settings.load(services.db.lookups, table.place.guild_id)).at(table.place)


async def _next_hand_number(table: Table, services: Services) -> int:
    """The next hand's number, counted across a server so that `/history` needs nothing else.

    Practice hands are not kept.
    """
    if table.format.traits.practice:
        return table.hand_number + 1
    return await services.db.transaction(lambda db: guilds.count_up(db, table.place.guild_id, "last_hand"))
