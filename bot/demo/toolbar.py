"""What the page's toolbar does: the clock, a restart, the reader's language, and how many members play."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from babel import Locale

from bot.console.wording import WORDS
from bot.demo.simulated_guild import SimulatedGuild
from bot.storage import guilds
from bot.ui.text.words import ENGLISH, LANGUAGES

_SECONDS = {"minute": 60, "ten-minutes": 600, "hour": 3600, "day": 86400, "week": 7 * 86400}
SKIPS = (*_SECONDS, "event", "month")
# Discord's locale for each of the bot's languages.
_LOCALES = {code: "en-US" if code == ENGLISH else code for code in LANGUAGES}
# The bot looks at the calendar a few seconds after the hour.
_PAST_MIDNIGHT = 60


class Toolbar:
    def __init__(self, guild: SimulatedGuild) -> None:
        self._guild = guild

    def shown_to(self, viewer_id: int) -> dict[str, Any]:
        guild, counts = self._guild, range(len(self._guild.regulars.members) + 1)
        return {
            "skipped": guild.clock.skipped,
            "skips": [(each, WORDS(f"demo-skip-{each}")) for each in SKIPS],
            "language": guild.locales.get(viewer_id, _LOCALES[ENGLISH]),
            "languages": [(locale, _name_of(code)) for code, locale in _LOCALES.items()],
            "count": guild.regulars.count,
            "counts": [
                (None, WORDS("demo-count-usual")),
                *((each, WORDS("demo-count", count=each)) for each in counts),
            ],
        }

    async def use(self, viewer_id: int, asked: Mapping[str, Any]) -> str:
        """Returns why nothing was done, or else an empty string."""
        guild = self._guild
        match asked:
            case {"skip": step} if step in SKIPS:
                if (moment := await self._end_of(step)) is None:
                    return WORDS("demo-no-event")
                await guild.clock.skip_to(moment, guild.env)
            case {"restart": True}:
                await guild.restart_bot()
            case {"language": locale} if locale in _LOCALES.values():
                guild.locales[viewer_id] = locale
            case {"count": None | int() as count} if 0 <= (count or 0) <= len(guild.regulars.members):
                guild.regulars.count = count
            case _:
                return WORDS("demo-no-such-control")
        return ""

    async def _end_of(self, step: str) -> float | None:
        registry, guild_id, now = self._guild.bot.registry, self._guild.handle.id, self._guild.clock.now()
        if step == "event":
            coming = (each.view for each in registry.events_in(guild_id))
            schedules = (
                each.event.terms.schedule for each in coming if not (each.is_running or each.is_over)
            )
            return min((each.starts_at for each in schedules if each and each.starts_at > now), default=None)
        if step == "month":
            zone = ZoneInfo((await guilds.policy(registry.db.lookups, guild_id)).timezone)
            today = datetime.fromtimestamp(now, zone)
            first = datetime(today.year, today.month, 1, tzinfo=zone)
            return (first + timedelta(days=31)).replace(day=1).timestamp() + _PAST_MIDNIGHT
        return now + _SECONDS[step]


def _name_of(language: str) -> str:
    return (Locale.parse(language).display_name or language).capitalize()
