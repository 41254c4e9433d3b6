"""Every example in a list of hand ranks is what the list calls it, by the game's own ranking."""

import re
from itertools import combinations

import pytest

from bot.poker.best_hand import best_hand
from bot.poker.cards import DECK, label
from bot.poker.games import Game
from bot.poker.ranking import Category, Ranking
from bot.poker.traits import Traits
from bot.table.requests import PickGame
from bot.table.settings import Lineup, Settings
from bot.ui.screens.help.hand_ranks import hand_ranks, rank_lists
from bot.ui.screens.table.seat_buttons import more_buttons
from bot.ui.text.words import LANGUAGES, Words
from tests.poker.made_games import some_made_games
from tests.table.game import Game as PlayedTable
from tests.ui.screens.seated import content_of, words_on

CARDS = {label(card): card for card in DECK}
WILDS = [*((rank,) for rank in range(2, 15)), (5, 10), (13, 11, 8), (4, 10, 14)]
MADE_UP = [Traits(wild=wild) for wild in WILDS] + [game.traits for game in some_made_games(25)]


def listed(text):
    """The lines that begin with five cards, as those cards and their name."""
    found = re.findall(r"^((?:\w+[♣♦♥♠] ){5})([^♣♦♥♠\n]+)$", text, re.MULTILINE)
    return [([CARDS[each] for each in cards.split()], name) for cards, name in found]


@pytest.mark.parametrize("game", [*(each.traits for each in Game), *MADE_UP], ids=Game.of)
def test_each_example_is_what_it_is_called_and_beats_the_next(game):
    for language in LANGUAGES:
        words = Words(language)
        for ranking, text in zip(game.rankings, rank_lists(words, game), strict=True):
            rows = listed(text)
            hands = [best_hand(ranking, cards, game.wild) for cards, _ in rows]
            assert all(len(set(cards)) == 5 for cards, _ in rows)
            assert all(better.score > worse.score for better, worse in combinations(hands, 2))
            if ranking in (Ranking.HIGH, Ranking.SOKO):
                names = [words(f"category-{hand.category.name.lower().replace('_', '-')}") for hand in hands]
                assert [name for _, name in rows] == names
                assert len(rows) + ("🃏" in text) == 9 + game.has_wilds + 2 * (ranking is Ranking.SOKO)
            elif ranking.ace_low:
                assert hands[0].ranks == (5, 4, 3, 2, 1)
                assert not any(hand.wild for hand in hands[1:])


def test_a_wild_card_appears_only_where_a_hand_cannot_be_made_without():
    (text,) = rank_lists(Words(), Game.BASEBALL.traits)
    hands = [best_hand(Ranking.HIGH, cards, (3, 9)) for cards, _ in listed(text)]
    assert [hand.category for hand in hands if hand.wild] == [Category.FIVE_OF_A_KIND]
    assert text.endswith("Wild: threes and nines")


def test_the_examples_avoid_a_rank_that_has_become_wild_in_the_running_hand():
    text = words_on(hand_ranks(Words(), Game.QUEEN, (12, 13)))
    pair = next(cards for cards, name in listed(text) if name == "a pair")
    assert best_hand(Ranking.HIGH, pair, (12, 13)).category is Category.PAIR


def test_a_game_lists_only_what_counts_in_it():
    stud, razz, hi_lo, chicago = (
        words_on(hand_ranks(Words(), game)) for game in (Game.STUD, Game.RAZZ, Game.HI_LO, Game.LOW_CHICAGO)
    )
    assert ("Low hands" in stud, "High hands" in razz, "Low hands" in chicago) == (False, False, False)
    assert ("king low" in razz, "king low" in hi_lo) == (True, False)
    assert ("eight or under" in razz, "eight or under" in hi_lo) == (False, True)
    assert chicago.endswith("2♠ 3♠ 4♠ 5♠ 6♠ 7♠ 8♠ 9♠ 10♠ J♠ Q♠ K♠ A♠")


def test_once_the_next_game_is_picked_the_seat_offers_its_ranks():
    game = PlayedTable.of(2, Settings(Lineup.CHOICE, games=(Game.STUD, Game.RAZZ), hands_each=1))
    for picked in (Game.STUD, Game.RAZZ):
        if picked is Game.RAZZ:
            game.deal()
            game.call_down()
        game.do(PickGame(game.table.choice.player_id, picked, game.table.hand_number))
        mine = content_of(game.table, 1)
        *_, (ranks,), _back = more_buttons(Words(), mine.table, mine.seat, mine.private)
        assert ranks.control.custom_id.endswith(f"ranks:{picked}")
