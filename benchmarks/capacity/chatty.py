"""A full table that talks between actions, so that its panel and seats keep moving down the chat."""

import asyncio
import time
from dataclasses import dataclass

from benchmarks.capacity.figures import Spread
from benchmarks.capacity.setup import seated_stage
from bot.poker.rules import MAX_PLAYERS
from loopback.discord.limits import SHARED_FOLLOW_UPS

_SECONDS_BETWEEN_ACTIONS = 1.2


@dataclass(frozen=True)
class Chatty:
    prompt: Spread
    from_the_panel: int  # actions whose player's seat did not offer the turn
    follow_ups: int
    refused: int
    lost_turns: int
    most_seats: int  # that one player has at the end


async def chatty_table(seconds: float) -> Chatty:
    async with seated_stage(1, MAX_PLAYERS) as stage:
        discord, (table,) = stage.bot.discord, stage.tables
        discord.limits.shared_follow_ups = SHARED_FOLLOW_UPS
        await stage.start()
        await stage.warm_up(seconds=1)
        ends_at = time.monotonic() + seconds
        while time.monotonic() < ends_at:
            discord.chat(table.channel)
            table.move()
            await asyncio.sleep(_SECONDS_BETWEEN_ACTIONS)
        follow_ups = [call.status for call in discord.calls if call.route == "follow_up"]
        return Chatty(
            Spread.of(table.prompt_waits.spans),
            from_the_panel=sum(
                bool(each.clicked and not each.clicked.only_for) for each in discord.interactions.values()
            ),
            follow_ups=len(follow_ups),
            refused=follow_ups.count(429),
            lost_turns=len(table.lost_turns),
            most_seats=max(len(table.private(player)) for player in table.players),
        )
