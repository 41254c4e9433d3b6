import re
import signal

import pytest
from playwright.async_api import expect

from tests.browser import PHONE, browser_page, find_chromium, until_drawn
from tests.demo.visiting import become, message, panel, press, running_demo, type_command

STAY = re.compile(r"^(Check|Call \d+|Bring in \d+)( \(all-in\))?$")
MY_TURN = re.compile(r"Visitor to act")
RESULT = re.compile(r"wins \d")

expect.set_options(timeout=60_000)


async def read_the_clock(page):
    clock = panel(page, 1).locator("time.discord-timestamp")
    await expect(clock).to_have_text(re.compile(r"in \d+ minutes"))
    await clock.evaluate("time => { Date.now = () => Date.parse(time.dateTime) - 42_000 }")
    await expect(clock).to_have_text("in 42 seconds")
    await page.evaluate("() => { Date.now = () => new Date().getTime() }")


async def look_at_cards_and_hint(page):
    await press(page, panel(page, 1), "My cards")
    cards = message(page, "Your hole cards:")
    await press(page, cards, "Hint")
    await expect(cards.get_by_text("Your chance of winning")).to_be_in_viewport()
    await press(page, cards, "Dismiss message")
    await expect(cards).to_be_hidden()


async def call_down(page):
    """Only a computer's move can bring the turn back or end the hand, and nothing here asks for it."""
    table = panel(page, 1)
    while not RESULT.search(await table.inner_text()):
        await press(page, table, STAY)
        await table.filter(has_text=re.compile(f"{MY_TURN.pattern}|{RESULT.pattern}")).wait_for()


@pytest.mark.slow
async def test_a_visitor_plays_a_hand_and_leaves_nothing_behind(tmp_path):
    find_chromium()
    async with running_demo(tmp_path) as demo, browser_page() as page:
        script_errors = []
        page.on("pageerror", lambda error: script_errors.append(error))
        await page.goto(demo.url)
        await expect(message(page, "hole cards come through My cards")).to_be_in_viewport()
        await expect(panel(page, 1)).to_contain_text(MY_TURN)
        await until_drawn(page)
        await expect(panel(page, 1).get_by_alt_text("Third street")).to_have_js_property("naturalWidth", 720)
        await read_the_clock(page)
        await look_at_cards_and_hint(page)
        await call_down(page)

        await become(page, "Admin")
        await expect(page.get_by_text("Your hole cards:")).to_have_count(0)
        await type_command(page, "dealer show")
        await expect(page.get_by_text("Admin used /dealer")).to_have_count(2)  # the first set the clock

        composer = page.locator("#channel-composer-input")
        await until_drawn(page)
        await composer.fill("nice hand")
        await expect(panel(page, 2)).to_contain_text(MY_TURN)
        await expect(composer).to_have_value("nice hand")
        await expect(composer).to_be_focused()
        assert script_errors == []

        demo.process.send_signal(signal.SIGINT)
        await demo.assert_ends_cleanly()


@pytest.mark.slow
async def test_the_pages_own_end_button_ends_the_demo(tmp_path):
    find_chromium()
    async with running_demo(tmp_path) as demo, browser_page(PHONE) as page:
        await page.goto(demo.url)
        await expect(panel(page, 1).get_by_role("button", name="My cards")).to_be_in_viewport()
        await page.get_by_text("More", exact=True).click()
        await page.get_by_role("button", name="End preview session").click()
        await demo.assert_ends_cleanly()
