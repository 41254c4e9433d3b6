"""One damaged row costs only what it holds, and `audit` names it."""

import subprocess
import sys

import pytest

from bot.cli import main
from bot.storage import database
from bot.storage.audit import audit
from bot.storage.connection import FILE_NAME, EmptyDatabase, read_only
from bot.storage.database import Database
from tests.club import DELAYS, answer, said, text
from tests.hands import HEADS_UP

pytestmark = pytest.mark.sqlite


async def damage(club, table, change):
    await club.db.transaction(lambda db: db.run(f"UPDATE {table} SET {change}"))
    await club.restart()
    return [(each.table, each.row) for each in (await audit(club.db.reports)).damaged]


@pytest.mark.parametrize(
    ("table", "change", "logged", "mended"),
    [
        ("settings", "overrides = substr(overrides, 1, 5)", "The settings of server", False),
        ("guilds", "policy = '{\"top_up\":'", "The policy of server", False),
        ("tables", "state = replace(state, 'Friday', CAST(x'46ff' AS TEXT))", "not UTF-8", False),
        ("tables", "delivery = '{\"panel_id\": ['", "delivery record", True),
        ("players", "turn_ping = 'sometimes' WHERE player_id = 2", "row of player 2", False),
    ],
)
async def test_the_hand_goes_on_and_the_row_is_named(club, caplog, table, change, logged, mended):
    await club.directly.settings(clock=30)
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("raise")
    found = await damage(club, table, change)
    await club.directly.call_down()
    await club.directly.join(club.cas)
    assert "Ann wins 22" in text(club.panel())
    assert logged in caplog.text
    club.expected_damage = [] if mended else [table]
    assert [each for each, _ in found] == club.expected_damage


@pytest.fixture
async def one_of_two_hands_damaged(club, monkeypatch):
    await club.directly.deal(*HEADS_UP)
    for _ in range(2):
        await club.directly.play("call", "fold")
        await club.wait(DELAYS.next_hand)
    found = await damage(club, "hands", "record = x'00ff' WHERE number = 1")
    assert found == [("hands", f"guild_id {club.guild.id}, number 1")]
    club.expected_damage = ["hands"]
    monkeypatch.setenv("DATA_DIR", str(club.data_dir))
    return club


async def test_a_damaged_hand_is_named_to_its_players_and_left_out_of_their_download(
    one_of_two_hands_damaged,
):
    club = one_of_two_hands_damaged
    assert "is damaged" in said(await club.type(club.ann, "history", hand=1))
    download = answer(await club.tap(club.ann, "Download", answer(await club.type(club.ann, "history"))))
    assert "damaged: 1" in download.content
    assert (await download.attachments[0].read()).count(b"variant") == 1


def run(*arguments, **streams):
    command = [sys.executable, "-c", "import sys, bot.cli; sys.exit(bot.cli.main())", *arguments]
    return subprocess.run(
        command, text=True, check=False, **{"stdout": subprocess.PIPE} | streams, stderr=subprocess.PIPE
    )


async def test_export_and_audit_name_a_damaged_hand_and_exit_1(one_of_two_hands_damaged):
    exported, audited = run("export"), run("audit")
    assert (exported.returncode, exported.stdout.count("variant"), audited.returncode) == (1, 1, 1)
    assert f"Hand 1 of server {one_of_two_hands_damaged.guild.id} is damaged" in exported.stderr
    assert "Damaged record in hands" in audited.stdout


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
async def test_a_disk_that_fills_during_an_export_gets_a_plain_message(one_of_two_hands_damaged):
    with open("/dev/full", "w") as full:  # noqa: ASYNC230, PTH123
        exported = run("export", stdout=full)
    assert exported.returncode == 1
    assert exported.stderr.endswith("cannot be written: No space left on device.\n")


def test_an_empty_database_file_is_refused_by_name(tmp_path, monkeypatch, capsys):
    (tmp_path / FILE_NAME).touch()
    monkeypatch.setenv("DATA_DIR", str(tmp_path))
    assert main(["audit"]) == 1
    assert f"{tmp_path / FILE_NAME} is an empty file" in capsys.readouterr().err


async def test_the_bot_does_not_start_afresh_on_an_empty_file(tmp_path):
    (tmp_path / FILE_NAME).touch()
    with pytest.raises(EmptyDatabase):
        await Database.open(tmp_path / FILE_NAME)


async def test_the_write_ahead_log_shrinks_after_a_long_read(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "LOG_BYTES", 1 << 20)
    db, log = await Database.open(tmp_path / FILE_NAME), tmp_path / f"{FILE_NAME}-wal"

    async def write(size):
        await db.transaction(
            lambda writer: writer.run("REPLACE INTO facts VALUES ('x', randomblob(?))", size)
        )

    try:
        async with read_only(tmp_path / FILE_NAME) as reader:
            await reader.run("BEGIN")
            await reader.run("SELECT * FROM facts")
            for _ in range(6):
                await write(1 << 20)
            assert log.stat().st_size > 6 << 20
        for _ in range(2):
            await write(10)
        assert log.stat().st_size <= 1 << 20
    finally:
        await db.close()
