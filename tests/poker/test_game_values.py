"""A game as a value: its parts, its name and its text."""

import copy
import pickle

import pytest
from hypothesis import given
from pydantic import TypeAdapter

from bot.poker.game_text import LONGEST_TEXT
from bot.poker.games import Game
from bot.poker.ranking import Ranking
from bot.poker.traits import Traits, Undealable
from bot.poker.wilds import from_code
from bot.table.settings import Lineup, Settings
from tests.poker.made_games import made_games


def wild(codes):
    return tuple(map(from_code, codes.split()))


EVERYTHING = Traits(
    "DDU U U U U", (Ranking.HIGH, Ranking.EIGHT_LOW), wild("T 2 A Kh Qs Js Jh"), 12, True, extra_card_for=4
)
# These texts are stored, and are in posted buttons. None may change its meaning.
TEXTS = {
    "7D.LC.wQs=Mariah": (Traits(rankings=(Ranking.HIGH, Ranking.LOW_SPADE), wild=wild("Qs")), "Mariah"),
    "7U.H8.w2TAJhJsQsKh.fQ.l.x4": (EVERYTHING, ""),
    "6D.HL": (Traits("DU U U U D", (Ranking.HIGH, Ranking.LOW)), ""),
    "5U.HC": (Traits("DU U U U", (Ranking.HIGH, Ranking.HIGH_SPADE)), ""),
    "5D.K": (Traits("DU U U D", (Ranking.SOKO,)), ""),
    "7D.L.l": (Traits(rankings=(Ranking.LOW,), low_hole_wild=True), ""),
    "7D.H=Kl\N{MODIFIER LETTER COLON} 8=late": (Traits(), "Kl: 8=late"),
}


@pytest.mark.parametrize("text", TEXTS)
def test_a_text_keeps_its_meaning(text):
    assert Game.of(*TEXTS[text]) == text
    assert (Game(text).traits, Game(text).given_name) == TEXTS[text]


@given(made_games)
def test_a_game_comes_back_from_wherever_it_is_kept(game):
    stored = TypeAdapter(Settings)
    settings = Settings(Lineup(game), games=(Game.RAZZ, game))
    for back in (
        stored.validate_json(stored.dump_json(settings)),
        pickle.loads(pickle.dumps(settings)),
        copy.deepcopy(settings),
    ):
        assert back == settings
        assert {(each.traits, each.given_name) for each in (*back.games_dealt, back.games[1])} == {
            (game.traits, game.given_name)
        }
    assert ":" not in game


def test_the_longest_text_is_as_long_as_is_said():
    assert len(Game.of(EVERYTHING, ":" * 30)) == LONGEST_TEXT


@pytest.mark.parametrize("game", Game)
def test_a_built_in_games_parts_make_it_unless_they_are_given_a_name(game):
    assert Game.of(game.traits) is game
    assert Game.of(game.traits, "Ours").is_made
    assert not Game.of(game.traits, "Ours").has_open_pair


def test_the_same_wild_cards_make_the_same_game():
    assert Game.of(Traits(wild=wild("Qs Q 2 2"))) == Game.of(Traits(wild=wild("2 Q")))


def test_a_name_is_one_clean_line():
    assert Game.of(Traits(), " So\u0308ko\u0308 \n\x00\u202e  wild ").given_name == "Sökö wild"
    with pytest.raises(Undealable, match="30 characters"):
        Game.of(Traits(), "x" * 31)


@pytest.mark.parametrize(
    "parts",
    [
        {"deal": "DDD"},
        {"rankings": (Ranking.EIGHT_LOW,)},
        {"wild": wild("2 3 4 5")},
        {"wild": wild("Js")},
        {"wild": wild("2c")},
        {"wild_after": 15},
        {"extra_card_for": from_code("Qs")},
        {"deal": "DU U U U D", "rankings": (Ranking.SOKO,)},
        *(
            {"deal": "DU U U U", "rankings": (Ranking.SOKO,), **part}
            for part in ({"wild": (2,)}, {"wild_after": 2}, {"low_hole_wild": True}, {"extra_card_for": 2})
        ),
    ],
)
def test_parts_that_cannot_be_dealt_make_no_game(parts):
    assert Traits().changed(**parts) is None


@pytest.mark.parametrize("text", ["", "holdem", "7D", "7D.K", "7D.H.w2345", "7D.H=" + "x" * 31, "7D.H\n"])
def test_another_text_is_no_game_and_no_lineup(text):
    for kind in (Game, Lineup):
        with pytest.raises(ValueError, match="not a valid"):
            kind(text)
