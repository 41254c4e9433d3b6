"""Swap every card that a reader has not seen, and everything that they are shown stays the same."""

import random
from dataclasses import replace

import pytest

from bot.poker.actions import ALL_IN, CALL, FOLD, MIN_RAISE
from bot.poker.cards import DECK
from bot.poker.games import Game as Variant
from bot.poker.house_rules import PRESETS
from bot.poker.odds import chances
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.poker.view import Phase
from bot.table.decisions import Plan
from bot.table.recovery import rebuild
from bot.table.requests import Queue
from bot.table.settings import Lineup, Settings
from bot.table.views import private_view, table_view
from bot.table.waits import WaitKind
from bot.ui.screens.message import Remark
from bot.ui.screens.table.own_cards import hole_card_dm
from bot.ui.screens.table.panel import panel
from bot.ui.screens.table.seat import SeatContent, seat_screen
from bot.ui.text.words import Words
from tests.poker.made_games import some_made_games
from tests.table.game import Game


def with_unseen_swapped(table, seen, shuffler):
    deal = table.deal
    unseen = [card for card in DECK if card not in seen]
    shuffler.shuffle(unseen)
    swap = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    deck = tuple(swap.get(card, card) for card in deal.deck)
    hand = rebuild(deal.hand.rules, deal.hand.starting_stacks, deck, deal.hand.events)
    # None when a swapped hand would have been shown and not mucked, which is another hand altogether.
    # Before that, it would mean that hidden cards had steered the hand, as by deciding who opens.
    assert hand or deal.hand.phase is not Phase.BETTING
    return hand and replace(table, deal=replace(deal, deck=deck, hand=hand))


def shown_to_channel(table):
    view = table_view(table)
    last = view.hand.rules.game.traits.last_street
    odds = chances(view.hand) if view.wait.kind is WaitKind.RUN_OUT and view.hand.street > last - 2 else {}
    return view, [panel(view, ends_at=0, pictures=pictures, chances=odds) for pictures in (True, False)]


def shown_to_player(table, player_id):
    own = private_view(table, table_view(table), player_id)
    content = SeatContent(own.table, table.seat(player_id), own)
    seats = [
        seat_screen(Words(), content, Remark(), ends_at=0, pictures=on, chances={}) for on in (True, False)
    ]
    return hole_card_dm(Words(), own), seats, content.moment


@pytest.mark.parametrize(
    ("seed", "lineup"), list(enumerate(map(Lineup, [*Variant] * 3 + some_made_games(30))))
)
def test_swapping_unseen_cards_changes_nothing_shown(seed, lineup):
    pick = random.Random(seed)
    settings = Settings(
        lineup,
        pick.choice(list(Structure)),
        house=pick.choice(list(PRESETS.values())),
        list_folded=True,
    )
    players = pick.randint(2, 8)
    game = Game.of(players, settings, seed=seed, buy_ins=[pick.randint(100, 200) for _ in range(players)])
    game.deal()
    compared = 0
    while game.table.running:
        try:
            game.act(pick.choices([CALL, MIN_RAISE, FOLD, ALL_IN], (12, 3, 2, 1))[0])
        except Refusal:
            continue
        table, seen = game.table, table_view(game.table).hand.seen_cards
        if twin := with_unseen_swapped(table, seen, pick):
            compared += 1
            assert twin.deal.deck != table.deal.deck
            assert shown_to_channel(twin) == shown_to_channel(table)
        if twin := with_unseen_swapped(table, seen + table.deal.hand.seats[0].cards, pick):
            reader = table.deal.players[0].id
            assert shown_to_player(twin, reader) == shown_to_player(table, reader)
    assert compared


@pytest.mark.parametrize("plan", Plan)
def test_a_queued_action_is_in_no_public_view_and_nobody_elses_seat(plan):
    game = Game.of(3)
    game.deal()
    before = table_view(game.table)
    waiting = next(player for player in before.players if player != before.on_turn)
    others = [player.id for player in before.players if player != waiting]
    seats = [shown_to_player(game.table, other) for other in others]
    game.do(Queue(waiting.id, plan, 1, 3, 0))
    assert game.table.deal.plan_of(waiting.id) is plan
    assert [shown_to_player(game.table, other) for other in others] == seats
    assert table_view(game.table) == before


def test_printing_a_table_shows_no_hidden_card():
    game = Game.of(2)
    game.deal()
    twin = with_unseen_swapped(game.table, table_view(game.table).hand.seen_cards, random.Random(1))
    assert twin != game.table
    assert repr(twin) == repr(game.table)
