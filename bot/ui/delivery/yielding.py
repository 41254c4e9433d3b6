"""Keeps drawing from delaying the answer to a click.

The event loop has no priorities. A click needs a few of its rounds between the socket and the first answer,
and on a busy bot every round would hold several tables' drawing.
"""

import asyncio
from functools import lru_cache

ROUNDS = 9


async def yield_to_clicks() -> None:
    """Await this before a millisecond of work that can wait. Callers go on singly, and some rounds apart."""
    async with _lock_of(asyncio.get_running_loop()):
        for _ in range(ROUNDS):
            await asyncio.sleep(0)


@lru_cache(maxsize=1)
def _lock_of(_loop: asyncio.AbstractEventLoop) -> asyncio.Lock:
    """A lock serves one loop only."""
    return asyncio.Lock()
