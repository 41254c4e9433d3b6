"""Finding players for a table: who may be pinged, and those who practise while they wait."""

from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, suppress

from bot.poker.refusal import Reason, Refusal
from bot.sessions.limits import Activity
from bot.sessions.protocols import Seating, Tables
from bot.sessions.table.session import TableSession
from bot.storage import players
from bot.storage.connection import Connection
from bot.storage.players import Member
from bot.table.reasons import TableReason
from bot.table.requests import SetPlaying
from bot.table.views import TableView

HOURS_BETWEEN_CALLS, MOST_CALLED = 3, 50


class CallReason(Reason):
    TABLE_NEEDS_NOBODY = "table-needs-nobody"
    CALL_IN_PRIVATE = "call-in-private"
    INVITED_ENOUGH = "invited-enough"
    INVITED_LATELY = "invited-lately"
    FRIEND_IS_HERE = "friend-is-here"
    FRIEND_IS_BANNED = "friend-is-banned"
    PING_FAILED = "ping-failed"


def check_may_call(view: TableView, player_id: int) -> None:
    if not view.find(player_id):
        raise Refusal(TableReason.NOT_SEATED)
    if not view.has_room:
        raise Refusal(CallReason.TABLE_NEEDS_NOBODY)


@asynccontextmanager
async def inviting(registry: Seating, view: TableView, user_id: int, friend_id: int) -> AsyncIterator[None]:
    """Refuses an invitation that is pointless or one too many, and otherwise counts it."""
    friend, limits = await players.find(registry.db.lookups, view.place.guild_id, friend_id), registry.limits
    if friend and (friend.banned or view.find(friend.player_id)):
        raise Refusal(CallReason.FRIEND_IS_BANNED if friend.banned else CallReason.FRIEND_IS_HERE)
    if when := limits.next_time(Activity.INVITED, friend_id):
        raise Refusal(CallReason.INVITED_LATELY, when=when)
    if when := limits.next_time(Activity.INVITE, user_id):
        raise Refusal(CallReason.INVITED_ENOUGH, most=Activity.INVITE.most, when=when)
    with limits.doing(Activity.INVITE, user_id), limits.doing(Activity.INVITED, friend_id):
        yield


async def note_a_call(registry: Tables, guild_id: int) -> list[Member]:
    """Whom to ping, as they were before. It is saved first, so that two calls at once ping nobody twice."""
    views = [each.view for each in registry.sessions(guild_id) if each.view.format.traits.real_chips]
    now = int(registry.clock.now())

    async def note(db: Connection) -> list[Member]:
        asked = await players.wanting_calls(db, guild_id)
        free = [each for each in asked if not any(view.find(each.player_id) for view in views)]
        due = [each for each in free if (each.called_at or 0) <= now - HOURS_BETWEEN_CALLS * 3600]
        for member in due[:MOST_CALLED]:
            await players.update(db, member, called_at=now)
        return due[:MOST_CALLED]

    return await registry.db.transaction(note)


async def undo_a_call(registry: Tables, called: list[Member]) -> None:
    async def undo(db: Connection) -> None:
        for member in called:
            await players.update(db, member, called_at=member.called_at)

    await registry.db.transaction(undo)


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


def call_back(registry: Tables, view: TableView, got_company: tuple[int, ...]) -> None:
    for player_id in got_company:
        for practice in practising(registry, view.place.guild_id, player_id):
            practice.ping(player_id, "company", view.place.channel_id)
