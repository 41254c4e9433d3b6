"""Finished hands as one reader may see them. This is the only way from a stored hand to Discord."""

from collections.abc import Collection, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.fair.proof import Proof, proof_for
from bot.fair.sealed_deck import SealedDeck
from bot.poker.games import Game
from bot.poker.redaction import seen_by, unredacted
from bot.poker.view import FinishedHandView
from bot.storage.connection import Connection, DamagedRecord, Row
from bot.storage.records import hands, sealed_decks
from bot.storage.records.hands import StoredHand

_VOIDS_SEARCHED = 200


@dataclass(frozen=True, slots=True)
class SeenHand:
    number: int
    finished_at: int
    player_ids: tuple[int, ...]
    view: FinishedHandView
    proof: Proof | None = None
    voided: bool = False

    @property
    def named_ids(self) -> set[int]:
        """The ids of the players who were dealt in or who cut. A player may cut and then not be dealt in."""
        return {*self.player_ids, *(cut.player_id for cut in (self.proof.cuts if self.proof else ()))}


@dataclass(frozen=True, slots=True)
class Result:
    number: int
    game: Game
    net: int
    finished_at: int
    tournament: bool = False


def _seen(hand: StoredHand, reader_id: int | None, deck: SealedDeck | None) -> SeenHand:
    seat = hand.player_ids.index(reader_id) if reader_id in hand.player_ids else None
    return _with_proof(hand, seen_by(hand.record, seat), deck)


def _with_proof(hand: StoredHand, view: FinishedHandView, deck: SealedDeck | None) -> SeenHand:
    proof = proof_for(view, deck) if deck else None
    return SeenHand(hand.number, hand.finished_at, hand.player_ids, view, proof)


async def _deck_of(db: Connection, hand: StoredHand) -> SealedDeck | None:
    return (await sealed_decks.of_hands(db, hand.guild_id, [hand.number])).get(hand.number)


async def for_operator(db: Connection, hand: StoredHand) -> SeenHand:
    """A hand with every card, for the terminal."""
    return _with_proof(hand, unredacted(hand.record), await _deck_of(db, hand))


async def find(db: Connection, guild_id: int, number: int, reader_id: int | None) -> SeenHand | None:
    hand = await hands.find(db, guild_id, number)
    return _seen(hand, reader_id, await _deck_of(db, hand)) if hand else None


async def find_voided(db: Connection, guild_id: int, number: int, reader_id: int | None) -> SeenHand | None:
    row = await db.row("SELECT * FROM voided_hands WHERE guild_id = ? AND number = ?", guild_id, number)
    if row is None:
        return None
    hand = hands.unpacked(row)
    return replace(_seen(hand, reader_id, await _deck_of(db, hand)), voided=True)


@dataclass(frozen=True, slots=True)
class PackedHands:
    """Hands as they are stored. Unpacking many takes a while, so it is left to a worker."""

    _rows: list[Row] = field(repr=False)
    _reader_id: int | None
    _decks: Mapping[int, SealedDeck] = field(repr=False)
    _voided: Collection[int] = ()

    def __len__(self) -> int:
        return len(self._rows)

    def in_parts(self, size: int) -> Iterator["PackedHands"]:
        return (replace(self, _rows=self._rows[at : at + size]) for at in range(0, len(self), size))

    def unpacked(self) -> Iterator[SeenHand]:
        """The hands, without any that are damaged."""
        for row in self._rows:
            with suppress(DamagedRecord):
                seen = _seen(hands.unpacked(row), self._reader_id, self._decks.get(row[1]))
                yield replace(seen, voided=seen.number in self._voided)


async def played_by(
    db: Connection, guild_id: int, player_id: int, *, limit: int, proofs: bool = True
) -> PackedHands:
    """A player's latest hands, oldest first. With the proofs come their voided hands, which have one too."""
    rows = await db.run(
        "SELECT hands.* FROM results JOIN hands USING (guild_id, number) WHERE guild_id = ? AND player_id = ?"
        " ORDER BY results.number DESC LIMIT ?",
        guild_id,
        player_id,
        limit,
    )
    if not proofs:
        return PackedHands(rows[::-1], player_id, {})
    voided = await _voided_rows(db, guild_id, player_id, 0, None)
    rows = sorted([*rows, *voided], key=lambda row: row[1])[-limit:]
    decks = await sealed_decks.of_hands(db, guild_id, [row[1] for row in rows])
    return PackedHands(rows, player_id, decks, {row[1] for row in voided})


async def voided_of(
    db: Connection, guild_id: int, player_id: int, *, above: int, up_to: int | None
) -> list[int]:
    """The numbers of a player's voided hands, newest first."""
    return [row[1] for row in await _voided_rows(db, guild_id, player_id, above, up_to)]


async def _voided_rows(
    db: Connection, guild_id: int, player_id: int, above: int, up_to: int | None
) -> list[Row]:
    """The rows of a player's voided hands. Voids are rare, so they have no index by player."""
    rows = await db.run(
        "SELECT * FROM voided_hands WHERE guild_id = ? AND number > ? AND number <= ?"
        " ORDER BY number DESC LIMIT ?",
        guild_id,
        above,
        up_to or 2**63 - 1,
        _VOIDS_SEARCHED,
    )
    own = []
    for row in rows:
        with suppress(DamagedRecord):
            if player_id in hands.unpacked(row).player_ids:
                own.append(row)
    return own


async def results_of(
    db: Connection, guild_id: int, player_id: int, *, limit: int, skip: int = 0
) -> list[Result]:
    return as_results(await result_rows(db, guild_id, player_id, limit=limit, skip=skip))


def as_results(rows: list[Row]) -> list[Result]:
    results = []
    for number, game, net, at, tournament in rows:
        with suppress(ValueError):  # a damaged row names no game
            results.append(Result(number, Game(game), net, at, bool(tournament)))
    return results


async def result_rows(
    db: Connection, guild_id: int, player_id: int, *, limit: int, skip: int = 0
) -> list[Row]:
    """A player's result in each hand, newest first."""
    return await db.run(
        "SELECT number, game, net, finished_at, tournament FROM results"
        " WHERE guild_id = ? AND player_id = ? ORDER BY number DESC LIMIT ? OFFSET ?",
        guild_id,
        player_id,
        limit,
        skip,
    )
