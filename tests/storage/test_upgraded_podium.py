"""Whether a podium that an earlier format stored follows the poker channel."""

import sqlite3
from contextlib import closing

import pytest

from bot.storage import guilds
from bot.storage.connection import FILE_NAME
from bot.storage.database import Database
from tests.club import FIRST_ID
from tests.storage.test_released_formats import DUMPS


@pytest.mark.parametrize(
    ("podium", "command", "details", "then"),
    [
        ("5", "dealer setup", "league:monthly", 9),
        ("5", "dealer league", "podium:<#5>", 5),
        ("null", "dealer league", "monthly:True", None),
    ],
)
async def test_only_a_podium_that_set_up_chose_follows(tmp_path, podium, command, details, then):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        old.executescript((DUMPS / "format-13.sql").read_text(encoding="utf-8"))
        old.execute("UPDATE guilds SET policy = ?", [f'{{"podium_channel_id":{podium}}}'])
        old.execute("UPDATE admin_log SET command = ?, details = ?", [command, details])
    db = await Database.open(tmp_path / FILE_NAME)
    try:
        assert (await guilds.policy(db.lookups, FIRST_ID)).with_channels((9,)).podium_channel_id == then
    finally:
        await db.close()
