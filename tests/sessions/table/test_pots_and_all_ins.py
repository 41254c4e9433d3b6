"""Uncalled bets, side pots, short raises and a deck that runs out. The `room` fixture audits the chips."""

import pytest

from tests.decks import stacked
from tests.hands import ACES_UP, HEADS_UP, QUEENS_UP, THREE_HANDED
from tests.room import DELAYS, buttons, refused, text
from tests.table.game import Game


@pytest.fixture
async def room(room):
    await room.stakes(ante=1, bring_in=2, min_buy_in=11)
    return room


async def test_payout_the_last_chips_bet_and_not_called_come_back_with_the_pot(room):
    await room.deal(*HEADS_UP, buy_ins=(100, 11))
    await room.play("raise", "fold")
    assert "Bob takes back 10" in text(room.panel())
    assert room.stacks() == {"Ann": 99, "Bob": 12}


async def test_payout_the_best_hand_that_folds_gets_nothing_and_the_ledger_agrees(room):
    await room.deal(*THREE_HANDED[:2], "JsJhJd 8c5s6h")
    await room.play(*["call"] * 9, "raise", "call", "fold")
    await room.call_down()
    assert "Ann wins 49 " in text(room.panel())
    prizes = await room.db.lookups.run("SELECT target, amount FROM transfers WHERE purpose = 'winnings'")
    assert prizes == [(f"stack:{room.view().id}:{room.view().seats[0].player.id}", 49)]
    assert room.stacks() == {"Ann": 426, "Bob": 377, "Cas": 397}


@pytest.mark.parametrize("chips", [1, 2])
async def test_forced_all_in_of_the_low_card_never_prompts_an_empty_stack(room, chips):
    await room.deal(*THREE_HANDED, buy_ins=(100, 11 + chips, 100))
    room.shuffler.decks.append(stacked(THREE_HANDED[2], ACES_UP, QUEENS_UP))
    await room.play("raise", "raise", "fold", "fold")
    assert room.stacks()["Bob"] == chips
    await room.wait(DELAYS.next_hand)
    while (view := room.view()).running:
        assert view.hand.options.stack > 0
        await room.play("call")
    assert room.stacks()["Bob"] == 0
    assert sum(room.stacks().values()) == 211 + chips


async def test_side_pot_with_a_checked_street_between(room):
    await room.settings(structure="no-limit")
    await room.deal(*THREE_HANDED, buy_ins=(200, 200, 30))
    await room.play("raise 29", "call", "call", "call", "call", "raise 50", "call")
    await room.call_down()
    panel = text(room.panel())
    assert "Main pot (90): as much as Cas, all-in, could match.\nCas wins 90" in panel
    assert "Side pot 1 (100): bets beyond the all-in of Cas.\nAnn wins 100" in panel


async def test_short_raise_leaves_the_first_caller_only_call_or_fold(room):
    await room.settings(structure="no-limit")
    await room.deal(*THREE_HANDED, "TsThTd 4c4s4h4d", buy_ins=(200, 21, 200, 24))
    await room.play("allin", "call", "allin", "call")
    assert buttons(room.panel()) == ["Call 3", "My cards", "Join", "Fold"]
    assert "too small to reopen" in await refused(room.act(room.cas, "raise"))


@pytest.mark.parametrize(("command", "left"), [("fold", 27), ("call", 7), ("allin", 0)])
async def test_no_legal_size_facing_20_with_27_behind(room, command, left):
    await room.deal(*THREE_HANDED, buy_ins=(28, 200, 200))
    await room.play("raise", "raise", command)
    assert room.view().hand.seats[2].stack == left


def test_deck_twenty_hands_of_eight_have_a_common_card_and_no_card_twice():
    game = Game.of(8)
    for _ in range(20):
        game.deal()
        game.call_down()
        hand = game.table.deal.hand
        assert hand.common is not None
        assert len({hand.common, *(card for seat in hand.seats for card in seat.cards)}) == 49
