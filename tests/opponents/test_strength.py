"""The quick ratings and drawing chances, against counting and against real showdowns."""

import random
from statistics import correlation, fmean

import pytest

from bot.opponents.draws import catch_flush, catch_pairs, catch_ranks, find_outs
from bot.opponents.expert.situation import GAMES
from bot.opponents.strength import log_odds, strength
from bot.poker.cards import DECK, from_codes, to_codes
from bot.poker.games import Game
from bot.poker.holding import Holding, pot_shares
from bot.poker.ranking import Category


def test_one_card_to_come_is_outs_over_unseen_cards():
    assert catch_flush(4, 1) == pytest.approx(9 / 46)
    assert catch_ranks(wanted=4, needed=1, to_come=1) == pytest.approx(16 / 46)
    assert catch_pairs(singles=2, pairs=2, trips=0, to_come=1)[Category.FULL_HOUSE] == pytest.approx(4 / 46)


def showdown_share(game, cards, rng):
    stub = [card for card in DECK if card not in cards]
    deals = (rng.sample(stub, 14 - len(cards)) for _ in range(120))
    return fmean(pot_shares(game, [Holding((*cards, *dealt[7:])), Holding(dealt[:7])])[0] for dealt in deals)


@pytest.mark.parametrize("game", GAMES)
def test_strength_follows_the_share_won_at_showdown(game):
    rng = random.Random(4)
    hands = [rng.sample(DECK, size) for size in range(3, 8) for _ in range(12)]
    measured = [log_odds(showdown_share(game, cards, rng)) for cards in hands]
    assert correlation([strength(game, cards) for cards in hands], measured) > 0.93


@pytest.mark.parametrize(
    ("game", "cards", "ranks"),
    [
        (Game.STUD, "8c9dThJs", "7Q"),
        (Game.STUD, "8c9dJhQs", ""),
        (Game.STUD, "8c9dThJsQs", ""),
        (Game.RAZZ, "Ac2d4h7sKs", "3568"),
        (Game.RAZZ, "Ac2d4hQsKs", ""),
        (Game.HI_LO, "5c6d7h8s", "2349A"),
    ],
)
def test_the_ranks_that_a_draw_is_waiting_for(game, cards, ranks):
    assert {to_codes([card])[0] for card in find_outs(game, from_codes(cards)).drawing} == set(ranks)
