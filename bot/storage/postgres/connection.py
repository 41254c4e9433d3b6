"""One connection to PostgreSQL, through asyncpg."""

import asyncio
import re
import ssl
from collections.abc import AsyncIterator, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager, suppress
from functools import lru_cache
from itertools import count

import asyncpg

from bot.storage.connection import BadStatement, Connection, ConstraintViolated, Row, StorageUnavailable
from bot.storage.postgres.parameters import for_asyncpg
from bot.storage.postgres.poolers import refuse_shared_sessions
from bot.storage.url import DatabaseUrl

CONNECT_SECONDS = 3.0
FIRST_CONNECT_SECONDS = 30.0  # a provider may have to wake the server
QUERY_SECONDS = 10.0

# A commit waits for the disk, whatever the server's default.
_WRITING = "SET synchronous_commit = on; SET default_transaction_isolation = 'read committed'"
# As on SQLite, all the queries of one read transaction see the same moment.
_READING = "SET default_transaction_read_only = on; SET default_transaction_isolation = 'repeatable read'"
_DRIVER_ERRORS = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
# The SQLSTATE classes that blame the statement: unsupported, too many rows, bad SQL, too large.
_MISTAKES = ("0A", "21", "25P02", "42", "54")


@lru_cache(maxsize=1024)
def _numbered(sql: str) -> str:
    numbers = count(1)
    return re.sub(r"'[^']*'|\?", lambda found: f"${next(numbers)}" if found[0] == "?" else found[0], sql)


def _storable(values: Sequence[object]) -> list[object]:
    """The values with NUL replaced, since PostgreSQL's text cannot hold it."""
    return [each.replace("\0", "\ufffd") if isinstance(each, str) else each for each in values]


def _number(text: str) -> float:
    """A value as SQLite would give it. A SUM comes as a decimal, where SQLite gives an integer."""
    return float(text) if "." in text else int(text)


def _cause(error: BaseException) -> str:
    """An error's message without the server's detail, which can quote a row, and so a deck."""
    return str(getattr(error, "message", None) or error).partition("\n")[0] or "no answer in time"


@contextmanager
def _translating_errors() -> Iterator[None]:
    try:
        yield
    except asyncpg.IntegrityConstraintViolationError as error:
        raise ConstraintViolated(_cause(error)) from None
    except asyncpg.DataError as error:
        raise ValueError(f"a value does not fit its column ({type(error).__name__})") from None
    except _DRIVER_ERRORS as error:
        raise (BadStatement if _is_mistake(error) else StorageUnavailable)(_cause(error)) from None


def _is_mistake(error: Exception) -> bool:
    if isinstance(error, asyncpg.PostgresError):
        denied = isinstance(error, asyncpg.InsufficientPrivilegeError)  # as when a provider's quota is spent
        return str(getattr(error, "sqlstate", "")).startswith(_MISTAKES) and not denied
    return str(error).startswith("the server expects")  # so many arguments; it has no class of its own


async def _open(url: DatabaseUrl) -> "asyncpg.Connection[asyncpg.Record]":
    arguments = for_asyncpg(url)
    try:
        return await asyncpg.connect(
            arguments.dsn, ssl=arguments.ssl, server_settings={"application_name": "stud-dealer"}
        )
    except ssl.SSLCertVerificationError as error:
        raise StorageUnavailable(
            f"its certificate was not accepted ({error.verify_message}). The URL's sslmode, sslrootcert or"
            " channel_binding asks for that check. Give your provider's CA file as sslrootcert=FILE"
        ) from None
    except asyncpg.ClientConfigurationError as error:
        raise StorageUnavailable(_cause(error)) from None
    except ValueError:
        raise StorageUnavailable("the driver cannot read the URL") from None


class PostgresConnection(Connection):
    """A connection to PostgreSQL.

    A reader connects again by itself. A writer must be told to, since its locks ended with the line.
    """

    ROW_ADDRESS = "ctid"
    COLUMNS = (
        "SELECT table_name, column_name FROM information_schema.columns JOIN information_schema.tables"
        " USING (table_schema, table_name)"
        " WHERE table_schema = current_schema() AND table_type = 'BASE TABLE'"
    )

    def __init__(self, url: DatabaseUrl, *, writable: bool, seconds: float | None = QUERY_SECONDS) -> None:
        self.answers = 0
        self.before_use: Callable[[], None] = lambda: None  # it may refuse
        self._url, self._writable, self._seconds = url, writable, seconds
        self._raw: asyncpg.Connection[asyncpg.Record] | None = None
        self._one_at_a_time = asyncio.Lock()
        self._reconnects = not writable
        self._in_transaction = False

    @property
    def is_open(self) -> bool:
        return self._raw is not None and not self._raw.is_closed()

    async def connect(self, *, first: bool = False) -> None:
        self.drop()
        try:
            async with asyncio.timeout(FIRST_CONNECT_SECONDS if first else CONNECT_SECONDS):
                raw = self._raw = await _open(self._url)
                if first:
                    await refuse_shared_sessions(raw, lambda: _open(self._url))
                # Not sent with the login, where a pooler would refuse or drop them.
                await raw.execute(_WRITING if self._writable else _READING)
                await raw.set_type_codec("numeric", schema="pg_catalog", encoder=str, decoder=_number)
        except BaseException as error:
            self.drop()
            if isinstance(error, _DRIVER_ERRORS):
                raise StorageUnavailable(_cause(error)) from None
            raise

    def drop(self) -> None:
        """Drops the connection, so that the server rolls back what was under way and frees the locks."""
        raw, self._raw, self._in_transaction = self._raw, None, False
        if raw:
            raw.terminate()

    @asynccontextmanager
    async def _using(self) -> AsyncIterator["asyncpg.Connection[asyncpg.Record]"]:
        self.before_use()
        with _translating_errors():
            async with asyncio.timeout(self._seconds) as limit, self._one_at_a_time:
                if not self.is_open and self._reconnects and not self._in_transaction:
                    await self.connect()
                if (raw := self._raw) is None:
                    raise StorageUnavailable("the connection is closed")
                try:
                    yield raw
                except BaseException:
                    if limit.expired():
                        raw.terminate()
                    raise
                self._in_transaction = raw.is_in_transaction()
                self.answers += 1

    async def run(self, sql: str, *values: object) -> list[Row]:
        async with self._using() as raw:
            return [tuple(row) for row in await raw.fetch(_numbered(sql), *_storable(values))]

    async def change(self, sql: str, *values: object) -> int:
        async with self._using() as raw:
            return int((await raw.execute(_numbered(sql), *_storable(values))).rpartition(" ")[2])

    async def run_many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        async with self._using() as raw:
            await raw.executemany(_numbered(sql), [_storable(row) for row in rows])

    async def script(self, sql: str) -> None:
        async with self._using() as raw:
            await raw.execute(sql)

    async def commit(self) -> None:
        async with self._using() as raw:
            # After an error that someone caught, PostgreSQL rolls back and calls that a success.
            if await raw.execute("COMMIT") != "COMMIT":
                raise BadStatement("the transaction had already failed")

    async def roll_back(self) -> None:
        try:
            await self.script("ROLLBACK")
        except StorageUnavailable:
            self.drop()

    async def close(self) -> None:
        self._reconnects = False
        with suppress(StorageUnavailable):
            async with self._using() as raw:
                await raw.close()
        self.drop()


@asynccontextmanager
async def connected(url: DatabaseUrl, *, writable: bool) -> AsyncIterator[PostgresConnection]:
    """Opens a connection with no time limit, for long work."""
    connection = PostgresConnection(url, writable=writable, seconds=None)
    await connection.connect(first=True)
    try:
        yield connection
    finally:
        connection.drop()
