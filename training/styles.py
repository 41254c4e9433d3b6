"""Players with flaws, so that the expert learns what a rival's tendencies mean."""

from bot.opponents.expert import choices
from bot.opponents.expert.turns import BET, FIXED_LIMIT, LAST_WAGER, Turn, pot_in_reach
from training import tables
from training.compiling import Record, compiled
from training.tables import between, uniform


@compiled
def draw_style(table: Record, style: Record) -> None:
    style.role = tables.BIASED if uniform(table) < 0.55 else tables.RULES
    style.sizing = int(uniform(table) * tables.SIZINGS)
    style.fold_bias, style.wager_bias = between(table, -4.0, 5.0), between(table, -4.0, 4.0)
    style.opens, style.bets = between(table, 0.3, 0.65), between(table, 0.35, 0.8)
    style.raises, style.calls = between(table, 0.55, 0.95), between(table, -0.2, 0.3)
    style.bluffs, style.barrels = uniform(table) ** 3, uniform(table) ** 2
    style.bluff_raises = 0.5 * uniform(table) ** 4
    extreme = uniform(table)
    if extreme < 0.08:
        style.bluffs, style.bluff_raises, style.calls = 1.0, 1.0, -1.0
    elif extreme < 0.2:
        style.bluffs = 1.0
    elif extreme < 0.28:
        style.calls = -1.0


@compiled
def explore(decision: Record, style: Record) -> None:
    """Leads a seat into hands that its network would have avoided, so that it learns to play those too."""
    played, totals, wagers = decision.played, decision.totals, 0
    for choice in range(choices.CHOICES):
        played[choice] = decision.frequencies[choice]
        wagers += choice > choices.STAY and totals[choice] != choices.NOT_OFFERED
    if totals[choices.STAY] != choices.NOT_OFFERED:
        played[choices.STAY] += style.extra_calls * played[choices.FOLD]
        played[choices.FOLD] *= 1 - style.extra_calls
    for choice in range(choices.CHOICES if wagers else 0):
        played[choice] *= 1 - style.extra_wagers
        if choice > choices.STAY and totals[choice] != choices.NOT_OFFERED:
            played[choice] += style.extra_wagers / wagers


@compiled
def rule_choice(table: Record, style: Record, turn: Turn, share: float) -> int:
    """Wager above a share of the pot or as a bluff, and call when the share beats the odds by a margin."""
    share **= 1 + 0.25 * (turn.players - 2) if turn.street == 3 else 1.0
    if turn.wagers:
        line, bluffs = style.raises + 0.05 * (turn.wagers - 1), style.bluff_raises
    else:
        line, bluffs = style.opens if turn.street == 3 else style.bets, style.bluffs
        if table.all_wagers and table.seats[turn.seat, LAST_WAGER] == table.all_wagers:
            bluffs = max(bluffs, style.barrels)
    if turn.least and (share > line or uniform(table) < bluffs):
        return choices.SMALL_WAGER
    if not (turn.cost and turn.can_fold):
        return choices.STAY
    odds = turn.cost / (pot_in_reach(turn, table.seats) + turn.cost)
    margin = style.calls - (0.15 if turn.street == 3 else 0.0)
    return choices.STAY if share > odds + margin else choices.FOLD


@compiled
def sized(table: Record, style: Record, turn: Turn, usual: int, share: float) -> int:
    """The total of a wager that the expert would have made `usual`."""
    if turn.structure == FIXED_LIMIT or style.sizing == tables.USUAL_SIZE:
        return usual
    pots = 0.0
    if style.sizing == tables.OVERBET:
        pots = between(table, 1.5, 3.0)
    elif style.sizing == tables.ALL_IN_SIZE:
        pots = 1000.0
    elif style.sizing == tables.ANY_SIZE:
        pots = between(table, 0.1, 1.2)
    elif style.sizing == tables.SIZE_BY_HAND:
        pots = 1.2 + 30 * uniform(table) ** 4 if share > 0.75 else between(table, 0.1, 0.5)
    called, pot = table.seats[turn.seat, BET] + turn.cost, pot_in_reach(turn, table.seats) + turn.cost
    return max(turn.least, min(int(called + max(pots * pot, 1.0)), turn.most))
