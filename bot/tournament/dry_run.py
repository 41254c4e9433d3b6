"""What a request would do to a tournament, for the question that comes before it."""

import random
from collections.abc import Mapping
from dataclasses import replace

from bot.poker.view import Phase
from bot.table.state import Table
from bot.table.status import Pause
from bot.tournament.requests import Circumstances, Request
from bot.tournament.state import Tournament
from bot.tournament.step import step


def foresee(tournament: Tournament, tables: Mapping[int, Table], request: Request, now: int) -> Tournament:
    """The tournament after the step, or its `Refusal`.

    A hand that would get new cards or a showdown is held still, or the answer would give it away.
    """
    progress = step(tournament, tables, request, Circumstances(now, random.Random(0)))
    held = {
        key: replace(tables[key], pause=Pause.FAULT)  # the one pause that nothing resumes or deals out
        for key, outcome in progress.outcomes.items()
        if key in tables and _needs_unseen_cards(tables[key], outcome.table)
    }
    return foresee(tournament, {**tables, **held}, request, now) if held else progress.tournament


def _needs_unseen_cards(before: Table, after: Table) -> bool:
    if before.running is None or after.deal is None:
        return False
    hand = after.deal.hand
    return hand.street != before.running.hand.street or (hand.phase is Phase.OVER and len(hand.live) > 1)
