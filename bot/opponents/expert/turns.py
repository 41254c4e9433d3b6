"""A decision in plain numbers: the turn itself, and a row for each seat."""

from math import log
from typing import NamedTuple

from bot.opponents.expert.profiles import BOARD, PROFILES, share
from bot.opponents.expert.rows import Row, Rows
from bot.opponents.rivals import HABITS

FIXED_LIMIT, POT_LIMIT, NO_LIMIT = range(3)
# The columns of a seat's row. `LAST_WAGER` orders the hand's wagers from 1; `DOOR` and `LATEST` are ranks.
STACK, BET, PAID, FOLDED, ACTED, BROUGHT_IN, LAST_WAGER, DOOR, LATEST, DOOR_PAIRED, FAMILIARITY = range(11)
# These are counts by street, so that `WAGERS + street` is a column.
WAGERS, CALLS, CHECKS = 8, 13, 18
# These too are by street: how large the wagers and the calls were. See `add_size`.
WAGER_SIZES, CALL_SIZES = 23, 28
LEANINGS = CALL_SIZES + 8
SEAT_WIDTH = LEANINGS + HABITS


class Turn(NamedTuple):
    game: int
    structure: int
    street: int
    seat: int
    players: int
    opener: int  # who acted first on this street
    seen: int  # the up-cards and our own, as a card set
    unit: int  # the big bet, or four minimum bets
    cost: int
    wagers: int  # on this street
    least: int  # the smallest and largest totals that may be wagered, or 0
    most: int
    can_fold: bool
    tournament: bool


def add_size(row: Row, street: int, paid: float, cost: float, pot: float) -> None:
    """A size is the logarithm of one plus the wager in pots. `cost` and `pot` are as before the action."""
    if paid > cost:
        row[WAGER_SIZES + street] += log(1 + (paid - cost) / max(pot + cost, 1.0))
    else:
        row[CALL_SIZES + street] += log(1 + paid / max(pot - paid, 1.0))


def main_rival(turn: Turn, seats: Rows, profiles: Rows) -> int:
    """Whoever wagered last; if no rival has, the best board, with a bonus for having called."""
    rival, best = 0, -1.0
    for seat in range(turn.players):
        if seat != turn.seat and not seats[seat][FOLDED]:
            shows = share(
                profiles[PROFILES * seat + BOARD], profiles[PROFILES * turn.seat + BOARD], turn.game
            )
            threat = 2 * seats[seat][LAST_WAGER] + shows + 0.2 * min(seats[seat][CALLS + 3], 1.0)
            # The margin keeps rounding from deciding between equal boards.
            if threat > best + 1e-5:
                rival, best = seat, threat
    return rival


def pot_in_reach(turn: Turn, seats: Rows) -> float:
    """The pot, less what our stack cannot cover."""
    reach, pot = seats[turn.seat][PAID] + seats[turn.seat][STACK], 0.0
    for seat in range(turn.players):
        pot += min(seats[seat][PAID], reach)
    return pot
