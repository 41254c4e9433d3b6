"""The cases that the comparison with PokerKit leaves out, each played to its result."""

from bot.poker.refusal import HandReason
from tests.poker.rigging import (
    HI_LO,
    NO_LIMIT,
    PLAIN_BOARDS,
    Rigged,
    deal_out,
    fifth_street,
    plain,
    rules,
    showing,
)

# Best to worst. The first has the low door card.
HANDS = ("AsAh2c AdAc9d9h", "KsKh5c Kd8d7hJc", "3h4h6c Qs7dTh2d")


def test_low_card_all_in_for_the_ante():
    assert Rigged(rules(), *HANDS, stacks=[1, 100, 100]).play("fold").hand.stacks == (3, 99, 99)


def test_short_bring_in():
    game = Rigged(rules(), *HANDS, stacks=[3, 100, 100]).call_down()
    assert game.hand.stacks == (9, 100, 94)


def test_short_all_in_in_limit():
    # The all-in of 7 is completed to 20, not raised to 27.
    game = Rigged(rules(), *HANDS, stacks=[8, 100, 100]).play("7 20 call").call_down()
    assert game.hand.stacks == (24, 105, 79)


def test_opening_all_in_under_the_minimum_in_big_bet():
    game = fifth_street(rules(structure=NO_LIMIT), 500, 7, 500).play("check 7")
    assert game.span == (27, 500)
    assert game.play("call").options.barred is HandReason.NOT_REOPENED


def test_all_in_that_adds_less_than_the_minimum_bet_after_a_raise_of_the_bring_in():
    game = plain(rules(structure=NO_LIMIT), 500, 500, 37).play("post 20 36 call")
    assert game.options.barred is HandReason.NOT_REOPENED


def test_a_short_all_in_after_others_that_added_up_to_a_full_raise():
    boards, stacks = (*PLAIN_BOARDS, "6c Ts 5d 2d"), [1000, 161, 201, 211, 1000]
    game = showing(rules(structure=NO_LIMIT), *boards, stacks=stacks).play("100 160 200 210 call")
    assert (game.options.seat, game.span) == (0, (310, 999))


def test_minimum_bet_equal_to_the_bring_in():
    game = plain(rules(structure=NO_LIMIT, post=5, bet=5), 101, 101).play("post")
    assert game.span == (10, 100)
    assert game.play("call").span == (5, 95)


def test_hi_lo_side_pot_whose_players_have_no_low_while_an_outsider_has_one():
    only_low, best_high = "As3c2c 5c7h9cQs", "8c8h8s 5d2hTcJs"
    second_high, nothing = "KcKd6s 9h8d4hTd", "4c7c2s 9dJh3dQh"
    table = rules(HI_LO, NO_LIMIT)
    game = Rigged(table, only_low, best_high, second_high, nothing, stacks=[100, 300, 500, 500])
    assert game.play("99 299 499 call").hand.stacks == (200, 800, 400, 0)


def test_deck_short_with_seven_or_fewer_left():
    hand = deal_out(8, {6: 1})
    assert len(hand.live) == 7
    assert hand.common is not None
    assert all(hand.common not in seat.cards for seat in hand.seats)


def test_open_pair():
    game = showing(rules(), "2c2d", "3cKs").call_until(4).play("40 80 fold")
    assert game.hand.stacks == (954, 1046)


def test_odd_chips():
    game = Rigged(rules(), "Ah2h3d KdQcJc9s", "As2d3h KcQdJd9h", "????Td").play("post call fold")
    assert game.call_down().hand.stacks == (1000, 1001, 999)
