import re
import signal

from playwright.async_api import expect

from tests.browser import DESKTOP, PHONE, browser_page, find_chromium, until_drawn
from tests.club import answer
from tests.demo.phone import command, look, send, tap, visit
from tests.demo.visiting import become, message, panel, press, running_demo, type_command

# Counts the frames in which the seat has no picture to show, or a dimmed one.
WATCH_FOR_BLINKS = """() => {
  window.blinks = 0;
  const watch = () => {
    const seat = [...document.querySelectorAll("article:has(.message-ephemeral-note)")].at(-1);
    const pictures = [...(seat?.querySelectorAll(".gallery-image") ?? [])];
    const bright = (each) => getComputedStyle(each.parentElement).opacity === "1";
    const shown = (each) => each.naturalWidth && each.checkVisibility() && bright(each);
    if (pictures.length && !pictures.some(shown)) blinks++;
    requestAnimationFrame(watch);
  };
  watch();
}"""


async def read_the_clock(page, preview):
    """There is none until a friend joins."""
    async with preview.lock:
        asked = await preview.guild.friend.slash(preview.guild.channel, "join")
        await preview.guild.friend.click(answer(asked), label="Join the practice")
    clock = panel(page, 1).locator("time.discord-timestamp")
    await expect(clock).to_have_text(re.compile(r"in \d+ minutes"))
    await clock.evaluate("time => { Date.now = () => Date.parse(time.dateTime) - 42_000 }")
    await expect(clock).to_have_text("in 42 seconds")
    await page.evaluate("() => { Date.now = () => new Date().getTime() }")
    async with preview.lock:
        await preview.guild.friend.slash(preview.guild.channel, "leave")


async def dismiss_the_seat_and_bring_it_back(page):
    seat = message(page, "· stack ")
    await press(page, seat, "Hint")
    await expect(seat.get_by_text("of showdowns")).to_be_in_viewport(ratio=1)
    await press(page, seat, "Dismiss message")
    await expect(seat).to_be_hidden()
    await press(page, panel(page, 1), "My cards")
    assert (await look(page)).private_messages == 1


async def fail_each_picture_once(page):
    """As when the table moves on before the page has fetched it."""
    asked = set()

    async def answer(route):
        first = route.request.url not in asked
        asked.add(route.request.url)
        await (route.fulfill(status=404) if first else route.continue_())

    await page.route("**/api/assets/*", answer)


async def fold_and_go_on_without_a_blink(page):
    await fail_each_picture_once(page)
    await page.evaluate(WATCH_FOR_BLINKS)
    seat = await look(page)
    while "Next hand ›" not in seat.rows[0]:
        if "Your turn" in seat.text:
            await (
                command(page, "/fold")
                if any(label.startswith("Call") for row in seat.rows for label in row)
                else tap(page, seat.rows[0][0])
            )
        seat = await look(page, seat)
    await tap(page, "Next hand ›")
    while "Next hand ›" in seat.rows[0] or "Third street" not in seat.alt:
        seat = await look(page, seat)
    assert await page.evaluate("blinks") == 0
    await page.unroute_all(behavior="wait")


async def test_a_visitor_finds_their_way_on_a_laptop(tmp_path):
    async with visit(tmp_path, DESKTOP) as (page, preview):
        await expect(page.locator("article").filter(has_text="Demo guide")).to_contain_text(
            "simulated Discord"
        )
        await expect(panel(page, 1)).to_contain_text("Visitor to act")
        await expect(panel(page, 1).get_by_alt_text("Third street")).to_have_js_property("naturalWidth", 720)
        assert (await look(page)).out_of_sight == []
        await read_the_clock(page, preview)
        await dismiss_the_seat_and_bring_it_back(page)
        await fold_and_go_on_without_a_blink(page)

        await become(page, "Admin")
        await expect(page.get_by_text("· stack ")).to_have_count(0)
        await page.reload()
        await type_command(page, "dealer show")
        await expect(page.get_by_text("Admin used /dealer")).to_have_count(2)  # the first set the clock

        composer = page.locator("#channel-composer-input")
        await until_drawn(page)
        await composer.fill("nice hand")
        async with preview.lock:  # simcord fails an operation that overlaps the page's polling
            await preview.guild.friend.send(preview.guild.channel, "Good luck")
        await expect(message(page, "Good luck")).to_be_in_viewport()
        await expect(composer).to_have_value("nice hand")
        await expect(composer).to_be_focused()


async def use_the_message_box(page):
    composer, send_button = page.locator("#channel-composer-input"), page.locator("#send-message")
    await send(page, "/raise lots")
    await expect(page.locator("#demo-refusal")).to_contain_text("takes a whole number")
    await expect(composer).to_have_value("/raise lots")
    await composer.fill("/call")
    await expect(page.locator("#demo-refusal")).to_be_hidden()
    await send_button.click()
    await expect(message(page, "Visitor used /call")).to_be_in_viewport()
    await expect(composer).to_have_value("")
    for half_a_name in ("/joi", "/prac"):
        await send(page, half_a_name)
        await expect(page.locator(".command-chip")).to_contain_text(half_a_name)
        await expect(send_button).to_be_in_viewport(ratio=1)
        await page.get_by_label("Exit command mode").click()


async def test_a_visitor_types_on_a_phone_and_leaves_nothing_behind(tmp_path):
    find_chromium()
    async with running_demo(tmp_path) as demo, browser_page(PHONE) as page:
        await page.goto(demo.url)
        await until_drawn(page)
        await command(page, "/practice")
        await expect(message(page, "· stack ")).to_contain_text("Your turn")
        assert (await look(page)).out_of_sight == []
        await use_the_message_box(page)
        await expect(page.locator("#action-status")).to_be_hidden()
        demo.process.send_signal(signal.SIGINT)
        await demo.assert_ends_cleanly()
        await expect(page.locator("#action-status")).to_be_visible()


async def test_the_pages_own_end_button_ends_the_demo(tmp_path):
    find_chromium()
    async with running_demo(tmp_path) as demo, browser_page(PHONE) as page:
        await page.goto(demo.url)
        await expect(message(page, "simulated Discord")).to_be_in_viewport()
        await page.locator("#toolbar").get_by_text("Controls", exact=True).click()
        await page.get_by_role("button", name="End preview session").click()
        await demo.assert_ends_cleanly()
