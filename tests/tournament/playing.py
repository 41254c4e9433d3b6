"""Tournaments to test on, and ways to put one in a given state."""

import random
from dataclasses import replace

from benchmarks.tournament_play import Play
from bot.poker.actions import CALL, FOLD, Action, Intent
from bot.poker.betting import options
from bot.table.requests import StartHand
from bot.table.waits import current_wait
from bot.tournament import requests as ask
from bot.tournament.state import Terms
from tests.decks import stacked

WINNER = "As Ah Ad Ac Ks Kh Kd"
LOSERS = ("2c 3d 7h 8s Tc Jd 4s", "2d 3h 7s 8c Td Jh 4c", "2h 3s 7c 8d Th Js 4d")


def passively(table):
    return FOLD if options(table.running.hand).can_fold else CALL


def wildly(rng=None):
    def choose(table):
        offered, luck = options(table.running.hand), (rng or random).random() if rng else 0
        if luck > 0.6 and offered.can_fold:
            return FOLD
        return Action(Intent.RAISE, offered.totals[-1]) if offered.totals and luck < 0.3 else CALL

    return choose


def started(players, *, seed=1, played=True, **terms):
    """With `played`, it is as if a first hand had ended in a tie."""
    play = Play(Terms(**{"seats": 200, "late_levels": 0} | terms), seed, passively)
    play.enter(*range(1, players + 1))
    if not play.view.is_running:
        play.ask(ask.Start())
    play.progress = play.progress.changing(played=played)
    return play


def ids(table):
    return [seat.player.id for seat in table.seats]


def sizes(play):
    return sorted(len(table.seats) for table in play.tables)


def fresh(play, table):
    return play.progress.tables.get(table.id)


def tell(play, table, request):
    play.ask(ask.AtTable(table.id, request))


def finish_hand(play, table):
    while (now := fresh(play, table)) and now.running:
        play.end_wait(now)


def set_stacks(play, table, stacks):
    """By player. Whatever they lose goes to the first other player at the table, whose id is returned."""
    table = fresh(play, table)
    rich = next(each for each in ids(table) if each not in stacks)
    stacks = stacks | {
        rich: table.seat(rich).stack + sum(table.seat(key).stack - new for key, new in stacks.items())
    }
    for player_id, stack in stacks.items():
        table = table.with_seat(replace(table.seat(player_id), stack=stack))
    entrants = (replace(play.tournament.find(key), stack=stack) for key, stack in stacks.items())
    play.progress = play.progress.with_table(table).with_entrants(*entrants)
    return rich


def knock_out(play, table, stacks):
    """One hand, which these players begin with less than an ante, and lose to the aces of another."""
    winner = set_stacks(play, table, stacks)
    table = fresh(play, table)
    chairs = [*table.chairs[table.button + 1 :], *table.chairs[: table.button + 1]]
    first, *rest = [seat.player.id for seat in chairs if seat]
    spare = iter(("5c 5d 6c", "5h 5s 6d", "6h 6s 9c", "9d 9h Qc", "9s Qd Qh", "Qs Kc 2s", "3c 7d 8h"))
    held = {winner: WINNER} | dict(zip(stacks, LOSERS, strict=False))
    deck = stacked(*(held.get(each) or next(spare) for each in (*rest, first)))
    tell(play, table, StartHand(current_wait(table), table.hand_number + 1000, table.settings, deck))
    play.choose = lambda table: CALL if table.running.on_turn.id == winner else passively(table)
    finish_hand(play, table)
    play.choose = passively


def pass_time(play, seconds):
    """With no play."""
    for step in filter(None, [30] * (seconds // 30) + [seconds % 30]):
        play.now += step
        play.ask(ask.Tick())


def gains(play):
    """Each wallet's, by player."""
    found = {}
    for each in play.transfers:
        for account, change in ((each.source, -each.amount), (each.target, each.amount)):
            if account.player_id:
                found[account.player_id] = found.get(account.player_id, 0) + change
    return found


def quit_(play, *player_ids):
    for player_id in player_ids:
        play.ask(ask.Quit(player_id))
