"""The deal, burns, and running out of cards."""

import pytest

from bot.poker.cards import DECK, from_codes, label
from bot.poker.events import Dealt, Opened
from bot.poker.hand import start
from bot.poker.redaction import player_view, public_view
from tests.poker.rigging import deal_out, plain, rules


def seventh_cards(hand):
    return [hand.seats[seat].cards[6] for seat in hand.live]


@pytest.mark.parametrize("stacks", [[100], [100] * 9, [100, 0]])
def test_a_hand_takes_two_to_eight_players_with_chips(stacks):
    with pytest.raises(ValueError, match="2 to 8 players"):
        start(rules(), stacks)


def test_everyone_antes_and_antes_are_not_part_of_a_bet():
    game = plain(rules(ante=3), 100, 100, 100).play("post")
    assert game.hand.stacks == (92, 97, 97)
    assert game.options.cost == 5


def test_third_street_is_dealt_one_card_at_a_time_from_the_earliest_seat():
    # In the unshuffled deck a card's number is its position.
    assert [seat.cards for seat in deal_out(3, until=3).seats] == [(0, 3, 6), (1, 4, 7), (2, 5, 8)]


def test_two_cards_are_down_then_four_up_then_one_down():
    hand = deal_out(2)
    assert public_view(hand).seats[0].board == (4, 7, 10, 13)
    assert player_view(hand, 0).hole_cards == (0, 2, 16)
    assert [event.up for event in hand.events if isinstance(event, Dealt)][-1] == ()


def test_each_street_has_a_betting_round():
    assert len(plain(rules(), 100, 100).call_down().events(Opened)) == 5


def test_one_card_is_burned_before_each_later_street():
    assert deal_out(2).seats[1].cards == (1, 3, 5, 8, 11, 14, 17)


def test_seven_players_never_need_a_common_card_for_the_burns_come_back():
    # 21 + 3 x 8 cards are gone: a stub of 7 is short of 9, but 7 + 3 is not. The first burn was card 21.
    hand = deal_out(7)
    assert hand.common is None
    assert seventh_cards(hand) == [46, 47, 48, 49, 50, 51, 21]


def test_a_stub_of_two_more_than_the_players_is_dealt_as_usual():
    # 24 + 3 x 7 cards are gone, leaving 7 for 5 players.
    assert seventh_cards(deal_out(8, {3: 2, 6: 1})) == [46, 47, 48, 49, 50]


@pytest.mark.parametrize(
    ("folds", "common"),
    [
        ({}, True),  # S = 1, k = 8
        ({6: 5}, True),  # S = 1, k = 3
        ({6: 6}, False),  # S = 1, k = 2
        ({3: 1, 6: 1}, True),  # S = 4, k = 6
        ({3: 1, 6: 2}, False),  # S = 4, k = 5
    ],
)
def test_a_common_card_is_dealt_when_even_the_burns_are_too_few(folds, common):
    hand = deal_out(8, folds)
    assert (hand.common is not None) == common
    assert {len(hand.seats[seat].cards) for seat in hand.live} == {6 if common else 7}


def test_the_common_card_is_face_up_and_belongs_to_every_hand():
    hand = deal_out(8)
    assert public_view(hand).common == hand.common
    assert all(hand.common in hand.cards_of(seat) for seat in range(8))


def test_after_a_common_card_the_same_player_opens_as_on_sixth_street():
    for shift in range(0, 52, 3):
        hand = deal_out(8, deck=DECK[shift::2] + DECK[shift + 1 :: 2] + DECK[:shift])
        sixth, seventh = [event.seat for event in hand.events if isinstance(event, Opened)][-2:]
        assert sixth == seventh


def test_cards_read_with_a_ten_and_a_suit_symbol():
    assert label(*from_codes("KsTh2c??Ad")) == "K♠ 10♥ 2♣ ?? A♦"
