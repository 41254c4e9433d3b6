"""The bot's rules for a big call, in a form that the simulator can afford.

They follow `bot.opponents.overbets` and `bot.opponents.prices`, but rate hands by the network's odds tables.
So they only shape training and the search for a best response. What that wins is measured in the real engine.
"""

from bot.opponents.expert import choices
from bot.opponents.expert.card_sets import CARDS, single
from bot.opponents.expert.choices import LARGEST_ALL_IN, NOT_OFFERED
from bot.opponents.expert.profiles import BOARD, OWN, PROFILES, share, write_profile
from bot.opponents.expert.turns import BET, FOLDED, NO_LIMIT, PAID, STACK, Turn, pot_in_reach
from bot.opponents.overbets import overbet_share
from training.compiling import Array, Record, compiled
from training.tables import BIG_BET, KEPT_HOLES, MIN_BET, uniform

_MOST_HOLES, _FEWEST_KEPT = 1000, 4
_SURVIVAL = 0.13


@compiled
def note_overbet(table: Record, total: int) -> None:
    """Before a wager: narrows the part of all hole cards that its maker is taken to have."""
    pot = reach = callers = 0.0
    for seat in range(table.players):
        row = table.seats[seat]
        pot += row[PAID]
        if seat != table.actor and not row[FOLDED]:
            reach = max(reach, row[BET] + row[STACK])
            callers += row[BET] + row[STACK] > table.price
    pots = (min(total, reach) - table.price) / max(pot + table.price - table.seats[table.actor, BET], MIN_BET)
    if table.overbet_share < 1:
        table.overbet_share /= 2
    if pots > LARGEST_ALL_IN and table.structure == NO_LIMIT:
        opening = overbet_share(pots, 7 - table.street, int(callers))
        table.overbet_share = min(table.overbet_share, opening / 2**table.wagers)


@compiled
def limit_big_call(totals: Array, chance: float, table: Record, turn: Turn) -> None:
    """Leaves one answer to an overbet, and withdraws any other big call at worse than the pot's price."""
    if totals[choices.FOLD] == NOT_OFFERED:
        return
    price = turn.cost / (pot_in_reach(turn, table.seats) + turn.cost)
    if table.overbet_share < 1:
        needed = price * (1 + _SURVIVAL * (turn.tournament and turn.players > 2))
        answer = choices.STAY if _beats_the_overbettors(table, turn, needed) else choices.FOLD
        for choice in range(choices.CHOICES):
            if choice != answer:
                totals[choice] = NOT_OFFERED
        return
    behind = 0.0
    for seat in range(turn.players):
        row = table.seats[seat]
        if seat != turn.seat and not row[FOLDED]:
            if row[STACK] and row[BET] < table.price:
                return
            behind += row[STACK]
    big = 3 * turn.cost >= table.seats[turn.seat, STACK] or (turn.cost >= BIG_BET and not behind)
    if big and chance < price:
        totals[choices.STAY] = NOT_OFFERED


@compiled
def _beats_the_overbettors(table: Record, turn: Turn, needed: float) -> bool:
    chance = 1.0
    for seat in range(turn.players):
        if seat != turn.seat and not table.seats[seat, FOLDED] and table.seats[seat, BET] >= table.price:
            chance *= _chance_against(table, turn, seat, needed)
    return chance > needed


@compiled
def _chance_against(table: Record, turn: Turn, rival: int, needed: float) -> float:
    """Against the best few of many hole cards. More cards only lower it, so it stops once it is too low."""
    ours, our_board = table.profiles[PROFILES * turn.seat + OWN], table.profiles[PROFILES * turn.seat + BOARD]
    board, strengths, chances = table.held[rival] & table.up, table.hole_strengths, table.hole_chances
    count = min(int(KEPT_HOLES / table.overbet_share), _MOST_HOLES)
    kept, chance = max(min(round(count * table.overbet_share), KEPT_HOLES), _FEWEST_KEPT), 0.0
    for drawn in range(count):
        cards = board
        while cards.bit_count() < turn.street:
            cards |= single(int(uniform(table) * CARDS)) & ~turn.seen
        write_profile(table.supposed, turn.game, cards, table.up | cards, table.scratch)
        strength, weakest = share(table.supposed, our_board, turn.game), min(drawn, kept - 1)
        for place in range(kept if drawn >= kept else 0):
            weakest = place if strengths[place] < strengths[weakest] else weakest
        if drawn < kept or strength > strengths[weakest]:
            strengths[weakest], chances[weakest] = strength, share(ours, table.supposed, turn.game)
            chance = 0.0
            for place in range(min(drawn + 1, kept)):
                chance += chances[place] / kept
            if drawn >= kept and chance < 0.75 * needed:
                break
    return chance
