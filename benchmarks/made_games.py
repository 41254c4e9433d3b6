"""How long a computer takes to decide in the games with the most parts: `python -m benchmarks.made_games`.

Times are CPU times. Tables are full and nobody folds, which is the most work.
"""

import random
import time
from collections.abc import Iterator
from statistics import median

from bot.opponents.levels import Level
from bot.opponents.strategy import decide
from bot.poker.actions import CALL, MIN_RAISE
from bot.poker.betting import options
from bot.poker.cards import DECK
from bot.poker.games import Game
from bot.poker.hand import act, advance, start
from bot.poker.redaction import player_view
from bot.poker.rules import Rules
from bot.poker.view import Phase

HANDS = 8
GAMES = (
    "7D.HL.w2TAJhJsQsKh.f9.l.x4",
    "7U.H8.w2TAJhJsQsKh.f9.l.x4",
    "6D.HC.wQs.f9.l.x4",
    "7D.L.wQs.x4",
    "7D.H8.wQs",
    "7D.HL.x4",
    "5D.K",
)


def milliseconds(game: Game, chance: random.Random) -> Iterator[float]:
    """Of each decision in one hand."""
    hand = start(Rules(game), [10_000] * game.traits.most_players)
    deck = tuple(chance.sample(DECK, len(DECK)))
    while hand.phase is not Phase.OVER:
        if hand.actor is None:
            hand = advance(hand, deck)
            continue
        view, began = player_view(hand, hand.actor), time.thread_time()
        decide(view, Level.EXPERT, chance)
        yield 1000 * (time.thread_time() - began)
        hand = act(hand, hand.actor, MIN_RAISE if options(hand).totals and chance.random() < 0.2 else CALL)


def main() -> None:
    for game in map(Game, GAMES):
        chance = random.Random(game.value)
        times = [each for _ in range(HANDS) for each in milliseconds(game, chance)]
        print(f"{game}: {len(times)} decisions, median {median(times):.0f} ms, longest {max(times):.0f} ms")


if __name__ == "__main__":
    main()
