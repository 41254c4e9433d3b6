from contextlib import AsyncExitStack

import pytest

from bot.shards import EVERY_SERVER
from bot.storage.postgres import locks, ownership
from bot.storage.postgres.database import PostgresDatabase


@pytest.fixture
def url(postgres):
    return postgres.new_database()


@pytest.fixture
async def acquire(url, monkeypatch):
    """Opens the database as a process would, with short waits. Nothing keeps it from falling silent."""
    for name, seconds in {"CHECK_SECONDS": 0.02, "LEASE_SECONDS": 0.1, "HEAD_START_SECONDS": 0.1}.items():
        monkeypatch.setattr(ownership, name, seconds)
    monkeypatch.setattr(locks, "SILENT_SECONDS", 600)
    async with AsyncExitStack() as stack:

        async def opened(shards=EVERY_SERVER, at=url):
            db = await PostgresDatabase.acquire(at, shards)
            stack.push_async_callback(db.close)
            return db

        yield opened
