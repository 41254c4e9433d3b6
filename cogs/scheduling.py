"""Reading when an event starts, and asking where that is ambiguous."""

from collections.abc import Awaitable, Callable
from functools import partial

from discord.app_commands import Range

from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.tournament.schedule import Schedule
from bot.ui.interactions.reply import Reply
from bot.ui.screens.lobby import start_line
from bot.ui.text import times
from bot.ui.text.markup import escape, is_blank, lines, one_line, small
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog

EventName = Range[str, 1, 60]
StartTime = Range[str, 1, times.LONGEST_TIME]


def cleaned_name(name: str | None) -> str:
    return "" if is_blank(name or "") else one_line(name or "")


async def schedule(
    cog: Cog, reply: Reply, starts: str, weekly: bool, create: Callable[[Reply, Schedule], Awaitable[str]]
) -> None:
    zone, clock = (await cog.policy(reply)).timezone, cog.registry.services.clock
    with cog.limited(reply, Activity.SCHEDULING):
        moments = await cog.workers.when_spare(times.start_times, starts, zone, clock.now())

    async def create_at(moment: int, answer: Reply) -> str:
        if moment <= clock.now():
            raise Refusal(DiscordReason.TIME_PAST, when=f"<t:{moment}:F>")
        chosen, words = Schedule.of(moment, zone, weekly=weekly), answer.words
        reading = words("time-read-as", time=times.wall_time(words, moment, zone), zone=escape(zone))
        return lines(await create(answer, chosen), start_line(words, chosen), small(reading))

    if len(moments) == 1:
        return await reply.send(await create_at(moments[0], reply))
    answers = {times.wall_time(reply.words, moment, zone): partial(create_at, moment) for moment in moments}
    return await cog.bot.confirmations.offer(reply, reply.words("ask-which-time", zone=escape(zone)), answers)
