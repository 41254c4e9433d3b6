"""A page in the Chromium on PATH, headless and kept from making connections of its own."""

import shutil
from contextlib import asynccontextmanager

import pytest
from playwright.async_api import async_playwright, expect

DESKTOP, PHONE = (1280, 900), (390, 720)
_NAMES = ("chromium", "chromium-browser", "google-chrome")
_FLAGS = (
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
)
# Only a failing test waits this long, so it can allow for a very busy machine.
PATIENCE_MS = 60_000
expect.set_options(timeout=PATIENCE_MS)


def find_chromium():
    """Its path. Without one, the calling test is skipped."""
    path = next(filter(None, map(shutil.which, _NAMES)), None)
    if path is None:
        pytest.skip("needs Chromium on PATH (on Debian: apt-get install chromium)")
    return path


@asynccontextmanager
async def browser_page(size=DESKTOP, *, scale=1):
    path = find_chromium()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=path, args=_FLAGS)
        try:
            width, height = size
            page = await browser.new_page(
                viewport={"width": width, "height": height}, device_scale_factor=scale
            )
            page.set_default_timeout(PATIENCE_MS)
            yield page
        finally:
            await browser.close()


async def until_drawn(page):
    """Waits until simcord's preview has its pictures and fonts, and no action under way."""
    await page.wait_for_function("() => window.simcordPreview?.ready")
