"""Getting a member to a seat: whether they may play here, the buy-in, and opening a table."""

from contextlib import suppress
from dataclasses import replace

from bot.cash_night.view import NightView
from bot.event.reasons import EventReason
from bot.opponents.levels import Level
from bot.poker.refusal import Refusal
from bot.sessions import limits, wallets
from bot.sessions.limits import Activity
from bot.sessions.protocols import Events, Members, Seating, Store, Tables
from bot.sessions.reasons import ServerReason
from bot.sessions.services import Services
from bot.sessions.table.practice_closing import close_for_a_real_table
from bot.sessions.table.session import TableSession
from bot.storage import guilds, ledger, players, settings
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.players import DiscordUser, Member
from bot.table.formats import Format
from bot.table.place import Place
from bot.table.reasons import TableReason
from bot.table.requests import Join, Leave, Request, SetLessons, StartPractice
from bot.table.seating import RETURN_MINUTES
from bot.table.seats import Player
from bot.table.settings import Lineup
from bot.table.state import Table
from bot.table.step import step, with_host_choices
from bot.table.views import TableView


async def join(
    registry: Seating,
    place: Place,
    discord_user: DiscordUser,
    *,
    new_id: int | None,
    buy_in: int | None = None,
    lineup: Lineup | None = None,
    opened_from: int | None = None,
    usual_buy_in: int | None = None,
    real: bool = False,
    night_id: int | None = None,
) -> tuple[TableSession, int]:
    """Seats a member, and returns their player id. With a `new_id`, a channel without a table gets one.

    With `real`, so does one that has a practice table. `night_id` says whose it is, if two nights are open.
    """
    async with registry.guild_lock(place.guild_id):
        session = registry.find(place.channel_id)
        if real and session and session.view.format.traits.practice:
            session = None
        if session is None:
            await check_channel(registry, place, for_cash=True)
        member = await admit(
            registry, discord_user, with_grant=not session or session.view.format.traits.real_chips
        )
        wallet = (await ledger.balances(registry.db.lookups, place.guild_id, member.player_id)).wallet
        player, left_with = Player(member.player_id, member.name), await _left_with(registry, session, member)
        request = Join(player, buy_in, wallet, left_with, member.wants_lessons, usual_buy_in)
        async with wallets.advising_if_short(registry, place.guild_id, member.player_id):
            if session and not session.view.closed:
                _check_one_seat_a_night(registry, place, session.view.night_id, member)
                await session.submit(_as_signed_up(registry, session.view, request))
            elif new_id is None:
                raise Refusal(TableReason.NO_TABLE)
            else:
                table = await new_table(registry, new_id, place, None, Format.CASH)
                # A private thread is no part of its channel, even if the bot opened it.
                table = _for_tonight(
                    registry, table if place.private else replace(table, opened_from=opened_from), night_id
                )
                _check_one_seat_a_night(registry, place, table.night_id, member)
                session = await _open(
                    registry,
                    replace(table, own_lineup=lineup or table.own_lineup),
                    member,
                    _as_signed_up(registry, table, request),
                )
        await stop_waiting_nearby(registry, session.view, member.player_id)
        return session, member.player_id


def _for_tonight(registry: Events, table: Table, night_id: int | None) -> Table:
    """The table with the game and stakes of the cash night that is being played there, if any is."""
    views = (each.view for each in registry.events_in(table.place.guild_id))
    nights = [
        each.event
        for each in views
        if isinstance(each, NightView) and each.event.takes(table.place, table.opened_from)
    ]
    night = max(
        nights,
        key=lambda each: (each.id == night_id, each.has(table.place), each.opening_since),
        default=None,
    )
    return replace(with_host_choices(table, night.terms.choices), night_id=night.id) if night else table


def _as_signed_up(registry: Events, table: Table | TableView, request: Join) -> Join:
    """The request with the buy-in that its player signed up for, if that still buys a seat at this table."""
    for view in (each.view for each in registry.events_in(table.place.guild_id) if each.id == table.night_id):
        if isinstance(view, NightView) and request.player.id in view.player_ids:
            usual = view.event.agreement_of(request.player.id).buy_in.usual
            return replace(request, usual_buy_in=usual) if usual >= table.settings.buy_in.least else request
    return request


def _check_one_seat_a_night(registry: Tables, place: Place, night_id: int | None, member: Member) -> None:
    for view in (each.view for each in registry.sessions(place.guild_id) if night_id):
        seat, elsewhere = view.find(member.player_id), view.place.channel_id != place.channel_id
        if view.night_id == night_id and elsewhere and seat and seat in view.seats and not seat.leaving:
            raise Refusal(TableReason.SEATED_TONIGHT, channel=f"<#{view.place.channel_id}>")


async def _left_with(registry: Store, session: TableSession | None, member: Member) -> int:
    db, guild_id = registry.db.lookups, member.guild_id
    if session is None or not (await guilds.policy(db, guild_id)).return_with_stack:
        return 0
    since = registry.clock.now() - 60 * RETURN_MINUTES
    return await ledger.left_with(db, guild_id, session.view.id, member.player_id, since)


async def stop_waiting_nearby(registry: Tables, seated_at: TableView, player_id: int) -> None:
    """Takes someone with a seat at one of a channel's tables off the waiting lists of its others."""
    if seated_at.find(player_id) not in seated_at.seats or not seated_at.format.traits.real_chips:
        return
    for session in registry.sessions(seated_at.place.guild_id):
        view = session.view
        if view.place.root_id == seated_at.place.root_id and view.find(player_id) in view.waiting:
            with suppress(Refusal):
                await session.submit(Leave(player_id, if_waiting=True))


def follow_waiting_list(registry: Tables, session: TableSession, just_seated: tuple[int, ...]) -> None:
    async def stop_waiting(view: TableView, player_id: int) -> None:
        with suppress(StorageUnavailable):
            await stop_waiting_nearby(registry, view, player_id)

    for player_id in just_seated:
        session.services.background.spawn(stop_waiting(session.view, player_id))


async def start_practice(
    registry: Seating,
    place: Place,
    discord_user: DiscordUser,
    *,
    new_id: int,
    lineup: Lineup | None,
    opponents: int,
    level: Level,
) -> int:
    """Opens a practice table, and returns the player's id."""
    async with registry.guild_lock(place.guild_id):
        member = await admit_to_practice(registry, place, discord_user)
        request = StartPractice(Player(member.player_id, member.name), opponents, level, member.wants_lessons)
        table = await new_table(registry, new_id, place, lineup, Format.PRACTICE)
        await _open(registry, table, member, request)
        return member.player_id


async def resume_practice(
    registry: Seating, services: Services, place: Place, discord_user: DiscordUser, *, new_id: int
) -> bool:
    """Opens the member's practice that made way for a real table, as it stood. False if none is kept."""
    async with registry.guild_lock(place.guild_id):
        member = await admit_to_practice(registry, place, discord_user)
        key = place.guild_id, member.player_id
        if (kept := services.kept_practice.get(key)) is None:
            return False
        table = replace(kept, id=new_id, place=place, version=0)
        await _open(registry, table, member, SetLessons(member.player_id, member.wants_lessons))
        services.kept_practice.pop(key, None)
        return True


async def admit_to_practice(registry: Members, place: Place, discord_user: DiscordUser) -> Member:
    if registry.find(place.channel_id):
        raise Refusal(TableReason.TABLE_IN_USE)
    await check_channel(registry, place)
    await _check_practice_limits(registry, discord_user)
    return await admit(registry, discord_user, with_grant=False)


async def _open(registry: Seating, table: Table, member: Member, first: Request) -> TableSession:
    check_room_for_a_table(registry, member.guild_id, member.player_id)
    with registry.limits.doing(Activity.NEW_TABLE, member.user_id or 0):
        here = registry.find(table.place.channel_id)
        if here and here.view.format.traits.practice and table.format.traits.real_chips:
            step(table, first)  # a refusal must come before it has cost anyone their practice
            await close_for_a_real_table(here, member.player_id)
        return await registry.open(table, first)


def check_room_for_a_table(registry: Tables, guild_id: int, player_id: int | None) -> None:
    views = [session.view for session in registry.sessions(guild_id) if not session.view.closed]
    if len(views) >= limits.TABLES_FOR_A_SERVER:
        raise Refusal(ServerReason.TOO_MANY_TABLES, whose="server", most=limits.TABLES_FOR_A_SERVER)
    if player_id and sum(view.find(player_id) is not None for view in views) >= limits.TABLES_FOR_A_PERSON:
        raise Refusal(ServerReason.TOO_MANY_TABLES, whose="person", most=limits.TABLES_FOR_A_PERSON)


def check_room_for_an_event(registry: Events, guild_id: int) -> None:
    if sum(not each.view.is_over for each in registry.events_in(guild_id)) >= limits.EVENTS_FOR_A_SERVER:
        raise Refusal(ServerReason.TOO_MANY_EVENTS, most=limits.EVENTS_FOR_A_SERVER)


async def _check_practice_limits(registry: Tables, discord_user: DiscordUser) -> None:
    views = [
        each.view for each in registry.sessions() if each.view.format.traits.practice and not each.view.closed
    ]
    servers = {view.place.guild_id for view in views}
    my_ids = await players.ids_of(registry.db.lookups, discord_user.user_id, servers)
    mine = [view for view in views if view.find(my_ids.get(view.place.guild_id, 0))]
    here = [view for view in views if view.place.guild_id == discord_user.guild_id]
    for whose, tables, most in (
        ("person", mine, limits.PRACTICE_FOR_A_PERSON),
        ("server", here, limits.PRACTICE_FOR_A_SERVER),
        ("bot", views, limits.PRACTICE_FOR_THE_BOT),
    ):
        if len(tables) >= most:
            raise Refusal(ServerReason.TOO_MUCH_PRACTICE, whose=whose, most=most)


async def admit(registry: Members, discord_user: DiscordUser, *, with_grant: bool) -> Member:
    async def enrol(db: Connection) -> Member:
        member = await players.enrol(db, discord_user)
        if member.banned:
            raise Refusal(ServerReason.BANNED)
        if with_grant:
            await wallets.grant_once(db, member, registry.clock.now())
        # They may have opened their DMs since, so a join makes us try again.
        return await players.update(db, member, dms_closed=False)

    member = await registry.db.transaction(enrol)
    registry.member_changed(member.guild_id, member.player_id)
    return member


async def check_channel(registry: Events, place: Place, *, for_cash: bool = False) -> None:
    for view in (event.view for event in registry.events_in(place.guild_id)):
        # A cash night takes a cash table in its thread as one of its own.
        if place.channel_id in view.spare_threads and not (for_cash and isinstance(view, NightView)):
            raise Refusal(EventReason.THREAD_RESERVED, channel=f"<#{view.event.place.channel_id}>")
    policy = await guilds.policy(registry.db.lookups, place.guild_id)
    if not policy.allows(place):
        raise Refusal(ServerReason.WRONG_CHANNEL, channels=policy.channel_mentions)


async def new_table(
    registry: Store, new_id: int, place: Place, lineup: Lineup | None, table_format: Format
) -> Table:
    saved_settings = await settings.load(registry.db.lookups, place.guild_id)
    return Table(new_id, place, saved_settings.at(place), format=table_format, own_lineup=lineup)
