"""`audit`, `export` and `backup`, as commands, beside a running bot."""

import asyncio
import json
import os
import subprocess
import sys
import tomllib

from pokerkit import HandHistory

from bot.storage.connection import FILE_NAME
from tests.club import DELAYS, text
from tests.hands import HEADS_UP, THREE_HANDED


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


async def test_no_token_and_no_terminal_gives_a_plain_message(tmp_path):
    ran = await stud_dealer(tmp_path)
    assert (ran.returncode, ran.stderr.count("\n")) == (1, 1)
    assert "DISCORD_TOKEN is not set" in ran.stderr


async def test_a_missing_or_damaged_database_is_named_and_not_created(tmp_path):
    assert "There is no database at" in (await stud_dealer(tmp_path, "export")).stderr
    assert not (tmp_path / FILE_NAME).exists()
    (tmp_path / FILE_NAME).write_text("Dear diary, " * 100)
    ran = await stud_dealer(tmp_path, "audit", "--json")
    assert (ran.returncode, json.loads(ran.stdout)["ok"]) == (1, False)
    assert "not a database" in ran.stderr


async def test_audit_counts_finished_hands_and_fails_on_a_changed_balance(club):
    await club.deal(*HEADS_UP)
    await club.call_down()
    await club.wait(DELAYS.next_hand)
    ran = await stud_dealer(club.data_dir, "audit", "--json")
    assert (ran.returncode, json.loads(ran.stdout)["ok"], json.loads(ran.stdout)["hands"]) == (0, True, 1)
    change = "UPDATE accounts SET balance = balance + ? WHERE name = 'wallet:1'"
    await club.db.transaction(lambda db: db.run(change, 1))
    ran = await stud_dealer(club.data_dir, "audit")
    assert ran.returncode == 1
    assert "wallet:1: the balance is 1,601, but its transfers come to 1,600" in ran.stdout
    await club.db.transaction(lambda db: db.run(change, -1))


async def test_exported_hands_replay_here_and_pay_the_same_in_pokerkit(club):
    await club.deal(*THREE_HANDED)
    await club.call_down()
    await club.wait(DELAYS.next_hand)
    await club.play("raise", "fold", "fold")
    exported = (await stud_dealer(club.data_dir, "export")).stdout
    hands = list(tomllib.loads(exported).values())
    assert hands[0]["finishing_stacks"] == [394, 412, 394]
    assert "??" not in exported
    paid = [list(history)[-1].stacks for history in HandHistory.loads_all(exported)]
    assert paid == [hand["finishing_stacks"] for hand in hands]
    (club.data_dir / "all.phhs").write_text(exported, encoding="utf-8")
    assert (await stud_dealer(club.data_dir, "replay", "all.phhs")).returncode == 0


async def test_export_filters_by_server_and_by_day(club):
    for _ in range(2):
        await club.deal(*HEADS_UP)
        await club.play("call", "fold")
        await club.type(club.ann, "leave")
        await club.type(club.bob, "leave")
        await club.wait(24 * 3600)

    async def numbers(*filters):
        return [
            hand["hand"]
            for hand in tomllib.loads((await stud_dealer(club.data_dir, "export", *filters)).stdout).values()
        ]

    assert await numbers("--until", "2026-01-01") == [1]
    assert await numbers("--since", "2026-01-02", "--server", club.guild.id) == [2]
    assert await numbers("--server", club.guild.id - 1) == []
    assert (
        "Write it as YYYY-MM-DD"
        in (await stud_dealer(club.data_dir, "export", "--since", "01/02/2026")).stderr
    )


async def test_a_backup_taken_mid_hand_restores_and_plays_on(club, tmp_path):
    await club.deal(*HEADS_UP)
    await club.play("raise")
    restored = tmp_path / "restored"
    restored.mkdir()
    assert (await stud_dealer(club.data_dir, "backup", restored / FILE_NAME)).returncode == 0
    assert "never overwrites" in (await stud_dealer(club.data_dir, "backup", restored / FILE_NAME)).stderr
    assert "Cannot write" in (await stud_dealer(club.data_dir, "backup", "no/such/folder")).stderr
    await club.play("fold")
    club.data_dir = restored
    await club.restart()
    await club.call_down()
    assert "Ann wins 22" in text(club.panel())
