"""Backups and restores by real processes, which are also killed at each step."""

import asyncio
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from bot import __version__
from bot.event.schedule import Schedule
from bot.storage.backups.checks import series_of
from bot.storage.backups.files import Folders, Kind, sidecar
from bot.storage.backups.making import make_backup
from loopback.bot_process import ROOT
from loopback.discord import payloads
from loopback.waiting import until
from tests.room import START, open_room
from tests.wire.saved_state import saved_tables

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these tests need POSIX signals")


def players_in(path):
    """It also requires the file to be whole."""
    with closing(sqlite3.connect(f"{path.as_uri()}?mode=rw", uri=True)) as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        return db.execute("SELECT COUNT(*) FROM players").fetchone()[0]


def folders_in(folder):
    return Folders(folder / "data", folder / "synced")


@pytest.fixture
async def series(tmp_path):
    """Leaves `crashed`, whose backup has one player. Its second player is only in the write-ahead log."""
    folders = folders_in(tmp_path / "running")
    async with open_room(folders.data) as room:
        await room.join(room.ann)
        name = await series_of(room.db.lookups)
        await asyncio.to_thread(make_backup, folders, name, START - 4000 * 24 * 3600)
        await room.join(room.bob)
        assert sidecar(folders.database, "wal").stat().st_size
        shutil.copytree(tmp_path / "running", tmp_path / "crashed")
    (tmp_path / "crashed" / ".env").write_text("BACKUP_DIR=synced\n")
    return name


def killed_at_each_step(tmp_path, *arguments):
    command = [sys.executable, "-m", "tests.wire.killed_at_each_step", tmp_path / "crashed", *arguments]
    subprocess.run(command, cwd=ROOT, env=os.environ | {"DATA_DIR": "data"}, check=True)
    runs = sorted(tmp_path.glob("crashed-*"), key=lambda path: int(path.name.partition("-")[2]))
    assert len(runs) > 15
    return [folders_in(each) for each in runs]


def test_a_backup_killed_at_any_step_leaves_the_database_and_only_whole_backups(series, tmp_path):
    seen = []
    for folders in killed_at_each_step(tmp_path, "backup", series):
        seen.append(tuple(players_in(each.path) for each in folders.copies()))
        assert players_in(folders.database) == 2
        assert players_in(make_backup(folders, series, START).path) == 2
        assert (folders.scratch.exists(), list(folders.backups.glob("*.partial"))) == (False, [])
    assert list(dict.fromkeys(seen)) == [(1,), (1, 2), (2,)]


def test_a_restore_killed_at_any_step_leaves_the_old_database_or_the_new(series, tmp_path):
    (backup,) = folders_in(tmp_path / "crashed").copies()
    seen = []
    for folders in killed_at_each_step(tmp_path, "restore", backup.path.name):
        aside = (players_in(each.path) for each in folders.copies() if each.kind is Kind.REPLACED)
        seen.append((players_in(folders.database), *aside))
    assert list(dict.fromkeys(seen)) == [(2,), (2, 2), (1, 2)]


async def test_a_lost_database_stops_the_start_and_its_backup_plays_on(discord, bot, table):
    await bot.start()
    prompt = await table.deal()
    await bot.stop()
    await bot.start()
    await until(lambda: bot.output.count("Backed up to") == 2)
    discord.command(discord.add_user(admin=True), table.channel, "dealer check")
    await until(lambda: f"stud-dealer {__version__} · Last backup: <t:" in str(discord.calls))
    assert f"Starting stud-dealer {__version__}" in bot.output
    newest = Folders(bot.database.parent).copies()[-1].path
    assert (await bot.tool("restore", str(newest)))[0] == 1
    await bot.stop()

    bot.database.unlink()
    bot.launch()
    assert (await bot.exit_code(), bot.database.exists()) == (1, False)
    assert f"stud-dealer restore {newest}" in bot.output
    assert f"Backups go to {newest.parent}" in bot.output
    assert (await bot.tool("restore", str(newest)))[0] == 0
    assert (await saved_tables(bot.database))[table.channel.id].hand_number == prompt.hand
    bot.database.unlink()
    Folders(bot.database.parent).asked.write_bytes(newest.read_bytes())  # as a host with no terminal does
    await bot.start()
    await table.act()


async def test_a_teams_owner_hears_of_a_failed_backup_and_a_missed_event_in_one_dm(discord, bot, guild):
    async with open_room(bot.database.parent) as room:
        room.clock.time = 1_000_000_000
        room.channel = replace(room.channel, guild_id=guild.id, channel_id=discord.add_channel(guild).id)
        room.admin = replace(room.admin, guild_id=room.channel.guild_id)
        await room.open_tournament(schedule=Schedule(1_000_003_600))
    owner = discord.add_user()
    member = {"user": payloads.user(owner), "membership_state": 2, "team_id": "1", "role": "admin"}
    team = {"id": "1", "name": "Club", "icon": None, "owner_user_id": str(owner.id), "members": [member]}
    discord.application["team"] = team
    bot.settings["BACKUP_DIR"] = str(bot.folder / "drive" / "poker")
    await bot.start()
    await until(lambda: discord.dm_with(owner).seen_by())
    (alert,) = discord.dm_with(owner).seen_by()
    assert "cannot back up" in str(alert)
    assert "offline at its start on <t:1000003600:f>" in str(alert)
