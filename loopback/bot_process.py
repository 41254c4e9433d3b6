"""The bot in a process of its own. It starts only through a launcher, so it cannot reach real Discord."""

import asyncio
import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from bot.storage.connection import FILE_NAME
from loopback.discord.server import StandIn
from loopback.discord.world import TOKEN
from loopback.waiting import until

ROOT = Path(__file__).resolve().parents[1]
QUICK = {
    "next_hand": 0.3,
    "run_out": 0.05,
    "moment": 0.05,
    "first_retry": 0.2,
    "longest_retry": 1.0,
    "steady": 0,
}


@dataclass
class Tuning:
    """None leaves the bot's own value."""

    delays: dict[str, float] = field(default_factory=QUICK.copy)
    request_seconds: float | None = None
    requests_a_second: int | None = None


class BotProcess:
    def __init__(self, discord: StandIn, folder: Path, tuning: Tuning | None = None) -> None:
        self.discord, self.folder, self.tuning = discord, folder, tuning or Tuning()
        self.database = folder / "data" / FILE_NAME
        self.launcher = "loopback.launcher"
        self.port = discord.port
        self.token = TOKEN
        self.settings: dict[str, str] = {}  # such as DATABASE_URL
        self.output_file = folder / "output.txt"
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> "BotProcess":
        return self

    def __exit__(self, *_: object) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()

    @property
    def output(self) -> str:
        """All that it has printed and logged, over every start."""
        return self.output_file.read_text(encoding="utf-8") if self.output_file.exists() else ""

    @property
    def process(self) -> subprocess.Popen[bytes]:
        assert self._process, "the bot was never started"
        return self._process

    def launch(self, terminal: int | None = None) -> None:
        assert self._process is None or self._process.poll() is not None, "the bot is already running"
        wire = {"WIRE_PORT": str(self.port), "WIRE_TUNING": json.dumps(asdict(self.tuning))}
        with self.output_file.open("ab") as output:
            self._process = subprocess.Popen(
                [sys.executable, "-m", self.launcher],
                cwd=self.folder,
                env=_environment() | self.settings | wire | {"DISCORD_TOKEN": self.token},
                stdin=terminal or subprocess.DEVNULL,
                stdout=output,
                stderr=output,
                # Without a terminal, the guided set-up cannot ask whoever runs the tests.
                start_new_session=True,
            )

    async def start(self) -> None:
        """Returns once it has joined the gateway."""
        gateway = self.discord.gateways[int(self.settings.get("SHARD_IDS", 0))]
        logins = gateway.identifies
        self.launch()
        await until(lambda: gateway.identifies > logins or self.has_ended(), "the bot to log in")
        assert not self.has_ended(), self.output

    def children(self) -> list[int]:
        """On Linux."""
        lists = Path(f"/proc/{self.process.pid}/task").glob("*/children")
        return [int(pid) for each in lists for pid in each.read_text().split()]

    @staticmethod
    def is_running(pid: int) -> bool:
        """An orphan that has ended may stay as a zombie, until something reaps it."""
        with suppress(FileNotFoundError, ProcessLookupError):
            return ") Z " not in Path(f"/proc/{pid}/stat").read_text()
        return False

    def has_ended(self) -> bool:
        return self.process.poll() is not None

    async def exit_code(self) -> int:
        await until(self.has_ended, "the bot to exit")
        return self.process.returncode

    async def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        return await self.exit_code()

    async def tool(self, subcommand: str, *arguments: str) -> tuple[int, str]:
        """The installed script, with no token."""
        script = Path(sys.executable).with_name("stud-dealer")
        process = await asyncio.create_subprocess_exec(
            script,
            subcommand,
            *arguments,
            cwd=self.folder,
            env=_environment() | self.settings,
            stdout=subprocess.PIPE,
        )
        printed, _ = await process.communicate()
        return await process.wait(), printed.decode()

    async def audit(self) -> dict[str, Any]:
        code, printed = await self.tool("audit", "--json")
        verdict: dict[str, Any] = json.loads(printed)
        assert (code, verdict["ok"]) == (0, True), verdict
        return verdict


def _environment() -> dict[str, str]:
    # Without bytecode files, each start would compile the bot anew.
    unwanted = (
        "DISCORD_TOKEN",
        "DATA_DIR",
        "BACKUP_DIR",
        "DATABASE_URL",
        "SHARD_COUNT",
        "SHARD_IDS",
        "METRICS_PORT",
        "PYTHONDONTWRITEBYTECODE",
    )
    inherited = {name: value for name, value in os.environ.items() if name not in unwanted}
    return inherited | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
