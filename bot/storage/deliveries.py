"""What each table's channel and players have been sent."""

import logging
from contextlib import suppress

from pydantic import BaseModel, Field, ValidationError

from bot.storage.connection import Connection

log = logging.getLogger(__name__)


class Delivery(BaseModel):
    panel_id: int | None = None
    panel_hand: int = 0
    moving: bool = False  # a replacement for this hand's panel is due, and may already be in the channel
    pictures: bool = True
    reminder_id: int | None = None
    to_delete: list[int] = Field(default=[], alias="litter")
    cards_sent: dict[int, tuple[int, int]] = {}  # by player: the hand and street of their last DM


async def load_all(db: Connection) -> dict[int, Delivery]:
    """The delivery record of each table, by its id."""
    rows = await db.run("SELECT table_id, delivery FROM tables WHERE NOT set_aside")
    return {table_id: _read(table_id, saved) for table_id, saved in rows}


def _read(table_id: int, saved: str) -> Delivery:
    try:
        return Delivery.model_validate_json(saved)
    except ValidationError:
        log.warning("The delivery record of table %d is damaged. It goes on with a new panel.", table_id)
        return Delivery()


async def save(db: Connection, table_id: int, delivery: Delivery) -> None:
    saved = delivery.model_dump_json(by_alias=True)
    await db.run("UPDATE tables SET delivery = ? WHERE table_id = ?", saved, table_id)


class PlayPing(BaseModel):
    """A night's ping that still has its Play button."""

    message_id: int = 0
    player_ids: list[int]
    closes_at: int | None = None  # that it warns of


class LobbyDelivery(BaseModel):
    message_id: int | None = None
    final: bool = False  # that message shows the end
    listed: bool = False  # as a Discord scheduled event, or that was tried
    listing_id: int | None = None
    listed_as: str | None = None  # a hash of its name and time
    threads: list[int] = []
    reminded: bool = False
    told_table: dict[int, int] = {}  # by player: the channel that they were last sent to
    owed_a_place: list[int] = []  # the players who went out before their place and prize were final
    told_start: bool = False
    told_left_out: bool = False  # saved by an older release
    told_company: list[
        int
    ] = []  # the players who left a night without a game, and were told of the next to come
    told_closing: bool = False
    play_pings: list[PlayPing] = []
    asked: bool = False  # its series' earlier players
    told_over: bool = False
    told_time: int | None = None
    told_role: int | None = None
    told_stakes: str = ""  # of a night, while they are above what someone signed up for


async def load_lobbies(db: Connection) -> dict[int, LobbyDelivery]:
    """The delivery record of each lobby, by its event's id.

    A damaged one is left out, and its event gets a new lobby.
    """
    found = {}
    for event_id, saved in await db.run("SELECT event_id, delivery FROM events"):
        with suppress(ValidationError):
            found[event_id] = LobbyDelivery.model_validate_json(saved)
    return found


async def save_lobby(db: Connection, event_id: int, delivery: LobbyDelivery) -> None:
    await db.run("UPDATE events SET delivery = ? WHERE event_id = ?", delivery.model_dump_json(), event_id)
