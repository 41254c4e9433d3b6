"""A game's name and rule, made from its parts."""

import random
from functools import partial
from itertools import product

import pytest

from bot.poker.games import Game
from bot.poker.traits import DEALS, POTS, Traits
from bot.table.settings import Lineup
from bot.ui.text.game_words import game_name, game_names, plain_game_name, rule_in_full, rule_of, rule_within
from bot.ui.text.words import LANGUAGES, Words
from tests.poker.made_games import random_game


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("stud", "Highest hand wins"),
        ("baseball", "Threes and nines are wild; a face-up four earns a card; highest hand wins"),
        ("7D.L.wQs", "The queen of spades is wild; lowest hand wins"),
        ("5D.H.wJhJs", "Five cards, two hidden; one-eyed jacks are wild; highest hand wins"),
        ("hilo", "High and low split the pot"),
        ("7D.H8.wJ", "Jacks are wild; high and an eight-or-better low split the pot"),
        ("7D.H.l", "The rank of your lowest hole card is wild; highest hand wins"),
    ],
)
def test_a_rule_in_a_line(text, rule):
    assert rule_of(Words(), Game(text)) == rule


@pytest.mark.parametrize("language", LANGUAGES)
def test_games_that_differ_have_rules_that_differ(language, caplog):
    chance, words = random.Random(1), Words(language)
    games = {Game.of(random_game(chance).traits) for _ in range(400)}
    for told in (rule_of, rule_in_full, partial(rule_within, room=0)):
        assert len({told(words, game) for game in games}) == len(games)
    assert not caplog.records


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_built_in_games_rule_fits_a_menu(language):
    assert [game for game in Game if len(rule_of(Words(language), game)) > 100] == []


def test_a_rule_that_is_too_long_for_a_menu_is_in_shorthand_with_every_part():
    assert rule_within(Words(), Game("7D.L.wQs"), 100) == "The queen of spades is wild; lowest hand wins"
    assert (
        rule_within(Words(), Game("7U.LC.wJQs.fK.l.x4"), 100)
        == "High and low ♠; wild J Q♠, after K, low hole; last card up; extra on 4"
    )


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_shorthand_of_the_most_parts_fits_a_menu(language):
    most = Game("7D.H.w2TAJhJsQsKh.fT.l.xT").traits
    games = [
        Game.of(each) for deal, pot in product(DEALS, POTS) if (each := most.changed(deal=deal, rankings=pot))
    ]
    assert max(len(rule_within(Words(language), game, 100)) for game in games) <= 100


def test_names_that_hold_a_comma_are_listed_with_semicolons():
    assert game_names(Words(), [Game.STUD, Game.RAZZ]) == "Seven-card Stud, Razz"
    assert game_names(Words(), [Game.HI_LO_ANY, Game.RAZZ]) == "Hi-Lo, any low; Razz"


def test_a_given_name_stays_text():
    game = Game.of(Traits(), "**@here** <#1>")
    for named in (game, Lineup(game)):
        assert plain_game_name(Words(), named) == "**@here** <#1>"
        assert game_name(Words(), named) == "\\*\\*@\u200bhere\\*\\* \\<\\#1\\>"


def test_a_game_without_a_name_goes_by_the_one_that_it_is_like():
    assert game_name(Words(), Game("7D.L.wJ")) == "Razz with a twist"
    assert game_name(Words(), Game("6D.L.wJ")) == "Home game"
