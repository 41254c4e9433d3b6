"""Telling whether a pooler lends one server session to several clients, which would share our locks."""

from collections.abc import Awaitable, Callable

import asyncpg

from bot.storage.connection import SharedSessions

_ROUNDS = 4
_MODULUS = 10007
# Such a pooler loses prepared statements, and of any other asyncpg gives only the number of rows.
_SESSION_DIGITS = f"SELECT FROM generate_series(1, pg_backend_pid() % {_MODULUS})"


async def refuse_shared_sessions(
    first: "asyncpg.Connection[asyncpg.Record]",
    connect: Callable[[], Awaitable["asyncpg.Connection[asyncpg.Record]"]],
) -> None:
    """Refuses a pooler that shares sessions between clients.

    A pooler that reuses its newest session gives two clients the same. Any other gives one client two.
    """
    own = await first.execute(_SESSION_DIGITS)
    if own == f"SELECT {first.get_server_pid() % _MODULUS}":
        return  # a pooler makes up the process id that it greets a client with
    second = await connect()
    try:
        for _ in range(_ROUNDS):
            # Twice running, or a pool of two that takes turns would give each client one.
            again = {await first.execute(_SESSION_DIGITS) for _ in range(2)}
            if again != {own} or await second.execute(_SESSION_DIGITS) == own:
                raise SharedSessions
    finally:
        second.terminate()
