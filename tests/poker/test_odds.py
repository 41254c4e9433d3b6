import pytest

from bot.poker import odds
from bot.poker.cards import DECK, from_codes
from bot.poker.hand import advance, deal, start
from bot.poker.holding import Holding, pot_shares
from bot.poker.odds import chances
from bot.poker.redaction import public_view
from bot.poker.rest_of_hand import ends_with_common_card
from tests.poker.rigging import HI_LO, RAZZ, STUD, deal_out, rules

WHEEL, OTHER_WHEEL, TRIPS, KINGS = map(from_codes, ("Ac2c3d4d5h", "Ad2d3h4h5s", "9c9d9hJsQs", "KcKd8h7s6s"))


def all_in(game, *hands):
    """The view once these cards are dealt to players who are all-in for the ante."""
    held = [from_codes(codes) for codes in hands]
    hand = deal(start(rules(game), [1] * len(held)), [cards[:3] for cards in held])
    for place in range(3, len(held[0])):
        hand = deal(hand, [cards[place : place + 1] for cards in held])
    return public_view(hand)


@pytest.mark.parametrize(
    ("game", "hands", "shares"),
    [
        (STUD, [KINGS, TRIPS], [0, 1]),
        (STUD, [WHEEL, OTHER_WHEEL, TRIPS], [0.5, 0.5, 0]),
        (RAZZ, [KINGS, TRIPS], [1, 0]),
        (HI_LO, [KINGS, TRIPS], [0, 1]),
        (HI_LO, [WHEEL, TRIPS], [1, 0]),
        (HI_LO, [WHEEL, OTHER_WHEEL, from_codes("9c9d9hJsJc")], [0.25, 0.25, 0.5]),
    ],
)
def test_pot_shares(game, hands, shares):
    assert pot_shares(game, [Holding(cards) for cards in hands]) == shares


# The draw wins with any of the 9 hearts among 40 unseen cards. One card cannot lift a lone pair past that.
FLUSH_DRAW = ("2h5h9hJh3c7d", "AsAdKcQd8s4c")


def test_chances_with_one_card_to_come_are_exact():
    assert chances(all_in(STUD, *FLUSH_DRAW)) == pytest.approx({0: 9 / 40, 1: 31 / 40})


def test_sampled_chances_are_close_and_the_same_every_time(monkeypatch):
    monkeypatch.setattr(odds, "RUN_OUTS", 40 * 39 - 1)
    view = all_in(STUD, *FLUSH_DRAW)
    assert chances(view)[0] == pytest.approx(9 / 40, abs=0.035)
    assert chances(view) == chances(view)


def test_chances_with_every_card_dealt_are_the_result():
    assert chances(all_in(STUD, "2h5h9hJh3c7dKh", "AsAdKcQd8s4cAc")) == {0: 1, 1: 0}


@pytest.mark.parametrize("folds", [{}, {3: 1}, {3: 2}, {4: 2}, {5: 2}, {5: 3}, {3: 1, 5: 1}])
def test_the_common_card_is_foreseen(folds):
    foreseen = ends_with_common_card(public_view(deal_out(8, folds, until=6)))
    assert foreseen == (deal_out(8, folds).common is not None)


def test_eight_players_all_in_share_one_last_card():
    hand = start(rules(), [1] * 8)
    while hand.street < 6:
        hand = advance(hand, DECK)
    held = [seat.cards for seat in hand.seats]
    last_cards = set(DECK).difference(*held)
    outcomes = [pot_shares(STUD, [Holding((*cards, common)) for cards in held]) for common in last_cards]
    expected = {seat: sum(shares[seat] for shares in outcomes) / 4 for seat in range(8)}
    assert chances(public_view(hand)) == pytest.approx(expected)
