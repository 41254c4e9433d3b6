"""Who is asking: their row, their present name, and their preferences."""

from contextlib import suppress
from functools import partial

from bot.poker.refusal import Refusal
from bot.sessions.protocols import Members
from bot.sessions.table.rebuys import rebuy_if_out
from bot.sessions.table.session import TableSession
from bot.storage import players
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.players import DiscordUser, Member
from bot.table.reasons import TableReason
from bot.table.requests import Rename


async def identify(registry: Members, discord_user: DiscordUser) -> Member | None:
    """A person's player row if they have one, brought up to their present name and language."""
    db = registry.db
    member = await players.find(db.lookups, discord_user.guild_id, discord_user.user_id)
    if member is None or not players.is_outdated(member, discord_user):
        return member
    with suppress(StorageUnavailable):
        member = await db.transaction(partial(players.refresh, member=member, discord_user=discord_user))
        registry.member_changed(member.guild_id, member.player_id)
        for event in registry.events_in(member.guild_id):
            with suppress(Refusal):
                await event.submit(Rename(member.player_id, member.name))
        for session in registry.sessions(member.guild_id):
            known = (visit.player for visit in session.view.recap.visits)
            if any(each.id == member.player_id and each.name != member.name for each in known):
                with suppress(Refusal):
                    await session.submit(Rename(member.player_id, member.name))
    return member


async def player_at(
    registry: Members, channel_id: int, discord_user: DiscordUser
) -> tuple[TableSession, int]:
    session = registry.at(channel_id)
    member = await identify(registry, discord_user)
    if member is None:
        raise Refusal(TableReason.NOT_SEATED)
    return session, member.player_id


async def set_preferences(registry: Members, discord_user: DiscordUser, **chosen: str | bool) -> Member:
    async def save(db: Connection) -> Member:
        member = await players.enrol(db, discord_user)
        return await players.update(db, member, **chosen) if chosen else member

    member = await registry.db.transaction(save)
    registry.member_changed(member.guild_id, member.player_id)
    if chosen.get("auto_rebuy"):
        for session in registry.sessions(member.guild_id):
            await rebuy_if_out(registry, session, member.player_id)
    return member
