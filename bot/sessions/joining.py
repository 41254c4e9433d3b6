"""Getting a member to a seat: who they are, whether they may play here, and paying for chips."""

from contextlib import suppress
from dataclasses import replace

from bot.opponents.levels import Level
from bot.poker.refusal import Refusal
from bot.sessions import wallets
from bot.sessions.reasons import ServerReason
from bot.sessions.registry import Registry
from bot.sessions.session import Session
from bot.storage import guilds, ledger, players, settings
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.players import DiscordUser, Member
from bot.table.formats import Format
from bot.table.place import Place
from bot.table.reasons import TableReason
from bot.table.requests import Join, Rebuy, StartPractice
from bot.table.seats import Player
from bot.table.settings import Lineup
from bot.table.state import Table
from bot.table.views import TableView


async def identify(registry: Registry, discord_user: DiscordUser) -> Member | None:
    """The visitor's record if they have one. DMs follow the language that they last used."""
    db = registry.services.db
    member = await players.find(db.lookups, discord_user.guild_id, discord_user.user_id)
    if member and discord_user.locale and discord_user.locale != member.locale:
        with suppress(StorageUnavailable):
            await db.transaction(lambda writer: players.update(writer, member, locale=discord_user.locale))
            registry.member_changed(member.guild_id, member.player_id)
    return member


async def player_at(registry: Registry, channel_id: int, discord_user: DiscordUser) -> tuple[Session, int]:
    session = registry.at(channel_id)
    member = await identify(registry, discord_user)
    if member is None:
        raise Refusal(TableReason.NOT_SEATED)
    return session, member.player_id


async def join(
    registry: Registry,
    place: Place,
    discord_user: DiscordUser,
    *,
    new_id: int | None,
    buy_in: int | None,
    lineup: Lineup | None,
) -> tuple[Session, int]:
    """Take a seat, and give the player's id. With a `new_id`, a channel without a table gets one."""
    async with registry.guild_lock(place.guild_id):
        session = registry.find(place.channel_id)
        if session is None:
            await _check_channel(registry, place)
        member = await _admit(
            registry, discord_user, with_grant=not session or session.view.format.traits.real_chips
        )
        wallet = (
            await ledger.balances(registry.services.db.lookups, place.guild_id, member.player_id)
        ).wallet
        request = Join(Player(member.player_id, member.name), buy_in, wallet)
        async with wallets.advising_if_short(registry, place.guild_id, member.player_id):
            if session and not session.view.closed:
                await session.submit(request)
            elif new_id is None:
                raise Refusal(TableReason.NO_TABLE)
            else:
                table = await _new_table(registry, new_id, place, lineup, Format.CASH)
                session = await registry.open(table, request)
        return session, member.player_id


async def start_practice(
    registry: Registry,
    place: Place,
    discord_user: DiscordUser,
    *,
    new_id: int,
    lineup: Lineup | None,
    opponents: int,
    level: Level,
) -> tuple[Session, int]:
    async with registry.guild_lock(place.guild_id):
        if session := registry.find(place.channel_id):
            raise _why_no_practice(session.view, await identify(registry, discord_user))
        await _check_channel(registry, place)
        member = await _admit(registry, discord_user, with_grant=False)
        request = StartPractice(Player(member.player_id, member.name), opponents, level)
        return await registry.open(
            await _new_table(registry, new_id, place, lineup, Format.PRACTICE), request
        ), member.player_id


def _why_no_practice(view: TableView, member: Member | None) -> Refusal:
    if member is None or not view.find(member.player_id):
        return Refusal(TableReason.TABLE_IN_USE)
    alone = sum(seat.player.level is None for seat in view.seats + view.waiting) == 1
    return Refusal(TableReason.AT_THIS_TABLE, company="alone" if alone else "others")


async def rebuy(registry: Registry, session: Session, request: Rebuy) -> int:
    """Fills in the request's wallet. Returns the chips bought."""
    guild_id, player_id = session.view.place.guild_id, request.player_id
    async with registry.guild_lock(guild_id), wallets.advising_if_short(registry, guild_id, player_id):
        held = await ledger.balances(registry.services.db.lookups, guild_id, player_id)
        before = session.view.recap.bought_by(player_id)
        view = await session.submit(replace(request, wallet=held.wallet))
        return view.recap.bought_by(player_id) - before


def rebuy_automatically(registry: Registry, session: Session) -> None:
    """For players who are out of chips, are not sitting out, and have asked for this."""
    view = session.view
    broke = [seat.player.id for seat in view.seats if seat.playing and not (seat.stack or seat.leaving)]

    async def rebuy_each() -> None:
        with suppress(StorageUnavailable):
            members = await players.by_id(registry.services.db.lookups, view.place.guild_id, broke)
            for member in (each for each in members.values() if each.auto_rebuy):
                with suppress(Refusal):
                    await rebuy(registry, session, Rebuy(member.player_id, None, if_stack=0, automatic=True))

    if broke and not view.running and not view.ending:
        registry.services.background.spawn(rebuy_each())


async def set_preferences(registry: Registry, discord_user: DiscordUser, **chosen: str | bool) -> Member:
    async def save(db: Connection) -> Member:
        member = await players.enrol(db, discord_user)
        return await players.update(db, member, **chosen) if chosen else member

    member = await registry.services.db.transaction(save)
    registry.member_changed(member.guild_id, member.player_id)
    for session in registry.sessions(member.guild_id):
        rebuy_automatically(registry, session)
    return member


async def _admit(registry: Registry, discord_user: DiscordUser, *, with_grant: bool) -> Member:
    async def admit(db: Connection) -> Member:
        member = await players.enrol(db, discord_user)
        if member.banned:
            raise Refusal(ServerReason.BANNED)
        if with_grant:
            await wallets.grant_once(db, member, registry.services.clock.now())
        # They may have opened their DMs since, so a join makes us try again.
        return await players.update(db, member, dms_closed=False)

    member = await registry.services.db.transaction(admit)
    registry.member_changed(member.guild_id, member.player_id)
    return member


async def _check_channel(registry: Registry, place: Place) -> None:
    policy = await guilds.policy(registry.services.db.lookups, place.guild_id)
    if not policy.allows(place):
        raise Refusal(ServerReason.WRONG_CHANNEL, channels=policy.channel_mentions)


async def _new_table(
    registry: Registry, new_id: int, place: Place, lineup: Lineup | None, table_format: Format
) -> Table:
    saved_settings = await settings.load(registry.services.db.lookups, place.guild_id)
    return Table(new_id, place, saved_settings.at(place), format=table_format, own_lineup=lineup)
