"""Creating, finding and entering tournaments."""

from dataclasses import replace
from functools import partial
from typing import Protocol

from bot.event.stages import Stage
from bot.opponents.levels import Level
from bot.poker.refusal import Refusal
from bot.sessions import wallets
from bot.sessions.events.event_session import note_creation
from bot.sessions.events.tournament_session import TournamentSession, TournamentTables
from bot.sessions.limits import Activity
from bot.sessions.protocols import Events, Members, Seating
from bot.sessions.reasons import ServerReason
from bot.sessions.table import joining
from bot.storage import ledger, settings
from bot.storage.admin_log import AdminAction
from bot.storage.players import DiscordUser
from bot.table.place import Place
from bot.table.seating import computers_beside
from bot.table.seats import Player
from bot.table.settings import Lineup
from bot.tournament import requests as ask
from bot.tournament.reasons import TournamentReason
from bot.tournament.state import Terms, Tournament

PRACTICE_MINUTES = 30  # computers are quick, so it takes fewer


class Hosting(TournamentTables, Seating, Protocol):
    """What a new tournament needs, to pass the same checks as a new table."""


def all_at(registry: Events, place: Place) -> list[TournamentSession]:
    """This channel's tournaments: a running one first, then a sit-and-go, then by time, and practice last."""

    def distance(session: TournamentSession) -> tuple[bool, bool, int]:
        terms = session.tournament.terms
        return terms.practice, not session.view.is_running, terms.schedule.starts_at if terms.schedule else 0

    found = [
        each
        for each in registry.events_in(place.guild_id)
        if isinstance(each, TournamentSession)
        and each.place.channel_id in (place.channel_id, place.parent_id)
        and not each.view.is_over
    ]
    return sorted(found, key=distance)


def meant_at(registry: Events, place: Place, player_id: int) -> list[TournamentSession]:
    """The tournaments that this player's command may mean.

    In a tournament's own thread, that is the only one.
    """
    found = all_at(registry, place)
    owners = [each for each in found if place.channel_id in each.view.threads]
    theirs = [each for each in found if not each.tournament.terms.practice or each.tournament.find(player_id)]
    return owners or theirs or found


def with_id(registry: Events, guild_id: int, event_id: int) -> TournamentSession:
    for session in registry.events_in(guild_id):
        if session.id == event_id and isinstance(session, TournamentSession):
            return session
    raise Refusal(TournamentReason.OVER)


async def create(
    registry: Hosting,
    admin_action: AdminAction,
    place: Place,
    terms: Terms,
    *,
    new_id: int,
    resumes: int | None = None,
) -> TournamentSession:
    now = registry.clock.now()
    log = partial(note_creation, action=admin_action, resumes=resumes, now=now)
    async with registry.guild_lock(place.guild_id):
        await joining.check_channel(registry, place)
        host = await joining.admit(registry, admin_action.actor, with_grant=False)
        joining.check_room_for_an_event(registry, place.guild_id)
        here = (
            each.tournament for each in all_at(registry, place) if each.place.channel_id == place.channel_id
        )
        if not terms.schedule and any(
            each.stage is Stage.RUNNING or not each.terms.schedule for each in here if not each.terms.practice
        ):
            raise Refusal(ServerReason.TOURNAMENT_HERE)
        tournament = Tournament(new_id, place, terms, host.player_id, int(now))
        with registry.limits.doing(Activity.NEW_TABLE, admin_action.actor.user_id):
            return await TournamentSession.create(registry, tournament, ask.Create(), log)


async def start_practice(
    registry: Hosting,
    place: Place,
    discord_user: DiscordUser,
    *,
    new_id: int,
    lineup: Lineup | None,
    opponents: int,
    level: Level,
) -> int:
    """Starts a practice tournament, and returns the player's id."""
    async with registry.guild_lock(place.guild_id):
        member = await joining.admit_to_practice(registry, place, discord_user)
        joining.check_room_for_a_table(registry, place.guild_id, member.player_id)
        chosen = (await settings.load(registry.db.lookups, place.guild_id)).at(place)
        person = Player(member.player_id, member.name)
        terms = Terms(buy_in=0, structure=chosen.structure, seats=opponents + 1)
        terms = terms.dealing(lineup or chosen.lineup, chosen.games)
        terms = replace(terms, minutes=PRACTICE_MINUTES, late_levels=0, practice=True, threads=False)
        tournament = Tournament(new_id, place, terms, member.player_id, int(registry.clock.now()))
        with registry.limits.doing(Activity.NEW_TABLE, discord_user.user_id):
            entrants = (person, *computers_beside(person, opponents, level, terms.table_size))
            await TournamentSession.create(registry, tournament, ask.Create(entrants))
        return member.player_id


async def enter(registry: Members, session: TournamentSession, discord_user: DiscordUser) -> tuple[int, int]:
    """Enters a member, and returns their player id and what their wallet holds afterwards."""
    guild_id = discord_user.guild_id
    async with registry.guild_lock(guild_id):
        member = await joining.admit(registry, discord_user, with_grant=True)
        wallet = (await ledger.balances(registry.db.lookups, guild_id, member.player_id)).wallet
        async with wallets.advising_if_short(registry, guild_id, member.player_id):
            await session.submit(ask.Enter(Player(member.player_id, member.name), wallet))
        return member.player_id, wallet - session.tournament.terms.buy_in
