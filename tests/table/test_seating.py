"""Joining, buying chips, waiting and leaving, at `step`."""

from dataclasses import replace

import pytest

from bot.opponents.levels import Level
from bot.poker.actions import CALL, FOLD
from bot.poker.refusal import Refusal
from bot.table.formats import Format
from bot.table.requests import Close, Forget, Join, Leave, Rebuy, SetPlaying, StartPractice
from bot.table.seats import Player
from tests.table.game import Game


def join(player_id, buy_in=None, wallet=2000):
    return Join(Player(player_id, f"Player {player_id}"), buy_in, wallet)


def moved(game):
    return [(each.source.name, each.target.name, each.amount) for each in game.outcome.transfers]


def ids(seats):
    return [seat.player.id for seat in seats]


def refusal(game, request):
    with pytest.raises(Refusal) as refused:
        game.do(request)
    return refused.value.reason, refused.value.fields


def practice(opponents):
    game = Game()
    game.table = replace(game.table, format=Format.PRACTICE)
    game.do(StartPractice(Player(1, "Ann"), opponents, Level.EASY))
    return game


@pytest.mark.parametrize(
    ("buy_in", "wallet", "stack"), [(None, 2000, 400), (None, 250, 250), (100, 100, 100), (1000, 2000, 1000)]
)
def test_a_buy_in_moves_from_the_wallet_to_the_stack(buy_in, wallet, stack):
    game = Game()
    game.do(join(7, buy_in, wallet))
    assert (moved(game), game.table.seat(7).stack) == ([("wallet:7", "stack:1:7", stack)], stack)
    assert not game.table.seat(7).playing


@pytest.mark.parametrize(
    ("buy_in", "wallet", "reason"),
    [
        (99, 2000, "buy-in-range"),
        (1001, 2000, "buy-in-range"),
        (500, 499, "wallet-short"),
        (None, 99, "wallet-short"),
    ],
)
def test_a_buy_in_must_fit_the_table_and_the_wallet(buy_in, wallet, reason):
    assert refusal(Game(), join(7, buy_in, wallet))[0] == reason


def test_nobody_joins_twice():
    game = Game.of(10)
    assert refusal(game, join(1)) == ("already-seated", {"step": "none"})
    assert refusal(game, join(10)) == ("already-waiting", {"position": 2})


def test_the_waiting_list_has_an_end():
    assert refusal(Game.of(16), join(17))[0] == "table-full"


def test_a_free_chair_goes_to_whoever_has_waited_longest():
    game = Game.of(10)
    game.do(Leave(3))
    assert (ids(game.table.seats), ids(game.table.waiting)) == ([1, 2, 9, 4, 5, 6, 7, 8], [10])
    assert moved(game) == [("stack:1:3", "wallet:3", 400)]


def test_leaving_the_waiting_list_returns_the_buy_in_during_a_hand():
    game = Game.of(9)
    game.deal()
    game.do(Leave(9))
    assert moved(game) == [("stack:1:9", "wallet:9", 400)]


def test_a_leaver_keeps_their_chair_until_the_hand_ends():
    game = Game.of(3)
    game.deal()
    game.act(CALL)
    leaver = game.table.deal.on_turn.id
    game.do(Leave(leaver))
    assert (moved(game), refusal(game, SetPlaying(leaver, True))[0]) == ([], "leaving")
    game.act(FOLD)
    assert game.table.find(leaver) is None
    assert moved(game)[-1] == (f"stack:1:{leaver}", f"wallet:{leaver}", 399)


def test_a_newcomer_is_not_dealt_into_a_running_hand():
    game = Game.of(2)
    game.deal()
    game.do(join(3))
    game.do(SetPlaying(3, True))
    assert not game.table.in_hand(3)
    game.call_down()
    game.deal()
    assert game.table.in_hand(3)


@pytest.mark.parametrize(
    ("stack", "wallet", "bought"), [(150, 2000, 250), (400, 2000, 400), (900, 2000, 100), (150, 30, 30)]
)
def test_a_plain_rebuy_aims_for_the_usual_buy_in(stack, wallet, bought):
    game = Game.of(1, buy_ins=[stack])
    game.do(Rebuy(1, None, wallet))
    assert moved(game) == [("wallet:1", "stack:1:1", bought)]


def test_a_rebuy_stops_at_the_maximum():
    game = Game.of(2, buy_ins=[900, 1000])
    assert refusal(game, Rebuy(1, 101, 2000)) == ("rebuy-range", {"least": 1, "most": 100})
    assert refusal(game, Rebuy(2, None, 2000))[0] == "stack-at-maximum"


def test_a_closing_table_takes_no_newcomer_and_returns_every_stack():
    game = Game.of(9)
    game.deal()
    game.do(Close())
    assert refusal(game, join(10))[0] == "table-closing"
    game.call_down()
    assert (game.table.closed, game.table.everyone) == (True, ())
    assert sum(amount for _, target, amount in moved(game) if target.startswith("wallet")) == 9 * 400


def test_the_last_to_leave_closes_the_table():
    game = Game.of(1)
    game.do(Leave(1))
    assert (game.table.ending, refusal(game, join(2))[0]) == ("empty", "no-table")


def test_only_someone_who_has_left_is_forgotten():
    game = Game.of(2)
    assert refusal(game, Forget(1))[0] == "still-seated"
    game.do(Leave(1))
    game.do(Forget(1))
    assert "Player 1" not in repr(game.table)


def test_practice_chips_need_no_wallet_and_reach_no_ledger():
    game = practice(2)
    game.do(join(2, wallet=0))
    assert (moved(game), game.table.seat(2).ready) == ([], True)
    game.deal()
    game.call_down()
    assert (moved(game), game.outcome.finished) == ([], None)


def test_a_computer_gives_up_its_chair_between_hands():
    game = practice(7)
    game.deal()
    game.do(join(2))
    assert ids(game.table.waiting) == [2]
    game.call_down()
    assert ids(game.table.seats) == [1, -1, -2, -3, -4, -5, -6, 2]
