import pytest

from bot.poker.actions import ALL_IN, CALL, FOLD
from bot.poker.cards import DECK
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.table.configuring import StakesOptions, choose_stakes
from bot.table.dealing import HANDS_MISSED_TO_LEAVE
from bot.table.requests import Act, Expire, Join, SetPlaying
from bot.table.seats import Player
from bot.table.settings import BuyIn, Lineup, Settings
from bot.table.waits import current_wait
from tests.decks import stacked
from tests.table.game import Game


def play_quickly(game):
    game.deal()
    game.act(CALL)
    while game.table.running:
        game.act(FOLD)


def test_the_button_moves_to_the_next_player_who_is_dealt_in():
    game, buttons = Game.of(4), []
    game.do(SetPlaying(3, playing=False))
    for _ in range(4):
        play_quickly(game)
        buttons.append(game.table.deal.players[-1].id)
    assert buttons == [1, 2, 4, 1]


def test_an_orbit_is_as_long_as_the_table_that_began_it():
    game, games = Game.of(3, Settings(Lineup.MIXED)), []
    for hand in range(8):
        play_quickly(game)
        games.append(game.table.deal.hand.rules.game)
        if hand == 0:
            game.do(Join(Player(9, "Late"), None, 400))
            game.do(SetPlaying(9, playing=True))
    assert games == ["stud"] * 3 + ["razz"] * 4 + ["hilo"]


def test_a_seat_that_is_never_played_is_given_up():
    game = Game.of(3)
    game.do(SetPlaying(3, playing=False))
    for _ in range(HANDS_MISSED_TO_LEAVE - 1):
        play_quickly(game)
    assert game.table.find(3)
    game.deal()
    assert not game.table.find(3)
    assert [notice.news for notice in game.table.notices] == ["missed-too-many"]
    assert [(each.target.name, each.amount) for each in game.outcome.transfers] == [("wallet:3", 400)]


def test_bets_reach_the_ledger_in_one_settlement():
    game = Game.of(2)
    game.deal(stacked("QsQh2d", "AsAhKd"))
    game.act(CALL)
    assert game.outcome.transfers == ()
    game.act(FOLD)
    moved = [(each.source.name, each.target.name, each.amount) for each in game.outcome.transfers]
    assert moved == [("stack:1:2", "pot:1", 1), ("stack:1:1", "pot:1", 1), ("pot:1", "stack:1:2", 2)]


def test_the_recap_names_everyone_who_shared_the_biggest_pot():
    game = Game.of(2, Settings(Lineup.HI_LO))
    game.deal(stacked("As2h3d 4c7sTsJd", "KsKhKd 9c9sQsJh"))
    game.call_down()
    assert (game.table.recap.biggest_pot, set(game.table.recap.biggest_winners)) == (12, {1, 2})


def test_the_recap_gives_the_biggest_pot_to_whoever_won_most_of_it():
    game = Game.of(3, Settings(structure=Structure.NO_LIMIT), buy_ins=[110, 100, 110])
    game.deal(stacked("AsAhAd 2c7s9dJh", "KsKhKd 3c8s9hQd", "2s4h6d 8cTsQcJd"))
    game.act(ALL_IN)
    game.call_down()
    assert [seat.stack for seat in game.table.seats] == [0, 300, 20]
    assert (game.table.recap.biggest_pot, game.table.recap.biggest_winners) == (320, (2,))


def test_a_move_or_an_alarm_for_a_moment_that_has_passed_is_refused():
    game = Game.of(3)
    game.deal()
    wait, player = current_wait(game.table), game.table.deal.on_turn
    game.act(CALL)
    for late in (Expire(wait), Act(player.id, CALL, 5, wait.decision)):
        with pytest.raises(Refusal, match="stale"):
            game.do(late)


def test_a_deck_with_a_card_twice_is_never_dealt():
    with pytest.raises(ValueError, match="each of the 52 cards once"):
        Game.of(2).deal((DECK[1], *DECK[1:]))


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        (StakesOptions(small_bet=10), BuyIn(100, 400, 1000)),
        (StakesOptions(max_buy_in=50), BuyIn(50, 50, 50)),
        (StakesOptions(min_buy_in=2000), BuyIn(2000, 2000, 2000)),
        (StakesOptions(buy_in=5000), BuyIn(100, 5000, 5000)),
        (StakesOptions(min_buy_in=500, max_buy_in=900), BuyIn(500, 500, 900)),
    ],
)
def test_buy_ins_that_were_not_given_make_way(options, expected):
    assert choose_stakes(Settings(), options).buy_in == expected


def test_the_default_stakes_are_those_that_a_small_bet_of_ten_derives():
    assert choose_stakes(Settings(), StakesOptions(small_bet=10)).stakes == Settings().stakes
