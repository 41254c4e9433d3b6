"""Lineups that change game: dealer's choice and a rotation, and games for fewer than eight."""

from dataclasses import replace

import pytest

from bot.opponents.levels import Level
from bot.poker.actions import CALL, FOLD
from bot.poker.betting import options
from bot.poker.games import Game as Variant
from bot.poker.refusal import Refusal
from bot.storage.saved_table import SavedTable, to_json
from bot.table.formats import Format
from bot.table.reasons import TableReason
from bot.table.requests import Choose, Configure, Expire, Join, Leave, PickGame, SetPlaying, StartPractice
from bot.table.seats import Player
from bot.table.settings import Lineup, Overrides, Settings
from bot.table.views import table_view
from bot.table.waits import WaitKind, current_wait
from tests.table.game import Game

CHOICE = Settings(Lineup.CHOICE)
STUD, RAZZ, SOKO, BASEBALL = Variant.STUD, Variant.RAZZ, Variant.SOKO, Variant.BASEBALL


def chooser(game):
    player = table_view(game.table).chooser
    return player and player.id


def pick(game, variant, player_id=None):
    game.do(PickGame(player_id or chooser(game), variant, game.table.hand_number))


def play(game, hands=1):
    dealt = []
    for _ in range(hands):
        assert chooser(game) is None
        game.deal()
        dealt.append(game.table.deal.hand.rules.game)
        while game.table.running:
            game.act(FOLD if options(game.table.deal.hand).can_fold else CALL)
    return dealt


def sit_down(game, player_id):
    game.do(Join(Player(player_id, f"Player {player_id}"), None, 10**9))
    game.do(SetPlaying(player_id, playing=True))


def test_every_game_is_a_lineup_under_its_own_name():
    assert [Lineup[variant.name].games for variant in Variant] == [(variant,) for variant in Variant]


def test_the_choice_passes_clockwise_and_lasts_an_orbit():
    game, choosers = Game.of(3, CHOICE), []
    for variant in (SOKO, BASEBALL, RAZZ, RAZZ):
        choosers.append(chooser(game))
        assert current_wait(game.table).clock == 20
        pick(game, variant)
        assert play(game, 3) == [variant] * 3
    assert choosers == [1, 2, 3, 1]


def test_the_admin_sets_the_menu_and_how_long_a_game_lasts():
    game = Game.of(3, replace(CHOICE, games=(RAZZ, SOKO), hands_each=1))
    assert table_view(game.table).playable == (RAZZ, SOKO)
    with pytest.raises(Refusal, match=TableReason.GAME_NOT_OFFERED):
        pick(game, STUD)
    pick(game, SOKO)
    assert (play(game), chooser(game)) == ([SOKO], 2)


def test_the_game_is_public_for_a_whole_wait_before_the_antes_so_anyone_may_sit_it_out():
    game = Game.of(3, CHOICE)
    pick(game, BASEBALL)
    view = table_view(game.table)
    assert (view.wait.kind, view.next_rules.game) == (WaitKind.NEXT_HAND, BASEBALL)
    game.do(SetPlaying(2, playing=False))
    assert (play(game, 2), game.table.seat(2).stack, chooser(game)) == ([BASEBALL] * 2, 400, 3)


def test_only_the_chooser_picks_and_only_once():
    game = Game.of(2, CHOICE)
    with pytest.raises(Refusal, match=TableReason.NOT_YOUR_CHOICE):
        pick(game, SOKO, 2)
    pick(game, SOKO)
    with pytest.raises(Refusal, match=TableReason.CHOICE_OVER):
        pick(game, RAZZ, 1)
    play(game, 2)
    with pytest.raises(Refusal, match=TableReason.CHOICE_OVER):
        game.do(PickGame(2, RAZZ, hand=0))


def test_without_a_pick_the_game_stays_and_the_choice_moves_on():
    game = Game.of(2, CHOICE)
    pick(game, SOKO)
    play(game, 2)
    game.do(Expire(current_wait(game.table)))
    assert (play(game, 2), chooser(game), game.table.seat(2).timeouts) == ([SOKO] * 2, 1, 0)


def test_a_game_that_no_longer_fits_ends_and_becomes_stud_unless_another_is_picked():
    game = Game.of(7, CHOICE)
    pick(game, BASEBALL)
    play(game)
    sit_down(game, 8)
    assert (chooser(game), BASEBALL in table_view(game.table).playable) == (2, False)
    game.do(Expire(current_wait(game.table)))
    assert play(game) == [STUD]


def test_a_newcomer_does_not_take_over_the_choice_but_a_chooser_who_sits_out_passes_it_on():
    game = Game.of(4, replace(CHOICE, hands_each=1))
    pick(game, RAZZ)
    game.do(SetPlaying(2, playing=False))
    play(game)
    wait = current_wait(game.table)
    game.do(SetPlaying(2, playing=True))
    assert (chooser(game), current_wait(game.table)) == (3, wait)
    game.do(Leave(3))
    assert chooser(game) == 4


def test_a_choice_outlasts_a_restart():
    game = Game.of(3, CHOICE)
    for step in (lambda: None, lambda: pick(game, SOKO), lambda: play(game, 3)):
        step()
        restored = SavedTable.model_validate_json(to_json(game.table)).restore(CHOICE)
        assert (restored.choice, current_wait(restored)) == (game.table.choice, current_wait(game.table))


def test_nobody_is_asked_when_there_is_one_game_to_choose_from():
    game = Game.of(8, replace(CHOICE, games=(RAZZ, BASEBALL)))
    assert (chooser(game), play(game)) == (None, [RAZZ])


def test_a_rotation_deals_the_admins_games_in_turn_and_passes_over_one_that_does_not_fit():
    settings = Settings(Lineup.ROTATION, games=(RAZZ, SOKO, BASEBALL), hands_each=2)
    game = Game.of(7, settings)
    assert play(game, 5) == [RAZZ, RAZZ, SOKO, SOKO, BASEBALL]
    wait = current_wait(game.table)
    sit_down(game, 8)
    assert current_wait(game.table) != wait
    assert play(game, 5) == [RAZZ, RAZZ, SOKO, SOKO, RAZZ]


def test_mixed_ignores_the_admins_list():
    game = Game.of(2, Settings(Lineup.MIXED, games=(SOKO,), hands_each=1))
    assert play(game, 7) == [STUD, STUD, RAZZ, RAZZ, Variant.HI_LO, Variant.HI_LO, STUD]


def test_a_baseball_table_seats_seven_and_the_rest_wait_until_it_deals_something_else():
    game = Game.of(8, Settings(Lineup.BASEBALL))
    assert (len(game.table.seats), len(game.table.waiting), play(game)) == (7, 1, [BASEBALL])
    game.do(Configure(Settings()))
    assert len(game.table.seats) == 8


def test_nobody_loses_a_seat_to_baseball_and_stud_is_dealt_until_it_fits():
    game = Game.of(8)
    game.do(Choose(Overrides(Lineup.BASEBALL)))
    sit_down(game, 9)
    assert play(game) == [STUD]
    game.do(Leave(1))
    assert (play(game), len(game.table.waiting)) == ([BASEBALL], 1)


def test_practice_refuses_more_opponents_than_its_game_seats_and_deals_a_lone_choosers_game_at_once():
    game = Game(Settings(Lineup.BASEBALL))
    game.table = replace(game.table, format=Format.PRACTICE)
    with pytest.raises(Refusal, match=TableReason.TOO_MANY_OPPONENTS):
        game.do(StartPractice(Player(1, "Ann"), 7, Level.EASY))
    game.table = replace(game.table, settings=CHOICE)
    game.do(StartPractice(Player(1, "Ann"), 7, Level.EASY))
    pick(game, SOKO, 1)
    assert current_wait(game.table).kind is WaitKind.DEAL_NOW
