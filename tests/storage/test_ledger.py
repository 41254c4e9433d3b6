import asyncio
import random

import pytest

from bot.storage import ledger
from bot.storage.audit import audit
from bot.storage.connection import ConstraintViolated
from bot.storage.ledger import KeyReused, Overdrawn
from bot.table.accounts import MINT, Purpose, Transfer, stack_of, wallet_of


def post(db, key, *moves):
    transfers = [Transfer(source, target, amount, Purpose.GRANT) for source, target, amount in moves]
    return db.transaction(lambda writer: ledger.post(writer, 1, key, transfers, 0))


async def wallet(db, player_id):
    return (await ledger.balances(db.lookups, 1, player_id)).wallet


async def test_a_retry_is_harmless(db):
    for _ in range(2):
        await post(db, "grant", (MINT, wallet_of(1), 100))
    assert await wallet(db, 1) == 100


@pytest.mark.parametrize("amounts", [[99], [100, 1]])
async def test_a_key_cannot_be_used_again_for_other_transfers(db, amounts):
    await post(db, "grant", (MINT, wallet_of(1), 100))
    with pytest.raises(KeyReused):
        await post(db, "grant", *((MINT, wallet_of(1), amount) for amount in amounts))
    assert await wallet(db, 1) == 100


async def test_only_the_mint_may_be_negative_and_nothing_is_half_done(db):
    with pytest.raises(Overdrawn):
        await post(db, "both", (MINT, wallet_of(1), 100), (wallet_of(2), wallet_of(1), 1))
    assert (
        await db.lookups.run("SELECT guild_id FROM transfers UNION ALL SELECT guild_id FROM accounts") == []
    )


@pytest.mark.parametrize("amount", [0, -5])
async def test_a_transfer_is_positive(db, amount):
    with pytest.raises(ConstraintViolated):
        await post(db, "odd", (MINT, wallet_of(1), amount))


async def test_one_tables_commit_never_saves_half_of_anothers_work(db):
    async def half_done(writer):
        await ledger.post(writer, 1, "doomed", [Transfer(MINT, wallet_of(1), 7, Purpose.GRANT)], 0)
        await asyncio.sleep(0.01)
        raise KeyError

    await asyncio.gather(
        db.transaction(half_done), post(db, "fine", (MINT, wallet_of(2), 5)), return_exceptions=True
    )
    assert (await wallet(db, 1), await wallet(db, 2)) == (0, 5)


async def test_cancelling_a_caller_at_any_point_loses_no_chip(db):
    pick = random.Random(1)
    for trial in range(60):
        caller = asyncio.create_task(
            post(db, str(trial), (MINT, wallet_of(1), 2), (wallet_of(1), wallet_of(2), 1))
        )
        await asyncio.sleep(pick.random() / 1000)
        caller.cancel()
    await post(db, "last", (MINT, wallet_of(3), 1))
    assert (await wallet(db, 1), await wallet(db, 2)) == (60, 60)


@pytest.mark.sqlite
async def test_a_slow_report_holds_up_neither_writes_nor_lookups(db):
    counting = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT COUNT(*) FROM n"
    endless = asyncio.create_task(db.reports.run(counting))
    await asyncio.sleep(0.05)
    await post(db, "grant", (MINT, wallet_of(1), 100))
    assert (await wallet(db, 1), endless.done()) == (100, False)
    await db.reports._raw.interrupt()
    await asyncio.gather(endless, return_exceptions=True)


async def test_the_audit_finds_a_changed_balance_and_chips_on_no_table(db):
    await post(db, "grant", (MINT, wallet_of(1), 100))
    assert (await audit(db.reports)).discrepancies == []
    await post(db, "astray", (wallet_of(1), stack_of(1, 9), 30))
    await db.transaction(
        lambda writer: writer.run("UPDATE accounts SET balance = 71 WHERE name = 'wallet:1'")
    )
    found = [
        (each.account, each.balance, each.witness, each.expected)
        for each in (await audit(db.reports)).discrepancies
    ]
    assert found == [("wallet:1", 71, "transfers", 70), ("stack:9:1", 30, "table", 0)]


@pytest.mark.sqlite
async def test_commits_wait_for_the_disk(db):
    settings = await db.transaction(
        lambda writer: writer.run("SELECT * FROM pragma_synchronous, pragma_journal_mode")
    )
    assert settings == [(2, "wal")]
