"""A picture changes with the cards, and the words with the action."""

import pytest

from bot.poker.actions import ALL_IN, CALL, FOLD, Action, Intent
from bot.poker.cards import to_codes
from bot.poker.rules import Structure
from bot.table.settings import Lineup, Settings
from bot.table.views import table_view
from bot.ui.picture.scene import Standing
from bot.ui.screens.table.panel import panel
from tests.decks import stacked
from tests.table.game import Game
from tests.ui.screens.seated import seat_of, words_on


def panel_of(game):
    return panel(table_view(game.table), ends_at=0, pictures=True, chances={})


def whim(game):
    options = table_view(game.table).hand.options
    if options is None:
        return CALL
    wagers = [Action(Intent.RAISE, options.totals[end]) for end in (0, 0, 0, -1)] if options.totals else []
    return game.random.choice([*[CALL] * 12, *wagers, *[FOLD] * 3 * options.can_fold])


def cards_in_view(view):
    return view.hand.street, bool(view.running), [seat.shown for seat in view.hand.seats]


@pytest.mark.parametrize("structure", [Structure.FIXED_LIMIT, Structure.NO_LIMIT])
@pytest.mark.parametrize("seed", range(6))
def test_between_cards_only_a_fold_or_my_turn_changes_a_picture(structure, seed):
    game = Game.of(3 + seed, Settings(Lineup.HI_LO, structure), seed=seed)
    game.deal()
    players, kept = [player.id for player in game.table.deal.players], 0
    while game.table.running:
        before, public = table_view(game.table), panel_of(game).picture
        private = {player: seat_of(game.table, player).picture for player in players}
        game.act(whim(game))
        after = table_view(game.table)
        if cards_in_view(before) != cards_in_view(after) or before.hand.live != after.hand.live:
            continue
        kept += 1
        assert panel_of(game).picture is public
        for player in set(players) - {before.on_turn.id, after.on_turn.id}:
            assert seat_of(game.table, player).picture is private[player]
    assert kept


@pytest.mark.parametrize("structure", [Structure.FIXED_LIMIT, Structure.NO_LIMIT])
@pytest.mark.parametrize("seed", range(6))
def test_all_that_a_picture_says_is_true_now(structure, seed):
    game = Game.of(3 + seed, Settings(Lineup.HI_LO, structure), seed=seed)
    game.deal()
    while game.table.running:
        game.act(whim(game))
        view = table_view(game.table)
        held = {player.name: seat for player, seat in zip(view.players, view.hand.seats, strict=True)}
        rows = list(panel_of(game).picture.scene.rows)
        for player in view.players:
            scene, my_turn = seat_of(game.table, player.id).picture.scene, player == view.on_turn
            assert bool(scene.turn) == my_turn
            assert scene.pot in ("", f"Pot {view.hand.pot:,}")
            assert (scene.hole_caption == "") == bool(held[player.name].shown)
            assert all(row.stack for row in scene.others) or not my_turn
            rows += scene.others
        for row in rows:
            assert row.stack in ("", f"{held[row.name].stack:,}")
            assert (row.standing is Standing.FOLDED) == held[row.name].folded
            assert not row.leads or held[row.name].bet == max(seat.bet for seat in view.hand.seats)


def test_on_my_turn_each_rival_has_a_stack_and_an_action_beside_their_board():
    game = Game.of(4, names=["Ann", "Bob", "Cas", "Dee"])
    game.deal()
    order = []
    for action in (CALL, FOLD, Action(Intent.RAISE, 10)):
        order.append(game.table.deal.on_turn.name)
        game.act(action)
    (brought_in, folded, completed), me = order, game.table.deal.on_turn
    seat, public = seat_of(game.table, me.id), words_on(panel_of(game))
    assert [(row.name, row.stack, row.note, row.leads) for row in seat.picture.scene.others] == [
        (brought_in, "394", "Bring-in 5", False),
        (folded, "399", "Folded", False),
        (completed, "389", "Complete 10", True),
    ]
    assert "stack 399" in words_on(seat)
    assert f"Pot 19 · {completed} completes to 10" in words_on(seat)
    for said in (f"{brought_in} 394 · Bring-in 5", f"{completed} 389 · Complete 10", f"▶ {me.name} 399"):
        assert said in public
    assert "Pot 19" in public
    assert f"{folded}: " in panel_of(game).picture.alt
    assert "stack 399, Folded" in panel_of(game).picture.alt


def test_once_the_betting_is_over_the_picture_has_the_pot_and_the_stacks():
    game = Game.of(2, Settings(structure=Structure.NO_LIMIT), buy_ins=[200, 300])
    game.deal()
    assert (panel_of(game).picture.scene.pot, seat_of(game.table, 1).picture.scene.pot) == ("", "")
    while table_view(game.table).hand.options:
        game.act(ALL_IN if game.table.deal.on_turn.id == 1 else CALL)
    assert seat_of(game.table, 1).picture.scene.pot == "Pot 400"
    assert {row.stack for row in panel_of(game).picture.scene.rows} == {"0", "100"}


def test_tables_that_look_the_same_never_share_a_players_hole_cards():
    games = [Game.of(2), Game.of(2)]
    for game, hole in zip(games, ("AsAh", "7c7d"), strict=True):
        game.deal(stacked(f"{hole}Kd", "QsQh2d"))
    assert panel_of(games[0]).picture is panel_of(games[1]).picture
    seen = [
        [to_codes(seat_of(game.table, player.id).picture.scene.cards) for player in game.table.deal.players]
        for game in games
    ]
    assert seen == [["AsAhKd", "QsQh2d"], ["7c7dKd", "QsQh2d"]]
