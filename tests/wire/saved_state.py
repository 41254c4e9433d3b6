"""The bot's database, seen from outside: settings put there beforehand, and what it has saved."""

from pathlib import Path

from bot.poker.record import HandRecord, record_of
from bot.storage import settings, tables
from bot.storage.connection import read_only
from bot.storage.database import Database
from bot.storage.postgres import schema
from bot.storage.records import hands
from bot.storage.saved_table import SavedTable
from bot.storage.url import DatabaseUrl
from bot.table.place import Place
from bot.table.settings import Overrides, Settings
from bot.table.state import Table
from loopback.discord.models import Guild


async def preset(database: Path, guild: Guild, overrides: Overrides) -> None:
    """This way a turn clock can be shorter than `/dealer clock` allows."""
    db = await Database.open(database)
    try:
        await db.transaction(
            lambda writer: settings.save(writer, Place(guild.id, settings.WHOLE_SERVER), overrides)
        )
    finally:
        await db.close()


async def saved_tables(database: Path) -> dict[int, Table]:
    """By channel."""
    async with read_only(database) as db:
        saved = [SavedTable.model_validate_json(row.state) for row in await tables.load_all(db)]
    return {each.place.channel_id: each.restore(Settings()) for each in saved}


async def saved_hand(database: Path | DatabaseUrl, table: Table, number: int) -> HandRecord | None:
    """Running or finished."""
    if table.running and table.hand_number == number:
        return record_of(table.running.hand)
    async with read_only(database) if isinstance(database, Path) else schema.read_only(database) as db:
        stored = await hands.find(db, table.place.guild_id, number)
    return stored.record if stored else None
