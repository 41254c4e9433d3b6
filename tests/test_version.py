import re
import tomllib
from pathlib import Path

import pytest

from bot import __version__
from bot.cli import main

ROOT = Path(__file__).parents[1]


def test_the_version_heads_the_changelog():
    headings = re.findall(r"^## (.*)$", (ROOT / "CHANGELOG.md").read_text(encoding="utf-8"), re.MULTILINE)
    assert headings[0] == __version__


def test_the_package_and_the_command_take_the_version_from_the_one_place(capsys):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
    assert "version" not in project["project"]
    assert project["tool"]["hatch"]["version"]["path"] == "bot/__init__.py"
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out == f"stud-dealer {__version__}\n"
