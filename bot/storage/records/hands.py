"""Finished hands, with every card. What players are shown comes from `history`."""

import math
import zlib
from collections.abc import AsyncIterator
from dataclasses import dataclass

from pydantic import ConfigDict, TypeAdapter

from bot.poker.record import HandRecord
from bot.storage.connection import Connection, DamagedRecord, Row
from bot.storage.league import stats
from bot.storage.records import sealed_decks
from bot.table.outcome import FinishedHand
from bot.table.past_deal import PastDeal

_RECORD = TypeAdapter(
    tuple[tuple[int, ...], HandRecord], config=ConfigDict(hide_input_in_errors=True, defer_build=True)
)
_BATCH = 500


@dataclass(frozen=True, slots=True)
class StoredHand:
    guild_id: int
    number: int
    finished_at: int
    player_ids: tuple[int, ...]
    record: HandRecord


def _packed(hand: FinishedHand) -> bytes:
    return zlib.compress(_RECORD.dump_json((hand.player_ids, hand.record)))


def unpacked(row: Row) -> StoredHand:
    guild_id, number, finished_at, packed = row
    try:
        return StoredHand(guild_id, number, finished_at, *_RECORD.validate_json(zlib.decompress(packed)))
    except (zlib.error, ValueError, TypeError):
        raise DamagedRecord(f"Hand {number} of server {guild_id} is damaged") from None


async def save(db: Connection, guild_id: int, hand: FinishedHand, now: float) -> None:
    record = hand.record
    await db.run("INSERT INTO hands VALUES (?, ?, ?, ?)", guild_id, hand.number, int(now), _packed(hand))
    await db.run_many(
        "INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (
                guild_id,
                player_id,
                hand.number,
                record.rules.game,
                after - before,
                int(now),
                hand.tournament,
                hand.played_at,
            )
            for player_id, before, after in zip(
                hand.player_ids, record.starting_stacks, record.finishing_stacks, strict=True
            )
        ),
    )
    if hand.sealed:
        await sealed_decks.save(db, guild_id, hand.number, hand.sealed)
    if not hand.tournament:
        await stats.add_hand(db, guild_id, hand, now)


async def save_voided(db: Connection, guild_id: int, past: PastDeal, now: float) -> None:
    hand = FinishedHand(past.number, tuple(player.id for player in past.players), past.record)
    await db.run(
        "INSERT INTO voided_hands VALUES (?, ?, ?, ?)", guild_id, hand.number, int(now), _packed(hand)
    )
    await sealed_decks.save(db, guild_id, hand.number, past.sealed)


async def amend(db: Connection, guild_id: int, hand: FinishedHand) -> None:
    await db.run(
        "UPDATE hands SET record = ? WHERE guild_id = ? AND number = ?", _packed(hand), guild_id, hand.number
    )


async def find(db: Connection, guild_id: int, number: int) -> StoredHand | None:
    row = await db.row("SELECT * FROM hands WHERE guild_id = ? AND number = ?", guild_id, number)
    return unpacked(row) if row else None


async def between(db: Connection, guild_id: int | None, since: float, before: float) -> AsyncIterator[Row]:
    """The hands of a period, still packed.

    They are read in batches, by server and number, so that any number fits in memory.
    """
    after = (guild_id or 0, 0)
    while rows := await db.run(
        "SELECT * FROM hands WHERE (guild_id, number) > (?, ?) AND guild_id <= ?"
        " AND finished_at >= ? AND finished_at < ? ORDER BY guild_id, number LIMIT ?",
        *after,
        2**63 - 1 if guild_id is None else guild_id,
        math.ceil(since),
        math.ceil(min(before, 2**63 - 1)),
        _BATCH,
    ):
        for row in rows:
            yield row
        after = rows[-1][:2]


async def erase_some(db: Connection, guild_id: int) -> bool:
    """Deletes one batch of a server's history, if any is left. Other servers play on between batches."""
    found = False
    for name in ("hands", "results", "sealed_decks", "cuts"):
        batch = f"SELECT {db.ROW_ADDRESS} FROM {name} WHERE guild_id = ? LIMIT ?"
        found |= await db.row(batch, guild_id, 1) is not None
        await db.run(f"DELETE FROM {name} WHERE {db.ROW_ADDRESS} IN ({batch})", guild_id, _BATCH)
    return found
