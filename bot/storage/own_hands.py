"""A hand to study, as one who played it saw it: any that counted, or one of their last at practice."""

import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace

from pydantic import ConfigDict, TypeAdapter

from bot.opponents.rivals import TableNotes
from bot.poker.record import HandRecord
from bot.poker.redaction import seen_by
from bot.poker.view import FinishedHandView
from bot.storage import hands, players
from bot.storage.connection import Connection, DamagedRecord
from bot.table.seats import Player

PRACTICE_HANDS_KEPT = 5
# In place of a practice table's id. Hands that count are numbered across the whole server.
COUNTED = 0


@dataclass(frozen=True, slots=True)
class OwnHand:
    table_id: int
    number: int
    players: tuple[Player, ...]
    seat: int
    view: FinishedHandView
    notes: TableNotes  # what a hint knew during it


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    players: tuple[Player, ...]
    record: HandRecord = field(repr=False)
    notes: TableNotes

    def seen_by(self, player_id: int, table_id: int, number: int) -> OwnHand | None:
        for seat, player in enumerate(self.players):
            if player.id == player_id:
                return OwnHand(table_id, number, self.players, seat, seen_by(self.record, seat), self.notes)
        return None


_DEAL = TypeAdapter(tuple[PlayedDeal], config=ConfigDict(hide_input_in_errors=True))
_OWN_ROWS = "FROM practice_hands WHERE guild_id = ? AND player_id = ?"
_NEWEST_FIRST = "ORDER BY finished_at DESC, number DESC"


def unpacked(packed: bytes) -> PlayedDeal:
    try:
        return _DEAL.validate_json(zlib.decompress(packed))[0]
    except (zlib.error, ValueError, TypeError):
        raise DamagedRecord("A practice hand is damaged") from None


async def keep_practice(
    db: Connection, guild_id: int, table_id: int, number: int, deal: PlayedDeal, now: float
) -> None:
    """People's names are left out, so that none outlasts its owner's wish to be forgotten."""
    nameless = tuple(player if player.level else replace(player, name="") for player in deal.players)
    packed = zlib.compress(_DEAL.dump_json((replace(deal, players=nameless),)))
    for whose in ((guild_id, player.id) for player in deal.players if not player.level):
        row = (*whose, table_id, number, int(now), packed)
        await db.run("INSERT INTO practice_hands VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", *row)
        latest = f"SELECT table_id, number {_OWN_ROWS} {_NEWEST_FIRST} LIMIT {PRACTICE_HANDS_KEPT}"
        await db.run(f"DELETE {_OWN_ROWS} AND (table_id, number) NOT IN ({latest})", *whose, *whose)


async def erase_practice(db: Connection, guild_id: int, player_id: int) -> None:
    await db.run(f"DELETE {_OWN_ROWS}", guild_id, player_id)


async def at_practice(db: Connection, guild_id: int, player_id: int) -> list[OwnHand]:
    """Newest first, without people's names, and without any that are damaged."""
    rows = await db.run(f"SELECT table_id, number, record {_OWN_ROWS} {_NEWEST_FIRST}", guild_id, player_id)
    found = []
    for table_id, number, packed in rows:
        with suppress(DamagedRecord):
            found.append(unpacked(packed).seen_by(player_id, table_id, number))
    return [hand for hand in found if hand]


async def find(db: Connection, guild_id: int, player_id: int, table_id: int, number: int) -> OwnHand | None:
    if table_id == COUNTED:
        hand = await _counted(db, guild_id, player_id, number)
    else:
        kept = await at_practice(db, guild_id, player_id)
        hand = next((each for each in kept if (each.table_id, each.number) == (table_id, number)), None)
    return await with_names(db, guild_id, hand) if hand else None


async def with_names(db: Connection, guild_id: int, hand: OwnHand) -> OwnHand:
    names = await players.names(db, guild_id, [each.id for each in hand.players if not each.level])
    return replace(
        hand, players=tuple(replace(each, name=names.get(each.id, each.name)) for each in hand.players)
    )


async def _counted(db: Connection, guild_id: int, player_id: int, number: int) -> OwnHand | None:
    result = await db.row(
        "SELECT tournament FROM results WHERE guild_id = ? AND player_id = ? AND number = ?",
        guild_id,
        player_id,
        number,
    )
    if result is None or (stored := await hands.find(db, guild_id, number)) is None:
        return None
    seated = tuple(Player(each, "") for each in stored.player_ids)
    deal = PlayedDeal(seated, stored.record, TableNotes(tournament=bool(result[0])))
    return deal.seen_by(player_id, COUNTED, number)
