"""Getting a member to a seat: who they are, whether they may play here, and paying for chips."""

from contextlib import suppress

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


async def identify(registry: Registry, discord_user: DiscordUser) -> Member | None:
    """The visitor's record if they have one. DMs follow the language that they last used."""
    db = registry.services.db
    member = await players.find(db.lookups, discord_user.guild_id, discord_user.user_id)
    if member and discord_user.locale and discord_user.locale != member.locale:
        with suppress(StorageUnavailable):
            await db.transaction(lambda writer: players.update(writer, member, locale=discord_user.locale))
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
        if session and not session.view.closed:
            await session.submit(request)
        elif new_id is None:
            raise Refusal(TableReason.NO_TABLE)
        else:
            session = await registry.open(
                await _new_table(registry, new_id, place, lineup, Format.CASH), request
            )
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
        if registry.find(place.channel_id):
            raise Refusal(TableReason.TABLE_IN_USE)
        await _check_channel(registry, place)
        member = await _admit(registry, discord_user, with_grant=False)
        request = StartPractice(Player(member.player_id, member.name), opponents, level)
        return await registry.open(
            await _new_table(registry, new_id, place, lineup, Format.PRACTICE), request
        ), member.player_id


async def rebuy(
    registry: Registry, session: Session, player_id: int, amount: int | None, *, only_if_broke: bool = False
) -> int:
    """Returns the chips bought."""
    guild_id = session.view.place.guild_id
    async with registry.guild_lock(guild_id):
        wallet = (await ledger.balances(registry.services.db.lookups, guild_id, player_id)).wallet
        before = session.view.recap.bought_by(player_id)
        return (await session.submit(Rebuy(player_id, amount, wallet, only_if_broke))).recap.bought_by(
            player_id
        ) - before


async def _admit(registry: Registry, discord_user: DiscordUser, *, with_grant: bool) -> Member:
    async def admit(db: Connection) -> Member:
        member = await players.enrol(db, discord_user)
        if member.banned:
            raise Refusal(ServerReason.BANNED)
        if with_grant:
            await wallets.grant_once(db, member, registry.services.clock.now())
        # They may have opened their DMs since, so a join makes us try again.
        return await players.update(db, member, dms_closed=False)

    return await registry.services.db.transaction(admit)


async def _check_channel(registry: Registry, place: Place) -> None:
    policy = await guilds.policy(registry.services.db.lookups, place.guild_id)
    if not policy.allows(place):
        raise Refusal(ServerReason.WRONG_CHANNEL, channels=policy.channel_mentions)


async def _new_table(
    registry: Registry, new_id: int, place: Place, lineup: Lineup | None, table_format: Format
) -> Table:
    saved_settings = await settings.load(registry.services.db.lookups, place.guild_id)
    return Table(new_id, place, saved_settings.at(place), format=table_format, own_lineup=lineup)
