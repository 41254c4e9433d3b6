import asyncio
import subprocess

import pytest

from bot.cli import main
from bot.storage.backups.files import Folders
from tests.room import open_room


@pytest.fixture
def folders(tmp_path):
    return Folders(tmp_path / "data")


@pytest.fixture
async def room(folders):
    async with open_room(folders.data) as opened:
        yield opened


@pytest.fixture
def cli(tmp_path, monkeypatch, capfd):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DATA_DIR", raising=False)

    async def run(*arguments):
        capfd.readouterr()
        code = await asyncio.to_thread(main, list(map(str, arguments)))
        return subprocess.CompletedProcess(arguments, code, *capfd.readouterr())

    return run
