"""Files that players and operators take away."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from datetime import UTC, date, datetime

from bot.phh.proof_fields import WrittenProof, proof_fields
from bot.phh.writing import write_hand, written_actions
from bot.sessions.workers import Workers
from bot.storage import admin_log, calls, ledger, ping_budget, players
from bot.storage.connection import Connection, Row
from bot.storage.daily import attempts
from bot.storage.daily import results as daily_results
from bot.storage.league import finishes, stats
from bot.storage.players import Member
from bot.storage.records import history, own_hands, sealed_decks
from bot.storage.records.history import PackedHands, SeenHand
from bot.ui.text.words import Words

HANDS_IN_A_DOWNLOAD = 500
# Keeps the file under Discord's upload limit. The totals always cover every hand.
RESULTS_IN_A_DOWNLOAD = 50_000
CUTS_IN_A_DOWNLOAD = 5000
DAILY_ATTEMPTS_IN_A_DOWNLOAD = 365  # with their hands. Every score is included.


def as_phh(words: Words, hand: SeenHand, names: Mapping[int, str], section: int) -> str:
    def name(player_id: int) -> str:
        return names.get(player_id) or words("former-player")

    user_fields: dict[str, object] = {"_voided": True} if hand.voided else {}
    if hand.proof:
        cut_by = tuple(name(cut.player_id) for cut in hand.proof.cuts)
        user_fields |= proof_fields(WrittenProof(hand.proof, cut_by))
    return write_hand(
        hand.view,
        section=section,
        players=list(map(name, hand.player_ids)),
        number=hand.number,
        played_at=datetime.fromtimestamp(hand.finished_at, UTC),
        user_fields=user_fields,
    )


async def hands_file(
    db: Connection, workers: Workers, guild_id: int, words: Words, chosen: PackedHands
) -> tuple[int, bytes]:
    """A file of the chosen hands, and the number of hands in it."""
    return await workers.when_spare(_written, words, chosen, await players.all_names(db, guild_id))


def _written(words: Words, chosen: PackedHands, names: Mapping[int, str]) -> tuple[int, bytes]:
    sections = [as_phh(words, hand, names, section) for section, hand in enumerate(chosen.unpacked(), 1)]
    return len(sections), "".join(sections).encode()


async def personal_data(db: Connection, workers: Workers, member: Member) -> bytes:
    guild_id, player_id = member.guild_id, member.player_id
    statement = await ledger.statement(db, guild_id, player_id)
    cuts = await sealed_decks.cuts_of(db, guild_id, player_id, limit=CUTS_IN_A_DOWNLOAD)
    data = {
        "player": asdict(member),
        "chips": asdict(await ledger.balances(db, guild_id, player_id)),
        "wallet_transfers": [{"at": at, "purpose": why, "amount": chips} for at, why, chips in statement],
        "totals": {
            game: asdict(each) for game, each in (await stats.by_game(db, guild_id, player_id)).items()
        },
        "tournaments": [asdict(each) for each in await finishes.of_player(db, guild_id, player_id)],
        "cuts": [{"hand": number, "text": text} for number, text in cuts],
        "practice_hands": [
            {"hand": each.number, "seat": each.seat + 1, "actions": written_actions(each.view)}
            for each in await own_hands.at_practice(db, guild_id, player_id)
        ],
        "calls": [
            {"channel_id": call.place.channel_id, **asdict(entry)}
            for call in await calls.load(db, guild_id)
            for entry in call.entries_of(player_id)
        ],
        "pinged_at": await ping_budget.times(db, guild_id, member.user_id or 0, now=0),
        "daily_scores": [
            {"day": str(date.fromordinal(day)), "nets": nets}
            for day, nets in await daily_results.scores_of(db, guild_id, player_id)
        ],
        "admin_log": [asdict(each) for each in await admin_log.involving(db, guild_id, player_id)],
    }
    results = await history.result_rows(db, guild_id, player_id, limit=RESULTS_IN_A_DOWNLOAD)
    daily = await attempts.latest_of(db, guild_id, player_id, limit=DAILY_ATTEMPTS_IN_A_DOWNLOAD)
    return await workers.when_spare(_as_json, data, results, daily)


def _as_json(data: Mapping[str, object], results: list[Row], daily: Mapping[int, bytes]) -> bytes:
    daily_hands = [
        {"day": str(date.fromordinal(day)), "deal": number, "actions": written_actions(hand)}
        for day, packed in daily.items()
        for number, hand in enumerate(attempts.hands_seen(packed), 1)
    ]
    whole = {
        **data,
        "daily_hands": daily_hands,
        "results": [asdict(each) for each in history.as_results(results)],
    }
    return json.dumps(whole, ensure_ascii=False).encode()
