"""Naming a season, giving or taking points in it, and mending a closed season's table of points."""

from dataclasses import dataclass, replace

from bot.poker.refusal import Refusal
from bot.sessions.league.seasons import LeagueReason
from bot.sessions.protocols import Store
from bot.storage import admin_log, players
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection
from bot.storage.dry_run import dry_run
from bot.storage.league import leaderboard, scoring, seasons, strikes
from bot.storage.league.leaderboard import Leaderboards
from bot.storage.league.seasons import Season
from bot.storage.league.strikes import Struck
from bot.storage.players import DiscordUser


@dataclass(frozen=True, slots=True)
class PointsChange:
    target: DiscordUser
    season: int
    points: int


@dataclass(frozen=True, slots=True)
class PointsChanged:
    season: Season
    points: int
    name: str
    unlisted_as: Struck | None  # why the leaderboard leaves them out, if it does
    marked: bool  # False once what admins gave and took cancels out


async def name_season(registry: Store, action: AdminAction, number: int, name: str) -> None:
    guild_id = action.actor.guild_id

    async def save(db: Connection) -> None:
        if (await seasons.find(db, guild_id, number)).name != name:
            await seasons.rename(db, guild_id, number, name)
            await admin_log.write(db, action, registry.clock.now())

    await registry.db.transaction(save)


async def _apply(db: Connection, action: AdminAction, change: PointsChange, now: float) -> PointsChanged:
    member = await players.enrol(db, change.target)
    entry = await admin_log.write_numbered(db, action, now, member.player_id)
    total = await scoring.change_points(db, member, change.season, change.points, entry)
    season = await seasons.find(db, member.guild_id, change.season)
    unlisted_as = await strikes.on_player(db, member.guild_id, member.player_id, season.number)
    if member.banned and not season.closed:
        unlisted_as = Struck.BANNED
    return PointsChanged(season, change.points, member.name, unlisted_as, total != 0)


async def change_points(
    registry: Store, action: AdminAction, change: PointsChange, *, asked: bool
) -> PointsChanged:
    """Gives or takes a player's points. A closed season changes only once the admin has been `asked`."""

    async def save(db: Connection) -> PointsChanged:
        done = await _apply(db, action, change, registry.clock.now())
        if done.season.closed and not asked:
            raise Refusal(LeagueReason.RULES_CHANGED)
        return done

    return await registry.db.transaction(save)


async def try_points(
    registry: Store, action: AdminAction, change: PointsChange
) -> tuple[PointsChanged, Leaderboards, Leaderboards, dict[int, str]]:
    """A dry run, with the points leaderboard before and after, and names that include a newcomer's."""
    guild_id = action.actor.guild_id

    async def attempt(db: Connection) -> tuple[PointsChanged, Leaderboards, Leaderboards, dict[int, str]]:
        before = await leaderboard.by_points(db, guild_id, change.season)
        done = await _apply(db, action, change, registry.clock.now())
        after = await leaderboard.by_points(db, guild_id, change.season)
        return done, Leaderboards([], before), Leaderboards([], after), await players.all_names(db, guild_id)

    return await dry_run(registry.db, attempt)


async def _rescore(db: Connection, guild_id: int, number: int, table: tuple[int, ...]) -> Season:
    season = await seasons.find(db, guild_id, number)
    if not season.closed:
        raise Refusal(LeagueReason.RULES_CHANGED)
    policy = season.policy.model_copy(update={"points_table": table})
    await seasons.set_closed_policy(db, guild_id, number, policy)
    await scoring.rescore(db, guild_id, number, policy)
    return replace(season, policy=policy)


async def mend_table(registry: Store, action: AdminAction, number: int, table: tuple[int, ...]) -> None:
    """Scores one closed season by another table. Later seasons keep theirs."""
    guild_id = action.actor.guild_id

    async def save(db: Connection) -> None:
        if (await seasons.find(db, guild_id, number)).policy.points_table != table:
            await _rescore(db, guild_id, number, table)
            await admin_log.write(db, action, registry.clock.now())

    await registry.db.transaction(save)


async def try_table(
    registry: Store, guild_id: int, number: int, table: tuple[int, ...]
) -> tuple[Season, Leaderboards, Leaderboards]:
    """A dry run of `mend_table`, with the points leaderboard before and after."""

    async def attempt(db: Connection) -> tuple[Season, Leaderboards, Leaderboards]:
        before = await leaderboard.by_points(db, guild_id, number)
        season = await _rescore(db, guild_id, number, table)
        return (
            season,
            Leaderboards([], before),
            Leaderboards([], await leaderboard.by_points(db, guild_id, number)),
        )

    return await dry_run(registry.db, attempt)
