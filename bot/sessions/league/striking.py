"""Taking results out of a season's standings, and putting them back."""

from dataclasses import dataclass

from bot.poker.refusal import Refusal
from bot.sessions.league.seasons import LeagueReason
from bot.sessions.protocols import Store
from bot.sessions.reasons import ServerReason
from bot.storage import admin_log, guilds, players
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection
from bot.storage.dry_run import dry_run
from bot.storage.league import leaderboard, seasons, strikes
from bot.storage.league.leaderboard import Leaderboards
from bot.storage.league.seasons import Season
from bot.storage.league.strikes import Strike, Struck, Target
from bot.storage.players import DiscordUser


@dataclass(frozen=True, slots=True)
class Striking:
    strike: Strike
    undone: bool
    season: Season
    target: Target
    other_seasons: tuple[int, ...]  # in which the same table's hands are treated the other way


async def season_meant(db: Connection, guild_id: int, kind: Struck, target_id: int, named: int | None) -> int:
    """The present season, unless another is named."""
    present, played = (
        await guilds.season(db, guild_id),
        await strikes.seasons_of(db, guild_id, kind, target_id),
    )
    season = named or present
    if season in played or (kind is Struck.PLAYER and season == present):
        return season
    if await strikes.holds(db, guild_id, Strike(kind, target_id, season)):
        return season
    if played and not named:
        raise Refusal(LeagueReason.SEASON_IS_CLOSED, season=played[-1], option="season")
    raise Refusal(LeagueReason.NOT_IN_THAT_SEASON, season=season)


async def _apply(db: Connection, action: AdminAction, strike: Strike, now: float, *, undo: bool) -> Striking:
    guild_id, kind = action.actor.guild_id, strike.kind
    if await strikes.holds(db, guild_id, strike) != undo:
        raise Refusal(ServerReason.ALREADY_DONE)
    entry = await admin_log.write_numbered(db, action, now, strike.target_id if kind.is_a_player else None)
    await (strikes.remove(db, guild_id, strike) if undo else strikes.add(db, guild_id, strike, entry))
    played = await strikes.seasons_of(db, guild_id, kind, strike.target_id) if kind is Struck.TABLE else []
    others = [
        each
        for each in played
        if await strikes.holds(db, guild_id, Strike(kind, strike.target_id, each)) == undo
    ]
    season = await seasons.find(db, guild_id, strike.season)
    return Striking(strike, undo, season, await strikes.target_of(db, guild_id, strike), tuple(others))


async def apply(registry: Store, action: AdminAction, strike: Strike, *, undo: bool, asked: bool) -> Striking:
    """Makes or undoes a strike. A closed season changes only once the admin has been `asked`."""

    async def save(db: Connection) -> Striking:
        done = await _apply(db, action, strike, registry.clock.now(), undo=undo)
        if done.season.closed and not asked:
            raise Refusal(LeagueReason.RULES_CHANGED)
        return done

    return await registry.db.transaction(save)


async def trial(
    registry: Store, action: AdminAction, strike: Strike, *, undo: bool
) -> tuple[Striking, Leaderboards, Leaderboards]:
    """What a strike or its undoing would do, with the season's leaderboards before and after.

    Nothing changes.
    """
    guild_id = action.actor.guild_id

    async def attempt(db: Connection) -> tuple[Striking, Leaderboards]:
        done = await _apply(db, action, strike, registry.clock.now(), undo=undo)
        return done, await leaderboard.both(db, guild_id, strike.season)

    done, after = await dry_run(registry.db, attempt)
    return done, await leaderboard.both(registry.db.reports, guild_id, strike.season), after


async def player_id_for(registry: Store, person: DiscordUser) -> int:
    """Someone can be struck before they have played, and then gets an id."""
    return (await registry.db.transaction(lambda db: players.enrol(db, person))).player_id
