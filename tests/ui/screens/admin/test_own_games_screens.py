"""The menus from which a game is made, and the names that a game can be given."""

import random

import pytest

from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.poker.traits import Traits
from bot.table.own_games import OwnGameReason, with_game
from bot.table.settings import Lineup
from bot.table.twists import twisted
from bot.ui.controls.own_games import Part
from bot.ui.screens.admin.own_games import maker_screen, own_games_screen, with_picked
from bot.ui.screens.message import Menu
from bot.ui.text.game_names import lineup_named, named_game
from bot.ui.text.game_words import plain_game_name
from bot.ui.text.words import LANGUAGES, Words
from tests.poker.made_games import random_game


def menus_on(screen):
    return [block for block in screen.blocks if isinstance(block, Menu)]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_menus_show_the_game_offer_only_what_can_be_dealt_and_fit_discord(language):
    words, rng = Words(language), random.Random(1)
    for traits in (game.traits for game in (*Game, *(random_game(rng) for _ in range(30)))):
        named = Game.of(traits, "🃏" * 30)
        for menu in menus_on(maker_screen(words, traits, named)):
            part, values = menu.control.part, [each.value for each in menu.options]
            assert with_picked(traits, part, [each.value for each in menu.options if each.chosen]) == traits
            assert all(with_picked(traits, part, rng.sample(values, menu.most)) for _ in range(5))
            assert (len(values) <= 25, len(menu.control.custom_id) <= 100) == (True, True)
        for menu in menus_on(own_games_screen(words, [named])):
            assert all(len(each.description) <= 100 for each in menu.options)


def test_soko_is_offered_only_with_five_cards_and_then_nothing_can_be_made_wild():
    def offered(game):
        menus = menus_on(maker_screen(Words(), game.traits, None))
        return {menu.control.part: [each.value for each in menu.options] for menu in menus}

    assert ("K" in offered(Game.STUD)[Part.POT], "K" in offered(Game.FIVE_CARD)[Part.POT]) == (False, True)
    assert (list(offered(Game.SOKO)), offered(Game.SOKO)[Part.DEAL]) == ([Part.DEAL, Part.POT], ["5U", "5D"])


@pytest.mark.parametrize(
    "typed",
    [
        "Razz",
        " r a z z! ",
        "R\u0430zz",
        "Ra\u200bzz",
        "\uff32azz",
        "Soko",
        "BasebaII",
        "hilo",
        "Rotasjon",
        "Home game",
        "Razz with a twist",
    ],
)
def test_a_name_cannot_pass_for_a_built_in_game(typed):
    with pytest.raises(Refusal, match=OwnGameReason.GAME_NAME_BUILT_IN):
        named_game(Traits(wild=(11,)), typed)


@pytest.mark.parametrize("typed", [" ", "\u200b", "\u3164", "x" * 31])
def test_a_name_can_be_seen_and_is_short(typed):
    with pytest.raises(Refusal, match=OwnGameReason.GAME_NAME_LENGTH):
        named_game(Traits(), typed)


def test_two_games_cannot_have_names_that_look_alike():
    with pytest.raises(Refusal, match=OwnGameReason.GAME_NAME_TAKEN):
        with_game(
            (named_game(Traits(), "Black Mariah"),), None, named_game(Traits(wild=(2,)), "black-mariah")
        )


def test_each_built_in_value_and_label_means_its_own_game():
    for lineup in Lineup:
        labels = (plain_game_name(Words(each), lineup) for each in LANGUAGES)
        assert {lineup_named(tuple(Lineup), typed) for typed in (lineup.value, *labels)} == {lineup}


@pytest.mark.parametrize("game", [Game.STUD, Game.RAZZ, Game.DEUCES, Game.BASEBALL])
def test_a_game_with_a_wild_rank_added_is_named_after_that_game(game):
    assert plain_game_name(Words(), twisted(game, "J")) == f"{plain_game_name(Words(), game)} with a twist"
