"""The parts that only made games have."""

import pytest

from bot.poker.cards import DECK, from_codes, label
from bot.poker.events import DealtExtra
from bot.poker.games import Game
from bot.poker.hand import advance, start
from bot.poker.holding import Holding, pot_shares
from bot.poker.odds import chances
from bot.poker.redaction import player_view, public_view
from bot.poker.traits import DEALS, Traits
from bot.poker.view import Phase
from bot.ui.text.narration import Narrator, holding_name
from bot.ui.text.words import Words
from tests.poker.rigging import Rigged, rules, showing


def held(game, hole, up):
    traits, hole = Game(game).traits, from_codes(hole)
    return Holding(hole + from_codes(up), hole, traits.wild, traits.low_hole_wild)


def result(played):
    return Narrator(Words(), played.hand.rules, "ABCD").pots(played.hand.events)


@pytest.mark.parametrize(
    ("game", "hole", "up", "name"),
    [
        ("7D.H.l", "3c8dKs", "3h9c9d9s", "five nines"),
        ("7D.H.l", "3c8d2s", "3h9c9d9s", "four nines"),
        ("7D.H.l", "AcKd", "Ah", "three aces"),
        ("7D.H.wQs", "QsQd", "7c", "a pair of queens"),
        ("7D.H.wQs", "QhAd", "Ac", "a pair of aces"),
        ("7D.H.wJhJsKh", "JhJsJd", "KhKs", "four kings"),
        ("7D.L.wK", "KcAd3d", "4s7h7cQd", "7-4-3-2-A low"),
        ("5U.L.wK", "Kc", "AdAc2s3h", "a pair of aces"),
        ("7D.H8.wK", "KcAd3d", "4d7dQcQs", "a flush, ace high / 7-4-3-2-A low"),
        ("7D.H8.wK", "KcAd3d", "9s9hQcQs", "a full house, queens full of nines"),
    ],
)
def test_what_a_hand_makes(game, hole, up, name):
    assert holding_name(Words(), Game(game), held(game, hole, up)) == name


def test_a_wild_spade_in_the_hole_counts_as_printed_and_no_other_wild_card_is_a_spade():
    game = "7D.HC.w2"
    hands = [held(game, "2s2c2d", "2hAcAdAh"), held(game, "3s4c9d", "JhKc7d8h")]
    assert pot_shares(Game(game), hands) == [0.5, 0.5]


def test_a_wild_card_stands_for_another_card_in_each_half():
    played = Rigged(rules(Game("7D.H8.wQs")), "QsAd 3d4d7dTc Th", "KsKc 9h9c5s6s Jc").call_down()
    assert [line.partition(". ")[2] for line in result(played)] == ["Wild: Q♠ as K♦.", "Wild: Q♠ as 2."]


def test_a_wild_card_that_plays_as_printed_is_not_explained():
    played = Rigged(rules(Game("7D.L.w23")), "3sAd 2c5d8cKc Kh", "QsQc 9h9c5s6s Jc").call_down()
    assert result(played) == ["A wins 12 with 8-5-3-2-A low: 8♣ 5♦ 3♠ 2♣ A♦."]


def test_a_low_hole_card_is_wild_for_its_owner_alone_and_the_last_card_can_change_it():
    played = Rigged(rules(Game("7D.H.l")), "3c8d 3h9c9d9s 2s", "KcKd 3dKh7s6s Qc").call_until(6)
    assert [player_view(played.hand, seat).holding.own_wild for seat in (0, 1)] == [(3,), (13,)]
    assert [public_view(played.hand).holding(seat).own_wild for seat in (0, 1)] == [(), ()]
    assert played.call_down().payments == [(1, 12)]
    assert result(played)[0].startswith("B wins 12 with four kings")


def test_a_board_does_not_count_its_owners_low_hole_card():
    played = Rigged(rules(Game("7D.H.l")), "3c8d 3h3s", "AcAd 4h4s").call_until(4)
    assert played.opened.seat == 1


def test_a_low_board_counts_its_wild_cards_but_a_door_card_is_as_printed():
    played = showing(rules(Game("7D.L.wK")), "Kc 5d", "4c 6d")
    assert [played.call_until(street).opened.seat for street in (3, 4)] == [0, 0]


@pytest.mark.parametrize("game", ["7U.H", "7U.H.w9"])
def test_five_up_cards_make_no_straight_or_flush_for_who_opens(game):
    assert showing(rules(Game(game)), "2c3c4c5c6c", "7d7hJsQdKs").call_until(7).opened.seat == 1


@pytest.mark.parametrize("deal", DEALS)
def test_the_first_two_rounds_have_the_small_bet_and_each_card_has_its_face(deal):
    traits = Traits(deal)
    played = Rigged(rules(Game.of(traits, "Ours")), "", "")
    bets = [played.call_until(street).options.totals[0] for street in traits.streets]
    assert bets == [20, 20] + [40] * (len(bets) - 2)
    faces = "".join("D" if label(card) == "??" else "U" for card in public_view(played.hand).seats[0].cards)
    assert faces == deal.replace(" ", "")


def test_the_last_street_brings_no_extra_card_though_it_is_dealt_up():
    played = Rigged(rules(Game("5U.H.x4")), "Ac 4c2d 7h8h4d", "Kc 9c9dTsJs").call_down()
    assert played.events(DealtExtra) == [DealtExtra((0,), ())]


def test_only_seven_cards_with_extra_ones_seat_fewer_than_eight():
    seats = [(Traits(deal).most_players, Traits(deal, extra_card_for=4).most_players) for deal in DEALS]
    assert seats == [(8, 7), (8, 7), (8, 8), (8, 8), (8, 8)]


@pytest.mark.parametrize("deal", DEALS)
def test_a_full_table_is_dealt_to_the_end_with_every_extra_card(deal):
    traits = Traits(deal, extra_card_for=4)
    deck, doors = [card for card in DECK if label(card)[0] != "4"], traits.most_players * deal.index("U")
    deck[doors:doors] = from_codes("4c4d4h4s")
    hand = advance(start(rules(Game.of(traits)), [1] * traits.most_players), tuple(deck))
    while hand.phase is not Phase.OVER:
        assert sum(chances(public_view(hand)).values()) == pytest.approx(1)
        hand = advance(hand, tuple(deck))
    assert [len(hand.cards_of(seat)) - traits.last_street for seat in range(5)] == [1, 1, 1, 1, 0]
    assert (hand.common is not None) == (traits.last_street > 5)
