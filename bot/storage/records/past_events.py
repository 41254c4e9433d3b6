"""What a host chose for an event that was played or paused its series, so that it can be run again."""

from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter, ValidationError

from bot.cash_night.state import NightTerms
from bot.event.reasons import EventReason
from bot.poker.refusal import Refusal
from bot.storage.connection import Connection
from bot.tournament.state import Terms

EventTerms = Terms | NightTerms
_KINDS: dict[str, TypeAdapter[EventTerms]] = {
    "tournament": TypeAdapter(Terms),
    "night": TypeAdapter(NightTerms),
}


def read(kind: str, terms: str) -> EventTerms:
    return _KINDS[kind].validate_json(terms)


async def save(db: Connection, guild_id: int, event_id: int, terms: EventTerms) -> None:
    """Saves a past event. The name has a column of its own, from which a forgotten player's can be taken."""
    kind = "tournament" if isinstance(terms, Terms) else "night"
    await db.run(
        "INSERT INTO past_events VALUES (?, ?, ?, ?, ?) ON CONFLICT (guild_id, event_id)"
        " DO UPDATE SET name = excluded.name, terms = excluded.terms",
        *(guild_id, event_id, kind, terms.name, _KINDS[kind].dump_json(replace(terms, name="")).decode()),
    )


async def find(db: Connection, guild_id: int, event_id: int) -> EventTerms | None:
    row = await db.row(
        "SELECT kind, terms, name FROM past_events WHERE guild_id = ? AND event_id = ?", guild_id, event_id
    )
    with suppress(ValidationError):
        return replace(read(row[0], row[1]), name=row[2]) if row else None
    return None


async def take_paused(db: Connection, guild_id: int, event_id: int | None) -> None:
    """Removes the event that paused a series, if one is named, so that a series is resumed only once."""
    sql = "DELETE FROM past_events WHERE guild_id = ? AND event_id = ?"
    if event_id and not await db.change(sql, guild_id, event_id):
        raise Refusal(EventReason.NOT_PAUSED)
