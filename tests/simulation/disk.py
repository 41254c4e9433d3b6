"""Real SQLite, called inline instead of on aiosqlite's thread, on a disk that stalls, fills and locks."""

import asyncio
import sqlite3


class Disk:
    def __init__(self, world, path):
        self.world, self.path = world, path
        self.full_until = self.locked_until = 0
        self._connections = []
        self._intruder = None

    async def connect(self, database, **options):
        raw = sqlite3.connect(database, **options | {"timeout": 0})
        self._connections.append(raw)
        return _Inline(self, raw)

    def lose_power(self):
        """Closing without a commit is what SQLite sees of a killed process."""
        while self._connections:
            self._connections.pop().close()

    def mind_the_space(self):
        if self.world.now < self.full_until and self.world.random.random() < 0.5:
            raise sqlite3.OperationalError("database or disk is full")

    def mind_the_lock(self):
        """Another program holds the write lock for as long as it is meant to."""
        if self.world.now < self.locked_until and not self._intruder:
            self._intruder = sqlite3.connect(self.path, isolation_level=None, timeout=0)
            self._intruder.execute("BEGIN IMMEDIATE")
        elif self.world.now >= self.locked_until and self._intruder:
            self._intruder.close()
            self._intruder = None
        return self._intruder is not None


class _Inline:
    def __init__(self, disk, raw):
        self._disk, self._world, self._raw, self._process = disk, disk.world, raw, disk.world.process

    @property
    def total_changes(self):
        return self._raw.total_changes

    async def _reach(self, sql):
        await asyncio.sleep(self._world.stall() if sql == "COMMIT" else 0)
        self._process.check_alive()
        if sql.startswith(("INSERT", "UPDATE")):
            self._disk.mind_the_space()
        if sql == "BEGIN IMMEDIATE" and self._disk.mind_the_lock():
            await asyncio.sleep(2)
            self._process.check_alive()

    async def execute_fetchall(self, sql, values):
        await self._reach(sql)
        if sql != "COMMIT":
            return self._raw.execute(sql, values).fetchall()
        self._disk.mind_the_space()
        self._world.committing()
        self._world.crash_point()
        self._raw.execute(sql)
        self._world.monitor.committed()
        self._world.crash_point()
        return []

    async def executemany(self, sql, rows):
        await self._reach(sql)
        self._raw.executemany(sql, rows)

    async def executescript(self, sql):
        # A killed process loses nothing that it has written, so waiting for the disk would prove nothing.
        self._raw.executescript(sql.replace("synchronous=FULL", "synchronous=OFF"))

    async def rollback(self):
        self._process.check_alive()
        self._raw.rollback()
        self._world.monitor.rolled_back()

    async def close(self):
        self._raw.close()
