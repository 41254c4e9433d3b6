"""The six choices that the network weighs, what each amounts to, and how often each is taken."""

from math import exp, tanh

from bot.opponents.expert.rows import Row, Rows
from bot.opponents.expert.turns import BET, FIXED_LIMIT, FOLDED, PAID, STACK, Turn, pot_in_reach

FOLD, STAY, LEAST_WAGER, SMALL_WAGER, LARGE_WAGER, ALL_IN, CHOICES = range(7)
# The network's last output is the log-odds of our share of the pot at a showdown.
CHANCE, OUTPUTS = CHOICES, CHOICES + 1
NOT_OFFERED = -1
# Training keeps every choice slightly alive in order to explore. In play, choices this rare are dropped.
RARE = 0.06
_MOST_WAGERS = 8
LARGEST_ALL_IN = 4.0  # in pots
# A last call follows the pot odds whenever the chance is at least this far from them.
_CLEAR_MARGIN = 0.04


def write_totals(totals: Row, turn: Turn, seats: Rows, largest_all_in: float) -> None:
    """Our bet on this street after each choice. Big-bet wagers are the minimum, half the pot and the pot."""
    bet = seats[turn.seat][BET]
    for choice in range(CHOICES):
        totals[choice] = NOT_OFFERED
    totals[STAY] = called = bet + turn.cost
    if turn.can_fold and turn.cost:
        totals[FOLD] = bet
    if turn.most <= called or turn.wagers >= _MOST_WAGERS:
        return
    small, large = turn.least, turn.most
    if turn.structure != FIXED_LIMIT:
        pot, covered = pot_in_reach(turn, seats) + turn.cost, 0.0
        for seat in range(turn.players):
            if seat != turn.seat and not seats[seat][FOLDED]:
                covered = max(covered, seats[seat][BET] + seats[seat][STACK])
        small = max(turn.least, min(int(called + pot / 2), turn.most))
        large = max(turn.least, min(int(called + pot), turn.most))
        if large < min(turn.most, covered) <= called + largest_all_in * pot:
            totals[ALL_IN] = turn.most
        if called < turn.least < small:
            totals[LEAST_WAGER] = turn.least
    totals[SMALL_WAGER] = small
    if large > small:
        totals[LARGE_WAGER] = large


def chance_of(outputs: Row) -> float:
    return (1 + tanh(outputs[CHANCE] / 2)) / 2


def follow_the_odds(totals: Row, chance: float, turn: Turn, seats: Rows) -> None:
    """When a call would end all betting for one pot, withdraw a call or a fold that is clearly wrong."""
    ours = seats[turn.seat]
    if totals[FOLD] == NOT_OFFERED:
        return
    rivals_behind = 0.0
    for seat in range(turn.players):
        if seat != turn.seat and not seats[seat][FOLDED]:
            rivals_behind += seats[seat][STACK]
            if seats[seat][PAID] < ours[PAID] + turn.cost:
                return
    if turn.street < 7 and rivals_behind and ours[STACK] > turn.cost:
        return
    odds = turn.cost / (pot_in_reach(turn, seats) + turn.cost)
    if chance < max(odds - _CLEAR_MARGIN, odds / 10):
        totals[STAY] = NOT_OFFERED
    elif chance > odds + _CLEAR_MARGIN and not (turn.tournament and turn.players > 2):
        totals[FOLD] = NOT_OFFERED


def write_frequencies(frequencies: Row, outputs: Row, totals: Row, rare: float) -> None:
    """A softmax over the choices on offer, without those under `rare` times the likeliest."""
    top, whole = -1e30, 0.0
    for choice in range(CHOICES):
        if totals[choice] != NOT_OFFERED:
            top = max(top, outputs[choice])
    for choice in range(CHOICES):
        weight = exp(max(outputs[choice] - top, -30.0)) if totals[choice] != NOT_OFFERED else 0.0
        frequencies[choice] = weight if weight >= rare else 0.0
        whole += frequencies[choice]
    for choice in range(CHOICES):
        frequencies[choice] /= whole


def pick(frequencies: Row, draw: float) -> int:
    """The choice for a uniform draw from 0 to 1."""
    picked = STAY
    for choice in range(CHOICES):
        if frequencies[choice] and draw >= 0:
            picked = choice
            draw -= frequencies[choice]
    return picked
