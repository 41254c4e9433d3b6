"""Finished hands as one reader may see them. This is the only way from a stored hand to Discord."""

import asyncio
from dataclasses import dataclass

from bot.poker.games import Game
from bot.poker.redaction import seen_by
from bot.poker.view import FinishedHandView
from bot.storage import hands
from bot.storage.connection import Connection
from bot.storage.hands import StoredHand


@dataclass(frozen=True, slots=True)
class SeenHand:
    number: int
    finished_at: int
    player_ids: tuple[int, ...]
    view: FinishedHandView


@dataclass(frozen=True, slots=True)
class Result:
    number: int
    game: Game
    net: int
    finished_at: int


def _seen(hand: StoredHand, reader_id: int | None) -> SeenHand:
    seat = hand.player_ids.index(reader_id) if reader_id in hand.player_ids else None
    return SeenHand(hand.number, hand.finished_at, hand.player_ids, seen_by(hand.record, seat))


async def find(db: Connection, guild_id: int, number: int, reader_id: int | None) -> SeenHand | None:
    hand = await hands.find(db, guild_id, number)
    return _seen(hand, reader_id) if hand else None


async def played_by(db: Connection, guild_id: int, player_id: int, *, limit: int) -> list[SeenHand]:
    """A player's latest hands, oldest first."""
    rows = await db.run(
        "SELECT hands.* FROM results JOIN hands USING (guild_id, number) WHERE guild_id = ? AND player_id = ?"
        " ORDER BY results.number DESC LIMIT ?",
        guild_id,
        player_id,
        limit,
    )
    return await asyncio.to_thread(lambda: [_seen(hands.unpacked(row), player_id) for row in reversed(rows)])


async def results_of(
    db: Connection, guild_id: int, player_id: int, *, limit: int, skip: int = 0
) -> list[Result]:
    """Newest first."""
    rows = await db.run(
        "SELECT number, game, net, finished_at FROM results WHERE guild_id = ? AND player_id = ?"
        " ORDER BY number DESC LIMIT ? OFFSET ?",
        guild_id,
        player_id,
        limit,
        skip,
    )
    return [Result(number, Game(game), net, finished_at) for number, game, net, finished_at in rows]
