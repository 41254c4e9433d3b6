import asyncio
import signal
import sys

import pytest

from bot.cli import main
from tests.demo.visiting import running_demo


@pytest.mark.parametrize("missing", ["simcord", "markdown_it"])
def test_without_the_extra_it_says_how_to_get_it(missing, monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, missing, None)
    assert main(["demo", "--no-browser"]) == 1
    assert "make demo" in capsys.readouterr().err


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGHUP])
async def test_it_ignores_the_real_bots_settings_and_ends_on_a_signal(ending, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=not a token\nDATA_DIR=real\n")
    async with running_demo(tmp_path, DATA_DIR="also-real") as demo:
        assert list(demo.temp.glob("*/*"))
        demo.process.send_signal(ending)
        await demo.assert_ends_cleanly()
    assert {path.name for path in tmp_path.iterdir()} == {".env", "temp"}


async def test_it_opens_the_address_in_the_browser(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\nprintf %s "$1" > "{opened}"\n')
    browser.chmod(0o700)
    async with running_demo(tmp_path, arguments=(), BROWSER=str(browser)) as demo, asyncio.timeout(60):
        while not (opened.exists() and opened.read_text()):  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        assert opened.read_text() == demo.url
