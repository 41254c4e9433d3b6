"""Closing a season, by hand or by the month."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime, timedelta
from typing import TypeVar
from zoneinfo import ZoneInfo

from babel.dates import get_month_names

from bot.poker.refusal import Reason, Refusal
from bot.sessions import wallets
from bot.sessions.background import Background, Job, for_each
from bot.sessions.events.tournament_session import TournamentSession
from bot.sessions.protocols import Members
from bot.sessions.reasons import ServerReason
from bot.sessions.table.session import TableSession, change_together
from bot.sessions.wallets import Reset
from bot.storage import admin_log, guilds
from bot.storage.admin_log import AdminAction, Note
from bot.storage.connection import Connection
from bot.storage.database import Work
from bot.storage.guilds import Policy
from bot.storage.league import seasons
from bot.storage.league.seasons import Season
from bot.table.requests import CutStack

_QUARTER_HOUR = 900  # every zone's midnight falls on one
_LANGUAGES = ("en", "no", "nl")


class LeagueReason(Reason):
    SEASON_IS_CLOSED = "season-is-closed"
    NOT_IN_THAT_SEASON = "not-in-that-season"
    RULES_CHANGED = "rules-changed"


@dataclass(frozen=True, slots=True)
class Closing:
    """What closing a season does."""

    season: Season
    reset: Reset | None
    tournaments: int  # that are running, and count in it


Closed = TypeVar("Closed", bound=Closing | None)


def month_of(policy: Policy, now: float) -> str:
    return datetime.fromtimestamp(now, ZoneInfo(policy.timezone)).strftime("%Y-%m")


def closes_at(policy: Policy) -> int | None:
    """When the season closes by its date, or None for one that is closed by hand."""
    if not policy.season_month:
        return None
    first = datetime.strptime(policy.season_month, "%Y-%m").replace(tzinfo=ZoneInfo(policy.timezone))
    return int((first + timedelta(days=31)).replace(day=1).timestamp())


def ends_season(before: Policy, after: Policy, now: float) -> bool:
    """Whether a change ends the season at once, as a zone in which its month is already over does."""
    was_due, due = closes_at(before), closes_at(after)
    return bool(was_due and due and due <= now < was_due)


def name_without_month(name: str, season_month: str) -> str:
    """What the next month's season inherits: "Poker, January 2027" gives "Poker"."""
    year, month = season_month.split("-")
    dated = "|".join((year, *(get_month_names(locale=each)[int(month)] for each in _LANGUAGES)))
    rest = " ".join(re.sub(rf"(?i)\b({dated})\b", "", name).split()).strip(" ,:-–·")
    return name if rest == name else rest[:1].upper() + rest[1:]


async def closing(db: Connection, guild_id: int) -> Closing:
    season = await seasons.find(db, guild_id)
    policy = season.policy
    reset = await wallets.plan_reset(db, guild_id, policy.starting_grant) if policy.reset_wallets else None
    return Closing(season, reset, await seasons.running_tournaments(db, guild_id, season.number))


async def _close(db: Connection, guild_id: int, now: float, *, due: int | None = None) -> Closing:
    done = await closing(db, guild_id)
    policy = done.season.policy
    await seasons.close(db, guild_id, done.season, due or int(now), by_date=due is not None)
    month = policy.season_month
    if month and done.season.name:
        await seasons.rename(
            db, guild_id, done.season.number + 1, name_without_month(done.season.name, month)
        )
    # A zone that was moved westwards may still be in the month before.
    following = {"season_month": month and max(month, month_of(policy, now)), "deleted_league_ids": ()}
    await guilds.save_policy(db, guild_id, policy.model_copy(update=following))
    if done.reset:
        await wallets.reset(db, guild_id, done.reset, done.season.number, now)
    return done


def _stack_cuts(sessions: Sequence[TableSession], plan: Reset) -> list[tuple[TableSession, CutStack]]:
    """The cuts that a reset asks of these cash tables."""
    due, cuts = Counter(plan.stack_cuts), []
    for session in sessions:
        for seat in session.view.seats + session.view.waiting:
            if chips := min(due[seat.player.id], seat.stack):
                cuts.append((session, CutStack(seat.player.id, chips)))
                due[seat.player.id] -= chips
    return cuts


class Seasons:
    def __init__(
        self, registry: Members, background: Background, servers: Callable[[], set[int] | None], podiums: Job
    ) -> None:
        """Makes the job that closes seasons.

        `servers` gives those that the bot is in, or None while that is not known.
        """
        self._registry, self._servers, self._podiums = registry, servers, podiums
        self.checking = Job(background, self._check)

    async def close(self, asked: Closing, admin_action: AdminAction, *, zone: str | None = None) -> Closing:
        """Closes the season, or refuses if it would not treat the wallets as the question said.

        The server moves to `zone` too.
        """
        guild_id, now = admin_action.actor.guild_id, self._registry.clock.now()

        async def save(db: Connection) -> Closing:
            if zone:
                policy = await guilds.policy(db, guild_id)
                await guilds.save_policy(db, guild_id, policy.model_copy(update={"timezone": zone}))
            done = await _close(db, guild_id, now)
            if done.season.number != asked.season.number:
                raise Refusal(LeagueReason.RULES_CHANGED)
            if (done.reset and done.reset.grant) != (asked.reset and asked.reset.grant):
                raise Refusal(LeagueReason.RULES_CHANGED)
            await admin_log.write(db, admin_action, now)
            return done

        async with self._registry.guild_lock(guild_id):
            done = await self._commit(guild_id, save)
        self._podiums.trigger()
        return done

    async def post_podium_again(self, guild_id: int, number: int) -> int:
        """Tries once more to post a podium that was refused, and returns its channel's id."""
        db = self._registry.db
        if not (channel_id := (await guilds.policy(db.lookups, guild_id)).podium_channel_id):
            raise Refusal(LeagueReason.RULES_CHANGED)
        if not await db.transaction(lambda writer: seasons.announce_again(writer, guild_id, number)):
            raise Refusal(ServerReason.ALREADY_DONE)
        self._podiums.trigger()
        return channel_id

    async def _close_if_due(self, guild_id: int) -> None:
        now = self._registry.clock.now()

        async def due(db: Connection) -> int | None:
            moment = closes_at(await guilds.policy(db, guild_id))
            return moment if moment and moment <= now else None

        async def save(db: Connection) -> Closing | None:
            if moment := await due(db):
                done = await _close(db, guild_id, now, due=moment)
                grant = {"grant": done.reset.grant} if done.reset else {}
                await admin_log.note(
                    db, guild_id, Note.SEASON_CLOSED, now, season=done.season.number, **grant
                )
                return done
            return None

        if await due(self._registry.db.lookups):
            async with self._registry.guild_lock(guild_id):
                await self._commit(guild_id, save)
            self._podiums.trigger()

    async def _commit(self, guild_id: int, save: Work[Closed]) -> Closed:
        """Saves a closing with the cuts of its reset, so that no crash or cash-out can come between them."""
        cash = [each for each in self._registry.sessions(guild_id) if each.view.format.traits.real_chips]

        async def save_with_cuts(db: Connection) -> tuple[Closed, list[tuple[TableSession, CutStack]]]:
            done = await save(db)
            reset = done.reset if isinstance(done, Closing) else None
            return done, _stack_cuts(cash, reset) if reset else []

        done = await change_together(self._registry.db, cash, save_with_cuts)
        for event in self._registry.events_in(guild_id):
            if isinstance(event, TournamentSession):
                event.note_reset()
        return done

    async def _check(self) -> None:
        dated = set(await seasons.closing_by_date(self._registry.db.lookups)) & (self._servers() or set())
        await for_each(dated, self._close_if_due)
        if dated:
            self.checking.trigger_in(_QUARTER_HOUR - self._registry.clock.now() % _QUARTER_HOUR + 10)
