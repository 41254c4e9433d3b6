"""Heads-up matches in the simulator against a finished network, at the default stakes."""

from collections.abc import Sequence

import numpy as np

from bot.opponents.expert.network import Network
from bot.opponents.expert.situation import GAMES, STRUCTURES
from bot.poker.rules import Rules, Stakes
from matches.duplicate import STACK_IN_BIG_BETS, WinRate
from training.network import Trainable
from training.self_play import Batch
from training.tables import BIG_BET, FINISHED, SMALL_BET

TABLES = 384
STACK = STACK_IN_BIG_BETS * Stakes().big_bet
# A new table, with no notes, comes this often while a challenger trains.
HANDS_AT_A_TABLE = 200


class Arena:
    """The network defends seat 0. The caller sets `challengers`, the styles of seat 1."""

    def __init__(
        self, rules: Rules, network: Network, rng: np.random.Generator, stacks: Sequence[int] = (STACK,)
    ) -> None:
        """The tables take turns among `stacks`, which are in chips."""
        self.batch = batch = Batch(GAMES[rules.game], TABLES, rng)
        self.defender, self._rng = Trainable.copy_of(network, batch.rows), rng
        batch.scale_as(network)
        chips = SMALL_BET // rules.stakes.small_bet
        settings = {
            "structure": STRUCTURES[rules.structure],
            "players": 2,
            "ante": chips * rules.stakes.ante,
            "bring_in": chips * rules.stakes.bring_in,
            "cap": 1 + rules.house.raises,
            "open_pair": rules.house.open_pair,
            "takes_notes": not rules.structure.big_bet,
            "limits_big_calls": True,
            "stacks": chips * np.resize(stacks, TABLES)[:, None],
        }
        for name, value in settings.items():
            batch.tables[name] = value
        batch.styles["role"][:, 0] = FINISHED
        self.rules, self.challengers = rules, batch.styles[:, 1]

    def forget(self, share: float = 1 / HANDS_AT_A_TABLE) -> None:
        """Clear the notes at this share of the tables."""
        chosen = self._rng.random(TABLES) < share
        self.batch.tables["occasions"][chosen] = self.batch.tables["surplus"][chosen] = 0.0

    def play(self, hands: int, challenger: Trainable | None = None) -> np.ndarray:
        """The challenger's big bets a hand at each table, starting without notes."""
        self.forget(1.0)
        won = np.zeros(TABLES)
        for _ in range(hands):
            self.batch.play(challenger or self.defender, self.defender)
            won += self.batch.tables["won"][:, 1]
        return won / (hands * BIG_BET)

    def win_rate(self, hands: int, challenger: Trainable | None = None) -> WinRate:
        """The challenger's. The interval is over tables, which are independent."""
        return WinRate.of(self.play(hands, challenger).tolist())
