"""A PostgreSQL server and a PgBouncer of the tests' own, on loopback, in a folder that goes with it."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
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


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def _send(number: int, process_ids: Iterable[int]) -> None:
    for each in process_ids:
        with suppress(ProcessLookupError):
            os.kill(each, number)


class Server:
    def __init__(self, folder: Path, *, durable: bool) -> None:
        self.folder, self.port, self._durable = folder, free_port(), durable
        self.certificate = folder / "data" / "server.crt"
        self._numbers = count()
        self._databases: list[str] = []
        self._user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL refuses to run as root

    @property
    def pid(self) -> int:
        return int((self.folder / "data" / "postmaster.pid").read_text().split()[0])

    def run(self, program: str, *arguments: str | Path) -> None:
        self._call(f"{programs()}/{program}", *arguments)

    def _call(self, *command: str | Path) -> None:
        done = subprocess.run(
            command,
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

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Its connections stay open, and nothing answers."""
        os.kill(self.pid, signal.SIGSTOP)
        children = Path(f"/proc/{self.pid}/task/{self.pid}/children").read_text().split()
        try:
            _send(signal.SIGSTOP, map(int, children))
            yield
        finally:
            _send(signal.SIGCONT, [*map(int, children), self.pid])

    def use_tls(self) -> None:
        """From the next start. Its certificate is for 127.0.0.1 and its own authority."""
        self._call(
            *("openssl", "req", "-x509", "-nodes", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256"),
            *("-subj", "/CN=loopback", "-addext", "subjectAltName=IP:127.0.0.1"),
            *("-keyout", "data/server.key", "-out", "data/server.crt"),
        )
        (self.folder / "data" / "postgresql.auto.conf").write_text("ssl = on")

    @contextmanager
    def pooler(self, url: DatabaseUrl, **settings: object) -> Iterator[DatabaseUrl]:
        """The same database through PgBouncer."""
        program = shutil.which("pgbouncer") or shutil.which("/usr/sbin/pgbouncer")
        assert program, "PgBouncer is not installed. On Debian: apt-get install pgbouncer"
        port = free_port()
        settings |= {"listen_addr": "127.0.0.1", "listen_port": port, "unix_socket_dir": ""}
        settings |= {"auth_type": "scram-sha-256", "auth_file": "users"}
        (self.folder / "users").write_text(f'"dealer" "{PASSWORD}"\n')
        (self.folder / "pooler.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port}\n[pgbouncer]\n"
            + "".join(f"{name} = {value}\n" for name, value in settings.items())
        )
        with subprocess.Popen([program, "-q", "pooler.ini"], cwd=self.folder, user=self._user) as process:
            try:
                while not _is_listening(port):
                    assert process.poll() is None, "PgBouncer did not start"
                    time.sleep(0.02)
                yield DatabaseUrl(url.secret.replace(f":{self.port}/", f":{port}/"))
            finally:
                process.kill()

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
def running_server(*, durable: bool = False, tls: bool = False) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(prefix="stud-postgres-") as folder:
        server = Server(Path(folder), durable=durable)
        server.create()
        if tls:
            server.use_tls()
        server.start()
        try:
            yield server
        finally:
            if (server.folder / "data" / "postmaster.pid").exists():
                server.crash()
