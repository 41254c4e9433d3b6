"""How long tournaments of computers last, against the length that the host asked for."""

import argparse
import random
from statistics import median

from benchmarks.tournament_play import DECISION_SECONDS, STARTED_AT, Play
from bot.opponents.levels import Level
from bot.opponents.strategy import decide
from bot.poker.actions import CALL, Action
from bot.poker.redaction import player_view
from bot.poker.rules import Structure
from bot.table.state import Table
from bot.tournament.state import Terms


def minutes_taken(terms: Terms, level: Level, seed: int) -> float:
    rng = random.Random(seed)

    def choose(table: Table) -> Action:
        hand = table.running and table.running.hand
        return (
            decide(player_view(hand, hand.actor), level, rng).action
            if hand and hand.actor is not None
            else CALL
        )

    play = Play(terms, seed, choose)
    play.enter(*range(1, terms.seats + 1))
    play.to_the_end()
    return (play.now - STARTED_AT) / 60


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=9)
    parser.add_argument("--players", type=int, nargs="+", default=[6, 14, 40])
    parser.add_argument("--minutes", type=int, nargs="+", default=[60, 120])
    parser.add_argument("--structure", type=Structure, default=Structure.FIXED_LIMIT)
    parser.add_argument("--level", type=Level, default=Level.MEDIUM)
    chosen = parser.parse_args()
    print(
        f"{chosen.structure}, {chosen.level} computers at {DECISION_SECONDS} s a decision, {chosen.runs} runs"
    )
    for players in chosen.players:
        for asked in chosen.minutes:
            terms = Terms(seats=players, minutes=asked, structure=chosen.structure)
            taken = sorted(minutes_taken(terms, chosen.level, seed) for seed in range(chosen.runs))
            middle, spread = median(taken), f"{taken[0]:.0f} to {taken[-1]:.0f}"
            print(
                f"{players} players, {asked} min: median {middle:.0f} ({middle / asked:.2f}), {spread}",
                flush=True,
            )


if __name__ == "__main__":
    main()
