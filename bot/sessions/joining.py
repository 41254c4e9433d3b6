"""Getting a member to a seat: who they are, whether they may play here, and paying for chips."""

from contextlib import suppress

from bot.opponents.levels import Level
from bot.poker.refusal import Refusal
from bot.sessions import wallets
from bot.sessions.reasons import Barred
from bot.sessions.registry import CardRoom
from bot.sessions.session import Session
from bot.storage import guilds, ledger, players, settings
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.players import Member, Visitor
from bot.table.place import Place
from bot.table.reasons import Denied
from bot.table.requests import Join, Rebuy, StartPractice
from bot.table.seats import Player
from bot.table.settings import Lineup
from bot.table.state import Table


async def identify(room: CardRoom, visitor: Visitor) -> Member | None:
    """The visitor's record if they have one. DMs follow the language that they last used."""
    db = room.services.db
    member = await players.find(db.lookups, visitor.guild_id, visitor.user_id)
    if member and visitor.locale and visitor.locale != member.locale:
        with suppress(StorageUnavailable):
            await db.transaction(lambda writer: players.update(writer, member, locale=visitor.locale))
    return member


async def player_at(room: CardRoom, channel_id: int, visitor: Visitor) -> tuple[Session, int]:
    session = room.at(channel_id)
    member = await identify(room, visitor)
    if member is None:
        raise Refusal(Denied.NOT_SEATED)
    return session, member.player_id


async def join(
    room: CardRoom,
    place: Place,
    visitor: Visitor,
    *,
    new_id: int | None,
    buy_in: int | None,
    lineup: Lineup | None,
) -> tuple[Session, int]:
    """Take a seat, and give the player's id. With a `new_id`, a channel without a table gets one."""
    async with room.doors(place.guild_id):
        session = room.find(place.channel_id)
        if session is None:
            await _check_channel(room, place)
        member = await _admit(room, visitor, with_grant=not (session and session.view.practice))
        wallet = (await ledger.holdings(room.services.db.lookups, place.guild_id, member.player_id)).wallet
        request = Join(Player(member.player_id, member.name), buy_in, wallet)
        if session and not session.view.closed:
            await session.submit(request)
        elif new_id is None:
            raise Refusal(Denied.NO_TABLE)
        else:
            session = await room.open(await _new_table(room, new_id, place, lineup, practice=False), request)
        return session, member.player_id


async def start_practice(
    room: CardRoom,
    place: Place,
    visitor: Visitor,
    *,
    new_id: int,
    lineup: Lineup | None,
    opponents: int,
    level: Level,
) -> tuple[Session, int]:
    async with room.doors(place.guild_id):
        if room.find(place.channel_id):
            raise Refusal(Denied.TABLE_IN_USE)
        await _check_channel(room, place)
        member = await _admit(room, visitor, with_grant=False)
        request = StartPractice(Player(member.player_id, member.name), opponents, level)
        return await room.open(
            await _new_table(room, new_id, place, lineup, practice=True), request
        ), member.player_id


async def rebuy(
    room: CardRoom, session: Session, player_id: int, amount: int | None, *, only_if_broke: bool = False
) -> int:
    """Returns the chips bought."""
    guild_id = session.view.place.guild_id
    async with room.doors(guild_id):
        wallet = (await ledger.holdings(room.services.db.lookups, guild_id, player_id)).wallet
        before = session.view.recap.bought_by(player_id)
        return (await session.submit(Rebuy(player_id, amount, wallet, only_if_broke))).recap.bought_by(
            player_id
        ) - before


async def _admit(room: CardRoom, visitor: Visitor, *, with_grant: bool) -> Member:
    async def admit(db: Connection) -> Member:
        member = await players.enrol(db, visitor)
        if member.banned:
            raise Refusal(Barred.BANNED)
        if with_grant:
            await wallets.grant_once(db, member, room.services.clock.now())
        # Joining is the moment to try someone's DMs again.
        return await players.update(db, member, dms_closed=False)

    return await room.services.db.transaction(admit)


async def _check_channel(room: CardRoom, place: Place) -> None:
    policy = await guilds.policy(room.services.db.lookups, place.guild_id)
    if not policy.allows(place):
        raise Refusal(Barred.WRONG_CHANNEL, channels=policy.channel_mentions)


async def _new_table(
    room: CardRoom, new_id: int, place: Place, lineup: Lineup | None, *, practice: bool
) -> Table:
    book = await settings.load(room.services.db.lookups, place.guild_id)
    return Table(new_id, place, book.at(place), practice=practice, own_lineup=lineup)
