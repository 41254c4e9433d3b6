"""Changes by admins and hosts, each logged in the transaction that makes it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import partial

from bot.event.requests import Quit
from bot.poker.refusal import Refusal
from bot.sessions.events.tournament_session import TournamentSession
from bot.sessions.league import seasons
from bot.sessions.league.seasons import LeagueReason
from bot.sessions.protocols import Members, Store
from bot.sessions.reasons import ServerReason
from bot.storage import admin_log, guilds, players, settings
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.dry_run import dry_run
from bot.storage.guilds import Policy
from bot.storage.league import scoring
from bot.storage.players import DiscordUser
from bot.storage.settings import WHOLE_SERVER, GuildSettings
from bot.table import configuring
from bot.table.accounts import check_range
from bot.table.place import Place
from bot.table.requests import Configure, Leave, SetPause
from bot.table.settings import Overrides, Settings
from bot.table.status import Pause
from bot.table.views import TableView
from bot.tournament.requests import SetPaused

MAX_CHANNELS = 25


@dataclass(frozen=True, slots=True)
class Configured:
    chosen: Overrides
    saved: GuildSettings
    overruled_in: tuple[int, ...]  # the channels whose tables drop a choice of their own
    tournament_running: bool  # in the scope; it keeps the settings that it started with
    tables: tuple[tuple[TableView, Settings], ...] = ()  # each cash table as it was, with its new settings


async def configure(
    registry: Members,
    admin_action: AdminAction,
    scope: Place,
    choose: Callable[[Settings], Overrides] | None,
    *,
    trial: bool = False,
) -> Configured:
    """Lays what `choose` makes of the present settings over the scope's own, or with None clears those.

    The latest choice holds, so this also replaces what a host chose for a table. A `trial` changes nothing.
    """

    def overruled(saved: GuildSettings, chosen: Overrides, place: Place) -> frozenset[str]:
        names = chosen.chosen if choose else (each.name for each in fields(Overrides))
        return frozenset(name for name in names if _reaches(saved, scope, place, name))

    async def change(db: Connection) -> Configured:
        before = saved = await settings.load(db, scope.guild_id)
        chosen = choose(saved.at(scope)) if choose else Overrides()
        kept = saved.own(scope.channel_id) if choose else Overrides()
        await settings.save(db, scope, replace(kept, **chosen.chosen))
        saved = await settings.load(db, scope.guild_id)
        views = [each.view for each in registry.sessions(scope.guild_id) if not each.view.closed]
        reached = [(view, overruled(saved, chosen, view.place)) for view in views]
        tables = [(view, names) for view, names in reached if not view.tournament]
        _check_everywhere(
            saved, scope, [(each.place, each.host_choices.without(gone)) for each, gone in tables]
        )
        overruled_in = tuple(view.place.channel_id for view, names in tables if names & _own_choices(view))
        if overruled_in or saved.own(scope.channel_id) != before.own(scope.channel_id):
            await admin_log.write(db, admin_action, registry.clock.now())
        return Configured(
            chosen,
            saved,
            overruled_in,
            any(view.tournament and names for view, names in reached),
            tuple(
                (view, saved.at(view.place).under(view.host_choices.without(gone))) for view, gone in tables
            ),
        )

    if trial:
        return await dry_run(registry.db, change)
    async with registry.guild_lock(scope.guild_id):
        done = await registry.db.transaction(change)
        for session in registry.sessions(scope.guild_id):
            view, now = session.view, done.saved.at(session.view.place)
            names = overruled(done.saved, done.chosen, view.place)
            if not view.tournament and (names or now != view.settings):
                # Each deal reads the saved settings anyway, so only dropping a choice must not fail unsaid.
                with suppress(Refusal, *([] if names & _own_choices(view) else [StorageUnavailable])):
                    await session.submit(Configure(now, names))
        for event in registry.events_in(scope.guild_id):
            event.check_soon()
        return done


def _own_choices(view: TableView) -> set[str]:
    return {*view.host_choices.chosen, *(["lineup"] if view.lineup != view.settings.lineup else [])}


def _reaches(saved: GuildSettings, scope: Place, place: Place, setting: str) -> bool:
    """Whether this place takes that setting from the scope."""
    for channel_id in (place.channel_id, place.parent_id, WHOLE_SERVER):
        if channel_id == scope.channel_id:
            return True
        if channel_id is not None and setting in saved.own(channel_id).chosen:
            break
    return False


def _check_everywhere(saved: GuildSettings, scope: Place, tables: list[tuple[Place, Overrides]]) -> None:
    configuring.check(saved.at(scope))
    for place, host_choices in (*((place, Overrides()) for place in saved.scopes), *tables):
        try:
            configuring.check(saved.at(place).under(host_choices))
        except Refusal:
            raise Refusal(ServerReason.CLASH_IN_CHANNEL, channel=f"<#{place.channel_id}>") from None


async def change_policy(
    registry: Store, admin_action: AdminAction, change: Callable[[Policy], Policy]
) -> Policy:
    async def save(db: Connection) -> Policy:
        before = await guilds.policy(db, admin_action.actor.guild_id)
        policy = change(before)
        if policy == before:
            return policy
        if seasons.ends_season(before, policy, registry.clock.now()):
            raise Refusal(LeagueReason.RULES_CHANGED)  # only `Seasons.close` may, after its question
        check_range("starting_grant", policy.starting_grant, 0)
        check_range("top_up", policy.top_up, 0)
        if max(len(policy.channel_ids), len(policy.league_channel_ids)) > MAX_CHANNELS:
            raise Refusal(ServerReason.TOO_MANY_CHANNELS, most=MAX_CHANNELS)
        await guilds.save_policy(db, admin_action.actor.guild_id, policy)
        if policy.league_channel_ids != before.league_channel_ids:
            await scoring.recount(db, admin_action.actor.guild_id, policy)
        if policy.points_table != before.points_table:
            season = await guilds.season(db, admin_action.actor.guild_id)
            await scoring.rescore(db, admin_action.actor.guild_id, season, policy)
        await admin_log.write(db, admin_action, registry.clock.now())
        return policy

    return await registry.db.transaction(save)


async def set_policy(registry: Store, admin_action: AdminAction, **chosen: object) -> Policy:
    return await change_policy(registry, admin_action, lambda policy: policy.model_copy(update=chosen))


async def set_banned(
    registry: Members, admin_action: AdminAction, target: DiscordUser, *, banned: bool
) -> None:
    """Bans or unbans a player.

    A banned player leaves each table when its hand ends, and keeps their chips.
    """

    async def mark(db: Connection) -> None:
        member = await players.enrol(db, target)
        if member.banned == banned:
            raise Refusal(ServerReason.ALREADY_DONE)
        await players.update(db, member, banned=banned)
        await admin_log.write(db, admin_action, registry.clock.now(), member.player_id)

    async with registry.guild_lock(target.guild_id):
        # Seats first: a crash in between then leaves a ban to be repeated, not a banned player playing on.
        member = await players.find(registry.db.lookups, target.guild_id, target.user_id)
        if banned and member:
            await registry.tell_all(target.guild_id, Leave(member.player_id, kicked=True))
            for event in registry.events_in(target.guild_id):
                with suppress(Refusal):
                    await event.submit(Quit(member.player_id, kicked=True))
        await registry.db.transaction(mark)


async def pause_everywhere(registry: Members, admin_action: AdminAction, *, paused: bool) -> list[int]:
    """Pauses or resumes a server's tables, and returns the channels in which that changed anything.

    Practice plays on, and a table that a fault has stopped stays so.
    """
    guild_id, now = admin_action.actor.guild_id, registry.clock.now()
    changed: list[int] = []
    log = partial(admin_log.write, admin_action=admin_action, now=now)  # once, with the first change
    for session in registry.sessions(guild_id):
        if session.view.format.traits.real_chips and session.view.pause is not Pause.FAULT:
            with suppress(Refusal):
                await session.submit(SetPause(Pause.HOST if paused else None), also=None if changed else log)
                changed.append(session.view.place.channel_id)
    for event in registry.events_in(guild_id):
        if isinstance(event, TournamentSession) and not event.tournament.terms.practice:
            with suppress(Refusal):
                await event.submit(SetPaused(paused), also=None if changed else log)
                changed.append(event.place.channel_id)
    return list(dict.fromkeys(changed))
