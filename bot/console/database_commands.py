"""`audit`, `export` and `backup`. They only read the database, so they are safe while the bot runs."""

import asyncio
import json
import os
import sys
from dataclasses import asdict
from datetime import UTC, date, datetime, time
from pathlib import Path
from typing import TypeVar

from bot.console.setup import explaining_database, read_config, require_postgres_extra
from bot.console.wording import WORDS, Failure
from bot.storage import audit as auditor
from bot.storage import players
from bot.storage.backup import back_up
from bot.storage.connection import (
    FILE_NAME,
    BadStatement,
    Connection,
    DamagedRecord,
    NoDatabase,
    StorageUnavailable,
    read_only,
)
from bot.storage.database import Work
from bot.storage.records import hands, history
from bot.storage.schema import checked_version, in_present_format
from bot.storage.url import DatabaseUrl
from bot.ui.interactions.downloads import as_phh

T = TypeVar("T")
_DAY = 24 * 3600


def reading(work: Work[T], *, as_it_is: bool = False) -> T:
    settings = read_config()
    if url := settings.database_url:
        with explaining_database(url):
            return asyncio.run(_reading_postgres(url, work))
    path = settings.data_dir / FILE_NAME

    async def read() -> T:
        async with read_only(path) if as_it_is else in_present_format(path) as db:
            if not await checked_version(db):
                raise NoDatabase(path)
            return await work(db)

    with explaining_database(path):
        return asyncio.run(read())


async def _reading_postgres(url: DatabaseUrl, work: Work[T]) -> T:
    require_postgres_extra()
    from bot.storage.postgres import schema

    async with schema.read_only(url) as db:
        return await work(db)


def audit(*, as_json: bool) -> int:
    try:
        found = reading(auditor.audit)
    except Failure as failure:
        if as_json:
            print(json.dumps({"ok": False, "hands": 0, "error": str(failure)}))
        raise
    if as_json:
        print(json.dumps({"ok": not (found.discrepancies or found.damaged), **asdict(found)}))
    else:
        for each in found.discrepancies:
            fields = asdict(each) | {"guild_id": str(each.guild_id)}
            print(WORDS("audit-discrepancy", **fields))
        for damage in found.damaged:
            print(WORDS("audit-damage", **asdict(damage)))
        verdict = "audit-failed" if found.discrepancies else "audit-clean"
        print(WORDS(verdict, hands=found.hands, accounts=found.accounts, transfers=found.transfers))
        if found.damaged:
            print(WORDS("audit-damaged", count=len(found.damaged)))
    return int(bool(found.discrepancies or found.damaged))


def export(server: int | None, since: date | None, until: date | None) -> int:
    if since and until and since > until:
        raise Failure("dates-reversed", since=since, until=until)
    start = _midnight(since) if since else 0
    end = _midnight(until) + _DAY if until else float("inf")

    async def write(db: Connection) -> tuple[int, int]:
        written = damaged = 0
        async for row in hands.between(db, server, start, end):
            try:
                hand = hands.unpacked(row)
            except DamagedRecord as error:
                damaged += 1
                print(WORDS("export-damage", cause=str(error)), file=sys.stderr)
                continue
            written += 1
            seen = await history.for_operator(db, hand)
            names = await players.names(db, hand.guild_id, seen.named_ids)
            # Bytes, since the format is UTF-8 whatever the terminal's encoding.
            sys.stdout.buffer.write(as_phh(WORDS, seen, names, written).encode())
        sys.stdout.flush()
        return written, damaged

    try:
        written, damaged = reading(write)
    except BrokenPipeError:
        raise
    except OSError as error:
        # This keeps Python from writing the rest again as it exits, which would print a traceback.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        raise Failure("export-cut-short", cause=error.strerror) from None
    print(WORDS("exported", count=written), file=sys.stderr)
    return int(bool(damaged))


def _midnight(day: date) -> float:
    return datetime.combine(day, time(), UTC).timestamp()


def backup(target: Path) -> int:
    if read_config().database_url:
        raise Failure("backup-postgres")
    if target.exists():
        raise Failure("backup-exists", path=target)

    async def copy(db: Connection) -> None:
        try:
            await back_up(db, target)
        except (OSError, StorageUnavailable, BadStatement) as error:
            raise Failure("cannot-write", path=target, cause=getattr(error, "strerror", error)) from None

    reading(copy, as_it_is=True)
    print(WORDS("backed-up", path=str(target.resolve())))
    return 0
