import sqlite3
from contextlib import closing

import pytest

from bot.storage import schema
from bot.storage.connection import BadStatement, NewerDatabase
from bot.storage.database import Database

pytestmark = pytest.mark.sqlite


def query(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


@pytest.fixture
async def path(tmp_path):
    await (await Database.open(tmp_path / "old.db")).close()
    return tmp_path / "old.db"


def add_migration(monkeypatch, folder, sql):
    (folder / "next.sql").write_text(sql)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, folder / "next.sql"])


async def test_a_migration_backs_up_first(path, tmp_path, monkeypatch):
    version = len(schema.MIGRATIONS)
    add_migration(monkeypatch, tmp_path, "DROP TABLE hours;")
    await (await Database.open(path)).close()
    assert query(path, "PRAGMA user_version") == [(version + 1,)]
    copy = tmp_path / f"old.format-{version}.db"
    assert (query(copy, "PRAGMA user_version"), query(copy, "SELECT * FROM hours")) == ([(version,)], [])


async def test_a_migration_that_fails_changes_nothing(path, tmp_path, monkeypatch):
    before = query(path, "SELECT * FROM sqlite_master, pragma_user_version")
    add_migration(monkeypatch, tmp_path, "DROP TABLE hours; DROP TABLE no_such_thing;")
    with pytest.raises(BadStatement):
        await Database.open(path)
    assert query(path, "SELECT * FROM sqlite_master, pragma_user_version") == before


async def test_a_newer_database_is_refused_untouched(path):
    query(path, "PRAGMA user_version = 999")
    before = path.read_bytes()
    with pytest.raises(NewerDatabase):
        await Database.open(path)
    assert path.read_bytes() == before


async def test_every_table_but_the_installations_own_carries_the_server_id(path):
    names = query(path, "SELECT name FROM sqlite_master WHERE type = 'table' AND sql NOT LIKE '%guild_id%'")
    assert names == [("facts",)]
