"""A player's own wild rank is told and golden on their seat, and nowhere else until they show."""

import pytest

from bot.poker.cards import DECK, from_codes
from bot.table.settings import Lineup, Settings
from bot.table.views import table_view
from bot.ui.picture.own_cards import draw_own_cards
from bot.ui.picture.table import draw_table
from bot.ui.screens.table.boards import Boards
from bot.ui.screens.table.own_cards import hole_card_dm
from bot.ui.screens.table.panel import panel
from bot.ui.text.words import Words
from tests.poker.made_games import some_made_games
from tests.table.game import Game
from tests.ui.screens.seated import content_of, seat_of, words_on

ANN, BOB = 1, 2


def dealt(game, top="", players=2):
    """Bob is dealt to first."""
    played, top = Game.of(players, Settings(Lineup(game))), from_codes(top)
    played.deal(top + tuple(card for card in DECK if card not in top))
    return played


def dm_of(game, player_id):
    return hole_card_dm(Words(), content_of(game.table, player_id).private)


def public_picture(game):
    view = table_view(game.table)
    return Boards(Words(), view.hand, view.players).picture


def test_each_seat_has_its_own_wild_rank_and_the_public_picture_has_none():
    game = dealt("7D.H.l", "5c7d KcKd 7h5h")
    for player_id, rank, name in ((ANN, 7, "sevens"), (BOB, 5, "fives")):
        dm = dm_of(game, player_id)
        scene = dm.picture.scene
        assert (scene.own_wild, scene.wild, scene.others[0].own_wild) == ((rank,), (), ())
        for told in (dm.text, scene.rule, words_on(seat_of(game.table, player_id, pictures=False))):
            assert f"Wild for you: {name}" in told
    scene = public_picture(game).scene
    assert (scene.wild, [row.own_wild for row in scene.rows]) == ((), [(), ()])


def test_a_hand_that_is_shown_has_its_wild_cards_golden_for_everyone():
    game = dealt("5U.H.l", "5c7d KcKd")
    game.call_down()
    rows = public_picture(game).scene.rows
    shown = [bool(seat.shown) for seat in table_view(game.table).hand.seats]
    assert any(shown)
    assert [row.own_wild for row in rows] == [(5,) * shown[0], (7,) * shown[1]]


def test_a_game_in_which_nothing_is_wild_yet_says_so():
    view = table_view(dealt("7D.L.fK", "5c7d 2c2d 7h5h").table)
    assert "Nothing is wild now" in words_on(panel(view, ends_at=0, pictures=True, chances={}))


@pytest.mark.parametrize("game", some_made_games(12, seed=3))
def test_a_full_table_of_any_game_can_be_drawn_to_the_end(game):
    played = dealt(game, players=8)
    for _ in range(2):
        assert draw_table(public_picture(played).scene).startswith(b"\x89PNG")
        assert draw_own_cards(dm_of(played, ANN).picture.scene).startswith(b"\x89PNG")
        played.call_down()
