"""The simulator's state, as records that compiled code can change in place."""

import numpy as np

from bot.opponents.expert.choices import CHOICES
from bot.opponents.expert.high_odds import SCRATCH
from bot.opponents.expert.profiles import PROFILE_WIDTH, PROFILES
from bot.opponents.expert.turns import SEAT_WIDTH
from bot.opponents.rivals import HABITS
from bot.poker.rules import MAX_PLAYERS
from training.compiling import Record, compiled

# Who plays a seat: the network in training, a finished one, a biased copy of the first, fixed rules, or a
# second network in training, which learns only to beat the first.
# A candidate is the first, played as if it were finished. A copy plays as the first does, and learns nothing.
LEARNER, FINISHED, BIASED, RULES, EXPLOITER, CANDIDATE, COPY = range(7)
# How a player sizes wagers in big-bet games.
USUAL_SIZE, LEAST_SIZE, OVERBET, ALL_IN_SIZE, ANY_SIZE, SIZE_BY_HAND, SIZINGS = range(7)
SMALL_BET, BIG_BET, MIN_BET = 20, 40, 10
KEPT_HOLES = 16
OVER = -1

STYLE = np.dtype(
    [("role", "i8"), ("sizing", "i8"), ("any_all_in", "i8")]  # the last: however small the pot is
    + [("calls_to_sixth", "i8")]  # it folds no earlier, except to an overbet
    + [(name, "f8") for name in ("opens", "bets", "raises", "calls", "bluffs", "bluff_raises", "barrels")]
    + [("fold_bias", "f8"), ("wager_bias", "f8")]
    # To explore: the part of its folds that it turns into calls, and of its choices into any wager.
    + [("extra_calls", "f8"), ("extra_wagers", "f8")],
    align=True,
)
_RULES = ("game", "structure", "players", "ante", "bring_in", "cap", "open_pair", "tournament", "takes_notes")
_HAND = ("street", "actor", "opener", "price", "step", "double_step", "wagers", "all_wagers", "due", "up")
TABLE = np.dtype(
    [(name, "i8") for name in ("random", *_RULES, *_HAND)]
    + [(name, "i8", (MAX_PLAYERS,)) for name in ("stacks", "held", "main_scores", "low_scores")]
    + [(name, "f8", (MAX_PLAYERS, HABITS)) for name in ("occasions", "surplus")]
    + [
        ("deck", "i8", (56,)),  # seven cards for each seat in turn
        ("seats", "f8", (MAX_PLAYERS, SEAT_WIDTH)),
        ("profiles", "f4", (MAX_PLAYERS * PROFILES, PROFILE_WIDTH)),
        ("scratch", "f8", (SCRATCH,)),
        ("won", "f8", (MAX_PLAYERS,)),  # net chips, once the hand is over
        ("later_worth", "f8", (MAX_PLAYERS,)),
        # These serve `training.big_calls`.
        ("limits_big_calls", "i8"),
        ("overbet_share", "f8"),
        ("supposed", "f4", (PROFILE_WIDTH,)),
        ("hole_strengths", "f8", (KEPT_HOLES,)),
        ("hole_chances", "f8", (KEPT_HOLES,)),
    ],
    align=True,
)
DECISION = np.dtype(
    [(name, "i8") for name in ("table", "seat", "role", "choice", "street", "faces_bet")]
    + [(name, "f8") for name in ("share", "scale", "folded_worth", "showdown_share", "draw")]
    # The network's frequencies, and those that the seat played by.
    + [(name, "f8", (CHOICES,)) for name in ("totals", "frequencies", "played")],
    align=True,
)


@compiled
def uniform(table: Record) -> float:
    """Each table has its own linear congruential generator."""
    table.random = table.random * 6364136223846793005 + 1442695040888963407
    return float((table.random >> 24 & (1 << 40) - 1) / (1 << 40))


@compiled
def between(table: Record, low: float, high: float) -> float:
    return low + (high - low) * uniform(table)
