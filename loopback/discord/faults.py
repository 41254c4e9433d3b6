"""Ways to make Discord misbehave."""

import asyncio
import math
from collections.abc import Collection
from dataclasses import dataclass, field
from enum import Enum, auto

from loopback.discord.models import Call, Channel, Json


class Mishap(Enum):
    RATE_LIMIT = auto()
    GLOBAL_RATE_LIMIT = auto()
    CLOUDFLARE_RATE_LIMIT = auto()
    ERROR_500 = auto()
    ERROR_502_AFTER_EFFECT = auto()
    ERROR_503 = auto()
    RESET = auto()  # the connection is cut before the request takes effect
    SLOW_RESPONSE = auto()  # it takes effect at once, and is answered when the fault is lifted
    REJECT = auto()  # with the fault's own error
    HANG = auto()  # no answer and no effect
    LAND_LATE = auto()  # no answer, and it takes effect when the fault is lifted


@dataclass(eq=False)
class Fault:
    mishap: Mishap
    routes: Collection[str] = ()  # every route, if empty
    channel: Channel | None = None
    times: float = math.inf
    retry_after: float = 0.3
    error: tuple[int, Json] = (400, {})
    only_uploads: bool = False
    struck: list[Call] = field(default_factory=list)
    lifted: asyncio.Event = field(default_factory=asyncio.Event)

    def strikes(self, call: Call) -> bool:
        if self.lifted.is_set() or len(self.struck) >= self.times or (self.only_uploads and not call.files):
            return False
        if (self.routes and call.route not in self.routes) or (
            self.channel and self.channel.id != call.channel_id
        ):
            return False
        self.struck.append(call)
        return True

    def lift(self) -> None:
        self.lifted.set()
