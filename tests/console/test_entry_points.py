import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot import __version__
from loopback.bot_process import ROOT


@pytest.mark.parametrize("way", ["main.py", "-m bot", "bot/cli.py"])
def test_an_unpacked_archive_runs_its_own_code_with_the_same_arguments(tmp_path, way):
    shutil.copytree(ROOT / "bot", tmp_path / "bot")
    shutil.copy(ROOT / "main.py", tmp_path)
    marker = Path(tmp_path, "bot", "__init__.py")
    marker.write_text(marker.read_text().replace(__version__, "9.9.9"))

    def run(*arguments):
        command = [sys.executable, *way.split(), *arguments]
        settings = os.environ | {"DATA_DIR": "data", "DATABASE_URL": ""}
        return subprocess.run(command, cwd=tmp_path, env=settings, capture_output=True, text=True)

    assert run("--version").stdout == "stud-dealer 9.9.9\n"
    refused = run("audit")
    assert refused.returncode == 1
    assert "There is no database" in refused.stderr
