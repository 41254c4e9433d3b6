"""Rate limits. Only the global one is documented; the others are the figures that are commonly seen."""

import math
import time
from dataclasses import dataclass

from loopback.discord.models import Call, Guild, Json

GLOBAL_LIMIT = 50
SHARED_FOLLOW_UPS = (30, 60.0)  # for a whole server, as users report it
# Requests and seconds, for each channel or each interaction.
_PER_ROUTE = {
    "post": (5, 5),
    "edit": (5, 5),
    "delete": (5, 1),
    "edit_original": (5, 2),
    "edit_follow_up": (5, 2),
    "follow_up": (5, 2),
}


class TooManyRequests(Exception):
    def __init__(self, seconds: float, *, everywhere: bool, headers: dict[str, str] | None = None) -> None:
        self.body: Json = {
            "message": "You are being rate limited.",
            "retry_after": seconds,
            "global": everywhere,
        }
        scope = {"X-RateLimit-Global": "true", "X-RateLimit-Scope": "global"} if everywhere else {}
        self.headers = {"Retry-After": str(math.ceil(seconds)), "X-RateLimit-Scope": "user"} | scope
        self.headers |= headers or {}


@dataclass(slots=True)
class Window:
    limit: int
    seconds: float
    used: int = 0
    ends_at: float = 0

    def admits(self, now: float) -> bool:
        if now >= self.ends_at:
            self.used, self.ends_at = 0, now + self.seconds
        self.used += 1
        return self.used <= self.limit


class Limits:
    def __init__(self) -> None:
        self.enforced = True
        self.shared_follow_ups: tuple[int, float] | None = None  # requests and seconds
        self._global = Window(GLOBAL_LIMIT, 1)
        self._windows: dict[tuple[str, str], Window] = {}

    def spend(self, call: Call, guild: Guild | None = None) -> dict[str, str]:
        """The headers for the response."""
        now = time.monotonic()
        if self.enforced and call.by_bot_token and not self._global.admits(now):
            raise TooManyRequests(self._global.ends_at - now, everywhere=True)
        if self.shared_follow_ups and guild and call.route == "follow_up":
            shared = self._windows.setdefault(("shared", str(guild.id)), Window(*self.shared_follow_ups))
            if not shared.admits(now):
                raise TooManyRequests(
                    shared.ends_at - now, everywhere=False, headers={"X-RateLimit-Scope": "shared"}
                )
        major = call.params.get("channel_id") or call.params.get("webhook_token", "")
        usual = _PER_ROUTE.get(call.route) if self.enforced else None
        window = self._windows.setdefault((call.route, major), Window(*usual or (10_000, 1)))
        admitted = window.admits(now)
        headers = {
            "X-RateLimit-Bucket": call.route,
            "X-RateLimit-Limit": str(window.limit),
            "X-RateLimit-Remaining": str(max(window.limit - window.used, 0)),
            "X-RateLimit-Reset": f"{time.time() + window.ends_at - now:.3f}",
            "X-RateLimit-Reset-After": f"{window.ends_at - now + 0.001:.3f}",
        }
        if not admitted:
            raise TooManyRequests(window.ends_at - now, everywhere=False, headers=headers)
        return headers
