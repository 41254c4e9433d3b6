"""Any legal play under any rules."""

import random
from collections.abc import Iterator
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from bot.poker.actions import CALL, FOLD, Action, Intent, Options
from bot.poker.betting import options
from bot.poker.cards import DECK, Cards
from bot.poker.games import Game
from bot.poker.hand import act, advance, start
from bot.poker.house_rules import MAX_RAISES, PRESETS, BoardTie, BringInTie, HouseRules
from bot.poker.rules import Rules, Stakes, Structure
from bot.poker.state import Hand
from bot.poker.view import Phase
from tests.poker.made_games import made_games


def seeded(examples: int) -> settings:
    return settings(
        max_examples=examples,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=[HealthCheck.too_slow],
    )


@dataclass(frozen=True)
class Scenario:
    rules: Rules
    stacks: list[int]
    seed: int
    folding: float
    raising: float

    @property
    def deck(self) -> Cards:
        return tuple(random.Random(self.seed).sample(DECK, len(DECK)))

    def states(self, deck: Cards | None = None) -> Iterator[Hand]:
        """The hand after every step. The choices do not depend on the cards."""
        chance, deck = random.Random(-self.seed - 1), deck or self.deck
        yield (hand := start(self.rules, self.stacks))
        while hand.phase is not Phase.OVER:
            if hand.phase is Phase.BETTING:
                offered = options(hand)
                yield (hand := act(hand, offered.seat, self._choose(chance, offered)))
            else:
                yield (hand := advance(hand, deck))

    def finished(self) -> Hand:
        return list(self.states())[-1]

    def _choose(self, chance: random.Random, offered: Options) -> Action:
        if offered.can_fold and chance.random() < self.folding:
            return FOLD
        if (totals := offered.totals) and chance.random() < self.raising:
            return Action(Intent.RAISE, chance.choice([totals[0], totals[-1], chance.choice(totals)]))
        return CALL


@st.composite
def _stakes(draw) -> Stakes:
    small = draw(st.integers(2, 20))
    return Stakes(
        ante=draw(st.integers(0, 5)),
        bring_in=draw(st.integers(1, small - 1)),
        small_bet=small,
        big_bet=draw(st.sampled_from([2 * small, small, 3 * small + 1])),
        min_bet=draw(st.integers(1, 20)),
    )


_HOUSES = st.sampled_from(list(PRESETS.values())) | st.builds(
    HouseRules,
    raises=st.integers(0, MAX_RAISES),
    heads_up_cap=st.booleans(),
    bring_in=st.booleans(),
    bring_in_tie=st.sampled_from(BringInTie),
    board_tie=st.sampled_from(BoardTie),
    open_pair=st.booleans(),
    pot_counts_call=st.booleans(),
    everyone_shows=st.booleans(),
)
_STACK = st.integers(1, 8) | st.integers(1, 60) | st.integers(60, 600)


@st.composite
def scenarios_of(draw, games) -> Scenario:
    rules = draw(st.builds(Rules, games, st.sampled_from(Structure), _stakes(), _HOUSES))
    players = min(draw(st.sampled_from([2, 3, 4, 5, 6, 7, 8, 8])), rules.game.traits.most_players)
    return Scenario(
        rules,
        stacks=draw(st.lists(_STACK, min_size=players, max_size=players)),
        seed=draw(st.integers(0, 2**32)),
        folding=draw(st.sampled_from([0.1, 0, 0.03, 0.4])),
        raising=draw(st.sampled_from([0.3, 0, 0.1, 0.8])),
    )


scenarios = scenarios_of(st.sampled_from(Game) | made_games)


def in_every_game(examples: int):
    """Runs a test of one `scenario` on this many of each built-in game, so that chance leaves none out.

    It then runs on eight times as many of random made games.
    """

    def decorate(test):
        @pytest.mark.parametrize("game", [*Game, "made"])
        def in_one_game(game):
            count, games = (8 * examples, made_games) if game == "made" else (examples, st.just(game))
            seeded(count)(given(scenarios_of(games))(test))()

        return in_one_game

    return decorate
