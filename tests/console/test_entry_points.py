import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot import __version__
from bot.cli import main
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


@pytest.mark.skipif(os.name == "nt", reason="it has no bin folder")
@pytest.mark.parametrize(
    ("typed", "setting", "named"),
    [
        ("'my env/bin/python' main.py", "", None),
        ("'my env/bin/python' -m bot", "", None),
        ("'my env/bin/stud-dealer'", "", None),
        ("stud-dealer", "PATH='my env/bin'", None),
        ("python main.py", "PATH='my env/bin'", None),
        ("stud-dealer", "PATH='my env/bin' UV_RUN_RECURSION_DEPTH=1", "uv run stud-dealer"),
        ("python main.py", "PATH='my env/bin' UV_RUN_RECURSION_DEPTH=1", "uv run python main.py"),
    ],
)
def test_a_message_names_the_command_as_it_was_typed(tmp_path, typed, setting, named):
    (tmp_path / "my env").symlink_to(sys.prefix)
    (tmp_path / "bot").symlink_to(ROOT / "bot")
    (tmp_path / "main.py").symlink_to(ROOT / "main.py")
    command = f"{setting} {typed} restore nothing"
    done = subprocess.run(command, shell=True, cwd=tmp_path, env={}, capture_output=True, text=True)
    assert f"`{named or typed} restore` lists" in done.stderr


def test_no_message_names_the_bare_command():
    lines = (line for file in ROOT.glob("bot/console/*.ftl") for line in file.read_text("utf-8").splitlines())
    command = re.compile(
        r"stud-dealer (demo|replay|review|verify|audit|export|results|backup|restore|move)\b"
    )
    assert [line for line in lines if command.search(line) and not line.startswith("#")] == []


@pytest.mark.parametrize(
    ("typed", "told"),
    [("--help", "nine other stud games"), ("--help", "BACKUP_DIR"), ("backup my copy", '"double quotes"')],
)
def test_usage(capsys, typed, told):
    with pytest.raises(SystemExit):
        main(typed.split())
    assert told in " ".join("".join(capsys.readouterr()).split())
