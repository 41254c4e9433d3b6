"""The backups that the bot makes by itself, and what its owner is told."""

import asyncio
import errno
import os
import shutil
import sqlite3
import threading
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import Mock

from bot.sessions import backups as backups_module
from bot.sessions.background import Background
from bot.sessions.backups import SECONDS_BETWEEN_LOOKS, Backups
from bot.sessions.troubles import DiskNearlyFull, EventMissed
from bot.storage import installation
from bot.storage.backups import making
from bot.storage.backups.expiry import DAY
from bot.storage.backups.files import copies_in
from bot.storage.connection import StorageUnavailable
from bot.ui.delivery.owner_alerts import SECONDS_TO_GATHER, OwnerAlerts
from bot.ui.screens.admin.health import health_lines
from tests.room import DELAYS, START, WORDS, text


def alerts_for(room, folders):
    return OwnerAlerts(room.discord, room.db, room.background, lambda: room.admin.user_id, folders.data)


async def start(room, folders, *, after=0):
    await room.restart(after=after)
    backups = Backups(folders, room.db, room.background, alerts_for(room, folders).set_troubles)
    backups.checking.trigger()
    await room.wait(SECONDS_TO_GATHER)
    return backups


async def change(room):
    await room.db.transaction(lambda db: installation.put(db, "changed", str(room.clock.now())))


async def next_look(room, *, after):
    room.clock.time += after
    await room.wait(SECONDS_TO_GATHER)


def names(folder):
    return sorted(each.name for each in folder.iterdir())


def told(room):
    return [text(each).replace("\\", "") for each in room.dms(room.admin)]


def leave_free(monkeypatch, free):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=free))


async def test_it_backs_up_at_each_start_and_each_day_if_anything_has_changed(room, folders):
    await room.wallet(room.ann)
    backups = await start(room, folders)
    (first,) = folders.copies()
    assert first.path.parent == folders.data / "backups"
    assert os.name == "nt" or first.path.stat().st_mode & 0o777 == 0o600
    assert f"Last backup: <t:{START:.0f}:R>" in health_lines(WORDS, backups, on_postgres=False)

    await start(room, folders)
    await next_look(room, after=DAY)
    assert folders.copies() == [first]

    await change(room)
    await next_look(room, after=DAY / 2)
    assert folders.copies() == [first]
    await next_look(room, after=DAY / 2)
    await change(room)
    await start(room, folders)
    assert [each.number for each in folders.copies()] == [1, 2, 3]
    assert (len(names(folders.backups)), folders.scratch.exists(), told(room)) == (3, False, [])


async def test_a_newest_backup_that_has_rotted_is_made_again(room, folders):
    await start(room, folders)
    folders.copies()[0].path.write_bytes(b"")
    await start(room, folders)
    assert [bool(each.path.stat().st_size) for each in folders.copies()] == [False, True]


async def test_a_copy_that_fails_the_audit_does_not_count(room, folders):
    await room.join(room.ann)
    await start(room, folders)
    before = names(folders.backups)
    cheat = "UPDATE accounts SET balance = balance + ? WHERE kind = 'wallet'"
    await room.db.transaction(lambda db: db.run(cheat, 1))
    backups = await start(room, folders)
    assert names(folders.backups) == before
    assert "the ledger does not add up" in told(room)[0]
    assert "The latest backup failed" in health_lines(WORDS, backups, on_postgres=False)
    await room.db.transaction(lambda db: db.run(cheat, -1))


async def test_a_full_disk_loses_no_backup_and_the_owner_hears_once_a_day(room, folders, monkeypatch):
    for _ in range(6):
        await change(room)
        await start(room, folders, after=DAY)
    before = names(folders.backups)
    with monkeypatch.context() as full:
        leave_free(full, 5_000_000)
        await change(room)
        await start(room, folders, after=5 * DAY)
        await start(room, folders)
        await next_look(room, after=DAY - 3600)
        (alert,) = told(room)
        assert "No space left" in alert
        assert "has only 5 MB left" in alert
        await next_look(room, after=3600)
        assert (names(folders.backups), len(told(room))) == (before, 2)
    await next_look(room, after=3600)
    assert folders.copies()[-1].number == 7
    await next_look(room, after=DAY)
    assert len(told(room)) == 2


async def test_a_write_that_fails_halfway_leaves_nothing_behind(room, folders, tmp_path, monkeypatch):
    def half(_source, target):
        target.write_bytes(b"half")
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(shutil, "copyfile", half)
    backups = await start(room, replace(folders, chosen=tmp_path / "synced"))
    assert (names(tmp_path / "synced"), backups.last_at) == ([], None)


async def test_a_fault_of_ours_is_a_failed_backup_too(room, folders, monkeypatch):
    monkeypatch.setattr(making, "check_ledger", Mock(side_effect=ValueError("a fault")))
    await start(room, folders)
    assert ("a fault" in told(room)[0], folders.copies()) == (True, [])


async def test_a_drive_that_is_away_is_not_made_up_and_is_used_once_it_is_back(room, folders, tmp_path):
    folders = replace(folders, chosen=tmp_path / "drive" / "poker")
    await start(room, folders)
    assert not (tmp_path / "drive").exists()
    assert f"cannot back up to {folders.chosen}" in told(room)[0]
    (tmp_path / "drive").mkdir()
    await next_look(room, after=3600)
    assert len(copies_in(folders.chosen)) == 1


async def test_a_folder_that_hangs_holds_up_no_play_and_is_reported(room, folders, tmp_path, monkeypatch):
    hanging, answer, copy = threading.Event(), threading.Event(), making.copy_whole
    monkeypatch.setattr(making, "copy_whole", lambda *paths: (hanging.set(), answer.wait(), copy(*paths)))
    monkeypatch.setattr(backups_module, "_LONGEST_ROUND", 0.01)
    reports, background = [], Background(room.clock, DELAYS)
    backups = Backups(replace(folders, chosen=tmp_path / "synced"), room.db, background, reports.extend)
    backups.checking.trigger()
    await asyncio.to_thread(hanging.wait)
    await room.seat([room.ann, room.bob])
    await asyncio.gather(*background.tasks)
    assert [each.cause for each in reports] == ["the folder does not answer"]
    answer.set()
    await backups.stop()
    assert (backups.failure, len(copies_in(tmp_path / "synced"))) == (None, 1)


async def test_old_copies_go_but_nothing_else_in_a_shared_folder(room, folders, tmp_path):
    await start(room, folders)  # before BACKUP_DIR was set
    folders = replace(folders, chosen=tmp_path)
    others = ["notes.txt", "poker.sqlite3", "stud-dealer-2020-01-01-000000Z-0123abcd-1.sqlite3"]
    for name in others:
        (tmp_path / name).touch()
    upgraded, replaced = folders.data / "stud-dealer.format-13.sqlite3", folders.for_replaced(START)
    half_made = [folders.data / f"stud-dealer.replaced-1.sqlite3{end}" for end in (".partial", "-wal")]
    for path in (upgraded, replaced, replaced.with_name(f"{replaced.name}-wal"), *half_made):
        path.touch()
        os.utime(path, (START, START))
    await start(room, folders, after=29 * DAY)
    await next_look(room, after=SECONDS_BETWEEN_LOOKS)
    assert len(folders.copies()) == 5
    await next_look(room, after=DAY)
    assert [each.path.parent for each in folders.copies()] == [tmp_path, tmp_path]
    assert set(others) < set(names(tmp_path))
    assert not list(folders.data.glob("*replaced*"))


async def test_the_newest_stays_in_a_folder_that_is_named_in_two_ways(room, folders):
    folders = replace(folders, chosen=folders.data / ".." / "data" / "backups")
    await start(room, folders)
    await start(room, folders, after=40 * DAY)
    await next_look(room, after=SECONDS_BETWEEN_LOOKS)
    assert [each.number for each in copies_in(folders.default)] == [1]


async def test_a_clock_that_leaps_ahead_and_is_set_right_costs_no_backup(room, folders):
    for _ in range(3):
        await change(room)
        await start(room, folders, after=DAY)
    before = folders.copies()
    await start(room, folders, after=900 * DAY)
    await start(room, folders, after=-900 * DAY)
    assert folders.copies() == before


async def test_a_backup_that_is_open_elsewhere_is_deleted_later(room, folders, monkeypatch):
    await start(room, folders)
    await change(room)
    await start(room, folders, after=31 * DAY)
    old, new = folders.copies()
    with monkeypatch.context() as windows:
        windows.setattr(Path, "unlink", Mock(side_effect=PermissionError(13, "in use")))
        await next_look(room, after=SECONDS_BETWEEN_LOOKS)
    assert (folders.copies(), told(room)) == ([old, new], [])
    await next_look(room, after=SECONDS_BETWEEN_LOOKS)
    assert folders.copies() == [new]
    with closing(sqlite3.connect(new.path)) as db:
        assert db.execute("PRAGMA journal_mode").fetchone() == ("delete",)  # so it needs no other file


async def test_the_owner_is_told_in_their_language_and_later_troubles_wait_for_the_next_day(room, folders):
    room.admin = replace(room.admin, locale="nl")
    await room.join(room.admin)
    await room.leave(room.admin)
    alerts = alerts_for(room, folders)
    for starts_at in (1, 2, 3):
        alerts.note_missed(EventMissed(starts_at))
        await room.wait(60)
    assert ["Een evenement is afgelast" in each for each in told(room)] == [True]
    await room.wait(DAY)
    assert "2 evenementen" in told(room)[1]


async def test_closed_dms_are_tried_once_a_day_and_the_log_has_the_message(room, folders, caplog):
    room.discord.closed_dms.add(room.admin.user_id)
    alerts = alerts_for(room, folders)
    for _ in range(3):
        alerts.set_troubles([DiskNearlyFull(folders.data, 7_000_000)])
        await room.wait(3600)
    assert caplog.text.count("has only 7 MB left") == 1


async def test_restarts_on_a_disk_that_takes_no_row_still_send_one_dm(room, folders, monkeypatch):
    async def refuse(_work):
        raise StorageUnavailable("database or disk is full")

    monkeypatch.setattr(room.db, "transaction", refuse)
    for _ in range(3):
        alerts_for(room, folders).set_troubles([DiskNearlyFull(folders.data, 0)])
        await room.wait(3600)
    assert len(told(room)) == 1


def test_with_postgresql_the_check_says_that_there_are_no_backups():
    assert "PostgreSQL, and makes no backups" in health_lines(WORDS, None, on_postgres=True)
