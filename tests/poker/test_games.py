"""The rules in which the games of dealer's choice differ from Stud."""

import pytest

from bot.poker.cards import DECK, UNKNOWN, from_codes, label
from bot.poker.events import DealtExtra, Mucked
from bot.poker.games import Game
from bot.poker.hand import advance, start
from bot.poker.holding import Holding, pot_shares
from bot.poker.odds import chances
from bot.poker.ranking import SCORERS, Ranking
from bot.poker.record import record_of
from bot.poker.redaction import player_view, public_view, seen_by
from bot.ui.text.hand_by_street import tell
from bot.ui.text.narration import Narrator
from bot.ui.text.words import Words
from tests.poker import slow_evaluator
from tests.poker.rigging import Rigged, rules, showing


def result(played):
    return Narrator(Words(), played.hand.rules, "ABCD").pots(played.hand.events)


@pytest.mark.parametrize("game", Game)
def test_the_rankings_agree_with_a_slow_evaluator(game):
    assert slow_evaluator.disagreements(game, 200) == []


def test_the_rankings_of_random_games_agree_with_it_too():
    assert slow_evaluator.disagreements_in_random_games(1500) == []


@pytest.mark.long
def test_they_agree_on_a_hundred_thousand_hands():
    assert slow_evaluator.disagreements_in_random_games(100_000, seed=1) == []


def test_the_slow_evaluator_notices_a_wrong_ranking(monkeypatch):
    monkeypatch.setitem(SCORERS, Ranking.SOKO, SCORERS[Ranking.HIGH])
    assert slow_evaluator.disagreements(Game.SOKO, 50)


@pytest.mark.parametrize(
    ("game", "first", "second", "share"),
    [
        (Game.SOKO, "KsQs7s3sKd", "9c9d4h4c2s", 0),
        (Game.SOKO, "5c6d7h8s2d", "AcAdKhQc9s", 1),
        (Game.SOKO, "7s5s3s2s9d", "AcKdQhJs9c", 1),
        (Game.SOKO, "Ac2d3h4sKd", "2c3d4h5s9d", 0),
        (Game.SOKO, "5c6d7h8s8d", "5d6c7s8hJd", 0),
        (Game.FIVE_CARD, "5c6d7h8s2d", "AcAdKhQc9s", 0),
        (Game.DEUCES, "2cAhJh8h4h", "AdKdJd8d4d", 0.5),
        (Game.DEUCES, "2c2d3h3s3c", "AsKsQsJsTs", 1),
        (Game.BASEBALL, "3c3d9h9s3h", "AsAhAdAc9c", 0.5),
        (Game.HI_LO_ANY, "AsAhKdKcQc", "KsKhQdQhJs", 1),
    ],
)
def test_which_hand_wins(game, first, second, share):
    held = [Holding(from_codes(codes), wild=game.traits.wild) for codes in (first, second)]
    assert pot_shares(game, held) == [share, 1 - share]


def test_with_any_low_the_highest_card_brings_in_the_lowest_board_opens_and_high_gets_the_odd_chip():
    played = Rigged(rules(Game.HI_LO_ANY), "AsAh Kd Kc9s9h 3c", "QsJh 2d Tc9d2s Js", "???? 5h")
    assert played.opened.seat == 0
    played.play("post call fold")
    assert played.opened.seat == 1
    assert played.call_down().payments == [(0, 7), (1, 6)]


@pytest.mark.parametrize(("game", "card", "seat"), [(Game.CHICAGO, "A♠", 0), (Game.LOW_CHICAGO, "2♠", 1)])
def test_in_chicago_the_ace_is_the_highest_spade_and_the_two_the_lowest(game, card, seat):
    played = Rigged(rules(game), "As3d 4c9dJh7c 8h", "KdKh Kc5d6hTc 2s").call_down()
    assert played.payments == [(1, 6), (seat, 6)]
    assert result(played)[1].endswith(f"est spade in the hole: {card}.")


def test_an_up_card_is_no_spade_in_the_hole_and_a_hand_that_wins_neither_half_is_mucked():
    played = Rigged(rules(Game.CHICAGO), "Ks3d AdAh9c7c 8h", "2d4h As5d9hTc Qs").call_down()
    assert played.payments == [(0, 6), (0, 6)]
    assert played.events(Mucked) == [Mucked(1)]


def test_a_side_pot_without_a_spade_in_the_hole_goes_to_high():
    cards = "As3d 2c9dJh7c 8h", "KdKh Kc5d6hTc 2d", "QdQh Qc5c6sTd 2h"
    played = Rigged(rules(Game.CHICAGO), *cards, stacks=[6, 100, 100]).play("post 20 call").call_down()
    assert played.payments == [(1, 9), (0, 9), (1, 30)]
    assert result(played)[-1] == "Nobody in this pot has a spade in the hole, so high takes it all."


@pytest.mark.parametrize("game", [Game.CHICAGO, Game.QUEEN])
def test_the_common_card_is_neither_a_hole_card_nor_an_up_card(game):
    deck, queen = [card for card in DECK if label(card) != "Q♠"], from_codes("Qs")[0]
    deck.insert(24, queen)
    hand = start(rules(game), [1] * 8)
    while hand.street < 7:
        before, hand = hand, advance(hand, tuple(deck))
    assert (hand.common, hand.wild) == (queen, before.wild)
    assert [len(hand.holding(seat).hole) for seat in hand.live] == [2] * 8


def test_five_card_stud_has_two_small_bets_and_two_big_ones_and_no_open_pair():
    played = Rigged(rules(Game.FIVE_CARD), "As 2c2d9h8h", "Ks 7c5d4h3h")
    assert label(*public_view(played.hand).seats[0].cards) == "?? 2♣"
    bets = {street: tuple(played.call_until(street).options.totals) for street in range(2, 6)}
    assert bets == {2: (20,), 3: (20,), 4: (40,), 5: (40,)}
    assert played.call_down().payments == [(0, 12)]


@pytest.mark.parametrize(("game", "opener"), [(Game.SOKO, 1), (Game.FIVE_CARD, 0)])
def test_a_soko_board_can_show_a_four_card_flush(game, opener):
    assert Rigged(rules(game), "?? AcAd9h8h", "?? 7s5s4s2s").call_until(5).opened.seat == opener


def test_a_wild_door_card_brings_in_by_its_printed_rank_and_counts_on_later_boards():
    played = showing(rules(Game.DEUCES), "Ac Kd Kh Qd", "2c 7d 8d 9d")
    assert [played.call_until(street).opened.seat for street in (3, 4, 5, 6)] == [1, 1, 0, 0]


def test_a_result_says_what_each_wild_card_stood_for():
    played = Rigged(rules(Game.DEUCES), "2cAh Jh8h4h9c 6d", "KdKc Qs9d7s5c 3d").call_down()
    assert result(played) == ["A wins 12 with a flush, ace high: A♥ 2♣ J♥ 8♥ 4♥. Wild: 2♣ as K♥."]


def test_the_odd_chip_goes_by_the_printed_cards():
    cards = "2sKh QcJdTh4c 5d", "AcKd QdJcTs4d 5c", "3c3d 9h6s"
    played = (
        Rigged(rules(Game.DEUCES, ante=1, post=4), *cards).play("post call call").play("check check fold")
    )
    assert played.call_down().payments == [(1, 8), (0, 7)]


@pytest.mark.parametrize(
    ("up_cards", "wild"),
    [
        ("5cQc7c", (12, 7)),
        ("5cQc7c 9cQd4c", (12, 4)),
        ("Qc7cQd", (12,)),
        ("QcQd8c9c", (12, 8)),
        ("5c", (12,)),
    ],
)
def test_the_rank_after_the_latest_queen_is_wild(up_cards, wild):
    assert Game.QUEEN.traits.wild_ranks(from_codes(up_cards)) == wild


def test_a_folded_queen_still_counts_and_so_does_the_next_streets_first_card():
    played = showing(rules(Game.QUEEN), "2c 7d", "9c 8d", "Qc")
    assert played.hand.wild == (12,)
    assert played.play("post call fold").hand.wild == (12, 7)
    story = tell(Words(), seen_by(record_of(played.hand), None), "ABC")
    assert "Wild: queens." in story[0][1]
    assert "Wild: queens and sevens." in story[1][1]


def test_a_last_card_dealt_face_up_after_an_all_in_does_not_change_the_wild_rank():
    played = Rigged(rules(Game.QUEEN), "AcAd 2c3d8hQc 5s", "KcKd 4c9d6hQd 7s", stacks=[1, 1])
    assert played.hand.wild == (12,)


def test_extra_cards_follow_the_street_with_no_burn_and_stay_secret():
    top = from_codes("AcAdAh KcKdKh 4c8d4h 2c2d 5s 7c7d7h")
    deck = top + tuple(card for card in DECK if card not in top)
    hand = advance(start(rules(Game.BASEBALL), [100] * 3), deck)
    assert DealtExtra((0, 2), ()) in hand.events
    assert [label(*player_view(hand, seat).hole_cards) for seat in range(3)] == [
        "A♣ K♣ 2♣",
        "A♦ K♦",
        "A♥ K♥ 2♦",
    ]
    assert public_view(hand).seats[0].cards == (UNKNOWN, UNKNOWN, top[6], UNKNOWN)
    hand = advance(advance(start(rules(Game.BASEBALL), [1] * 3), deck), deck)
    assert [label(*seat.board) for seat in hand.seats] == ["4♣ 7♣", "8♦ 7♦", "4♥ 7♥"]


def test_a_baseball_hand_can_reach_eleven_cards_and_a_four_in_the_hole_earns_none():
    played = Rigged(rules(Game.BASEBALL), "AcKd 4c2h 4d5h 4h7s 4s3c Jd", "AdKh QcQd8h8s 9c").call_down()
    assert result(played)[0].startswith("A wins 12 with five fours: 4♠ 4♥ 4♦ 4♣ 3♣. Wild: 3♣ as 4.")
    assert len(played.hand.seats[0].cards) == 11
    played = Rigged(rules(Game.BASEBALL), "4cKd 5c6h7sTs 4d", "AdKh QcQd8h8s 4h", stacks=[1, 1])
    assert played.events(DealtExtra) == []


def test_baseball_seats_seven():
    with pytest.raises(ValueError, match="2 to 7 players"):
        start(rules(Game.BASEBALL), [100] * 8)


def test_the_best_spade_left_is_sure_of_half():
    deck = from_codes("Ks2d 3c2h As9c")
    deck += tuple(card for card in DECK if card not in deck)
    hand = advance(start(rules(Game.CHICAGO), [1, 1]), deck)
    assert 0.5 < chances(public_view(hand))[0] < 0.9
