"""`stud-dealer restore`, and a start that finds no database."""

import asyncio
import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path

import pytest

from bot.console.backup_list import refuse_if_lost
from bot.console.restore import restore_if_asked
from bot.console.setup import sole_use_of
from bot.console.wording import Failure
from bot.sessions import retention
from bot.storage import guilds, players
from bot.storage.backups.checks import series_of
from bot.storage.backups.files import Folders, Kind, sidecar
from bot.storage.backups.making import make_backup
from bot.storage.schema import MIGRATIONS
from bot.table.status import VOIDS, News
from tests.hands import THREE_HANDED
from tests.room import GUILD_ID, START, open_room

DUMPS = Path(__file__).parents[1] / "storage" / "released"


def query(path, sql):
    with closing(sqlite3.connect(path)) as db, db:
        return db.execute(sql).fetchall()


def names_in(path):
    return [name for (name,) in query(path, "SELECT name FROM players ORDER BY player_id")]


async def back_up(room, folders):
    series = await series_of(room.db.lookups)
    return (await asyncio.to_thread(make_backup, folders, series, room.clock.now())).path


async def visit(room, member):
    await room.join(member)
    await room.leave(member)
    await room.wait(60)


async def forget(room, member):
    await room.run(retention.forget(room.registry, member))


@pytest.fixture
async def backup(folders):
    """A backup that has Ann, of a database that has Bob too."""
    async with open_room(folders.data) as room:
        await visit(room, room.ann)
        path = await back_up(room, folders)
        await visit(room, room.bob)
    return path


async def test_it_sets_the_database_aside_and_that_can_be_restored_in_turn(cli, folders, backup):
    before = backup.read_bytes()
    done = await cli("restore", backup.name)
    (aside,) = (each.path for each in folders.copies() if each.kind is Kind.REPLACED)
    assert (done.returncode, names_in(folders.database), backup.read_bytes()) == (0, ["Ann"], before)
    assert str(aside) in done.stdout
    assert folders.database.stat().st_mode == backup.stat().st_mode

    listed = (await cli("restore")).stdout
    assert f"{aside}  (set aside by a restore)" in listed
    assert f"stud-dealer restore {backup}" in listed
    await cli("restore", aside)
    assert names_in(folders.database) == ["Ann", "Bob"]


async def test_it_refuses_while_the_bot_runs(cli, folders, backup):
    with sole_use_of(folders.data):
        assert "The bot is running" in (await cli("restore", backup)).stderr
    assert names_in(folders.database) == ["Ann", "Bob"]


def cut_short(path, at=20_000):
    path.write_bytes(path.read_bytes()[:at])


def with_a_ruined_page(path):
    whole = path.read_bytes()
    path.write_bytes(whole[:8192] + b"\xff" * 4096 + whole[12288:])


def another_programs(path):
    path.unlink()
    query(path, "CREATE TABLE notes (text)")
    query(path, "PRAGMA user_version = 3")


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (Path.unlink, "There is no file"),
        (lambda path: path.write_bytes(b""), "is empty"),
        (lambda path: path.write_bytes(b"PK\3\4" * 500), "unpack it first"),
        (cut_short, "is damaged"),
        (partial(cut_short, at=-1), "is damaged"),
        (partial(cut_short, at=-100), "is damaged"),
        (partial(cut_short, at=-2000), "is damaged"),
        (with_a_ruined_page, "is damaged"),
        (another_programs, "not a stud-dealer database"),
        (partial(query, sql="PRAGMA user_version = 999"), "newer release"),
        (partial(query, sql="UPDATE accounts SET balance = 1 WHERE kind = 'wallet'"), "does not add up"),
    ],
)
async def test_a_bad_file_is_refused_and_changes_nothing(cli, folders, backup, spoil, why):
    spoil(backup)
    before = folders.database.read_bytes()
    done = await cli("restore", backup)
    assert (done.returncode, folders.database.read_bytes()) == (1, before)
    assert why in done.stderr
    assert {each.name for each in folders.data.iterdir()} <= {
        "backups",
        "stud-dealer.lock",
        folders.database.name,
    }


async def test_the_database_itself_is_no_backup(cli, folders, backup):
    assert "is the database itself" in (await cli("restore", folders.database)).stderr


async def test_a_file_that_windows_will_not_replace_is_left_whole(cli, folders, backup, monkeypatch):
    rename = Path.replace

    def unless_open(source, target):
        if target == folders.database:
            raise PermissionError(13, "Access is denied", str(source))
        return rename(source, target)

    monkeypatch.setattr(Path, "replace", unless_open)
    assert "Access is denied" in (await cli("restore", backup)).stderr
    assert names_in(folders.database) == ["Ann", "Bob"]


@pytest.mark.parametrize("dump", sorted(DUMPS.glob("*.sql")), ids=lambda path: path.stem)
async def test_a_released_format_restores_onto_a_new_machine(cli, folders, tmp_path, dump):
    with closing(sqlite3.connect(tmp_path / "old.db")) as old:
        old.executescript(dump.read_text(encoding="utf-8"))
    assert (await cli("restore", "old.db")).returncode == 0
    assert query(folders.database, "PRAGMA user_version") == [(len(MIGRATIONS),)]
    assert len(names_in(folders.database)) == len(names_in(tmp_path / "old.db")) > 0
    assert (await cli("audit")).returncode == 0


async def test_a_write_ahead_log_follows_its_own_database_and_no_other(cli, folders, backup, tmp_path):
    crashed = tmp_path / "crashed.sqlite3"
    async with open_room(folders.data) as room:
        await visit(room, room.cas)
        shutil.copy(folders.database, crashed)
        shutil.copy(sidecar(folders.database, "wal"), sidecar(crashed, "wal"))
    shutil.copy(crashed, folders.database)
    shutil.copy(sidecar(crashed, "wal"), sidecar(folders.database, "wal"))

    await cli("restore", backup)
    assert names_in(folders.database) == ["Ann"]
    assert names_in(folders.copies()[-1].path) == ["Ann", "Bob", "Cas"]
    await cli("restore", crashed)
    assert names_in(folders.database) == ["Ann", "Bob", "Cas"]


@pytest.mark.parametrize("doing", ["nothing", "a hand", "an entry", "a tournament"])
@pytest.mark.parametrize("known_from", ["the database", "a later backup"])
async def test_whoever_was_forgotten_since_stays_forgotten(cli, folders, doing, known_from):
    async with open_room(folders.data) as room:
        ann = room.people[0] = room.ann = replace(room.ann, name="Annunziata")
        await visit(room, ann)
        if doing == "a hand":
            await room.deal(*THREE_HANDED)
        elif doing != "nothing":
            event = await room.open_tournament(seats=3 if doing == "a tournament" else 4)
            await room.enter(event, ann, room.bob, room.cas)
            await room.wait(30)
            assert event.view.is_running == (doing == "a tournament")
        backup = await back_up(room, folders)
        await room.delete_channel()
        await room.wait(60)
        await forget(room, ann)
        await back_up(room, folders)
    if known_from == "a later backup":
        folders.database.write_bytes(b"ruined" * 1000)

    assert "to be forgotten since, and stay so: 1." in (await cli("restore", backup)).stdout
    assert b"Annunziata" not in folders.database.read_bytes()
    async with open_room(folders.data) as room:  # which audits at its end
        assert await players.find(room.db.lookups, GUILD_ID, ann.user_id) is None
        assert doing in ("nothing", "an entry") or sorted(room.stacks()) == ["Bob", "Cas"]
        if doing == "a hand":
            assert [each.news for each in room.view().notices if each.news in VOIDS] == [News.VOID_BY_RESTORE]
        await room.wait(600)


async def test_someone_who_got_a_forgotten_players_id_after_a_restore_is_not_forgotten(cli, folders, backup):
    async with open_room(folders.data) as room:
        await forget(room, room.bob)
    await cli("restore", backup)
    async with open_room(folders.data) as room:
        await room.wait(3600)
        await visit(room, room.cas)
        with_cas = await back_up(room, folders)
    await cli("restore", with_cas)
    assert names_in(folders.database) == ["Ann", "Cas"]


async def test_another_bots_forgotten_player_is_not_ours(cli, folders, backup, tmp_path):
    other = Folders(tmp_path / "other", folders.backups)
    async with open_room(other.data) as room:
        await visit(room, room.ann)
        await forget(room, room.ann)
        await back_up(room, other)
    assert "of several databases" in (await cli("restore")).stdout
    await cli("restore", backup)
    assert names_in(folders.database) == ["Ann"]


async def test_a_server_that_was_removed_or_erased_since_stays_so(cli, folders, backup):
    removed_at = int(START) + 3600
    async with open_room(folders.data) as room:
        await room.db.transaction(partial(guilds.set_removed_at, guild_id=GUILD_ID, moment=removed_at))
    await cli("restore", backup)
    assert query(folders.database, "SELECT removed_at FROM guilds") == [(removed_at,)]

    async with open_room(folders.data) as room:
        await retention.erase_server(room.db, GUILD_ID, removed_at)
    await cli("restore", backup)
    assert names_in(folders.database) == []

    async with open_room(folders.data) as room:  # The server takes the bot back, and starts anew.
        await room.wait(7200)
        await visit(room, room.cas)
        anew = await back_up(room, folders)
    await cli("restore", anew)
    assert names_in(folders.database) == ["Cas"]


@pytest.mark.parametrize(
    ("spoil", "loss"),
    [
        (Path.unlink, "missing"),
        (lambda path: path.write_bytes(b""), "empty"),
        (lambda path: path.write_bytes(b"text" * 500), "damaged"),
        (cut_short, "damaged"),
        (partial(cut_short, at=-100), "damaged"),
        (with_a_ruined_page, "damaged"),
    ],
)
async def test_a_lost_database_names_the_newest_backup_and_a_command_that_works(
    cli, folders, backup, spoil, loss
):
    await refuse_if_lost(folders)
    async with open_room(folders.data) as room:
        room.clock.time = 1000  # The newest is the last made, whatever the clock said.
        newest = await back_up(room, folders)
    spoil(folders.database)
    with pytest.raises(Failure, match=f"is {loss}, and there are backups") as refusal:
        await refuse_if_lost(folders)
    assert f"stud-dealer restore {newest}\n" in str(refusal.value)
    await cli("restore", newest)
    await refuse_if_lost(folders)
    assert names_in(folders.database) == ["Ann", "Bob"]


async def test_a_first_start_goes_ahead_unless_the_drive_of_the_backups_is_away(cli, folders, tmp_path):
    folders.data.mkdir()
    await refuse_if_lost(folders)
    await refuse_if_lost(replace(folders, chosen=tmp_path / "synced"))
    assert "There are no backups" in (await cli("restore")).stdout
    with pytest.raises(Failure, match="Connect its drive"):
        await refuse_if_lost(replace(folders, chosen=tmp_path / "drive" / "poker"))


async def test_backup_dir_is_read_from_the_settings(cli, folders, backup, tmp_path):
    folders.backups.rename(tmp_path / "My Drive")
    (tmp_path / ".env").write_text('BACKUP_DIR="My Drive"\n')
    assert str(tmp_path / "My Drive" / backup.name) in (await cli("restore")).stdout


async def test_with_postgresql_it_points_to_pg_restore(cli, tmp_path):
    (tmp_path / ".env").write_text("DATABASE_URL=postgresql://localhost/unused\n")
    assert "pg_restore" in (await cli("restore")).stderr


@pytest.mark.parametrize(
    "spoil", [cut_short, partial(cut_short, at=-100), with_a_ruined_page, another_programs]
)
async def test_the_backup_that_is_recommended_is_the_newest_whole_one(cli, folders, backup, spoil):
    async with open_room(folders.data) as room:
        await room.wait(3600)
        newest = await back_up(room, folders)
    spoil(newest)
    cut_short(folders.database)
    with pytest.raises(Failure) as refusal:
        await refuse_if_lost(folders)
    for said in (str(refusal.value), (await cli("restore")).stdout):
        assert f"restore {backup}\n" in said
        assert f"{newest} cannot be restored" in said
    spoil(backup)
    assert "That leaves none" in (await cli("restore")).stdout


@pytest.mark.parametrize("place", ["data", "data/backups", "docs", "../elsewhere"])
async def test_in_the_wrong_folder_it_makes_no_second_database(
    cli, folders, backup, tmp_path, monkeypatch, place
):
    (tmp_path / "bot").mkdir()
    data = folders.data.rename(tmp_path / "bot" / "data")
    (tmp_path / "bot" / place).mkdir(exist_ok=True)
    monkeypatch.chdir(tmp_path / "bot" / place)
    done = await cli("restore", backup.name if place == "data/backups" else data / "backups" / backup.name)
    assert (done.returncode, list(tmp_path.rglob("data"))) == (1, [data])
    assert f"there is a bot's data in {data}." in done.stderr


@pytest.mark.parametrize("mark", ["main.py", ".env"])
async def test_a_new_releases_folder_takes_the_old_ones_backup(cli, backup, tmp_path, monkeypatch, mark):
    (tmp_path / "new").mkdir()
    (tmp_path / "new" / mark).touch()
    monkeypatch.chdir(tmp_path / "new")
    assert f"{tmp_path / 'new' / 'data'} is new" in (await cli("restore", backup)).stdout
    assert names_in(Folders(tmp_path / "new" / "data").database) == ["Ann"]


async def test_a_path_with_spaces_needs_no_quotes_and_a_folder_is_called_one(cli, folders, backup, tmp_path):
    assert "data/backups is a folder" in (await cli("restore", "data/backups")).stderr
    backup.rename(tmp_path / "Poker - old copy.sqlite3")
    await cli("restore", "Poker", "-", "old", "copy.sqlite3")
    assert names_in(folders.database) == ["Ann"]


@pytest.mark.parametrize(("chosen", "why"), [("usb/poker", "Connect its drive"), (".env", "is a file")])
async def test_a_backup_dir_that_is_no_folder_is_named(cli, folders, tmp_path, chosen, why):
    (tmp_path / ".env").write_text(f"BACKUP_DIR={chosen}\n")
    folders = replace(folders, chosen=tmp_path / chosen)
    with pytest.raises(Failure, match=f"BACKUP_DIR.*{why}"):
        await refuse_if_lost(folders)
    async with open_room(folders.data) as room:
        with pytest.raises(OSError, match="BACKUP_DIR"):
            await back_up(room, folders)
    assert why in (await cli("restore")).stdout
    assert why in (await cli("restore", "some.sqlite3")).stderr


async def test_a_start_restores_the_file_that_was_left_for_it_once(folders, backup):
    folders.asked.write_bytes(backup.read_bytes()[:-100])
    with pytest.raises(Failure, match="Replace or delete"):
        await restore_if_asked(folders)
    assert names_in(folders.database) == ["Ann", "Bob"]
    shutil.copy(backup, folders.asked)
    await restore_if_asked(folders)
    async with open_room(folders.data) as room:
        await visit(room, room.cas)
    await restore_if_asked(folders)
    assert names_in(folders.database) == ["Ann", "Cas"]
