"""Closing a practice table whose channel is wanted for a real one. Someone who was alone may go on."""

from contextlib import suppress

from bot.event.requests import Cancel
from bot.poker.refusal import Refusal
from bot.sessions.services import Services
from bot.sessions.table.session import TableSession
from bot.table.requests import Abandon
from bot.table.state import Table
from bot.table.status import Ending

MINUTES_KEPT = 30


async def close_for_a_real_table(practice: TableSession, asked_by: int | None = None) -> None:
    """Closes it at once, and tells its people, other than the player who asked for the real table."""
    view, table = practice.view, practice.table
    with suppress(Refusal):  # it has just closed by itself
        await (
            practice.tournament.submit(Cancel())
            if practice.tournament
            else practice.submit(Abandon(Ending.MADE_WAY))
        )
        if (alone := view.lone_person) and alone.id != asked_by and not (view.tournament or view.ending):
            _keep(practice.services, alone.id, table)
        for seat in view.seats + view.waiting:
            if not (seat.player.level or seat.leaving or seat.player.id == asked_by):
                practice.ping(seat.player.id, "practice-closed", view.place.channel_id)


def _keep(services: Services, player_id: int, table: Table) -> None:
    kept, key = services.kept_practice, (table.place.guild_id, player_id)

    def drop() -> None:
        if kept.get(key) is table:
            del kept[key]

    kept[key] = table
    services.clock.call_later(MINUTES_KEPT * 60, drop)
