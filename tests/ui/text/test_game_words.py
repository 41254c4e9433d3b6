"""A game's name and rule, made from its parts."""

import random

import pytest

from bot.poker.games import Game
from bot.poker.traits import Traits
from bot.table.settings import Lineup
from bot.ui.text.game_words import game_name, plain_game_name, rule_in_full, rule_of
from bot.ui.text.words import LANGUAGES, Words
from tests.poker.made_games import random_game


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("stud", "Highest hand wins"),
        ("baseball", "Threes and nines are wild; a face-up four earns a card; highest hand wins"),
        ("7D.L.wQs", "The queen of spades is wild; lowest hand wins"),
        ("5D.H.wJhJs", "Five cards, two hidden; one-eyed jacks are wild; highest hand wins"),
        ("7D.H8.l", "The rank of your lowest hole card is wild; high and low split the pot"),
    ],
)
def test_a_rule_in_a_line(text, rule):
    assert rule_of(Words(), Game(text)) == rule


@pytest.mark.parametrize("language", LANGUAGES)
def test_games_that_differ_have_rules_that_differ(language, caplog):
    chance, words = random.Random(1), Words(language)
    games = {Game.of(random_game(chance).traits) for _ in range(400)}
    for told in (rule_of, rule_in_full):
        assert len({told(words, game) for game in games}) == len(games)
    assert not caplog.records


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_built_in_games_rule_fits_a_menu(language):
    assert [game for game in Game if len(rule_of(Words(language), game)) > 100] == []


def test_a_given_name_stays_text():
    game = Game.of(Traits(), "**@here** <#1>")
    for named in (game, Lineup(game)):
        assert plain_game_name(Words(), named) == "**@here** <#1>"
        assert game_name(Words(), named) == "\\*\\*@\u200bhere\\*\\* \\<\\#1\\>"


def test_a_game_without_a_name_goes_by_the_one_that_it_is_like():
    assert game_name(Words(), Game("7D.L.wJ")) == "Razz with a twist"
    assert game_name(Words(), Game("6D.L.wJ")) == "Home game"
