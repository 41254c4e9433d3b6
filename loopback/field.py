"""The players of one tournament, who find their tables and turns by what Discord shows them."""

import asyncio
import re
import time

from loopback.discord.models import Channel, Guild, Message, User
from loopback.discord.server import StandIn
from loopback.table import Table
from loopback.waiting import until

_RETRY_SECONDS = 2


class Field:
    def __init__(self, discord: StandIn, guild: Guild, players: int) -> None:
        self.discord, self.channel = discord, discord.add_channel(guild)
        self._lobby = Table(discord, self.channel, players)
        self.players = self._lobby.players
        self._tapped: dict[str, float] = {}

    @property
    def threads(self) -> list[Channel]:
        return [each for each in self.discord.channels.values() if each.parent is self.channel]

    async def register(self, **options: str | int) -> None:
        admin = self.discord.add_user(admin=True)
        await self._lobby.say(admin, "tournament create", seats=len(self.players), **options)
        for start in range(0, len(self.players), 10):
            await asyncio.gather(
                *(self._lobby.say(each, "tournament join") for each in self.players[start : start + 10])
            )
        await until(lambda: self.said("has begun"), "the start")

    def said(self, words: str) -> list[Message]:
        places = (self.channel, *self.threads)
        return [message for place in places for message in place.seen_by() if words in message.text]

    def prizes_shown(self) -> list[int]:
        """Those in the result of a tournament that was played out."""
        (result,) = self.said("Played to the last chip")
        return [int(each.replace(",", "")) for each in re.findall(r"· \*\*([\d,]+)\*\*", result.text)]

    def turns(self) -> list[tuple[User, Message]]:
        """The newest panel of each table that is waiting for someone."""
        found = []
        for place in (self.channel, *self.threads):
            panels = [each for each in place.seen_by() if re.match(r"### .*Hand #", each.text)]
            if panels and (actor := re.search(r"(Player\d+) to act", panels[-1].text)):
                found.append((self._lobby.player(actor[1]), panels[-1]))
        return found

    def shove(self) -> None:
        """Everyone on turn bets the most, or calls. A tap that seems lost is made again."""
        for player, panel in self.turns():
            offered = [
                each
                for each in panel.buttons.values()
                if each.startswith("stud:act:") and ":fold:" not in each
            ]
            control = offered[-1].replace(":act:", ":sure:") if offered else ""
            if control and time.monotonic() - self._tapped.get(control, 0) > _RETRY_SECONDS:
                self._tapped[control] = time.monotonic()
                self.discord.click(player, panel, control)

    async def play_until(self, words: str, count: int = 1, seconds: float = 120) -> None:
        def reached() -> bool:
            self.shove()
            return sum(each.text.count(words) for each in self.said(words)) >= count

        await until(reached, f"{count} times {words!r}", seconds)
