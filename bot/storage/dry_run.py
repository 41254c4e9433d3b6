"""Finding out what a write would do, for a question that is to show it."""

from typing import Any, NoReturn, TypeVar, cast

from bot.storage.connection import Connection
from bot.storage.database import Database, Work

T = TypeVar("T")


class _RollBack(Exception):
    def __init__(self, result: Any) -> None:
        self.result = result


async def dry_run(db: Database, work: Work[T]) -> T:
    """The result or the refusal that `work` would give, with nothing saved."""

    async def rolled_back(writer: Connection) -> NoReturn:
        raise _RollBack(await work(writer))

    try:
        await db.transaction(rolled_back)
    except _RollBack as done:
        return cast(T, done.result)
