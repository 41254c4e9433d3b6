"""Finding every table and event again after a restart. A record that cannot be read costs only itself."""

import logging
from collections import defaultdict
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial

from bot.cash_night.state import Night
from bot.sessions.events.night_session import NightSession
from bot.sessions.events.tournament_session import TournamentSession
from bot.sessions.feed import Audience
from bot.sessions.registry import Registry
from bot.sessions.services import Services
from bot.storage import events, players, settings, tables
from bot.storage.connection import UNDECODABLE
from bot.storage.events import Event
from bot.storage.saved_table import SavedTable
from bot.storage.tables import TableRow
from bot.table.names import renamed
from bot.table.state import Table
from bot.table.views import table_view
from bot.tournament.state import Tournament

log = logging.getLogger(__name__)


async def recover(registry: Registry) -> None:
    """Gives each saved table and event a session again. Their clocks wait for `Registry.set_connected`."""
    saved_events = await _read_events(registry)
    tournaments = {key: each for key, each in saved_events.items() if isinstance(each, Tournament)}
    by_tournament: defaultdict[int, list[Table]] = defaultdict(list)
    for row in await tables.load_all(registry.db.lookups):
        if not registry.services.shards.owns(row.guild_id):
            continue
        if (table := await _read_table(registry, row, tournaments)) is None:
            continue
        if table.tournament and not table.closed:
            by_tournament[table.tournament.id].append(table)
        else:
            registry.adopt(table, connected=False)
    for night in (each for each in saved_events.values() if isinstance(each, Night)):
        registry.events[night.id] = NightSession(registry, night)
    for event in tournaments.values():
        own = sorted(
            by_tournament[event.id], key=lambda each: each.tournament.table_number if each.tournament else 0
        )
        registry.events[event.id] = TournamentSession(
            registry, event.after_restart(), {each.id: each for each in own}
        )
    log.info("Resumed %d table(s)", sum(not session.view.closed for session in registry.sessions()))


@asynccontextmanager
async def recovered(services: Services, audience: Audience) -> AsyncIterator[Registry]:
    """Every saved table and event, for work that is done while the bot is not running."""
    registry = Registry(services, audience)
    try:
        await recover(registry)
        yield registry
    finally:
        await registry.stop()


async def _read_events(registry: Registry) -> dict[int, Event]:
    db, found = registry.db, {}
    for row in await events.load_all(db.lookups):
        if not registry.services.shards.owns(row.guild_id):
            continue
        try:
            found[row.event_id] = row.read()
        except (ValueError, KeyError):
            log.exception("Event %d cannot be read. It is dropped, and its pool goes back.", row.event_id)
            await db.transaction(partial(events.dissolve, row=row, now=registry.clock.now()))
    return found


async def _read_table(registry: Registry, row: TableRow, tournaments: dict[int, Tournament]) -> Table | None:
    """Reads a saved table, or sets it aside.

    A tournament knows its players' stacks, so it seats them again if their table is lost.
    """
    db = registry.db
    saved_settings = await settings.load(db.lookups, row.guild_id)
    try:
        saved = SavedTable.model_validate_json(row.state)
        chosen = saved_settings.at(saved.place)
        if saved.tournament and not saved.closed:
            chosen = tournaments[saved.tournament.id].settings_at(saved.tournament.level)
        table = saved.restore(chosen)
        table_view(table)  # a fault here would otherwise keep every other table from resuming
    except Exception:
        log.exception("Table %d cannot be read. It is closed, and its stacks go home.", row.table_id)
        await db.transaction(lambda writer: tables.set_aside(writer, row, registry.clock.now()))
        return None
    if UNDECODABLE in row.state:
        log.warning("Table %d holds a byte that is not UTF-8. It plays on.", row.table_id)
    visitors = [visit.player.id for visit in table.recap.visits]
    return renamed(table, await players.names(db.lookups, row.guild_id, visitors))
