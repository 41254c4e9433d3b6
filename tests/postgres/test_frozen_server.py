import asyncio

import pytest

from bot.storage import installation
from bot.storage.connection import StorageUnavailable
from loopback.waiting import until


async def test_a_freeze_too_short_to_break_a_connection_is_noticed_and_so_is_its_end(acquire, postgres):
    db, heard = await acquire(), []
    ownership = db.ownership
    ownership.on_away, ownership.on_return = lambda: heard.append("away"), lambda: heard.append("back")
    keeping = asyncio.create_task(ownership.keep())
    with postgres.frozen():
        await until(lambda: "away" in heard and not ownership.is_certain)
        with pytest.raises(StorageUnavailable, match="is away"):
            await installation.get(db.lookups, "said")
        with pytest.raises(StorageUnavailable, match="is away"):
            await db.transaction(lambda writer: installation.put(writer, "said", "too early"))
    await until(lambda: heard[-1] == "back")
    assert await installation.get(db.lookups, "said") is None
    keeping.cancel()
