import asyncio
from functools import partial

import pytest

from bot.storage import database as module
from bot.storage import installation, tables
from bot.storage.connection import FILE_NAME, BadStatement, ConstraintViolated, StorageUnavailable, read_only
from bot.storage.postgres import schema as postgres_schema
from bot.table.requests import SetPause
from bot.table.status import Pause
from tests.table.game import Game


@pytest.fixture
def database(db):
    return db


def put(name):
    return partial(installation.put, name=name, value=name)


async def saved(db):
    return {name for (name,) in await db.run("SELECT name FROM facts WHERE value IN (name, '')")}


async def test_writes_that_wait_together_commit_together(database):
    async def look(_writer):
        return await saved(database.lookups)

    assert await asyncio.gather(database.transaction(put("a")), database.transaction(look)) == ["a", set()]
    assert await saved(database.lookups) == {"a"}


async def test_a_write_that_fails_halfway_spoils_no_other_in_its_group(database):
    async def twice(writer):
        for _ in range(2):
            await writer.run("INSERT INTO facts VALUES ('half', '')")

    works = (put("before"), twice, put("after"))
    before, failed, after = await asyncio.gather(*map(database.transaction, works), return_exceptions=True)
    assert (before, type(failed), after) == ("before", ConstraintViolated, "after")
    assert await saved(database.lookups) == {"before", "after"}


@pytest.mark.parametrize(
    "sql",
    [
        "SELEKT 1",
        "SELECT nothing_such FROM facts",
        "DELETE FROM nowhere",
        "SELECT nothing_such(1)",
        "SELECT ?",
    ],
)
async def test_a_mistake_in_one_write_is_no_outage_and_fails_no_other(database, sql):
    works = (put("before"), lambda writer: writer.run(sql), put("after"))
    before, failed, after = await asyncio.gather(*map(database.transaction, works), return_exceptions=True)
    assert (before, type(failed), after) == ("before", BadStatement, "after")
    assert await saved(database.lookups) == {"before", "after"}


@pytest.mark.sqlite
async def test_the_event_loop_goes_on_while_a_table_is_saved(database):
    game, passed = Game(), []
    game.do(SetPause(Pause.HOST))

    async def save(writer):
        asyncio.get_running_loop().call_soon(passed.append, "a round")
        await tables.save(writer, game.outcome, 0)
        return list(passed)

    assert await database.transaction(save) == ["a round"]
    assert len(await tables.load_all(database.lookups)) == 1


async def test_a_write_that_fails_halfway_is_rolled_back_whole(database):
    async def twice(writer):
        for _ in range(2):
            await writer.run("INSERT INTO facts VALUES ('half', '')")

    with pytest.raises(ConstraintViolated):
        await database.transaction(twice)
    assert await saved(database.lookups) == set()


async def test_a_write_that_waits_too_long_is_refused_and_never_lands(database, monkeypatch):
    started, freed = asyncio.Event(), asyncio.Event()

    async def stuck(_writer):
        started.set()
        await freed.wait()

    first = asyncio.create_task(database.transaction(stuck))
    await started.wait()
    monkeypatch.setattr(module, "QUEUE_SECONDS", 0.01)
    with pytest.raises(StorageUnavailable):
        await database.transaction(put("late"))
    freed.set()
    await first
    assert await saved(database.lookups) == set()


async def test_a_waiting_write_outlives_its_caller_and_the_closing(database, tmp_path, database_url):
    caller = asyncio.create_task(database.transaction(put("kept")))
    await asyncio.sleep(0)
    caller.cancel()
    await database.close()
    async with (
        postgres_schema.read_only(database_url) if database_url else read_only(tmp_path / FILE_NAME) as db
    ):
        assert await saved(db) == {"kept"}
