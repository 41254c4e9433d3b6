"""Reading every stored record, to name those that cannot be read."""

from collections.abc import AsyncIterator, Callable
from dataclasses import dataclass

from bot.poker.games import Game
from bot.storage import calls, players, settings
from bot.storage.connection import UNDECODABLE, Connection, DamagedRecord, Row
from bot.storage.daily import attempts, days, results
from bot.storage.deliveries import Delivery
from bot.storage.events import EventRow
from bot.storage.guilds import Policy
from bot.storage.records import hands, own_hands, past_events, sealed_decks
from bot.storage.saved_table import SavedTable
from bot.table.settings import Settings

_BATCH = 500


@dataclass(frozen=True, slots=True)
class Damage:
    table: str
    row: str  # its key


def _restore(state: str, delivery: str, set_aside: bool) -> None:
    if not set_aside:
        SavedTable.model_validate_json(state).restore(Settings())
        Delivery.model_validate_json(delivery)


def _read_attempt(nets: str | None, state: bytes | None) -> object:
    return results.read_nets(nets or ""), state is None or attempts.unpacked(state)


# Each table's key, its other columns that hold text or records, and what reads those.
_RECORDS: dict[str, tuple[str, str, Callable[..., object] | None]] = {
    "guilds": ("guild_id", "policy", Policy.model_validate_json),
    "settings": ("guild_id, channel_id", "overrides", settings.overrides_from),
    "players": ("guild_id, player_id", ", ".join(players.COLUMNS), lambda *row: players.checked(row)),
    "tables": ("table_id", "state, delivery, set_aside", _restore),
    "events": ("event_id", "event_id, guild_id, kind, state", lambda *row: EventRow(*row).read()),
    "calls": ("channel_id", "state", calls.RECORD.validate_json),
    "hands": ("guild_id, number", "guild_id, number, finished_at, record", lambda *row: hands.unpacked(row)),
    "voided_hands": (
        "guild_id, number",
        "guild_id, number, finished_at, record",
        lambda *row: hands.unpacked(row),
    ),
    "practice_hands": ("guild_id, player_id, table_id, number", "record", own_hands.unpacked),
    "daily_days": ("guild_id, day", "game, deals", lambda game, deals: (Game(game), days.unpacked(deals))),
    "daily_attempts": ("guild_id, day, player_id", "nets, state", _read_attempt),
    "daily_replies": ("guild_id, day, deal, line", "replies", days.read_line),
    "sealed_decks": ("guild_id, number", "secret", sealed_decks.cards_and_key),
    "cuts": ("guild_id, number, place", "hash, typed", None),
    "results": ("guild_id, player_id, number", "game, net", lambda game, net: (Game(game), int(net))),
    "totals": ("guild_id, player_id, season, game", "game, net", lambda game, net: (Game(game), int(net))),
    "past_events": ("guild_id, event_id", "kind, terms", past_events.read),
    "admin_log": ("guild_id, entry", "command, details, reason", None),
}


async def find_damage(db: Connection) -> list[Damage]:
    found = []
    for table, (key, columns, read) in _RECORDS.items():
        names = key.split(", ")
        async for row in _rows(db, table, key, columns):
            if not _is_readable(row[len(names) :], read):
                found.append(Damage(table, ", ".join(map("{} {}".format, names, row))))
    return found


async def _rows(db: Connection, table: str, key: str, columns: str) -> AsyncIterator[Row]:
    select, size = f"SELECT {key}, {columns} FROM {table}", key.count(",") + 1
    rows = await db.run(f"{select} ORDER BY {key} LIMIT ?", _BATCH)
    while rows:
        for row in rows:
            yield row
        after = f"({key}) > ({', '.join('?' * size)})"
        rows = await db.run(f"{select} WHERE {after} ORDER BY {key} LIMIT ?", *rows[-1][:size], _BATCH)


def _is_readable(values: Row, read: Callable[..., object] | None) -> bool:
    try:
        if read:
            read(*values)
    except (ValueError, TypeError, LookupError, DamagedRecord):
        return False
    return not any(isinstance(value, str) and UNDECODABLE in value for value in values)
