"""The tables that the expert trains at: their rules, stacks and players."""

from math import exp, log

from bot.opponents.expert.turns import FIXED_LIMIT, NO_LIMIT, POT_LIMIT
from bot.opponents.rivals import HABITS
from training.compiling import Array, Record, compiled
from training.styles import draw_style
from training.tables import BIG_BET, COPY, EXPLOITER, LEARNER, SMALL_BET, USUAL_SIZE, between, uniform

_HANDS_AT_A_TABLE = 120
# In big bets: 100 to 5,000 chips at the default stakes.
_SHALLOWEST, _DEEPEST = 5, 250
# The part of the big-bet tables where one seat explores, and how far.
_EXPLORING, _EXTRA_CALLS, _EXTRA_WAGERS = 0.7, 0.5, 0.15
# What is being trained: the network that both others go on from, or one of those.
FOR_BOTH, FOR_FIXED_LIMIT, FOR_BIG_BET = range(3)


@compiled
def forget(table: Record) -> None:
    for seat in range(table.players):
        for habit in range(HABITS):
            table.occasions[seat, habit] = table.surplus[seat, habit] = 0.0


@compiled
def _draw_rules(table: Record, purpose: int) -> None:
    big_bet = purpose == FOR_BIG_BET
    draw, table.limits_big_calls = uniform(table), big_bet
    if big_bet:
        table.structure = NO_LIMIT if draw < 0.6 else POT_LIMIT
    elif purpose == FOR_FIXED_LIMIT:
        table.structure = FIXED_LIMIT
    else:
        table.structure = FIXED_LIMIT if draw < 0.74 else NO_LIMIT if draw < 0.94 else POT_LIMIT
    table.players = 2 if uniform(table) < (0.75 if big_bet else 0.58) else 3 + int(6 * uniform(table))
    table.tournament, table.takes_notes = uniform(table) < 0.2, uniform(table) < 0.8 and not big_bet
    table.ante = SMALL_BET // 5 if table.tournament else SMALL_BET // 10
    table.bring_in = SMALL_BET // 2 if uniform(table) < 0.95 else 0
    if uniform(table) < 0.1:
        table.ante = 1 + int(SMALL_BET * uniform(table) ** 2)
        table.bring_in = int(table.bring_in * between(table, 0.4, 1.0))
    draw = uniform(table)
    table.cap, table.open_pair = 4 if draw < 0.75 else 5 if draw < 0.93 else 8, uniform(table) < 0.75


@compiled
def _draw_players(table: Record, styles: Array, purpose: int) -> None:
    draw, big_bet = uniform(table), purpose == FOR_BIG_BET
    flawed = draw < (0.12 if big_bet else 0.4)
    exploited = purpose == FOR_FIXED_LIMIT and draw > 0.75
    explores = big_bet and uniform(table) < _EXPLORING
    learner = int(uniform(table) * table.players)
    for seat in range(table.players):
        style = styles[seat]
        # A seat that learned against an explorer would come to expect its loose calls and wagers.
        style.role = COPY if explores and seat != learner else LEARNER
        style.sizing, style.any_all_in = USUAL_SIZE, False
        style.extra_calls = _EXTRA_CALLS * (explores and seat == learner)
        style.extra_wagers = _EXTRA_WAGERS * (explores and seat == learner)
        if seat != learner and uniform(table) < (0.55 if table.players > 2 else 1.0):
            if flawed:
                draw_style(table, style)
            elif exploited:
                style.role, style.any_all_in = EXPLOITER, True


@compiled
def vary(tables: Array, styles: Array, purpose: int) -> None:
    """Before each hand: new stacks everywhere, and now and then a whole new table."""
    for index in range(len(tables)):
        table = tables[index]
        if not table.players or uniform(table) * _HANDS_AT_A_TABLE < 1:
            _draw_rules(table, purpose)
            _draw_players(table, styles[index], purpose)
            forget(table)
        short = uniform(table) < (0.8 if table.tournament else 0.15)
        for seat in range(table.players):
            big_bets = exp(between(table, -0.5, 3.5) if short else between(table, 3.0, 4.6))
            table.stacks[seat] = int(BIG_BET * big_bets)
        if purpose == FOR_BIG_BET and not short and uniform(table) < 0.4:
            # The shortest stack decides how deep a hand is, so a deep hand needs all of them deep.
            depth = between(table, log(_SHALLOWEST), log(_DEEPEST))
            for seat in range(table.players):
                table.stacks[seat] = int(BIG_BET * exp(depth + uniform(table) ** 4))
