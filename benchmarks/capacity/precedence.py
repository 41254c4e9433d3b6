"""How long after a deal each of its messages arrives."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

from benchmarks.capacity.figures import Spread
from benchmarks.capacity.load import TimedTable
from benchmarks.capacity.setup import NEXT_HAND_SECONDS
from loopback.discord.models import Message, User
from loopback.panels import hand_on

GRACE_SECONDS = 15


@dataclass(frozen=True)
class Precedence:
    hole_cards: Spread
    new_panel: Spread
    old_panel: Spread  # the cosmetic edit that takes the buttons off the last result


def precedence(tables: Sequence[TimedTable], seconds: float) -> Precedence:
    """For the deals of that many seconds, ending long enough ago for their messages to have arrived."""
    latest = time.monotonic() - GRACE_SECONDS
    cards, new, old = [], [], []
    for table in tables:
        panels = [message for message in table.channel.seen_by() if hand_on(message)]
        for times in table.result_times.values():
            # The pause before a deal starts when the result shows.
            dealt = times[0] + NEXT_HAND_SECONDS
            if latest - seconds <= dealt < latest:
                cards += [(dealt, _cards_after(dealt, table, player)) for player in table.players]
                new.append((dealt, _first_after(dealt, panels)))
                old.append((dealt, next((at for at in times if at > dealt), None)))
    return Precedence(Spread.of(cards), Spread.of(new), Spread.of(old))


def _cards_after(moment: float, table: TimedTable, player: User) -> float | None:
    """In their seat or by DM, whichever came first."""
    by_dm = [each.posted_at for each in player.dm.seen_by()] if player.dm else []
    return min(
        (at for at in (*by_dm, *table.seat_times.get(player, {}).values()) if at > moment), default=None
    )


def _first_after(moment: float, messages: list[Message]) -> float | None:
    return next((each.posted_at for each in messages if each.posted_at > moment), None)
