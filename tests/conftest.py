import gc
import logging
import os
import sys

import pytest

from loopback.postgres import programs, running_server


def pytest_addoption(parser):
    parser.addoption("--postgres", action="store_true", help="start a PostgreSQL server, and test on that")


def pytest_configure():
    # No test may reach the database or the backups of whoever runs it.
    os.environ.pop("DATABASE_URL", None)
    os.environ.pop("BACKUP_DIR", None)
    # Where bytecode is turned off, each bot that a test starts would compile the project again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    sys.dont_write_bytecode = False
    gc.set_threshold(50_000)


def pytest_collection_finish():
    # The collector need not search the imported modules again and again.
    gc.freeze()


def pytest_runtest_setup(item):
    if item.get_closest_marker("sqlite") and item.config.getoption("--postgres"):
        pytest.skip("is about SQLite's own files")


@pytest.fixture(scope="session")
def postgres_server(request):
    if not request.config.getoption("--postgres"):
        pytest.skip("needs a PostgreSQL server, which `make test-postgres` starts")
    assert programs(), "PostgreSQL is not installed. On Debian: apt-get install postgresql"
    with running_server() as server:
        yield server


@pytest.fixture
def postgres(postgres_server):
    yield postgres_server
    postgres_server.drop_databases()


@pytest.fixture
def database_url(request):
    """None, which stands for SQLite, unless the run is on PostgreSQL."""
    on_postgres = request.config.getoption("--postgres")
    return request.getfixturevalue("postgres").new_database() if on_postgres else None


@pytest.fixture(autouse=True)
def logged_errors():
    """A test fails if anything logs an error, unless it takes the record out of this list."""
    records = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = records.append
    logging.getLogger().addHandler(handler)
    yield records
    logging.getLogger().removeHandler(handler)
    assert [logging.Formatter().format(record) for record in records] == []


@pytest.fixture
async def club(tmp_path, database_url):
    from tests.club import open_club  # here, so that a run of pure tests need not load Discord

    async with open_club(tmp_path, database_url) as opened:
        yield opened


@pytest.fixture
async def room(tmp_path, database_url):
    from tests.room import open_room

    async with open_room(tmp_path, database_url) as opened:
        yield opened
