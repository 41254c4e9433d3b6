"""What each of Discord's errors means."""

import asyncio
import logging
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import aiohttp
import discord

from bot.discord_internals import Limited
from bot.ui.delivery.transport import Cause, DeliveryError

log = logging.getLogger(__name__)

# Left to itself, discord.py can spend 25 s on retries, or hang for 300 s.
REQUEST_SECONDS = 10.0

_ALREADY_ACKNOWLEDGED = 40060
_CAUSES = {
    **dict.fromkeys((10003, 10004), Cause.CHANNEL_GONE),
    10008: Cause.MESSAGE_GONE,
    **dict.fromkeys((10015, 10062, 50027), Cause.TOKEN_EXPIRED),
    **dict.fromkeys((30046, 50005, 50083), Cause.MESSAGE_FROZEN),
    40003: Cause.OUTAGE,  # opening DMs too fast
    **dict.fromkeys((50007, 50278), Cause.DMS_CLOSED),
    20026: Cause.DMS_BARRED,
    400001: Cause.UPLOADS_BARRED,
    50035: Cause.INVALID,
    # No access, no permission, a locked thread, too many threads, and AutoMod.
    **dict.fromkeys((50001, 50013, 160005, 160006, 200000), Cause.REFUSED),
}
_FIELD_PATH = re.compile(r"^In (\S+):", re.MULTILINE)


@asynccontextmanager
async def calling_discord(what: str, seconds: float | None = None) -> AsyncIterator[None]:
    """Bounds a call, and turns each way that it can fail into `DeliveryError`. `what` is for the log."""
    try:
        async with asyncio.timeout(seconds or REQUEST_SECONDS):
            yield
    except TimeoutError:
        raise DeliveryError(Cause.NO_ANSWER) from None
    except discord.RateLimited as error:
        seconds, scope = error.retry_after, error.scope if isinstance(error, Limited) else "target"
        raise DeliveryError(Cause.RATE_LIMITED, f"for {seconds:g} s", seconds, scope) from None
    except discord.HTTPException as error:
        # That code means that discord.py retried an answer whose first attempt had taken effect.
        if error.code != _ALREADY_ACKNOWLEDGED:
            raise _translated(what, error) from None
    except (aiohttp.ClientError, OSError) as error:
        # Not the error's own text, which can hold a URL with an interaction's token.
        raise DeliveryError(Cause.OUTAGE, f"({type(error).__name__})") from None


def _translated(what: str, error: discord.HTTPException) -> DeliveryError:
    # The lines after the first name the wrong fields, but can quote their values, cards included.
    reason = error.text.partition("\n")[0][:100] if error.code else ""
    paths = ", ".join(_FIELD_PATH.findall(error.text))
    detail = f"({error.status}, code {error.code}) {reason}{f' at {paths}' if paths else ''}".strip()
    cause = _CAUSES.get(error.code)
    if cause is None and (error.status >= 500 or error.status == 429):
        return DeliveryError(Cause.OUTAGE, detail)
    if cause in (None, Cause.INVALID):
        log.warning("Discord rejected %s %s. Please report this.", what, detail)
    return DeliveryError(cause or Cause.REFUSED, detail)
