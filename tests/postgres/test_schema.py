import asyncio
import logging
import traceback

import pytest

from bot.shards import Shards
from bot.storage import installation, schema
from bot.storage.connection import BadStatement, ConstraintViolated, NewerDatabase, StorageUnavailable
from bot.storage.postgres.schema import migrate


def add_migration(monkeypatch, folder, sql):
    (folder / "next.sql").write_text(sql)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, folder / "next.sql"])


async def test_processes_that_start_together_migrate_once(acquire, caplog):
    caplog.set_level(logging.INFO)
    await asyncio.gather(*(acquire(Shards(3, (each,))) for each in range(3)))
    assert caplog.text.count("Bringing the database") == 1


async def test_an_upgrade_waits_for_the_old_release_to_stop_which_is_then_refused(
    acquire, monkeypatch, tmp_path
):
    old = await acquire(Shards(2, (0,)))
    with monkeypatch.context() as upgraded:
        add_migration(upgraded, tmp_path, "CREATE TABLE more (guild_id INTEGER, record BLOB);")
        with pytest.raises(StorageUnavailable, match="must all be stopped"):
            await acquire(Shards(2, (1,)))
        await old.close()
        assert await (await acquire(Shards(2, (1,)))).lookups.run("SELECT * FROM more") == []
    with pytest.raises(NewerDatabase):
        await acquire(Shards(2, (0,)))


async def test_a_migration_that_fails_changes_nothing(acquire, url, monkeypatch, tmp_path):
    await migrate(url)
    with monkeypatch.context() as upgraded:
        add_migration(upgraded, tmp_path, "DROP TABLE hours; DROP TABLE no_such_thing;")
        with pytest.raises(BadStatement):
            await migrate(url)
    assert await (await acquire()).lookups.run("SELECT * FROM hours") == []


@pytest.mark.parametrize(
    ("row", "error"), [((None, "secret"), ConstraintViolated), (("a", b"secret"), ValueError)]
)
async def test_an_error_quotes_no_value(acquire, row, error):
    db = await acquire()
    with pytest.raises(error) as caught:
        await db.transaction(lambda writer: writer.run("INSERT INTO facts VALUES (?, ?)", *row))
    assert "secret" not in "".join(traceback.format_exception(caught.value))


async def test_any_text_can_be_saved_and_commits_wait_for_the_disk(acquire):
    db = await acquire()
    await db.transaction(lambda writer: installation.put(writer, "odd", "a\0?'$1"))
    assert await installation.get(db.lookups, "odd") == "a\ufffd?'$1"
    assert await db.transaction(lambda writer: writer.run("SHOW synchronous_commit")) == [("on",)]
