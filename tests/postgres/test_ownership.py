import asyncio
import logging

import pytest

from bot.shards import Shards
from bot.storage import installation, ledger
from bot.storage.connection import ShardCountDiffers, StorageUnavailable, TakenOver
from bot.storage.postgres import identify_slots, locks
from bot.storage.url import DatabaseUrl
from bot.table.accounts import MINT, Purpose, Transfer, wallet_of
from loopback.waiting import until
from tests.postgres.relay import Relay

FIRST, SECOND, BOTH = Shards(2, (0,)), Shards(2, (1,)), Shards(2, (0, 1))


def count_up(db):
    """Unlike a ledger's key, this would show if it were done twice."""

    async def add_one(writer):
        return await installation.put(
            writer, "count", str(int(await installation.get(writer, "count") or 0) + 1)
        )

    return db.transaction(add_one)


async def count(db):
    return int(await installation.get(db.lookups, "count") or 0)


@pytest.fixture
async def relay(postgres, url):
    async with Relay(postgres.port).serving() as relay:
        relay.url = DatabaseUrl(url.secret.replace(f":{postgres.port}/", f":{relay.port}/"))
        yield relay


async def test_a_standby_holds_no_shard_until_it_can_have_them_all(acquire, caplog):
    caplog.set_level(logging.INFO)
    second = await acquire(SECOND)
    standby = asyncio.create_task(acquire(BOTH))
    await until(lambda: "Standing by" in caplog.text)
    first = await acquire(FIRST)
    await second.close()
    await count_up(first)
    assert not standby.done()
    await first.close()
    assert await count_up(await standby) == "2"


async def test_a_silent_owner_is_replaced_and_can_never_write_again(acquire, monkeypatch):
    frozen = await acquire()
    await count_up(frozen)
    monkeypatch.setattr(locks, "SILENT_SECONDS", 0.01)
    successor = await acquire()
    assert not frozen.ownership.is_certain
    await count_up(successor)
    await successor.close()  # so the locks are free again, but the old owner's memory is stale
    with pytest.raises(StorageUnavailable):
        await count_up(frozen)
    with pytest.raises(TakenOver):
        await frozen.ownership.keep()
    assert await count(frozen) == 2


async def test_an_owner_that_froze_in_a_transaction_is_replaced_and_its_work_undone(acquire, monkeypatch):
    frozen, begun, woken = await acquire(), asyncio.Event(), asyncio.Event()

    async def grant(writer):
        await ledger.post(writer, 1, "grant", [Transfer(MINT, wallet_of(1), 5, Purpose.GRANT)], 0)
        begun.set()
        await woken.wait()

    writing = asyncio.create_task(frozen.transaction(grant))
    await begun.wait()
    monkeypatch.setattr(locks, "SILENT_SECONDS", 0.01)
    successor = await acquire()
    woken.set()
    with pytest.raises(StorageUnavailable):
        await writing
    assert (await ledger.balances(successor.lookups, 1, 1)).wallet == 0


async def test_another_shard_count_is_refused_until_all_have_stopped(acquire):
    running = await acquire(FIRST)
    with pytest.raises(ShardCountDiffers, match="2"):
        await acquire(Shards(3, (2,)))
    await running.close()
    await acquire(Shards(3, (2,)))


async def test_a_commit_whose_answer_is_lost_counts_once_and_is_confirmed(acquire, relay, caplog):
    db = await acquire(at=relay.url)
    relay.cut_after, relay.refusing = b"COMMIT", True
    writing = asyncio.ensure_future(count_up(db))
    await until(lambda: "PostgreSQL is away" in caplog.text)
    assert not writing.done()
    relay.refusing = False
    assert (await writing, await count_up(db), await count(db)) == ("1", "2", 2)


async def test_a_commit_that_never_arrived_is_refused(acquire, relay):
    db = await acquire(at=relay.url)
    relay.cut_before = b"COMMIT"
    with pytest.raises(StorageUnavailable):
        await count_up(db)
    assert (await count(db), await count_up(db)) == (0, "1")


async def test_a_process_can_stop_while_a_commit_is_in_doubt(acquire, relay, caplog):
    db = await acquire(at=relay.url)
    relay.cut_after, relay.refusing = b"COMMIT", True
    writing = asyncio.ensure_future(count_up(db))
    await until(lambda: "PostgreSQL is away" in caplog.text)
    await db.close()
    with pytest.raises(StorageUnavailable):
        await writing
    assert await count(await acquire()) == 1


async def test_reads_and_writes_are_refused_in_an_outage_and_work_after_it(acquire, relay):
    db = await acquire(at=relay.url)
    await count_up(db)
    assert await count(db) == 1
    relay.refusing = True
    relay.cut()
    for attempt in (count, count_up, count_up):
        with pytest.raises(StorageUnavailable):
            await attempt(db)
    relay.refusing = False
    await db.ownership.confirm()
    assert (await count_up(db), await count(db)) == ("2", 2)


async def test_an_owner_stops_if_the_database_has_lost_its_commits(acquire):
    db = await acquire()
    await count_up(db)
    await db.ownership.writer.run(
        "UPDATE facts SET value = replace(value, ':1', ':0') WHERE name LIKE 'shard:%'"
    )
    db.ownership.writer.drop()
    with pytest.raises(TakenOver):
        await db.ownership.keep()


async def test_processes_get_turns_to_identify_one_after_another(acquire, url, monkeypatch):
    await acquire()
    monkeypatch.setattr(identify_slots, "SPACING_SECONDS", 3600)
    waits = await asyncio.gather(*(identify_slots.reserve(url) for _ in range(3)))
    assert sorted(round(each / 3600) for each in waits) == [0, 1, 2]
