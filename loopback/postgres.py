"""A PostgreSQL server of the tests' own, on loopback, in a folder that goes with it."""

import os
import shutil
import socket
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from bot.storage.url import DatabaseUrl

PASSWORD = "database-secret"


def programs() -> Path | None:
    """Debian keeps the server's programs off the PATH."""
    found = shutil.which("pg_ctl") or max(Path("/usr/lib/postgresql").glob("*/bin/pg_ctl"), default=None)
    return Path(found).resolve().parent if found else None


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


class Server:
    def __init__(self, folder: Path, *, durable: bool) -> None:
        self.folder, self.port, self._durable = folder, free_port(), durable
        self._numbers = count()
        self._databases: list[str] = []
        self._user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root

    @property
    def pid(self) -> int:
        return int((self.folder / "data" / "postmaster.pid").read_text().split()[0])

    def run(self, program: str, *arguments: str | Path) -> None:
        done = subprocess.run(
            [f"{programs()}/{program}", *arguments],
            cwd=self.folder,
            user=self._user,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stderr

    def create(self) -> None:
        if self._user:
            shutil.chown(self.folder, self._user)
        (self.folder / "password").write_text(PASSWORD)
        self.run(
            "initdb",
            "-D",
            "data",
            "-U",
            "dealer",
            "--pwfile=password",
            "-A",
            "scram-sha-256",
            "-E",
            "UTF8",
            "--no-locale",
            "--no-sync",
        )

    def start(self) -> None:
        options = f"-p {self.port} -h 127.0.0.1 -k '' -c fsync={self._durable}"
        self.run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def crash(self) -> None:
        """With no checkpoint, so the next start recovers from the log."""
        self.run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

    def url(self, name: str) -> DatabaseUrl:
        return DatabaseUrl(f"postgresql://dealer:{PASSWORD}@127.0.0.1:{self.port}/{name}")

    def new_database(self) -> DatabaseUrl:
        name = f"stud{next(self._numbers)}"
        self.run("createdb", "--maintenance-db", self.url("postgres").secret, name)
        self._databases.append(name)
        return self.url(name)

    def drop_databases(self) -> None:
        """After each test, since files that the system has had time to write out are slow to delete."""
        while self._databases:
            self.run(
                "dropdb", "--force", "--maintenance-db", self.url("postgres").secret, self._databases.pop()
            )


@contextmanager
def running_server(*, durable: bool = False) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(prefix="stud-postgres-") as folder:
        server = Server(Path(folder), durable=durable)
        server.create()
        server.start()
        try:
            yield server
        finally:
            if (server.folder / "data" / "postmaster.pid").exists():
                server.crash()
