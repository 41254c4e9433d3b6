"""`move`, `audit` and `export`, and the backup and restore that the docs give."""

import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import main
from bot.console.setup import sole_use_of
from bot.storage.connection import FILE_NAME
from loopback.postgres import PASSWORD

DUMP = Path(__file__).parents[1] / "storage" / "released" / "format-1.sql"


@pytest.fixture
def source(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATA_DIR", str(tmp_path))
    change(tmp_path / FILE_NAME, DUMP.read_text(encoding="utf-8"))
    return tmp_path / FILE_NAME


def change(path, sql):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(sql)


@pytest.fixture
def run(source, capsys, monkeypatch):
    def command(*arguments, on=None):
        monkeypatch.setenv("DATABASE_URL", on.secret if on else "")
        code, printed = main(arguments), "".join(capsys.readouterr())
        assert PASSWORD not in printed
        return code, printed

    return command


def test_a_moved_database_and_its_restored_backup_audit_and_export_the_same(run, source, postgres, url):
    before, restored = source.read_bytes(), postgres.new_database()
    assert run("move", url.secret)[0] == 0
    assert source.read_bytes() == before
    postgres.run("pg_dump", "--format=custom", "--file=stud.dump", url.secret)
    postgres.run(
        "pg_restore", "--single-transaction", "--no-owner", f"--dbname={restored.secret}", "stud.dump"
    )
    for command in (
        ["audit", "--json"],
        ["export"],
        ["export", "--since", "2020-01-01", "--until", "2040-01-01"],
    ):
        assert run(*command) == run(*command, on=url) == run(*command, on=restored)
        assert run(*command)[0] == 0
    assert "variant" in run("export", on=restored)[1]


def test_move_never_overwrites(run, url):
    run("move", url.secret)
    code, printed = run("move", url.secret)
    assert (code, "is not empty" in printed) == (1, True)


@pytest.mark.parametrize(
    ("damage", "told"),
    [
        ("UPDATE accounts SET balance = balance + 1", "does not add up"),
        ("UPDATE results SET net = 'many'", "A damaged row in results"),
    ],
)
def test_a_move_that_fails_leaves_nothing(run, source, url, damage, told):
    change(source, damage)
    code, printed = run("move", url.secret)
    assert (code, told in printed) == (1, True)
    assert "There is no database" in run("audit", on=url)[1]


def test_move_is_refused_while_the_bot_runs(run, source, url):
    with sole_use_of(source.parent):
        assert "already running" in run("move", url.secret)[1]


@pytest.mark.parametrize("mistake", [("dealer:", "nobody:"), ("/stud", "/none"), ("/stud", "/stud?sslmode=")])
def test_a_wrong_address_is_explained_without_its_password(run, url, mistake):
    code, printed = run("move", url.secret.replace(*mistake))
    assert (code, printed.startswith("Cannot use the database postgresql://127.0.0.1")) == (1, True)


def test_backup_points_to_pg_dump(run, url):
    assert "pg_dump" in run("backup", "copy", on=url)[1]
