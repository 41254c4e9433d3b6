import pytest

from bot import config
from bot.cli import main
from bot.console.monitoring import Monitor
from bot.console.serve import _new_bot
from bot.shards import Shards
from bot.ui.delivery.transport import Priority


def test_by_default_there_is_sqlite_every_shard_and_no_port(tmp_path):
    loaded = config.load(tmp_path, {})
    assert (loaded.database_url, loaded.shards, loaded.metrics_port) == (None, None, None)
    assert loaded.metrics_host == "127.0.0.1"


@pytest.mark.parametrize(("ids", "meant"), [("", (0, 1, 2, 3)), ("3, 0", (0, 3)), ("1-2,2", (1, 2))])
def test_shard_ids_are_a_list_or_a_range(tmp_path, ids, meant):
    assert config.load(tmp_path, {"SHARD_COUNT": "4", "SHARD_IDS": ids}).shards == Shards(4, meant)


@pytest.mark.parametrize(("limit", "at_once"), [("", 1), ("500", 15)])
async def test_a_raised_limit_lets_more_requests_through(tmp_path, limit, at_once):
    settings = {"DISCORD_REQUESTS_A_SECOND": limit, "SHARD_COUNT": "2", "SHARD_IDS": "0"}
    bot = _new_bot(config.load(tmp_path, settings), Monitor())
    turns = [bot.transport.reserve(Priority.TABLE) for _ in range(100)]
    assert at_once <= sum(turn.done() for turn in turns) < at_once + 10


def test_the_settings_print_without_the_password(tmp_path):
    loaded = config.load(tmp_path, {"DATABASE_URL": "postgres://me:hunter2@127.0.0.1/stud?password=hunter2"})
    assert "hunter2" not in repr(loaded)
    assert str(loaded.database_url) == "postgresql://127.0.0.1/stud"


@pytest.mark.parametrize(
    "copied",
    [
        "postgres://me:pw@127.0.0.1/stud?sslmode=require",
        "psql 'postgresql://me:pw@127.0.0.1/stud?sslmode=require'",
        "postgresql+asyncpg://me:pw@127.0.0.1/stud?sslmode=require&",
        "jdbc:postgresql://me:pw@127.0.0.1/stud?sslmode=require",
    ],
)
def test_a_url_is_taken_in_any_form_that_a_dashboard_offers(tmp_path, copied):
    url = config.load(tmp_path, {"DATABASE_URL": copied}).database_url
    assert (url.without_parameters, url.parameters) == (
        "postgresql://me:pw@127.0.0.1/stud",
        {"sslmode": "require"},
    )


@pytest.mark.parametrize(
    "settings",
    [
        {"SHARD_COUNT": "0"},
        {"SHARD_COUNT": "two"},
        {"SHARD_IDS": "0"},
        *({"SHARD_IDS": ids, "SHARD_COUNT": "2"} for ids in ("2", "-1", "1-0", "0,", "0-")),
        {"METRICS_PORT": "70000"},
        {"DISCORD_REQUESTS_A_SECOND": "0"},
        {"DATABASE_URL": "mysql://me:hunter2@127.0.0.1/stud"},
        {"DATABASE_URL": "postgresql://me:hunter2"},
        *({"DATABASE_URL": f"postgresql://me:1{mark}hunter2@127.0.0.1/stud"} for mark in "/?#@"),
    ],
)
def test_a_bad_setting_is_named_and_not_quoted(settings, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, value in settings.items():
        monkeypatch.setenv(name, value)
    assert main(["audit"]) == 1
    printed = capsys.readouterr().err
    assert next(iter(settings)) in printed
    assert "hunter2" not in printed
