"""Closing a season, by hand or by the month, and striking results from it."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from zoneinfo import ZoneInfo

from bot.poker.refusal import Refusal
from bot.sessions import wallets
from bot.sessions.background import Job
from bot.sessions.reasons import ServerReason
from bot.sessions.registry import Registry
from bot.storage import admin_log, guilds, league
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection
from bot.storage.guilds import Policy
from bot.storage.league import Struck

_QUARTER_HOUR = 900  # every zone's midnight falls on one


def month_of(policy: Policy, now: float) -> str:
    return datetime.fromtimestamp(now, ZoneInfo(policy.timezone)).strftime("%Y-%m")


async def close(registry: Registry, guild_id: int, season: int, admin_action: AdminAction | None) -> None:
    now = registry.services.clock.now()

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
        await registry.services.db.transaction(turn)
    registry.season_closed()


async def strike(
    registry: Registry, admin_action: AdminAction, kind: Struck, target_id: int, season: int, *, undo: bool
) -> None:
    async def save(db: Connection) -> None:
        if not await league.set_struck(
            db, admin_action.actor.guild_id, kind, target_id, season, struck=not undo
        ):
            raise Refusal(ServerReason.ALREADY_DONE)
        about = target_id if kind is Struck.PLAYER else None
        await admin_log.write(db, admin_action, registry.services.clock.now(), about)

    await registry.services.db.transaction(save)


class MonthlySeasons:
    def __init__(self, registry: Registry, servers: Callable[[], set[int] | None]) -> None:
        """`servers` gives those that the bot is in, or None while that is not known."""
        self._registry, self._servers = registry, servers
        self.checking = Job(registry.services.background, self._check)

    async def _check(self) -> None:
        db, clock = self._registry.services.db.lookups, self._registry.services.clock
        monthly = set(await league.with_monthly_seasons(db)) & (self._servers() or set())
        for guild_id in monthly:
            season, policy = await guilds.season(db, guild_id), await guilds.policy(db, guild_id)
            if policy.season_month and month_of(policy, clock.now()) > policy.season_month:
                with suppress(Refusal):
                    await close(self._registry, guild_id, season, None)
        if monthly:
            self.checking.trigger_in(_QUARTER_HOUR - clock.now() % _QUARTER_HOUR + 10)
