"""Closing a season, by hand or by the month, and striking results from it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.poker.refusal import Refusal
from bot.sessions import wallets
from bot.sessions.background import Background, Job, for_each
from bot.sessions.protocols import Events, Store
from bot.sessions.reasons import ServerReason
from bot.storage import admin_log, guilds, league
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection
from bot.storage.guilds import Policy
from bot.storage.league import Struck

_QUARTER_HOUR = 900  # every zone's midnight falls on one


def month_of(policy: Policy, now: float) -> str:
    return datetime.fromtimestamp(now, ZoneInfo(policy.timezone)).strftime("%Y-%m")


async def _close(registry: Events, guild_id: int, season: int, admin_action: AdminAction | None) -> None:
    now = registry.clock.now()

    async def turn(db: Connection) -> None:
        policy = await guilds.policy(db, guild_id)
        if await league.close_season(db, guild_id, policy) != season:
            raise Refusal(ServerReason.ALREADY_DONE)
        if policy.season_month:
            await guilds.save_policy(
                db, guild_id, policy.model_copy(update={"season_month": month_of(policy, now)})
            )
        if policy.reset_wallets:
            await wallets.reset_all(registry, db, guild_id, policy.starting_grant, season)
        if admin_action:
            await admin_log.write(db, admin_action, now)

    async with registry.guild_lock(guild_id):
        await registry.db.transaction(turn)


async def strike(
    registry: Store, admin_action: AdminAction, kind: Struck, target_id: int, season: int, *, undo: bool
) -> None:
    async def save(db: Connection) -> None:
        if not await league.set_struck(
            db, admin_action.actor.guild_id, kind, target_id, season, struck=not undo
        ):
            raise Refusal(ServerReason.ALREADY_DONE)
        about = target_id if kind is Struck.PLAYER else None
        await admin_log.write(db, admin_action, registry.clock.now(), about)

    await registry.db.transaction(save)


class Seasons:
    def __init__(
        self, registry: Events, background: Background, servers: Callable[[], set[int] | None], podiums: Job
    ) -> None:
        """`servers` gives those that the bot is in, or None while that is not known."""
        self._registry, self._servers, self._podiums = registry, servers, podiums
        self.checking = Job(background, self._check)

    async def close(self, guild_id: int, season: int, admin_action: AdminAction | None) -> None:
        await _close(self._registry, guild_id, season, admin_action)
        self._podiums.trigger()

    async def _check(self) -> None:
        db, clock = self._registry.db.lookups, self._registry.clock
        monthly = set(await league.with_monthly_seasons(db)) & (self._servers() or set())
        await for_each(monthly, self._close_if_due)
        if monthly:
            self.checking.trigger_in(_QUARTER_HOUR - clock.now() % _QUARTER_HOUR + 10)

    async def _close_if_due(self, guild_id: int) -> None:
        db = self._registry.db.lookups
        season, policy = await guilds.season(db, guild_id), await guilds.policy(db, guild_id)
        if policy.season_month and month_of(policy, self._registry.clock.now()) > policy.season_month:
            with suppress(Refusal):
                await self.close(guild_id, season, None)
