"""Asks those who played in a weekly event's last games to the next, once."""

from bot.event.schedule import REMINDER_SECONDS
from bot.event.series import ASKING_SECONDS, MOST_ASKED
from bot.sessions.background import Job
from bot.sessions.feed import EventView
from bot.storage import deliveries, ping_budget, players
from bot.storage.connection import Connection
from bot.storage.records import attendance
from bot.tournament.views import TournamentView
from bot.ui.delivery.events.output import EventOutput
from bot.ui.delivery.fallbacks import announce
from bot.ui.delivery.transport import Priority, nonce_for
from bot.ui.screens.events.series import asking_message


class SeriesAsking:
    def __init__(self, out: EventOutput) -> None:
        self._out = out
        self._asking = Job(out.background, self._ask)
        self._unsent: list[int] = []  # users, whose ping is counted already
        self._counted_at = 0.0

    def update(self) -> None:
        left = self._seconds_to_the_start(self._out.feed.view)
        if left > REMINDER_SECONDS:
            self._asking.trigger_in(max(left - ASKING_SECONDS + 1, 0))

    def stop(self) -> None:
        self._asking.stop()

    def _seconds_to_the_start(self, view: EventView) -> float:
        """The time until the start, or 0 if there is no asking to do.

        Nobody is asked in a private thread, where a mention would let back in whoever was removed.
        """
        event, record = view.event, self._out.record
        if record.asked or not (record.message_id and event.terms.series.games and event.terms.schedule):
            return 0
        usable = _takes_sign_ups(view) and not (event.place.private or event.channel_lost)
        return event.terms.schedule.starts_at - self._out.background.clock.now() if usable else 0

    async def _ask(self) -> None:
        out = self._out
        if REMINDER_SECONDS < self._seconds_to_the_start(out.feed.view) <= ASKING_SECONDS:
            await self._count(await self._whom(out.feed.view))
        view, place = out.feed.view, out.feed.view.event.place
        if self._unsent:
            message, nonce = asking_message(out.words, view, self._unsent), nonce_for("asking", view.event.id)
            if not (
                _takes_sign_ups(view)
                and await announce(out.transport, place.channel_id, message, nonce, Priority.TABLE)
            ):
                await out.db.transaction(
                    lambda db: ping_budget.give_back(db, place.guild_id, self._unsent, self._counted_at)
                )
            self._unsent = []

    async def _whom(self, view: EventView) -> list[int]:
        """The users to ask, those of the latest game first."""
        db, place = self._out.db.lookups, view.event.place
        played = await attendance.players_of(db, place.guild_id, view.event.terms.series.games)
        missing = [each for each in played if each not in view.player_ids]
        members = await players.by_id(db, place.guild_id, missing) if missing else {}
        willing = [members[each] for each in missing if members[each].wants_weekly_pings]
        user_ids = [each.user_id for each in willing if each.user_id and not each.banned][:MOST_ASKED]
        return [each for each in user_ids if await self._out.transport.can_play_in(place, each)]

    async def _count(self, user_ids: list[int]) -> None:
        """Saves that they are asked before they are, so that no restart asks twice."""
        out, event, now = self._out, self._out.feed.view.event, self._out.background.clock.now()

        async def count(db: Connection) -> list[int]:
            await deliveries.save_lobby(db, event.id, out.record.model_copy(update={"asked": True}))
            return await ping_budget.spend(db, event.place.guild_id, user_ids, now)

        self._unsent, self._counted_at = await out.db.transaction(count), now
        out.record.asked = True


def _takes_sign_ups(view: EventView) -> bool:
    is_full = isinstance(view, TournamentView) and not view.tournament.free_seats
    return not (view.is_running or view.is_over or is_full)
