"""A hand in words."""

import pytest

from bot.poker.best_hand import best_hand
from bot.poker.cards import from_codes, label
from bot.poker.holding import Holding
from bot.poker.ranking import Ranking
from bot.poker.record import record_of
from bot.poker.redaction import seen_by
from bot.ui.text.hand_by_street import tell
from bot.ui.text.narration import hand_name, holding_name
from bot.ui.text.words import Words
from tests.poker.rigging import HI_LO, NO_LIMIT, RAZZ, Rigged, deal_out, plain, rules, showing

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal")
KINGS, LOW = "KcKd6s Ah8d4hTd", "As2c3c 5c7h9cQs"


def story(hand, viewer=None):
    return dict(tell(Words(), seen_by(record_of(hand), viewer), NAMES))


@pytest.mark.parametrize(
    ("ranking", "cards", "name"),
    [
        ("high", "Ac9d7h4s2c", "ace high"),
        ("high", "6c6d7h4s2c", "a pair of sixes"),
        ("high", "9c9dThTsAc", "two pair, tens and nines"),
        ("high", "QcQdQh4s2c", "three queens"),
        ("high", "Ac2d3h4s5c", "a straight, five high"),
        ("high", "Jc9c7c4c2c", "a flush, jack high"),
        ("high", "2c2d2hKsKc", "a full house, twos full of kings"),
        ("high", "8c8d8h8s2c", "four eights"),
        ("high", "Ac2c3c4c5c", "a straight flush, five high"),
        ("high", "AcKcQcJcTc", "a royal flush"),
        ("low", "Ac2d3h7sTc", "10-7-3-2-A low"),
        ("low", "AcAd3h7sTc", "a pair of aces"),
    ],
)
def test_hands_are_named(ranking, cards, name):
    assert hand_name(Words(), best_hand(Ranking(ranking), from_codes(cards))) == name


def test_a_hi_lo_holding_names_its_low_only_if_it_has_one():
    assert holding_name(Words(), HI_LO, Holding(from_codes(LOW))) == "ace high / 7-5-3-2-A low"
    assert holding_name(Words(), HI_LO, Holding(from_codes(KINGS))) == "a pair of kings"


def test_a_street_is_told_with_only_the_readers_own_down_cards():
    hand = Rigged(rules(), KINGS, LOW).play("post 20 40 fold").hand
    assert story(hand, viewer=0) == {
        "Third street": [
            "The antes come to 2.",
            "Ann (K♣ K♦) 6♠ · Bo (?? ??) 3♣",
            "Bo must bring it in: 3♣ is the lowest card showing.",
            "Bo brings in 5.",
            "Ann completes to 20.",
            "Bo raises to 40.",
            "Ann folds.",
            "Bo takes back 20 that nobody matched.",
        ],
        "Result": ["Bo wins 42."],
    }


def test_razz_explains_its_bring_in_and_opener_the_other_way_round():
    told = story(showing(rules(RAZZ), "Kc2d", "Ks3d").call_until(4).hand)
    assert (
        "Bo must bring it in: K♠ is the highest card showing. The suit breaks the tie."
        in told["Third street"]
    )
    assert "Ann acts first: K♣ 2♦ is the lowest hand showing." in told["Fourth street"]


def test_an_all_in_low_card_is_explained():
    line = story(plain(rules(), 1, 100, 100).hand)["Third street"][-1]
    assert line == "Ann shows the lowest card, 2♣, but is all-in, so Bo may bring it in or fold."


def test_an_open_pair_is_announced():
    line = story(showing(rules(), "2c2d", "3cKs").call_until(4).hand)["Fourth street"][-1]
    assert line.endswith("anyone may bet or raise the double bet of 40.")


def test_the_common_card_is_explained():
    hand = deal_out(8)
    assert f"{label(hand.common)} is a common card" in story(hand)["Seventh street"][0]


def test_a_mucked_hand_is_not_given_away_by_naming_the_kicker_that_beat_it():
    told = story(Rigged(rules(), KINGS, "KsKh2c Qd9d3h5s").call_down().hand)
    assert told["Seventh street"][-2:] == ["Ann shows K♣ K♦ 6♠ A♥ 8♦ 4♥ 10♦.", "Bo mucks."]
    assert told["Result"] == ["Ann wins 12 with a pair of kings: K♦ K♣ A♥ 10♦ 8♦."]


def test_halves_and_side_pots_are_told_pot_by_pot():
    game = Rigged(rules(HI_LO, NO_LIMIT), LOW, KINGS, "KsKh4d Qd9d3hJs", stacks=[11, 51, 51])
    result = story(game.play("10 50 call").hand)["Result"]
    assert result[:3] == [
        "Main pot (33): as much as Ann, all-in, could match.",
        "Bo wins 17 for high with a pair of kings: K♦ K♣ A♥ 10♦ 8♦. The kicker A♥ decides.",
        "Ann wins 16 for low with 7-5-3-2-A low: 7♥ 5♣ 3♣ 2♣ A♠.",
    ]
    assert result[3] == "Side pot 1 (80): bets beyond the all-in of Ann."
    assert result[4].startswith("Bo wins 80 with a pair of kings")
    assert result[5].endswith("so high takes it all.")
