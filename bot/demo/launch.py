"""`stud-dealer demo`. This file loads without the `demo` extra, so that it can say what is missing."""

import asyncio
import logging
from importlib.util import find_spec

from bot import program
from bot.console.wording import Failure
from bot.discord_internals import silence_voice_warnings

# simcord may be installed without its `preview` extra, which brings the others.
_NEEDED = ("simcord", "markdown_it", "linkify_it", "regex")


def demo(open_browser: bool) -> int:
    if not all(map(find_spec, _NEEDED)):
        raise Failure("demo-needs-extra", command=program.adding_extra("demo"))
    from bot.demo.run import run

    logging.basicConfig(level=logging.WARNING, format="%(levelname)s %(name)s: %(message)s")
    silence_voice_warnings()
    asyncio.run(run(open_browser=open_browser))
    return 0
