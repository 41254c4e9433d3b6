"""Moving a waiting list to a table of its own."""

import asyncio
from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.sessions.protocols import Seating, Tables
from bot.sessions.table import joining
from bot.sessions.table.session import TableSession
from bot.storage import settings, tables
from bot.table.place import Place
from bot.table.reasons import TableReason
from bot.table.requests import MoveIn, MoveOut
from bot.table.state import Table
from bot.table.step import step
from bot.table.views import TableView


def check_wanted(registry: Tables, view: TableView) -> None:
    if not view.offers_second_table:
        raise Refusal(TableReason.TOO_FEW_WAITING)
    joining.check_room_for_a_table(registry, view.place.guild_id, None)


async def move_waiting(registry: Seating, first: TableSession, thread: Place, *, new_id: int) -> TableView:
    """Moves a table's waiting players to a second table.

    One commit takes them off the list and seats them, with the same chips.
    """
    return await asyncio.shield(_move(registry, first, thread, new_id))


async def _move(registry: Seating, first: TableSession, thread: Place, new_id: int) -> TableView:
    async with registry.guild_lock(thread.guild_id):
        saved = await settings.load(registry.db.lookups, thread.guild_id)
        view = first.view
        check_wanted(registry, view)
        if not registry.is_free(thread.channel_id):
            raise Refusal(TableReason.TABLE_IN_USE)
        # The new thread follows its parent, which lacks what the first table's own thread has chosen.
        inherited = replace(
            saved.own(view.place.channel_id if view.place.parent_id else -1), **view.host_choices.chosen
        )
        table = Table(
            new_id,
            thread,
            view.settings,
            own_lineup=view.lineup if view.lineup != view.settings.lineup else None,
            host_choices=inherited,
            opened_from=view.opened_from or view.place.channel_id,
            night_id=view.night_id,
        )
        opened = step(table, MoveIn(tuple(replace(seat, moving=True) for seat in view.waiting)))
        release = MoveOut(view.waiting, thread.channel_id)
        await first.submit(release, also=lambda db: tables.save(db, opened, registry.clock.now()))
        second = registry.adopt(opened.table, connected=True)
        second.restart_turn()
        for night in registry.events_in(thread.guild_id):
            if night.id == view.night_id:
                night.check_soon()
        for seat in view.waiting:
            await joining.stop_waiting_nearby(registry, second.view, seat.player.id)
        return second.view
