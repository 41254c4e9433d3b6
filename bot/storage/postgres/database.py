"""The bot's database on PostgreSQL: the same queue of writes, for the shards that this process owns."""

from bot.shards import Shards
from bot.storage.connection import StorageUnavailable
from bot.storage.database import Database, T, Work
from bot.storage.postgres.connection import PostgresConnection
from bot.storage.postgres.ownership import Ownership
from bot.storage.postgres.schema import migrate
from bot.storage.url import DatabaseUrl

_REPORT_SECONDS = 60.0


class PostgresDatabase(Database):
    def __init__(self, url: DatabaseUrl, ownership: Ownership) -> None:
        reports = PostgresConnection(url, writable=False, seconds=_REPORT_SECONDS)
        lookups = PostgresConnection(url, writable=False)
        super().__init__(ownership.writer, lookups, reports)
        lookups.before_use = reports.before_use = self.refuse_if_away
        self.ownership = ownership

    @classmethod
    async def acquire(cls, url: DatabaseUrl, shards: Shards) -> "PostgresDatabase":
        """Waits as a standby while another process owns any of the shards."""
        await migrate(url)
        ownership = Ownership(url, shards)
        try:
            await ownership.acquire()
        except BaseException:
            ownership.writer.drop()
            raise
        return cls(url, ownership)

    def refuse_if_away(self) -> None:
        if self.ownership.is_server_away:
            raise StorageUnavailable("PostgreSQL is away")

    def empty_log_soon(self) -> None:
        """Does nothing: how long erased rows stay on the server's disk is its operator's to settle."""

    async def _commit(self, work: Work[T]) -> T:
        return await self.ownership.commit(work)

    async def _close_writer(self) -> None:
        await self.ownership.release()

    async def close(self) -> None:
        self.ownership.stop_waiting()
        await super().close()
