"""Reading when an event starts: shown while it is typed, and asked about where it is in doubt."""

from collections.abc import Awaitable, Callable
from functools import partial

import discord
from discord.app_commands import Choice, Range, Transform, Transformer

from bot.client import StudBot
from bot.event.schedule import Schedule
from bot.poker.refusal import Refusal
from bot.sessions.limits import Activity
from bot.storage import guilds
from bot.ui.interactions.questions import Answer, Question
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import words_for
from bot.ui.screens.events.lobby import start_line
from bot.ui.screens.events.start_times import reading_line, start_choices, start_question
from bot.ui.text import times
from bot.ui.text.markup import is_blank, lines, one_line, small
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog


class _StartTimes(Transformer[StudBot]):
    @property
    def min_value(self) -> int:
        return 1

    @property
    def max_value(self) -> int:
        return times.LONGEST_TIME

    async def transform(self, interaction: discord.Interaction[StudBot], value: str, /) -> str:
        return value

    async def autocomplete(
        self, interaction: discord.Interaction[StudBot], value: int | float | str, /
    ) -> list[Choice[int | float | str]]:
        registry, words = interaction.client.registry, words_for(interaction)
        zone = (await guilds.policy(registry.db.lookups, interaction.guild_id or 0)).timezone
        found = start_choices(words, str(value), zone, registry.clock.now())
        return [Choice(name=each.label, value=each.value) for each in found]


EventName = Range[str, 1, 60]
StartTime = Transform[str, _StartTimes]


def cleaned_name(name: str | None) -> str:
    return "" if is_blank(name or "") else one_line(name or "")


async def schedule(
    cog: Cog,
    reply: Reply,
    starts: str,
    weekly: bool,
    create: Callable[[Reply, Schedule], Awaitable[str]],
    present: Schedule | None = None,
) -> Answer:
    """Reads a start and passes it to `create`. What `starts` does not name of the `present` one stays."""
    server_zone, clock = (await cog.policy(reply)).timezone, cog.registry.clock
    zone = present.zone if present else server_zone
    with cog.limited(reply, Activity.SCHEDULING):
        reading = times.read_start(starts, zone, clock.now(), present.starts_at if present else None)

    async def create_at(start: times.Start, answer: Reply) -> str:
        if start.at <= clock.now():
            raise Refusal(DiscordReason.TIME_PAST, when=f"<t:{start.at}:F>")
        follows = start.on_server_clock and (present is None or present.on_server_clock)
        chosen = Schedule.of(start.at, start.zone, weekly=weekly or start.weekly, on_server_clock=follows)
        done, words = await create(answer, chosen), answer.words
        return lines(done, start_line(words, chosen), small(reading_line(words, chosen, server_zone)))

    if reading.doubt is None:
        return await create_at(reading.starts[0], reply)
    answers = {
        times.moment_label(reply.words, each.at, each.zone): partial(create_at, each)
        for each in reading.starts
    }
    return Question(start_question(reply.words, starts, reading), answers)
