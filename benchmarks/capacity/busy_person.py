"""How much one person, at every limit at once, slows the tables of other servers."""

import asyncio
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import cycle

from benchmarks import records
from benchmarks.capacity.figures import Figures, watch
from benchmarks.capacity.setup import Stage, seated_stage
from bot.sessions.limits import PRACTICE_FOR_A_PERSON, TABLES_FOR_A_PERSON
from bot.storage import players
from bot.storage.connection import Connection
from bot.storage.database import Database
from bot.storage.records import hands
from bot.ui.controls.records import DownloadHands
from bot.ui.interactions.downloads import HANDS_IN_A_DOWNLOAD
from bot.ui.interactions.router import FLOOD_LIMIT, FLOOD_SECONDS
from loopback.discord.models import Channel
from loopback.discord.server import StandIn
from loopback.waiting import until

# By these, the bot's messages show that the work was done and not refused.
_SIGNS = {
    "downloads": ".phh",
    "hints": "💡",
    "live trials": "Tried for real",
    "refusals at a limit": "The limit is",
}


@dataclass(frozen=True)
class Disturbance:
    quiet: Figures
    busy: Figures
    done: Counter[str]


class BusyPerson:
    """An admin of a server of their own, with enough hands behind them to fill a download."""

    def __init__(self, discord: StandIn) -> None:
        self._discord, self._guild, self._user = discord, discord.add_guild(), discord.add_user(admin=True)
        self._lobby, *self._channels = (
            discord.add_channel(self._guild) for _ in range(TABLES_FOR_A_PERSON + 1)
        )

    async def save_history(self, db: Connection) -> None:
        guild_id = self._guild.id
        for user_id in (self._user.id, *range(2, records.MEMBERS + 1)):
            await players.enrol(db, players.DiscordUser(guild_id, user_id, f"Player {user_id}"))
        for _, hand in zip(range(HANDS_IN_A_DOWNLOAD), records.finished_hands(), strict=False):
            await hands.save(db, guild_id, hand, records.START + hand.number)

    async def keep_busy(self) -> None:
        """As fast as the limit on clicks and commands allows."""
        command = partial(self._discord.command, self._user)
        practice, cash = self._channels[:PRACTICE_FOR_A_PERSON], self._channels[PRACTICE_FOR_A_PERSON:]
        listing = command(self._lobby, "history")
        page = await until(lambda: listing.original if listing.text else None, "the list of hands")
        for channel in practice:
            command(channel, "practice", opponents=7, level="hard")
        for channel in cash[1:]:
            command(channel, "join")
        deeds: list[Callable[[], object]] = [
            partial(self._discord.click, self._user, page, DownloadHands(0).custom_id),
            partial(command, cash[0], "join"),
            *(partial(command, self._lobby, name) for name in ("stats", "leaderboard", "dealer check")),
            partial(command, cash[0], "leave"),
            *(partial(self._practise, channel) for channel in practice * 2),
        ]
        for deed in cycle(deeds):
            await asyncio.sleep(FLOOD_SECONDS / FLOOD_LIMIT)
            deed()

    def _practise(self, channel: Channel) -> None:
        """Asks for a hint whenever there is one, and so holds the turn. Otherwise asks for the cards."""
        seat = next((each for each in reversed(channel.messages.values()) if each.only_for), None)
        if seat and "Hint" in seat.buttons:
            self._discord.click(self._user, seat, seat.buttons["Hint"])
        else:
            self._discord.command(self._user, channel, "cards")

    def done(self, figures: Figures) -> Counter[str]:
        own = {channel.id for channel in (self._lobby, *self._channels)}
        sent = [f"{call.files} {call.body}" for call in figures.calls if call.channel_id in own]
        return Counter({name: sum(sign in each for each in sent) for name, sign in _SIGNS.items()})


async def _with_history(stage: Stage) -> BusyPerson:
    person, db = BusyPerson(stage.bot.discord), await Database.open(stage.bot.database)
    try:
        await db.transaction(person.save_history)
    finally:
        await db.close()
    return person


async def disturbance(tables: int, seconds: float) -> Disturbance:
    async with seated_stage(tables) as stage:
        person = await _with_history(stage)
        await stage.start()
        with stage.playing():
            await stage.warm_up()
            quiet = await watch(stage.bot, stage.tables, seconds)
            async with asyncio.TaskGroup() as group:
                working = group.create_task(person.keep_busy())
                busy = await watch(stage.bot, stage.tables, seconds)
                working.cancel()
        return Disturbance(quiet, busy, person.done(busy))
