"""`stud-dealer move URL`: from the SQLite database in the data folder to PostgreSQL."""

import asyncio
from contextlib import AsyncExitStack

from bot.console.setup import explaining_database, read_config, require_postgres_extra, sole_use_of
from bot.console.wording import WORDS, Failure
from bot.storage.audit import Audit
from bot.storage.connection import FILE_NAME, DamagedRecord
from bot.storage.schema import in_present_format
from bot.storage.url import BadDatabaseUrl, DatabaseUrl


def move(address: str) -> int:
    try:
        url = DatabaseUrl(address.strip())
    except BadDatabaseUrl:
        raise Failure("bad-database-url") from None
    require_postgres_extra()
    from bot.storage.postgres import move as mover

    path = read_config().data_dir / FILE_NAME

    async def copy() -> Audit:
        async with AsyncExitStack() as stack:
            with explaining_database(path):
                source = await stack.enter_async_context(in_present_format(path))
            # A bot that played on meanwhile would leave hands out of the copy.
            with sole_use_of(path.parent), explaining_database(url):
                return await mover.move(source, url)

    try:
        found = asyncio.run(copy())
    except mover.NotEmpty:
        raise Failure("move-not-empty", url=url) from None
    except mover.AuditFailed:
        raise Failure("move-unsound", path=path) from None
    except mover.CopyDiffers:
        raise Failure("move-differs") from None
    except DamagedRecord as error:
        raise Failure("move-damaged", table=error) from None
    print(WORDS("audit-clean", hands=found.hands, accounts=found.accounts, transfers=found.transfers))
    if found.damaged:
        print(WORDS("audit-damaged", count=len(found.damaged)))
    print(WORDS("moved", path=str(path), url=str(url)))
    return 0
