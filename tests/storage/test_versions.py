"""A writer whose memory is behind the database saves nothing."""

from dataclasses import replace

import pytest

from bot.storage import events, tables
from bot.storage.versions import StaleVersion
from bot.table.outcome import Outcome
from bot.table.place import Place
from bot.table.settings import Settings
from bot.table.state import Table

PLACE = Place(1, 2)


def save(db, before, after, **fields):
    outcome = Outcome(Table(7, PLACE, Settings(), version=after, **fields), from_version=before)
    return db.transaction(lambda writer: tables.save(writer, outcome, 0))


@pytest.mark.parametrize(("before", "after"), [(0, 1), (1, 2), (1, 5), (5, 6)])
async def test_a_table_is_saved_only_over_the_version_it_came_from(db, before, after):
    await save(db, 0, 1)
    await save(db, 1, 4)  # as a tournament does
    with pytest.raises(StaleVersion):
        await save(db, before, after)
    await save(db, 4, 5)


async def test_a_deleted_table_does_not_come_back(db):
    await save(db, 0, 1, closed=True)
    await db.transaction(lambda writer: tables.delete(writer, 7))
    with pytest.raises(StaleVersion):
        await save(db, 1, 2)


async def test_a_table_that_was_set_aside_does_not_come_back(db):
    await save(db, 0, 1)
    (row,) = await tables.load_all(db.lookups)
    await db.transaction(lambda writer: tables.set_aside(writer, row, 0))
    with pytest.raises(StaleVersion):
        await save(db, 1, 2)


async def test_an_event_is_saved_only_over_the_version_before_it(club):
    await club.type(club.admin, "tournament create", seats=3)
    (row,) = await events.load_all(club.db.lookups)
    await club.type(club.ann, "tournament join")
    await club.type(club.bob, "tournament join")
    stale = replace(row.read(), version=row.read().version + 1)
    with pytest.raises(StaleVersion):
        await club.db.transaction(lambda writer: events.save(writer, stale))
