"""Betting in a simulated hand.

The simulator departs from the rules in rare cases: every all-in raise counts as a full one, tied boards go to
the earliest seat, chips divide evenly, and with eight players two seats may get the same last card.
"""

from bot.opponents.expert import turns
from bot.opponents.expert.turns import ACTED, BET, FIXED_LIMIT, FOLDED, PAID, POT_LIMIT, STACK, Turn
from bot.opponents.rivals import count_action
from training.big_calls import note_overbet
from training.compiling import Record, compiled
from training.dealing import NOBODY, count_live, next_actor, next_street
from training.tables import BIG_BET, OVER


@compiled
def current_turn(table: Record) -> Turn:
    seat, fixed = table.actor, table.structure == FIXED_LIMIT
    bet, stack = int(table.seats[seat, BET]), int(table.seats[seat, STACK])
    price = table.price if table.due == NOBODY else table.bring_in
    pot = covered = least = most = 0
    for other in range(table.players):
        row = table.seats[other]
        pot += int(row[PAID])
        if other != seat and not row[FOLDED]:
            covered = max(covered, int(row[BET] + row[STACK]))
    if min(bet + stack, covered) > price and not (fixed and table.wagers >= table.cap):
        base = 0 if fixed and not table.wagers else table.price
        least, most = base + table.step, bet + stack
        if fixed:
            most = base + BIG_BET if table.double_step else least
        elif table.structure == POT_LIMIT:
            most = max(least, 2 * table.price + pot - bet)
        least, most = min(least, bet + stack), min(most, bet + stack)
    seen, cost = table.up | table.held[seat], min(price - bet, stack)
    return Turn(
        table.game, table.structure, table.street, seat, table.players, table.opener, seen, BIG_BET, cost,
        table.wagers, least, most, table.due != seat, table.tournament > 0,
    )  # fmt: skip


@compiled
def act(table: Record, folds: bool, total: int) -> None:
    """The actor folds, or brings their bet to `total`."""
    seat, street, row = table.actor, table.street, table.seats[table.actor]
    price = table.price if table.due == NOBODY else table.bring_in
    wagers = not folds and (total > price)
    brings_in, cost = table.due != NOBODY and not (folds or wagers), table.price - row[BET]
    if table.takes_notes and not brings_in:
        facing = table.price > 0
        count_action(table.occasions[seat], table.surplus[seat], table.players, street, facing, folds, wagers)
    if folds:
        row[FOLDED] = 1.0
    elif wagers:
        _note_wager(table, total)
    elif brings_in:
        row[turns.BROUGHT_IN], table.price, table.due = 1.0, price, NOBODY
    else:
        row[(turns.CALLS if total > row[BET] else turns.CHECKS) + street] += 1
    if not brings_in:
        pot = 0.0
        for other in range(table.players):
            pot += table.seats[other, PAID]
        turns.add_size(row, street, total - row[BET], cost, pot)
    row[STACK] -= total - row[BET]
    row[PAID] += total - row[BET]
    row[BET], row[ACTED] = total, 1.0
    table.actor = next_actor(table, seat) if count_live(table) > 1 else OVER
    if table.actor == OVER:
        next_street(table)


@compiled
def _note_wager(table: Record, total: int) -> None:
    note_overbet(table, total)
    if table.structure != FIXED_LIMIT:
        table.step = max(table.step, total - table.price)
    elif table.double_step and total - table.price > table.step:
        table.step, table.double_step = BIG_BET, False
    table.price, table.due = total, NOBODY
    table.wagers += 1
    table.all_wagers += 1
    table.seats[table.actor, turns.WAGERS + table.street] += 1
    table.seats[table.actor, turns.LAST_WAGER] = table.all_wagers
