"""Changes by admins and hosts, each logged in the transaction that makes it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.sessions.reasons import Barred
from bot.sessions.registry import CardRoom
from bot.sessions.session import Session
from bot.storage import admin_log, guilds, players, settings
from bot.storage.admin_log import Deed
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.guilds import Policy
from bot.storage.players import Visitor
from bot.storage.settings import WHOLE_SERVER, SettingsBook
from bot.table import configuring
from bot.table.accounts import check_range
from bot.table.place import Place
from bot.table.requests import Configure, Leave, Request
from bot.table.settings import Overrides, Settings

MAX_CHANNELS = 25


async def configure(
    room: CardRoom, deed: Deed, scope: Place, choose: Callable[[Settings], Overrides] | None
) -> tuple[Overrides, SettingsBook]:
    """Lay what `choose` makes of the present settings over the scope's own, or with None clear those."""

    async def change(db: Connection) -> tuple[Overrides, SettingsBook]:
        book = await settings.load(db, scope.guild_id)
        chosen = choose(book.at(scope)) if choose else Overrides()
        kept = book.own(scope.channel_id) if choose else Overrides()
        await settings.save(db, scope, replace(kept, **chosen.chosen))
        book = await settings.load(db, scope.guild_id)
        _check_everywhere(book, scope)
        await admin_log.write(db, deed, room.services.clock.now())
        return chosen, book

    async with room.doors(scope.guild_id):
        chosen, book = await room.services.db.transaction(change)
        for session in room.sessions(scope.guild_id):
            place = session.view.place
            # A game chosen for this channel overrules the one that the table was opened with.
            overrule = chosen.lineup is not None and _follows(book, place, scope)
            if overrule or book.at(place) != session.view.settings:
                # Each deal reads the saved settings anyway; this only brings the panel up to date.
                with suppress(Refusal, StorageUnavailable):
                    await session.submit(Configure(book.at(place), overrule))
        return chosen, book


def _follows(book: SettingsBook, place: Place, scope: Place) -> bool:
    """Whether the game at this place is the one chosen for that scope."""
    for channel_id in (place.channel_id, place.parent_id, WHOLE_SERVER):
        if channel_id is not None and book.own(channel_id).lineup:
            return channel_id == scope.channel_id
    return False


def _check_everywhere(book: SettingsBook, scope: Place) -> None:
    configuring.check(book.at(scope))
    for place in book.scopes:
        try:
            configuring.check(book.at(place))
        except Refusal:
            raise Refusal(Barred.CLASH_IN_CHANNEL, channel=f"<#{place.channel_id}>") from None


async def change_policy(room: CardRoom, deed: Deed, change: Callable[[Policy], Policy]) -> Policy:
    async def save(db: Connection) -> Policy:
        policy = change(await guilds.policy(db, deed.actor.guild_id))
        check_range("starting_grant", policy.starting_grant, 0)
        check_range("top_up", policy.top_up, 0)
        if len(policy.channel_ids) > MAX_CHANNELS:
            raise Refusal(Barred.TOO_MANY_CHANNELS, most=MAX_CHANNELS)
        await guilds.save_policy(db, deed.actor.guild_id, policy)
        await admin_log.write(db, deed, room.services.clock.now())
        return policy

    return await room.services.db.transaction(save)


def with_channel(policy: Policy, action: str, channel_id: int) -> Policy:
    """An empty list means anywhere, so the last channel cannot simply be taken off it."""
    others = tuple(each for each in policy.channel_ids if each != channel_id)
    if action == "disallow" and not others:
        raise Refusal(Barred.NO_CHANNEL_LEFT)
    channel_ids = {"allow": (*others, channel_id), "disallow": others, "anywhere": ()}[action]
    return policy.model_copy(update={"channel_ids": channel_ids})


async def close_season(room: CardRoom, deed: Deed, season: int) -> None:
    async def close(db: Connection) -> None:
        if await guilds.count_up(db, deed.actor.guild_id, "season") != season + 1:
            raise Refusal(Barred.ALREADY_DONE)
        await admin_log.write(db, deed, room.services.clock.now())

    await room.services.db.transaction(close)


async def set_banned(room: CardRoom, deed: Deed, target: Visitor, *, banned: bool) -> None:
    """A banned player leaves each table when its hand ends, and keeps their chips."""

    async def mark(db: Connection) -> None:
        member = await players.enrol(db, target)
        if member.banned == banned:
            raise Refusal(Barred.ALREADY_DONE)
        await players.update(db, member, banned=banned)
        await admin_log.write(db, deed, room.services.clock.now(), member.player_id)

    async with room.doors(target.guild_id):
        # Seats first: a crash in between then leaves a ban to be repeated, not a banned player playing on.
        member = await players.find(room.services.db.lookups, target.guild_id, target.user_id)
        if banned and member:
            await room.tell_all(target.guild_id, Leave(member.player_id, kicked=True))
        await room.services.db.transaction(mark)


async def host(session: Session, deed: Deed, request: Request) -> None:
    target_id = request.player_id if isinstance(request, Leave) else None
    now = session.services.clock.now()
    await session.submit(request, also=lambda db: admin_log.write(db, deed, now, target_id))
