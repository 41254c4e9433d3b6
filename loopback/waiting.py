"""Waiting for something to become true, since a fixed sleep is wrong on a loaded machine."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from typing import TypeVar

T = TypeVar("T")

PATIENCE_SECONDS = 60


async def eventually(
    condition: Callable[[], Awaitable[T | None]], what: object, seconds: float = PATIENCE_SECONDS
) -> T:
    deadline = time.monotonic() + seconds
    while not (found := await condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"waited {seconds:g} s in vain for {what}")
        await asyncio.sleep(0.02)
    return found


async def until(condition: Callable[[], T | None], what: str = "", seconds: float = PATIENCE_SECONDS) -> T:
    async def look() -> T | None:
        return condition()

    return await eventually(look, what or condition, seconds)
