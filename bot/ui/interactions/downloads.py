"""Files that players and operators take away."""

import asyncio
import json
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from datetime import UTC, datetime

from bot.phh.writing import write_hand
from bot.storage import admin_log, history, ledger, players, standings
from bot.storage.connection import Connection
from bot.storage.history import SeenHand
from bot.storage.players import Member
from bot.ui.text.words import Words

HANDS_IN_A_DOWNLOAD = 500
# Keeps the file under Discord's upload limit. The totals always cover every hand.
RESULTS_IN_A_DOWNLOAD = 50_000


def as_phh(words: Words, hand: SeenHand, names: Mapping[int, str], section: int) -> str:
    return write_hand(
        hand.view,
        section=section,
        players=[names.get(player_id) or words("former-player") for player_id in hand.player_ids],
        number=hand.number,
        played_at=datetime.fromtimestamp(hand.finished_at, UTC),
    )


async def hands_file(db: Connection, guild_id: int, words: Words, chosen: Sequence[SeenHand]) -> bytes:
    names = await players.names(db, guild_id, {each for hand in chosen for each in hand.player_ids})

    def write() -> bytes:
        return "".join(as_phh(words, hand, names, section) for section, hand in enumerate(chosen, 1)).encode()

    return await asyncio.to_thread(write)


async def personal_data(db: Connection, member: Member) -> bytes:
    guild_id, player_id = member.guild_id, member.player_id
    results = await history.results_of(db, guild_id, player_id, limit=RESULTS_IN_A_DOWNLOAD)
    held = await ledger.balances(db, guild_id, player_id)
    statement = await ledger.statement(db, guild_id, player_id)
    totals = await standings.by_game(db, guild_id, player_id)
    entries = await admin_log.involving(db, guild_id, player_id)

    def write() -> bytes:
        data = {
            "player": asdict(member),
            "chips": asdict(held),
            "wallet_transfers": [{"at": at, "purpose": why, "amount": chips} for at, why, chips in statement],
            "totals": {game: asdict(each) for game, each in totals.items()},
            "results": [asdict(each) for each in results],
            "admin_log": [asdict(each) for each in entries],
        }
        return json.dumps(data, ensure_ascii=False).encode()

    return await asyncio.to_thread(write)
