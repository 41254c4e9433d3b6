"""Dealer's choice: the chooser's twist, how long a game lasts, and the pause before a hand."""

from dataclasses import replace

import pytest

from bot.poker.games import Game as Variant
from bot.poker.refusal import Refusal
from bot.storage.saved_table import SavedTable, to_json
from bot.table.reasons import TableReason
from bot.table.requests import Configure, Expire, PickGame, SetPlaying, SetTwist, Skip
from bot.table.settings import Lineup, Settings
from bot.table.twists import TWISTS, twisted
from bot.table.views import table_view
from bot.table.waits import WaitKind, current_wait
from tests.table.game import Game
from tests.table.test_choosing import CHOICE, RAZZ, SOKO, STUD, chooser, pick, play

JACKS = Variant("7D.H.wJ")


def call(game, variant, twist):
    game.do(PickGame(chooser(game), variant, game.table.hand_number, twist))


def go_on(game, *player_ids):
    for each in player_ids:
        game.do(Skip(each, game.table.hand_number))
    return current_wait(game.table).kind


def test_a_twist_is_public_before_the_antes_outlasts_a_restart_and_lasts_one_turn():
    game = Game.of(2, CHOICE)
    call(game, STUD, "J")
    view = table_view(game.table)
    assert (view.wait.kind, view.next_rules.game) == (WaitKind.NEXT_HAND, JACKS)
    assert SavedTable.model_validate_json(to_json(game.table)).restore(CHOICE) == game.table
    assert play(game, 2) == [JACKS] * 2
    game.do(Expire(current_wait(game.table)))
    assert play(game, 2) == [STUD] * 2


def test_adding_a_twist_keeps_the_clock_and_offers_only_games_that_take_it():
    game = Game.of(2, replace(CHOICE, games=(STUD, SOKO, Variant.DEUCES)))
    wait = current_wait(game.table)
    game.do(SetTwist(1, "2", 0))
    assert (current_wait(game.table), table_view(game.table).to_pick) == (wait, ((STUD, Variant.DEUCES),))
    with pytest.raises(Refusal, match=TableReason.NOT_YOUR_CHOICE):
        game.do(SetTwist(2, None, 0))
    with pytest.raises(Refusal, match=TableReason.GAME_NOT_OFFERED):
        call(game, SOKO, "2")


def test_a_twist_for_which_the_table_is_too_full_is_not_offered():
    game = Game.of(8, replace(CHOICE, games=(STUD, Variant.DEUCES)))
    assert set(TWISTS) - set(table_view(game.table).twists) == {"extra-four"}


def test_every_twist_changes_stud_in_its_own_way_and_they_fit_a_menu():
    assert len({twisted(STUD, twist) for twist in TWISTS} - {None, STUD}) == len(TWISTS) < 25


@pytest.mark.parametrize("settings", [replace(CHOICE, twists=False), replace(CHOICE, games=(STUD, RAZZ))])
def test_there_is_no_twist_where_it_is_off_or_only_casino_games_are_listed(settings):
    game = Game.of(2, settings)
    assert table_view(game.table).twists == ()
    with pytest.raises(Refusal, match=TableReason.GAME_NOT_OFFERED):
        call(game, STUD, "J")


@pytest.mark.parametrize("players", [7, 8])
def test_by_default_everyone_has_chosen_within_thirty_hands(players):
    game, choosers = Game.of(players, CHOICE), set()
    for _ in range(30):
        if chooser(game):
            choosers.add(chooser(game))
            pick(game, RAZZ)
        play(game)
    assert len(choosers) == players


def test_a_rotation_and_an_admins_whole_orbit_still_give_each_player_a_hand():
    assert play(Game.of(6, Settings(Lineup.ROTATION)), 7) == [STUD] * 6 + [RAZZ]
    game = Game.of(6, replace(CHOICE, hands_each=0))
    pick(game, RAZZ)
    assert (play(game, 6), chooser(game)) == ([RAZZ] * 6, 2)


def test_the_same_game_again_is_dealt_at_once_but_not_with_a_twist():
    game = Game.of(3, replace(CHOICE, hands_each=1))
    waits = []
    for twist in (None, None, "J"):
        call(game, RAZZ, twist)
        waits.append(current_wait(game.table).kind)
        play(game)
    assert waits == [WaitKind.NEXT_HAND, WaitKind.DEAL_NOW, WaitKind.NEXT_HAND]


def test_nobody_waits_once_all_have_tapped_to_go_on():
    game = Game.of(4, CHOICE)
    pick(game, SOKO)
    game.do(SetPlaying(4, playing=False))
    assert table_view(game.table).yet_to_go_on == (2, 3)
    assert (go_on(game, 2, 2), go_on(game, 3)) == (WaitKind.NEXT_HAND, WaitKind.DEAL_NOW)
    play(game)
    assert (go_on(game, 1, 2), go_on(game, 3)) == (WaitKind.NEXT_HAND, WaitKind.DEAL_NOW)


def test_a_tap_to_go_on_counts_only_for_the_game_that_was_announced():
    game = Game.of(3, CHOICE)
    pick(game, SOKO)
    go_on(game, 2)
    game.do(Configure(replace(CHOICE, games=(RAZZ,)), frozenset()))
    assert go_on(game, 3) is WaitKind.NEXT_HAND
