"""Closing a practice table whose channel is wanted for a real one. Nothing is at stake at it."""

from contextlib import suppress

from bot.event.requests import Cancel
from bot.poker.refusal import Refusal
from bot.sessions.table.session import TableSession
from bot.table.requests import Abandon
from bot.table.status import Ending


async def close_for_a_real_table(practice: TableSession, asked_by: int | None = None) -> None:
    """Closes it at once, and tells its people, other than the player who asked for the real table."""
    view = practice.view
    with suppress(Refusal):  # it has just closed by itself
        await (
            practice.tournament.submit(Cancel())
            if practice.tournament
            else practice.submit(Abandon(Ending.EMPTY))
        )
        for seat in view.seats + view.waiting:
            if not (seat.player.level or seat.leaving or seat.player.id == asked_by):
                practice.ping(seat.player.id, "practice-closed", view.place.channel_id)
