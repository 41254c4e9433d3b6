"""Who wins a simulated hand, and what the chips are worth to them."""

from math import log

from bot.opponents.expert.turns import FOLDED, PAID
from training.compiling import Array, Record, compiled

# In a tournament, doubling the stack gains 0.89 of it and losing it costs 1.15.
_RISK_AVERSION = 0.25


@compiled
def _part(table: Record, scores: Array, seat: int, level: float) -> tuple[float, int]:
    """This seat's part under one ranking, and the best score, among those who paid at least `level`."""
    best = winners = 0
    for other in range(table.players):
        if not table.seats[other, FOLDED] and table.seats[other, PAID] >= level:
            if scores[other] > best:
                best, winners = scores[other], 0
            winners += scores[other] == best
    return (1 / winners if scores[seat] == best else 0.0), best


@compiled
def showdown_share(table: Record, seat: int, level: float) -> float:
    """With the cards that each seat has been given for the whole hand."""
    high, _ = _part(table, table.main_scores, seat, level)
    low, best_low = _part(table, table.low_scores, seat, level)
    return (high + low) / 2 if best_low else high


@compiled
def settle(table: Record) -> None:
    for seat in range(table.players):
        paid, won, below = table.seats[seat, PAID], 0.0, 0.0
        while below < paid and not table.seats[seat, FOLDED]:
            level, pot = paid, 0.0
            for other in range(table.players):
                if table.seats[other, PAID] > below:
                    level = min(level, table.seats[other, PAID])
            for other in range(table.players):
                pot += level - below if table.seats[other, PAID] > below else 0.0
            won += pot * showdown_share(table, seat, level)
            below = level
        table.won[seat] = won - paid


@compiled
def worth(table: Record, seat: int, won: float) -> float:
    """Chips count at face value in a cash game, and between a tournament's last two players."""
    if not table.tournament or table.players == 2:
        return won
    span = table.stacks[seat] / _RISK_AVERSION
    return float(span * log(1 + won / span))
