"""Where records were made. A venue is a channel with its public threads, or one private thread."""

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from pydantic import TypeAdapter, ValidationError

from bot.storage import players
from bot.storage.connection import Connection
from bot.storage.guilds import Policy
from bot.table.place import Place

NOT_STORED = 0  # in place of a venue, for play from before channels were recorded
_VIEWERS = TypeAdapter(dict[str, bool])


class Kind(StrEnum):
    CHANNEL = "channel"
    PRIVATE_THREAD = "private"
    # Earlier formats stored only an id, so Discord is asked once what it is.
    UNCHECKED = "unchecked"
    PUBLIC_THREAD = "public"
    LOST = "lost"  # Discord could no longer say


@dataclass(frozen=True, slots=True)
class Viewers:
    """A channel's overwrites of View Channel: True allows, and False denies."""

    roles: Mapping[int, bool] = field(default_factory=dict)  # @everyone has the server's own id
    members: Mapping[int, bool] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Venue:
    kind: Kind
    parent_id: int | None = None
    viewers: Viewers | None = None  # as the bot last saw them


async def enter(db: Connection, place: Place) -> int:
    """The id of the venue that a record made in this place belongs to."""
    guild_id = place.guild_id
    # A table or an event that an earlier format saved does not say that its thread is private.
    kind = await _kind(db, guild_id, place.channel_id) if place.parent_id else None
    if place.private or kind in (Kind.PRIVATE_THREAD, Kind.UNCHECKED):
        if place.private and kind is not Kind.PRIVATE_THREAD:
            await set_kind(db, guild_id, place.channel_id, Kind.PRIVATE_THREAD, place.parent_id)
        return place.channel_id
    await add_channel(db, guild_id, place.root_id)
    return place.root_id


async def _kind(db: Connection, guild_id: int, venue_id: int) -> Kind | None:
    row = await db.row("SELECT kind FROM venues WHERE guild_id = ? AND venue_id = ?", guild_id, venue_id)
    return Kind(row[0]) if row else None


async def is_private(db: Connection, guild_id: int, venue_id: int) -> bool:
    return await _kind(db, guild_id, venue_id) is Kind.PRIVATE_THREAD


async def add_channel(db: Connection, guild_id: int, channel_id: int) -> None:
    await db.run(
        "INSERT INTO venues (guild_id, venue_id, kind) VALUES (?, ?, ?) ON CONFLICT DO NOTHING",
        *(guild_id, channel_id, Kind.CHANNEL),
    )


async def set_kind(db: Connection, guild_id: int, venue_id: int, kind: Kind, parent_id: int | None) -> None:
    await db.run(
        "INSERT INTO venues (guild_id, venue_id, kind, parent_id) VALUES (?, ?, ?, ?)"
        " ON CONFLICT (guild_id, venue_id)"
        " DO UPDATE SET kind = excluded.kind, parent_id = excluded.parent_id",
        *(guild_id, venue_id, kind, parent_id),
    )


async def set_viewers(db: Connection, guild_id: int, channel_id: int, viewers: Viewers) -> None:
    """Saves who can view a channel, if it is a venue.

    Members are kept by fingerprint, as few of them play.
    """
    kept = {str(role_id): allowed for role_id, allowed in viewers.roles.items()}
    for user_id, allowed in viewers.members.items():
        kept[f"@{await players.fingerprint(db, guild_id, user_id)}"] = allowed
    await db.run(
        "UPDATE venues SET kind = ?, viewers = ? WHERE guild_id = ? AND venue_id = ?",
        *(Kind.CHANNEL, json.dumps(kept, sort_keys=True), guild_id, channel_id),
    )


async def of_server(db: Connection, guild_id: int, reader_user_id: int) -> dict[int, Venue]:
    """A server's venues, by id. Of the members' own overwrites, each has only the reader's."""
    rows = await db.run("SELECT venue_id, kind, parent_id, viewers FROM venues WHERE guild_id = ?", guild_id)
    any_members = any("@" in (viewers or "") for *_, viewers in rows)
    own = f"@{await players.fingerprint(db, guild_id, reader_user_id)}" if any_members else ""
    return {
        venue_id: Venue(Kind(kind), parent_id, _viewers(viewers, own, reader_user_id) if viewers else None)
        for venue_id, kind, parent_id, viewers in rows
    }


def _viewers(stored: str, own_key: str, user_id: int) -> Viewers | None:
    try:
        kept = _VIEWERS.validate_json(stored)
    except ValidationError:
        return None
    roles = {int(key): allowed for key, allowed in kept.items() if key.isdecimal()}
    return Viewers(roles, {user_id: kept[own_key]} if own_key in kept else {})


async def to_look_at(db: Connection) -> list[tuple[int, int, Kind]]:
    """The server, id and kind of every channel, and of all that is unchecked."""
    rows = await db.run(
        "SELECT guild_id, venue_id, kind FROM venues WHERE kind IN (?, ?)", Kind.CHANNEL, Kind.UNCHECKED
    )
    return [(guild_id, venue_id, Kind(kind)) for guild_id, venue_id, kind in rows]


async def counts_in_league(db: Connection, guild_id: int, policy: Policy, channel_id: int) -> bool:
    """Whether play in this place counts in the league.

    The standings are for the whole server to read, so a private thread counts only if it is listed.
    """
    if policy.league_channel_ids:
        return policy.counts(channel_id)
    return not await is_private(db, guild_id, channel_id)


async def note_voided(db: Connection, place: Place, number: int) -> None:
    await db.run("INSERT INTO voided_in VALUES (?, ?, ?)", place.guild_id, number, await enter(db, place))


async def of_hand(db: Connection, guild_id: int, number: int, a_player_id: int) -> int | None:
    """The venue of a hand.

    None where an earlier format kept no trace of it: a void, or a tournament that never ended.
    """
    played = await db.row(
        "SELECT played_at FROM results WHERE guild_id = ? AND player_id = ? AND number = ?",
        *(guild_id, a_player_id, number),
    )
    if played is None:
        row = await db.row(
            "SELECT venue_id FROM voided_in WHERE guild_id = ? AND number = ?", guild_id, number
        )
        return int(row[0]) if row else None
    if not played[0]:
        return NOT_STORED
    row = await db.row(
        "SELECT venue_id FROM cash_tables WHERE guild_id = ? AND table_id = ?"
        " UNION ALL SELECT venue_id FROM occasions WHERE guild_id = ? AND occasion_id = ? AND is_tournament",
        *(guild_id, played[0], guild_id, played[0]),
    )
    return int(row[0]) if row else None
