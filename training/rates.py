"""Measure how often the expert plays, raises, folds and shows down: `python -m training.rates`.

It plays against itself at the default stakes, and the file that this writes is what Leaks compares with.
"""

import json
from collections import Counter
from itertools import product

import numpy as np

from bot.opponents.expert import choices
from bot.opponents.expert.network import shipped
from bot.opponents.expert.situation import GAMES
from bot.opponents.expert.turns import FOLDED
from bot.opponents.rates import FOLDS, MEASURES, PLAYS, RAISES, RATES_FILE, SHOWDOWNS, table_key
from bot.poker.rules import MAX_PLAYERS, MIN_PLAYERS, THIRD, Rules, Structure
from training.arena import TABLES, Arena
from training.tables import FINISHED

_HANDS_AT_EACH_TABLE = 25


def measure(rules: Rules, players: int, hands: int = _HANDS_AT_EACH_TABLE) -> dict[str, float]:
    network = shipped(rules.game, big_bet=rules.structure.big_bet)
    arena = Arena(rules, network, np.random.default_rng(players))
    batch, times, occasions = arena.batch, Counter[str](), Counter[str]()
    batch.tables["players"], batch.tables["takes_notes"], batch.styles["role"] = players, False, FINISHED
    for _ in range(hands):
        made = batch.decisions[: batch.play(arena.defender)]
        wagers, folds = made["choice"] > choices.STAY, made["choice"] == choices.FOLD
        faces_bet, third = made["faces_bet"] > 0, made["street"] == THIRD
        live = batch.tables["seats"][:, :players, FOLDED] == 0
        occasions.update(dict.fromkeys((PLAYS, RAISES, SHOWDOWNS), TABLES * players))
        times[PLAYS] += _count_players(made[third & (wagers | (faces_bet & ~folds))])
        times[RAISES] += _count_players(made[third & wagers])
        times[SHOWDOWNS] += int(live[live.sum(axis=1) > 1].sum())
        for street, name in FOLDS.items():
            asked = faces_bet & (made["street"] == street)
            occasions[name] += _count_players(made[asked])
            times[name] += _count_players(made[asked & folds])
    return {name: round(times[name] / occasions[name], 3) for name in MEASURES}


def _count_players(decisions: np.ndarray) -> int:
    return len(np.unique(decisions["table"] * MAX_PLAYERS + decisions["seat"]))


def main() -> None:
    rows = []
    for game, structure, players in product(GAMES, Structure, range(MIN_PLAYERS, MAX_PLAYERS + 1)):
        rules = Rules(game, structure)
        rows.append(f'  "{table_key(rules, players)}": {json.dumps(measure(rules, players))}')
    RATES_FILE.write_text("{\n" + ",\n".join(rows) + "\n}\n")


if __name__ == "__main__":
    main()
