"""A hand to study, as one who played it saw it: any that counted, or one of their last at practice."""

import zlib
from contextlib import suppress
from dataclasses import dataclass, field, replace

from pydantic import ConfigDict, TypeAdapter

from bot.fair.proof import Proof, proof_for
from bot.fair.sealed_deck import SealedDeck
from bot.opponents.rivals import TableNotes
from bot.poker.record import HandRecord
from bot.poker.redaction import seen_by
from bot.poker.view import FinishedHandView
from bot.storage import players
from bot.storage.connection import Connection, DamagedRecord
from bot.storage.records import hands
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
    proof: Proof | None = None  # of a practice hand


@dataclass(frozen=True, slots=True)
class PlayedDeal:
    players: tuple[Player, ...]
    record: HandRecord = field(repr=False)
    notes: TableNotes
    sealed: SealedDeck | None = field(default=None, repr=False)  # once the hand is over

    def seen_by(self, player_id: int, table_id: int, number: int) -> OwnHand | None:
        for seat, player in enumerate(self.players):
            if player.id == player_id:
                view = seen_by(self.record, seat)
                proof = proof_for(view, self.sealed) if self.sealed else None
                return OwnHand(table_id, number, self.players, seat, view, self.notes, proof)
        return None


_DEAL = TypeAdapter(tuple[PlayedDeal], config=ConfigDict(hide_input_in_errors=True, defer_build=True))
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
    """Saves a practice hand for each person who played it.

    People's names and others' cuts are left out, so that none outlasts a wish to be forgotten.
    """
    nameless = tuple(player if player.level else replace(player, name="") for player in deal.players)
    for player_id in (player.id for player in deal.players if not player.level):
        own = replace(deal, players=nameless, sealed=deal.sealed and _with_own_text(deal.sealed, player_id))
        whose = guild_id, player_id
        row = (*whose, table_id, number, int(now), zlib.compress(_DEAL.dump_json((own,))))
        await db.run("INSERT INTO practice_hands VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT DO NOTHING", *row)
        latest = f"SELECT table_id, number {_OWN_ROWS} {_NEWEST_FIRST} LIMIT {PRACTICE_HANDS_KEPT}"
        await db.run(f"DELETE {_OWN_ROWS} AND (table_id, number) NOT IN ({latest})", *whose, *whose)


def _with_own_text(deck: SealedDeck, player_id: int) -> SealedDeck:
    for other in {cut.player_id for cut in deck.cuts} - {player_id}:
        deck = deck.without_text_of(other)
    return deck


async def erase_practice(db: Connection, guild_id: int, player_id: int) -> None:
    await db.run(f"DELETE {_OWN_ROWS}", guild_id, player_id)


async def at_practice(db: Connection, guild_id: int, player_id: int) -> list[OwnHand]:
    """A player's practice hands, newest first, without people's names and without any that are damaged."""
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
