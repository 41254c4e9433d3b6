"""Changes by admins and hosts, each logged in the transaction that makes it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.sessions.protocols import Members, Store, Tables
from bot.sessions.reasons import ServerReason
from bot.sessions.session import Session
from bot.sessions.tournament_session import TournamentSession
from bot.storage import admin_log, guilds, league, players, settings
from bot.storage.admin_log import AdminAction
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.guilds import Policy
from bot.storage.players import DiscordUser
from bot.storage.settings import WHOLE_SERVER, GuildSettings
from bot.table import configuring
from bot.table.accounts import check_range
from bot.table.place import Place
from bot.table.requests import Configure, Leave, Request, SetPause
from bot.table.settings import Overrides, Settings
from bot.table.status import Pause
from bot.tournament.requests import Quit, SetPaused

MAX_CHANNELS = 25


async def configure(
    registry: Members,
    admin_action: AdminAction,
    scope: Place,
    choose: Callable[[Settings], Overrides] | None,
) -> tuple[Overrides, GuildSettings]:
    """Lay what `choose` makes of the present settings over the scope's own, or with None clear those."""

    async def change(db: Connection) -> tuple[Overrides, GuildSettings]:
        saved_settings = await settings.load(db, scope.guild_id)
        chosen = choose(saved_settings.at(scope)) if choose else Overrides()
        kept = saved_settings.own(scope.channel_id) if choose else Overrides()
        await settings.save(db, scope, replace(kept, **chosen.chosen))
        saved_settings = await settings.load(db, scope.guild_id)
        _check_everywhere(registry, saved_settings, scope)
        await admin_log.write(db, admin_action, registry.clock.now())
        return chosen, saved_settings

    async with registry.guild_lock(scope.guild_id):
        chosen, saved_settings = await registry.db.transaction(change)
        for session in registry.sessions(scope.guild_id):
            place = session.view.place
            # A game chosen for this channel overrules the one that the table was opened with.
            overrule = chosen.lineup is not None and _follows(saved_settings, place, scope)
            if not session.view.tournament and (
                overrule or saved_settings.at(place) != session.view.settings
            ):
                # Each deal reads the saved settings anyway; this only brings the panel up to date.
                with suppress(Refusal, StorageUnavailable):
                    await session.submit(Configure(saved_settings.at(place), overrule))
        for event in registry.events_in(scope.guild_id):
            event.check_soon()
        return chosen, saved_settings


def _follows(saved_settings: GuildSettings, place: Place, scope: Place) -> bool:
    """Whether the game at this place is the one chosen for that scope."""
    for channel_id in (place.channel_id, place.parent_id, WHOLE_SERVER):
        if channel_id is not None and saved_settings.own(channel_id).lineup:
            return channel_id == scope.channel_id
    return False


def _check_everywhere(registry: Tables, saved_settings: GuildSettings, scope: Place) -> None:
    configuring.check(saved_settings.at(scope))
    tables = ((each.view.place, each.view.host_choices) for each in registry.sessions(scope.guild_id))
    for place, host_choices in (*((place, Overrides()) for place in saved_settings.scopes), *tables):
        try:
            configuring.check(saved_settings.at(place).under(host_choices))
        except Refusal:
            raise Refusal(ServerReason.CLASH_IN_CHANNEL, channel=f"<#{place.channel_id}>") from None


async def change_policy(
    registry: Store, admin_action: AdminAction, change: Callable[[Policy], Policy]
) -> Policy:
    async def save(db: Connection) -> Policy:
        before = await guilds.policy(db, admin_action.actor.guild_id)
        policy = change(before)
        check_range("starting_grant", policy.starting_grant, 0)
        check_range("top_up", policy.top_up, 0)
        if max(len(policy.channel_ids), len(policy.league_channel_ids)) > MAX_CHANNELS:
            raise Refusal(ServerReason.TOO_MANY_CHANNELS, most=MAX_CHANNELS)
        await guilds.save_policy(db, admin_action.actor.guild_id, policy)
        if policy.league_channel_ids != before.league_channel_ids:
            await league.recount(db, admin_action.actor.guild_id, policy)
        await admin_log.write(db, admin_action, registry.clock.now())
        return policy

    return await registry.db.transaction(save)


def with_channel(policy: Policy, action: str, channel_id: int) -> Policy:
    """An empty list means anywhere, so the last channel cannot simply be taken off it."""
    others = tuple(each for each in policy.channel_ids if each != channel_id)
    if action == "disallow" and not others:
        raise Refusal(ServerReason.NO_CHANNEL_LEFT)
    channel_ids = {"allow": (*others, channel_id), "disallow": others, "anywhere": ()}[action]
    return policy.model_copy(update={"channel_ids": channel_ids})


async def set_banned(
    registry: Members, admin_action: AdminAction, target: DiscordUser, *, banned: bool
) -> None:
    """A banned player leaves each table when its hand ends, and keeps their chips."""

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


async def host(session: Session, admin_action: AdminAction, request: Request) -> None:
    target_id = request.player_id if isinstance(request, Leave) else None
    now = session.services.clock.now()
    await session.submit(request, also=lambda db: admin_log.write(db, admin_action, now, target_id))


async def pause_everywhere(registry: Members, admin_action: AdminAction, *, paused: bool) -> None:
    """Practice tables play on, and a table that a fault has stopped stays so."""
    guild_id, now = admin_action.actor.guild_id, registry.clock.now()
    await registry.db.transaction(lambda db: admin_log.write(db, admin_action, now))
    for session in registry.sessions(guild_id):
        if session.view.format.traits.real_chips and session.view.pause is not Pause.FAULT:
            with suppress(Refusal):
                await session.submit(SetPause(Pause.HOST if paused else None))
    for event in registry.events_in(guild_id):
        if isinstance(event, TournamentSession) and not event.tournament.terms.practice:
            with suppress(Refusal):
                await event.submit(SetPaused(paused))
