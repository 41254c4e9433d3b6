"""simcord's web server, answering with the table as it is now, and with our additions to its page."""

import json
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any

from aiohttp import web
from simcord.preview import Preview
from simcord.preview._server import PreviewServer

from bot.console.wording import WORDS

_PAGE = Path(__file__).with_name("page")
_WORDS = (
    "dismiss",
    "dms",
    "controls",
    "language",
    "count-label",
    "restart",
    "restarted",
    "working",
    "failed",
)
# The bot's time, for all of our scripts.
_DEMO_NOW = "const demoNow = () => Date.now() + 1000 * (state.snapshot?.demoToolbar?.skipped ?? 0);"


def _addition_to(path: str) -> str:
    if path == "/preview.css":
        return (_PAGE / "style.css").read_text(encoding="utf-8")
    if path != "/app.js":
        return ""
    # Each script gets a block of its own, so that no name clashes with another's or with simcord's.
    # They are part of simcord's module, and so can use and wrap what it declares.
    scripts = (f"{{\n{file.read_text(encoding='utf-8')}}}\n" for file in sorted(_PAGE.glob("*.js")))
    words = {key: WORDS(f"demo-{key}") for key in _WORDS}
    return f"const WORDS = {json.dumps(words)};\n{_DEMO_NOW}\n{''.join(scripts)}"


class PageServer(PreviewServer):
    def __init__(self, preview: Preview, catch_up: Callable[[], Awaitable[None]]) -> None:
        super().__init__(preview)
        self._catch_up = catch_up

    async def _pages(self, request: web.Request) -> Any:
        """A page opens."""
        if self._authorized(request):
            await self._catch_up()
        return await super()._pages(request)

    async def _state(self, request: web.Request) -> Any:
        """An open page asks this twice a second."""
        if self._authorized(request):
            await self._catch_up()
        return await super()._state(request)

    async def _static(self, request: web.Request) -> Any:
        response = await super()._static(request)
        if addition := _addition_to(request.path):
            response.text += f"\n{addition}"
        return response
