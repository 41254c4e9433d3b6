"""The sealed decks and cuts of past hands. What players are shown comes from `history`."""

from collections import defaultdict
from collections.abc import Collection
from contextlib import suppress

from bot.fair.sealed_deck import KEY_BYTES, Cut, SealedDeck
from bot.poker.cards import DECK, Card, Cards
from bot.storage.connection import Connection, DamagedRecord, marks


async def save(db: Connection, guild_id: int, number: int, deck: SealedDeck) -> None:
    await db.run(
        "INSERT INTO sealed_decks (guild_id, number, table_id, deal, secret) VALUES (?, ?, ?, ?, ?)",
        guild_id,
        number,
        deck.table_id,
        deck.deal,
        bytes.fromhex(deck.key) + bytes(deck.cards),
    )
    if deck.cuts:
        await db.run_many(
            "INSERT INTO cuts (guild_id, number, place, player_id, hash, typed) VALUES (?, ?, ?, ?, ?, ?)",
            ((guild_id, number, at, cut.player_id, cut.hash, cut.text) for at, cut in enumerate(deck.cuts)),
        )


def cards_and_key(secret: object) -> tuple[Cards, str]:
    if not isinstance(secret, bytes) or tuple(sorted(secret[KEY_BYTES:])) != DECK:
        raise DamagedRecord("A sealed deck is damaged")
    return tuple(map(Card, secret[KEY_BYTES:])), secret[:KEY_BYTES].hex()


async def of_hands(db: Connection, guild_id: int, numbers: Collection[int]) -> dict[int, SealedDeck]:
    """The sealed decks of these hands, by number. A damaged deck costs its hand only the proof."""
    wanted = list(numbers) or [0]
    where = f"WHERE guild_id = ? AND number IN ({marks(wanted)})"
    rows = await db.run(f"SELECT number, table_id, deal, secret FROM sealed_decks {where}", guild_id, *wanted)
    cuts = defaultdict(list)
    for number, cut_hash, typed, player_id in await db.run(
        f"SELECT number, hash, typed, player_id FROM cuts {where} ORDER BY number, place", guild_id, *wanted
    ):
        cuts[number].append(Cut(str(cut_hash), str(typed), player_id))
    decks = {}
    for number, table_id, deal, secret in rows:
        with suppress(DamagedRecord):
            decks[number] = SealedDeck(table_id, deal, *cards_and_key(secret), tuple(cuts[number]))
    return decks


async def cuts_of(db: Connection, guild_id: int, player_id: int, *, limit: int) -> list[tuple[int, str]]:
    """A player's cuts, each with its hand's number, newest first."""
    sql = "SELECT number, typed FROM cuts WHERE guild_id = ? AND player_id = ? ORDER BY number DESC LIMIT ?"
    return [(number, typed) for number, typed in await db.run(sql, guild_id, player_id, limit)]


async def erase_cut_texts(db: Connection, guild_id: int, player_id: int) -> None:
    await db.run("UPDATE cuts SET typed = '' WHERE guild_id = ? AND player_id = ?", guild_id, player_id)
