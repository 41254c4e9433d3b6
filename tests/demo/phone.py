"""The demo in this process, with a quick dealer, and the seat as a phone's screen shows it."""

import asyncio
import random
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace
from functools import partial

from bot.client import StudBot
from bot.demo.run import open_preview
from bot.sessions.clock import Delays
from tests.browser import PATIENCE_MS, PHONE, browser_page, find_chromium
from tests.decks import Shuffler

# A result stays until the player skips it.
QUICK = replace(Delays(), moment=0.005, run_out=0.3, next_hand=600)

_POLL_QUICKLY = """{
  const later = setTimeout;
  window.setTimeout = (callback, ms) => later(callback, callback.name === "poll" ? 50 : ms);
}"""

# All in one go, since the seat changes by itself. Null until it is drawn and differs from `before`.
_MEASURE = """(before) => {
  const private_ = document.querySelectorAll("article:has(.message-ephemeral-note):not([hidden])");
  const seat = [...private_].at(-1), picture = seat?.querySelector(".gallery-image:not(.demo-stand-in)");
  if (!picture?.naturalWidth || document.querySelector("#preview-app[aria-busy=true]")) return null;
  const text = [...seat.querySelectorAll(".text-display")].map((each) => each.innerText).join("\\n");
  if (text + picture.alt === before || !window.simcordPreview.ready) return null;
  const chat = document.getElementById("channel-timeline").getBoundingClientRect();
  const inSight = (part) => {
    const box = part.getBoundingClientRect();
    return box.height > 0 && box.left >= 0 && box.right <= innerWidth
      && box.top >= Math.max(chat.top, 0) && box.bottom <= Math.min(chat.bottom, innerHeight);
  };
  const parts = [picture, ...seat.querySelectorAll(".text-display, .component-button")];
  const rows = [...seat.querySelectorAll(".component-row")];
  const column = seat.querySelector(".message-components").getBoundingClientRect();
  return {
    text,
    alt: picture.alt,
    rows: rows.map((row) => [...row.children].map((button) => button.innerText)),
    out_of_sight: parts.filter((part) => !inSight(part)).map((part) => part.alt ?? part.innerText),
    full_width: picture.getBoundingClientRect().width >= column.width - 1,
    spare: Math.floor(column.top - chat.top),
    private_messages: private_.length,
  };
}"""

# The page scrolls to a picture that has just loaded in a resize observer. Ours runs after it and before the
# frame is painted, so it measures only what a visitor can see.
_MEASURE_AS_PAINTED = f"""async (before) => {{
  const inNextFrame = () => new Promise((resolve) => {{
    const frame = new ResizeObserver(() => {{
      frame.disconnect();
      resolve(({_MEASURE})(before));
    }});
    requestAnimationFrame(() => frame.observe(document.body));
  }});
  for (;;) {{
    const measured = await inNextFrame();
    if (measured) return measured;
  }}
}}"""

# In one go too, since the page drops a button that it redraws. It waits while the button is out of reach.
_TAP = """(label) => {
  const seat = [...document.querySelectorAll("article:has(.message-ephemeral-note):not([hidden])")].at(-1);
  const button = [...(seat?.querySelectorAll("button") ?? [])].find((each) => each.innerText === label);
  if (!button || button.disabled || !window.simcordPreview.ready) return false;
  const box = button.getBoundingClientRect();
  const touched = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  if (!button.contains(touched)) return false;
  button.click();
  return true;
}"""


@dataclass(frozen=True)
class Sight:
    text: str
    alt: str
    rows: list[list[str]]  # of buttons
    out_of_sight: list[str]
    full_width: bool
    spare: int  # pixels above the seat
    private_messages: int


async def _practise(guild):
    await guild.visitor.slash(guild.channel, "practice")


@asynccontextmanager
async def visit(folder, size=PHONE, *, prepare=None, shuffler=None, scale=1, delays=QUICK):
    """The page, once the first seat is on it, and the preview behind it.

    `prepare` gets the simulated server with no table in it, before the page opens.
    """
    find_chromium()
    shuffler = shuffler or Shuffler()
    make_bot = partial(StudBot, folder, delays=delays, rng=shuffler, shuffle=shuffler.next_deck)
    async with open_preview(make_bot, random.Random(1)) as preview, browser_page(size, scale=scale) as page:
        preview.guild.regulars.count = 0
        await (prepare or _practise)(preview.guild)
        script_errors = []
        page.on("pageerror", lambda error: script_errors.append(error))
        await page.add_init_script(_POLL_QUICKLY)
        await page.goto(preview.url)
        await look(page)
        yield page, preview
        assert script_errors == []


async def look(page, before=None):
    """Given what was seen before, it waits for the seat to change."""
    async with asyncio.timeout(PATIENCE_MS / 1000):
        return Sight(**await page.evaluate(_MEASURE_AS_PAINTED, before and before.text + before.alt))


async def tap(page, label):
    """With a finger, which unlike Playwright's `click` does not scroll to the button first."""
    await page.wait_for_function(_TAP, arg=label)


async def send(page, text):
    composer = page.locator("#channel-composer-input")
    await composer.fill(text)
    await composer.press("Enter")


async def command(page, text):
    """Sends it, and waits until it has been taken."""
    await send(page, text)
    await page.wait_for_function("() => !document.getElementById('channel-composer-input').value")
