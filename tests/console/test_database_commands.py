"""`audit`, `export` and `backup`, as commands, beside a running bot."""

import asyncio
import json
import os
import subprocess
import sys
import tomllib

import openpyxl
import pytest
from pokerkit import HandHistory

from bot.cli import main
from bot.storage.connection import FILE_NAME
from tests.club import text
from tests.hands import HEADS_UP, THREE_HANDED
from tests.room import DELAYS, GUILD_ID


async def stud_dealer(folder, *arguments):
    environment = {name: value for name, value in os.environ.items() if name != "DISCORD_TOKEN"}
    return await asyncio.to_thread(
        subprocess.run,
        [sys.executable, "-c", "import sys, bot.cli; sys.exit(bot.cli.main())", *map(str, arguments)],
        cwd=folder,
        env=environment | {"DATA_DIR": str(folder)},
        stdin=subprocess.DEVNULL,
        capture_output=True,
        encoding="utf-8",
    )


@pytest.fixture
def cli(tmp_path, monkeypatch, capfd):
    """Like `stud_dealer` on `tmp_path`, without the second that a new interpreter takes."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATA_DIR", str(tmp_path))

    def exit_code(arguments):
        try:
            return main(arguments)
        except SystemExit as leaving:
            return leaving.code

    async def run(*arguments):
        capfd.readouterr()
        code = await asyncio.to_thread(exit_code, list(map(str, arguments)))
        return subprocess.CompletedProcess(arguments, code, *capfd.readouterr())

    return run


async def test_no_token_and_no_terminal_gives_a_plain_message(tmp_path):
    ran = await stud_dealer(tmp_path)
    assert (ran.returncode, ran.stderr.count("\n")) == (1, 1)
    assert "DISCORD_TOKEN is not set" in ran.stderr


async def test_a_missing_or_damaged_database_is_named_and_not_created(cli, tmp_path):
    assert "There is no database at" in (await cli("export")).stderr
    assert not (tmp_path / FILE_NAME).exists()
    (tmp_path / FILE_NAME).write_text("Dear diary, " * 100)
    ran = await cli("audit", "--json")
    assert (ran.returncode, json.loads(ran.stdout)["ok"]) == (1, False)
    assert "not a database" in ran.stderr


async def test_audit_counts_finished_hands_and_fails_on_a_changed_balance(room, cli):
    await room.deal(*HEADS_UP)
    await room.call_down()
    await room.wait(DELAYS.next_hand)
    ran = await cli("audit", "--json")
    assert (ran.returncode, json.loads(ran.stdout)["ok"], json.loads(ran.stdout)["hands"]) == (0, True, 1)
    change = "UPDATE accounts SET balance = balance + ? WHERE name = 'wallet:1'"
    await room.db.transaction(lambda db: db.run(change, 1))
    ran = await cli("audit")
    assert ran.returncode == 1
    assert "wallet:1: the balance is 1,601, but its transfers come to 1,600" in ran.stdout
    await room.db.transaction(lambda db: db.run(change, -1))


async def test_exported_hands_replay_here_and_pay_the_same_in_pokerkit(room, cli, tmp_path):
    await room.deal(*THREE_HANDED)
    await room.call_down()
    await room.wait(DELAYS.next_hand)
    await room.play("raise", "fold", "fold")
    exported = (await cli("export")).stdout
    hands = list(tomllib.loads(exported).values())
    assert hands[0]["finishing_stacks"] == [394, 412, 394]
    assert "??" not in exported
    paid = [list(history)[-1].stacks for history in HandHistory.loads_all(exported)]
    assert paid == [hand["finishing_stacks"] for hand in hands]
    (tmp_path / "all.phhs").write_text(exported, encoding="utf-8")
    assert (await cli("replay", "all.phhs")).returncode == 0


async def test_export_filters_by_server_and_by_day(room, cli):
    for _ in range(2):
        await room.deal(*HEADS_UP)
        await room.play("call", "fold")
        await room.leave(room.ann)
        await room.leave(room.bob)
        await room.wait(24 * 3600)

    async def numbers(*filters):
        return [hand["hand"] for hand in tomllib.loads((await cli("export", *filters)).stdout).values()]

    assert await numbers("--until", "2026-01-01") == [1]
    assert await numbers("--since", "2026-01-02", "--server", GUILD_ID) == [2]
    assert await numbers("--server", GUILD_ID + 1) == []
    assert "Write it as YYYY-MM-DD" in (await cli("export", "--since", "01/02/2026")).stderr


async def test_a_backup_taken_mid_hand_restores_and_plays_on(club, cli, tmp_path):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("raise")
    restored = tmp_path / "restored"
    restored.mkdir()
    assert (await cli("backup", restored / FILE_NAME)).returncode == 0
    assert "never overwrites" in (await cli("backup", restored / FILE_NAME)).stderr
    assert "Cannot write" in (await cli("backup", "no/such/folder")).stderr
    await club.directly.play("fold")
    club.data_dir = restored
    await club.restart()
    await club.directly.call_down()
    assert "Ann wins 22" in text(club.panel())


@pytest.mark.sqlite
async def test_results_gives_the_operator_the_same_spreadsheet(room, cli, tmp_path):
    assert "has been played yet" in (await cli("results")).stderr
    await room.deal(*HEADS_UP)
    await room.call_down()
    await room.leave(room.bob)
    latest = (await cli("results", "--server", GUILD_ID)).stdout
    assert latest.splitlines() == [
        "\ufeffplayer,hands,bought_in,cashed_out,net,on_the_table",
        "Ann,1,400,0,6,406",
        "Bob,1,400,394,-6,0",
    ]
    _, listed = (await cli("results", "--list")).stdout.splitlines()
    assert (await cli("results", listed.split(",")[0])).stdout == latest
    assert "has the id 7" in (await cli("results", 7)).stderr
    for name in ("night.csv", "night.XLSX"):
        assert name in (await cli("results", "--output", tmp_path / name)).stdout
    assert (tmp_path / "night.csv").read_text(encoding="utf-8").splitlines() == latest.splitlines()
    assert list(openpyxl.load_workbook(tmp_path / "night.XLSX").active.values)[2] == (
        "Bob",
        1,
        400,
        394,
        -6,
        0,
    )
    for name, why in (("night.csv", "already exists"), ("night.xls", "must end in"), ("no/a.csv", "No such")):
        assert why in (await cli("results", "--output", tmp_path / name)).stderr
