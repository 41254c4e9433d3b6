"""Inviting a friend to a table, and calling back those who practise while they wait."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress

from bot.poker.refusal import Reason, Refusal
from bot.sessions.limits import Activity
from bot.sessions.protocols import Seating, Tables
from bot.sessions.table.seat_changes import SeatChanges
from bot.sessions.table.session import TableSession
from bot.storage import ping_budget, players
from bot.table.reasons import TableReason
from bot.table.requests import SetPlaying
from bot.table.views import TableView


class InviteReason(Reason):
    TABLE_NEEDS_NOBODY = "table-needs-nobody"
    INVITED_ENOUGH = "invited-enough"
    INVITED_LATELY = "invited-lately"
    FRIEND_IS_HERE = "friend-is-here"
    FRIEND_IS_PLAYING = "friend-is-playing"
    FRIEND_IS_BANNED = "friend-is-banned"
    FRIEND_CANNOT_COME = "friend-cannot-come"
    FRIEND_WANTS_QUIET = "friend-wants-quiet"
    PING_FAILED = "ping-failed"


def check_may_invite(view: TableView, player_id: int) -> None:
    if not view.find(player_id):
        raise Refusal(TableReason.NOT_SEATED)
    if not view.has_room:
        raise Refusal(InviteReason.TABLE_NEEDS_NOBODY)


async def check_invitation(registry: Seating, view: TableView, user_id: int, friend_id: int) -> None:
    """Refuses an invitation that is pointless, unwanted or one too many."""
    guild_id, limits = view.place.guild_id, registry.limits
    if friend := await players.find(registry.db.lookups, guild_id, friend_id):
        views = (each.view for each in registry.sessions(guild_id) if not each.view.format.traits.practice)
        playing = {player.id for each in views if each.running for player in each.players}
        for is_so, reason in (
            (friend.banned, InviteReason.FRIEND_IS_BANNED),
            (view.find(friend.player_id), InviteReason.FRIEND_IS_HERE),
            (not friend.wants_invitations, InviteReason.FRIEND_WANTS_QUIET),
            (friend.player_id in playing, InviteReason.FRIEND_IS_PLAYING),
        ):
            if is_so:
                raise Refusal(reason)
    if when := limits.next_time(Activity.INVITED, friend_id):
        raise Refusal(InviteReason.INVITED_LATELY, when=when)
    if when := limits.next_time(Activity.INVITE, user_id):
        raise Refusal(InviteReason.INVITED_ENOUGH, most=Activity.INVITE.most, when=when)


@asynccontextmanager
async def inviting(registry: Seating, guild_id: int, user_id: int, friend_id: int) -> AsyncIterator[None]:
    """Counts an invitation while it is sent. One that is refused uses up none of the friend's pings."""
    now = registry.clock.now()
    if not await registry.db.transaction(lambda db: ping_budget.spend(db, guild_id, [friend_id], now)):
        raise Refusal(InviteReason.FRIEND_WANTS_QUIET)
    try:
        with (
            registry.limits.doing(Activity.INVITE, user_id),
            registry.limits.doing(Activity.INVITED, friend_id),
        ):
            yield
    except Refusal:
        await registry.db.transaction(lambda db: ping_budget.give_back(db, guild_id, [friend_id], now))
        raise


def practising(registry: Tables, guild_id: int, player_id: int) -> Iterator[TableSession]:
    for session in registry.sessions(guild_id):
        if session.view.format.traits.practice and not session.view.closed and session.view.find(player_id):
            yield session


def is_kept_open(registry: Tables, view: TableView) -> bool:
    """Whether an idle cash table stays, as it does while one of its players practises."""
    guild_id = view.place.guild_id
    return view.lacks_players and any(
        any(practising(registry, guild_id, each.player.id)) for each in view.seats
    )


async def step_away(registry: Tables, guild_id: int, player_id: int) -> list[int]:
    """Sits them out wherever they wait, so that no hand starts without them. Gives those channels."""
    waiting = [
        each for each in registry.sessions(guild_id) if each.view.lacks_players and each.view.find(player_id)
    ]
    for session in waiting:
        with suppress(Refusal):
            await session.submit(SetPlaying(player_id, playing=False))
    return [each.view.place.channel_id for each in waiting]


def call_back(registry: Seating, view: TableView, changes: SeatChanges) -> None:
    """Pings those who practise while they wait at this table, when a rival sits down or is dealt in."""
    for player_id in changes.got_company if changes.company else ():
        for practice in practising(registry, view.place.guild_id, player_id):
            # Counted by practice table, so that a rival who goes in and out cannot flood it.
            with suppress(Refusal), registry.limits.doing(Activity.CALL_BACK, practice.view.id):
                practice.ping(player_id, "company", view.place.channel_id, changes.company)
