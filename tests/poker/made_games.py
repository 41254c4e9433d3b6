"""Random games, drawn from the parts themselves, so that a new part is tried with no list to keep in step."""

import random

from hypothesis import strategies as st

from bot.poker.games import Game
from bot.poker.traits import DEALS, MOST_WILD_RANKS, POTS, RANKS, Traits
from bot.poker.wilds import NAMED_WILDS
from bot.table.settings import Lineup

NAMES = ("", "", "Mariah", "**@everyone** <#1>", "a:b=c.d", "Søkø 🃏", "'\"; DROP TABLE hands", "W" * 30)


def random_game(chance):
    """Any game that can be dealt. Each part that may be absent is so more often than not."""

    def sometimes(value, otherwise=None):
        return value if chance.random() < 0.35 else otherwise

    while True:
        ranks = sometimes(chance.sample(RANKS, chance.randint(1, MOST_WILD_RANKS)), [])
        cards = sometimes(chance.sample(list(NAMED_WILDS.values()), chance.randint(1, len(NAMED_WILDS))), [])
        parts = {
            "deal": chance.choice(list(DEALS)),
            "rankings": chance.choice(list(POTS)),
            "wild": (*ranks, *(card for each in cards for card in each)),
            "wild_after": sometimes(chance.choice(RANKS)),
            "low_hole_wild": sometimes(True, False),
            "extra_card_for": sometimes(chance.choice(RANKS)),
        }
        assert parts.keys() == Traits.__dataclass_fields__.keys()
        if traits := Traits().changed(**parts):
            return Game.of(traits, chance.choice(NAMES))


def any_lineup(chance):
    """A built-in lineup or a made game's, as often."""
    return chance.choice(list(Lineup)) if chance.random() < 0.5 else Lineup(random_game(chance))


def some_made_games(count, seed=0):
    """The same ones in every run."""
    chance = random.Random(seed)
    return [random_game(chance) for _ in range(count)]


made_games = st.randoms(use_true_random=True).map(random_game)
