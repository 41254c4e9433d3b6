"""Tournaments and cash nights that are not over, or whose lobby does not say so yet."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cache

from pydantic import TypeAdapter, ValidationError

from bot.cash_night.state import Night
from bot.storage import guilds, ledger, replaced_entries, tables, versions
from bot.storage.connection import Connection
from bot.storage.league import finishes
from bot.storage.records import past_events
from bot.table.accounts import Account, Purpose, Transfer, pool_of
from bot.tournament.prizes import shared
from bot.tournament.progress import Progress
from bot.tournament.state import Tournament

Event = Tournament | Night
_KINDS: dict[str, type[Event]] = {"tournament": Tournament, "night": Night}


@cache
def _adapter(kind: str) -> TypeAdapter[Event]:
    """Built at first use, since it is large and many bots have no event."""
    return TypeAdapter(_KINDS[kind])


@dataclass(frozen=True, slots=True)
class EventRow:
    event_id: int
    guild_id: int
    kind: str
    state: str = field(repr=False)

    def read(self) -> Event:
        return _adapter(self.kind).validate_json(self.state)


async def save(db: Connection, event: Event) -> None:
    kind = "tournament" if isinstance(event, Tournament) else "night"
    await guilds.ensure(db, event.place.guild_id)
    await versions.save_over(
        db,
        "events",
        event.version - 1,
        fixed={"event_id": event.id, "guild_id": event.place.guild_id, "kind": kind},
        changing={"state": _adapter(kind).dump_json(event).decode(), "version": event.version},
    )


async def keep_if_paused(db: Connection, event: Event) -> None:
    """Keeps the terms of a series that has just paused, from which a host can resume it."""
    if event.series_after.is_paused:
        terms = replace(event.terms, series=event.series_after)
        await past_events.save(db, event.place.guild_id, event.id, terms)


async def save_progress(db: Connection, before: Tournament, progress: Progress, now: float) -> None:
    """Saves one step: the tournament, the tables that it changed, and its transfers."""
    after, guild_id = progress.tournament, before.place.guild_id
    if after.version != before.version:
        await save(db, after)
        await ledger.post(
            db, after.place.guild_id, f"{_key(after.id)}{after.version}", progress.transfers, now
        )
    if progress.transfers:
        back = await replaced_entries.take_back(
            db, guild_id, after.id, progress.transfers, paid_in=after.paid_in
        )
        await ledger.post(db, guild_id, f"{_reset_key(after.id)}{after.version}", back, now)
    for outcome in sorted(progress.outcomes.values(), key=lambda each: not each.table.closed):
        await tables.save(db, outcome, now)
    if after.terms.practice or before.conclusion:
        return
    if after.conclusion and not after.conclusion.refunds:
        await finishes.save(db, after, now)
        await past_events.save(db, after.place.guild_id, after.id, after.terms)
    if after.conclusion:
        await keep_if_paused(db, after)
        await _after_its_end(db, guild_id, after.id)
    elif before.stage is not after.stage:
        await finishes.note_start(db, after, now)


async def _after_its_end(db: Connection, guild_id: int, event_id: int) -> None:
    await finishes.drop_unfinished(db, guild_id, event_id)
    await replaced_entries.delete(db, guild_id, event_id)


def _key(event_id: int) -> str:
    return f"tournament:{event_id}:"


def _reset_key(event_id: int) -> str:
    return f"{Purpose.NEW_SEASON}:{_key(event_id)}"


async def load_all(db: Connection) -> list[EventRow]:
    return [EventRow(*row) for row in await db.run("SELECT event_id, guild_id, kind, state FROM events")]


async def open_tournaments(db: Connection, guild_id: int) -> list[Tournament]:
    """A server's tournaments that are not over, and can be read."""
    found = []
    for (state,) in await db.run(
        "SELECT state FROM events WHERE guild_id = ? AND kind = 'tournament'", guild_id
    ):
        with suppress(ValidationError):
            found.append(_adapter("tournament").validate_json(state))
    return [each for each in found if isinstance(each, Tournament) and not each.conclusion]


async def delete(db: Connection, event_id: int) -> None:
    await db.run("DELETE FROM events WHERE event_id = ?", event_id)


async def dissolve(db: Connection, row: EventRow, now: float) -> None:
    """Ends an event that cannot be read.

    What is left in its pool goes back, in proportion to what was paid in.
    """
    pool = pool_of(row.event_id)
    paid_in, left = await ledger.paid_into(db, row.guild_id, pool, _key(row.event_id))
    shares = shared(left, list(paid_in.values())) if left else ()
    refunds = [
        Transfer(pool, Account.named(name), share, Purpose.REFUND)
        for name, share in zip(paid_in, shares, strict=False)
        if share
    ]
    await ledger.post(db, row.guild_id, f"{_key(row.event_id)}dissolved", refunds, now)
    back = await replaced_entries.take_back(db, row.guild_id, row.event_id, refunds, paid_in=left)
    await ledger.post(db, row.guild_id, f"{_reset_key(row.event_id)}dissolved", back, now)
    await _after_its_end(db, row.guild_id, row.event_id)
    await delete(db, row.event_id)
