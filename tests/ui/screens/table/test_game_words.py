"""What the seat, the panel, the DM and the guides say of each game."""

import pytest

from bot.poker.actions import CALL
from bot.poker.cards import DECK, from_codes, label
from bot.poker.games import Game as Variant
from bot.poker.rules import Rules
from bot.storage.league.stats import Totals
from bot.table.requests import Choose, Expire, PickGame
from bot.table.settings import MIXED_GAMES, Lineup, Overrides, Settings
from bot.table.views import table_view
from bot.table.waits import current_wait
from bot.ui.screens.help.guide import help_screen
from bot.ui.screens.help.hand_ranks import hand_ranks
from bot.ui.screens.help.rulebook import rules_screen
from bot.ui.screens.message import Menu
from bot.ui.screens.records.stats import stats_screen
from bot.ui.screens.table.own_cards import hole_card_dm
from bot.ui.screens.table.panel import panel
from bot.ui.text.game_words import aim_of
from bot.ui.text.words import LANGUAGES, Words
from tests.table.game import Game
from tests.ui.screens.seated import content_of, seat_of, words_on

ANN, BOB = 1, 2


def dealt(lineup, top=""):
    """Bob is dealt to first."""
    game, top = Game.of(2, Settings(Lineup(lineup)), names=["Ann", "Bob"]), from_codes(top)
    game.deal(top + tuple(card for card in DECK if card not in top))
    return game


def panel_of(game):
    return panel(table_view(game.table), ends_at=0, pictures=True, chances={})


def everywhere(game):
    dm = hole_card_dm(Words(), content_of(game.table, ANN).private)
    seat = seat_of(game.table, ANN)
    return f"{words_on(seat)}\n{seat.picture.scene.rule}", words_on(panel_of(game)), dm.text


def menus_on(screen):
    return [block for block in screen.blocks if isinstance(block, Menu)]


@pytest.mark.parametrize("variant", [each for each in Variant if each not in MIXED_GAMES])
def test_the_rule_of_a_home_game_is_in_view_on_every_street_and_every_picture_draws(variant):
    game, rule = dealt(variant), aim_of(Words(), variant)
    while running := game.table.running:
        seat, *others = everywhere(game)
        assert all(rule.lower() in shown.lower() for shown in others)
        on_a_seat = "wild: queens" if variant is Variant.QUEEN and running.hand.street > 3 else rule.lower()
        assert on_a_seat in seat.lower()
        assert on_a_seat in words_on(seat_of(game.table, ANN, pictures=False)).lower()
        game.act(CALL)
    assert panel_of(game).picture.png()
    assert seat_of(game.table, ANN).picture.png()


def test_the_present_wild_rank_is_in_view_and_marked():
    game = dealt("queen", "2c3c 4d5d 9hQs Kc 7s8s")
    assert all("Wild: queens" in shown and "and sevens" not in shown for shown in everywhere(game))
    game.act(CALL)
    game.act(CALL)
    assert all("Wild: queens and sevens" in shown for shown in everywhere(game))
    assert panel_of(game).picture.scene.wild == seat_of(game.table, ANN).picture.scene.wild == (12, 7)


def test_an_extra_card_stands_with_the_hole_cards_and_face_down_for_the_others():
    game = dealt("baseball", "AcAd KcKd 8h4h 2s Tc 6s7s")
    game.act(CALL)
    game.act(CALL)
    assert label(*seat_of(game.table, ANN).picture.scene.cards) == "A♦ K♦ 2♠ 4♥ 7♠"
    ann = panel_of(game).picture.scene.rows[1]
    assert (label(*ann.cards), ann.extra) == ("?? ?? ?? 4♥ 7♠", 1)


def test_the_result_counts_the_wild_cards():
    game = dealt("deuces", "5c2c 6dAd 9hAh 3c TsKs 3d JdQd 3h 4h8c 3s Kc7s")
    game.call_down()
    assert "with three aces: A♥ A♦ 2♣ K♠ Q♦. Wild: 2♣ as A." in words_on(panel_of(game))
    for player in (ANN, BOB):
        seat = seat_of(game.table, player)
        assert "Wild: 2♣ as A." in words_on(seat)
        assert "three aces" in words_on(seat) + seat.picture.scene.best_hand


def test_each_winners_wild_cards_stand_under_their_own_line():
    game = dealt("5U.HL.wQ", "QcQd Kc2d Tc Kd3h Th Ks4s Ts 9h7c")
    game.call_down()
    for player, first, second in ((ANN, "Q♦ as A", "Q♣ as K"), (BOB, "Q♣ as K", "Q♦ as A")):
        own, _, rivals = words_on(seat_of(game.table, player)).partition(" wins ")
        assert (first in own, second in own, second in rivals) == (True, False, True)


def test_both_seats_say_which_spade_won():
    game = dealt("5U.HC", "2c3s Kc2d Tc Kd3h Th Ks4s Ts 9h7c")
    game.call_down()
    assert "Ann wins 6 with the three of spades in the hole." in words_on(seat_of(game.table, BOB))
    assert "6 with the three of spades in the hole." in words_on(seat_of(game.table, ANN))


def test_a_board_that_a_wild_card_makes_the_best_is_named():
    game = dealt("deuces", "3c4c 5d6d Js7s Kc Qd2c")
    game.act(CALL)
    game.act(CALL)
    assert "Ann acts first: a pair of sevens is the best hand showing." in words_on(panel_of(game))
    assert "Your board is best: a pair of sevens." in words_on(seat_of(game.table, ANN))


@pytest.mark.parametrize("variant", Variant)
def test_the_first_street_says_once_what_the_game_is_played_for(variant):
    game, aim = dealt(variant), aim_of(Words(), variant).lower()
    assert [shown.lower().count(aim) for shown in everywhere(game)[:2]] == [1, 1]


def test_the_chooser_has_a_menu_with_each_rule_and_everyone_is_told_the_choice():
    game = Game.of(2, Settings(Lineup.CHOICE), names=["Ann", "Bob"])
    _twists, menu = menus_on(seat_of(game.table, ANN))
    assert [option.value for option in menu.options] == list(Variant)
    assert menu.options[1].description == "Lowest hand wins"
    assert (menus_on(seat_of(game.table, BOB)), menus_on(panel_of(game))) == ([], [menu])
    assert "Ann chooses the next game" in words_on(seat_of(game.table, BOB))
    game.do(PickGame(ANN, Variant.DEUCES, 0))
    for shown in (seat_of(game.table, BOB), panel_of(game)):
        assert "Ann chose Deuces Wild: twos are wild" in words_on(shown)
        assert words_on(shown).count("twos are wild") == 1
        assert menus_on(shown) == []
    for _ in range(2):
        game.deal()
        game.call_down()
    game.do(Expire(current_wait(game.table)))
    assert "Bob did not choose, so the game is Deuces Wild" in words_on(panel_of(game))


def test_a_table_that_is_too_full_for_its_game_says_what_it_deals():
    game = Game.of(8)
    game.do(Choose(Overrides(Lineup.BASEBALL)))
    assert "Baseball is for at most 7 players, so Stud is dealt" in words_on(panel_of(game))


def test_help_and_rules_follow_the_game():
    soko, baseball = (
        words_on(help_screen(Words(), Rules(each))) + words_on(hand_ranks(Words(), each))
        for each in (Variant.SOKO, Variant.BASEBALL)
    )
    for said in ("one hidden card and one face up", "come face up, with betting", "first three cards"):
        assert said in soko
    assert soko.index("♠ two pair") < soko.index("♣ four-card flush") < soko.index("♠ a pair")
    assert baseball.index("five of a kind") < baseball.index("straight flush")
    settings = Settings(Lineup.CHOICE, games=(Variant.RAZZ, Variant.SOKO), hands_each=3)
    assert "in 20 seconds, from: Razz, Sökö. Each lasts 3 hands." in words_on(
        rules_screen(Words(), settings, None)
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_statistics_of_every_game_fit_one_message(language):
    totals = Totals(10**6, -(10**9), 10**6, 10**6, 10**6, 10**9)
    assert len(words_on(stats_screen(Words(language), "Ann", dict.fromkeys(Variant, totals), []))) < 500
