"""Erasing from a restored database what had been erased since its backup, before the bot runs on it."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from pathlib import Path

from bot.event.requests import Quit
from bot.poker.refusal import Refusal
from bot.sessions import retention
from bot.sessions.background import Background
from bot.sessions.clock import Delays, LoopClock
from bot.sessions.feed import EventFeed, Feed, Ping
from bot.sessions.protocols import Members
from bot.sessions.recovery import recovered
from bot.sessions.services import Services
from bot.storage import guilds, players
from bot.storage.backups.erasures import Erasures, erasures_since
from bot.storage.database import Database
from bot.storage.players import DiscordUser, Member
from bot.table.requests import Leave, Void
from bot.table.seats import Player
from bot.table.status import News
from bot.table.waits import Wait


async def erase_again(restored: Path, others: Sequence[Path]) -> Erasures:
    """Erases whatever one of the `others`, which are copies of the same database, has erased."""
    db = await Database.open(restored)
    try:
        await db.transaction(players.fingerprint_key)
        found = await erasures_since(db.lookups, others)
        for guild_id, removed_at in found.removed_at.items():
            if guild_id in found.erased_servers:
                await retention.erase_server(db, guild_id, removed_at)
            else:
                await db.transaction(partial(guilds.set_removed_at, guild_id=guild_id, moment=removed_at))
        found.players = {each for each in found.players if each[0] not in found.erased_servers}
        if found.players:
            await _forget_all(db, sorted(found.players))
        return found
    finally:
        await db.close()


async def _forget_all(db: Database, forgotten: Sequence[tuple[int, int]]) -> None:
    background = Background(LoopClock(), Delays())
    await background.stop()  # so that no table plays on by itself
    async with recovered(Services(db, background), _NoAudience()) as registry:
        for guild_id, player_id in forgotten:
            member = (await players.by_id(db.lookups, guild_id, [player_id]))[player_id]
            await _take_out_of_play(registry, member)
            user = DiscordUser(guild_id, member.user_id or 0, member.display_name)
            await retention.erase_player(registry, member, user)


async def _take_out_of_play(registry: Members, member: Member) -> None:
    """Takes a player from their tables and events. A hand of theirs is void, since nobody can finish it."""
    for session in registry.sessions(member.guild_id):
        if session.view.find(member.player_id):
            with suppress(Refusal):
                await session.submit(Void(session.view.hand_number, News.VOID_BY_RESTORE))
            with suppress(Refusal):
                await session.submit(Leave(member.player_id))
    for event in registry.events_in(member.guild_id):
        with suppress(Refusal):
            await event.submit(Quit(member.player_id))


class _NoAudience:
    """Stands in for Discord, and shows nothing. The messages catch up when the bot starts."""

    def subscribe(self, table: Feed) -> "_NoAudience":
        return self

    def subscribe_lobby(self, event: EventFeed) -> "_NoAudience":
        return self

    def forget_member(self, guild_id: int, player_id: int) -> None: ...
    def update(self) -> None: ...
    def redraw(self) -> None: ...
    def announce_fault(self) -> None: ...
    def remind(self, wait: Wait, late: bool) -> None: ...
    def ping(self, player_id: int, why: Ping, channel_id: int, rival: Player | None = None) -> None: ...
    def stop(self) -> None: ...
