"""Those who have asked to hear of calls: offering that, whom a call may ping, and counting its pings."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from bot.call.state import HOUR, Asking, Call
from bot.sessions.calls.session import CallSession
from bot.storage import ping_budget, players
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.database import Database
from bot.storage.league import stats
from bot.storage.players import Member
from bot.table.views import TableView

HOURS_BETWEEN_CALLS, MOST_CALLED = 3, 50
# Calls leave the day's last ping to a friend's invitation or a weekly event.
CALLS_A_DAY = ping_budget.PINGS_A_DAY - 1


async def take_offer(database: Database, guild_id: int, user_id: int) -> bool:
    """Whether to offer this person the pings for later calls. It is true only once."""

    async def take(db: Connection) -> bool:
        member = await players.find(db, guild_id, user_id)
        if member is None or member.offered_calls or member.wants_calls:
            return False
        await players.update(db, member, offered_calls=True)
        return True

    known = await players.find(database.lookups, guild_id, user_id)
    return known is not None and not known.offered_calls and await database.transaction(take)


async def take_offer_after_a_game(database: Database, left: TableView, user_id: int, player_id: int) -> bool:
    """Like `take_offer`, for someone who is leaving a table. They must have been dealt in for real chips."""
    guild_id = left.place.guild_id
    if left.format.traits.practice:
        return False
    was_dealt_in = any(each.id == player_id for each in left.players)
    with suppress(StorageUnavailable):  # they have left, and must be told so
        if was_dealt_in or await stats.by_game(database.lookups, guild_id, player_id):
            return await take_offer(database, guild_id, user_id)
    return False


def _is_due(member: Member, now: int) -> bool:
    rested = (member.called_at or 0) <= now - HOURS_BETWEEN_CALLS * HOUR
    return rested and member.wants_calls and not member.banned and member.user_id is not None


def _taking_part(session: CallSession) -> set[int]:
    seated = {seat.player.id for view in session.real_tables() for seat in view.seats + view.waiting}
    return seated | session.call.player_ids


async def candidates(session: CallSession, most: int) -> list[Member]:
    """Whom the call may ping if they can see its channel, with those who have waited longest first."""
    db, guild_id = session.registry.db.reports, session.call.place.guild_id
    now, taking_part, found = int(session.registry.clock.now()), _taking_part(session), list[Member]()
    for member in await players.wanting_calls(db, guild_id):
        if len(found) < most and _is_due(member, now) and member.player_id not in taking_part:
            had = await ping_budget.times(db, guild_id, member.user_id or 0, now)
            found += [member] if len(had) < CALLS_A_DAY else []
    return found


async def count_pings(session: CallSession, player_ids: Sequence[int]) -> None:
    """Fixes whom the call's asking pings. They are read again, since another call may have pinged them."""
    now, taking_part = int(session.registry.clock.now()), _taking_part(session)

    async def count(db: Connection, call: Call) -> Call:
        if call.asking is None:
            return call
        guild_id, wanted = call.place.guild_id, [each for each in player_ids if each not in taking_part]
        members = (await players.by_id(db, guild_id, wanted)).values() if wanted else ()
        due = {each.user_id or 0: each for each in members if _is_due(each, now)}
        chosen = [due[each] for each in await ping_budget.spend(db, guild_id, due, now, most=CALLS_A_DAY)]
        for member in chosen:
            await players.update(db, member, called_at=now)
        asking = Asking(call.asking.entry, tuple(each.player_id for each in chosen), now)
        return replace(call, asking=asking if chosen else None)

    await session.note_with(count)


async def finish_asking(session: CallSession, asking: Asking, *, sent: bool) -> None:
    """Notes how an asking went. One that Discord refused uses up nobody's pings."""

    async def finish(db: Connection, call: Call) -> Call:
        guild_id = call.place.guild_id
        for member in () if sent else (await players.by_id(db, guild_id, asking.player_ids)).values():
            await ping_budget.give_back(db, guild_id, [member.user_id or 0], asking.counted_at)
            await players.update(db, member, called_at=None)
        asked = call.asked + (len(asking.player_ids) if sent else 0)
        return replace(call, asking=None if call.asking == asking else call.asking, asked=asked)

    await session.note_with(finish)
