import pytest

from bot.shards import EVERY_SERVER
from bot.storage.connection import FILE_NAME
from bot.storage.database import Database
from bot.storage.postgres.database import PostgresDatabase


@pytest.fixture
async def db(tmp_path, database_url):
    database = await (
        PostgresDatabase.acquire(database_url, EVERY_SERVER)
        if database_url
        else Database.open(tmp_path / FILE_NAME)
    )
    yield database
    await database.close()
