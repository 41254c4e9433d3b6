"""Noting who can view each venue while Discord still says, for when it is deleted or hidden from the bot."""

from functools import partial

import discord
from cachetools import FIFOCache

from bot.discord_internals import is_hidden_from_bot
from bot.sessions.background import Background, Job
from bot.storage.connection import Connection
from bot.storage.database import Database, Work
from bot.storage.records import venues
from bot.storage.records.venues import Kind, Viewers
from bot.ui.delivery.discord_transport import DiscordTransport
from bot.ui.delivery.transport import DeliveryError, Priority

_IN_A_COMMIT = 50
_REMEMBERED = 10_000


def _viewers_of(channel: discord.abc.GuildChannel) -> Viewers:
    roles: dict[int, bool] = {}
    members: dict[int, bool] = {}
    for target, overwrite in channel.overwrites.items():
        kind = target.type if isinstance(target, discord.Object) else type(target)
        if (allowed := overwrite.view_channel) is not None:
            (roles if kind is discord.Role else members)[target.id] = allowed
    return Viewers(roles, members)


class VenueWatcher:
    def __init__(
        self, client: discord.Client, transport: DiscordTransport, db: Database, background: Background
    ) -> None:
        self._client, self._transport, self._db = client, transport, db
        self._unsaved: list[Work[None]] = []
        self._in_use: FIFOCache[int, None] = FIFOCache(_REMEMBERED)
        self._saving = Job(background, self._save)
        self.catching_up = Job(background, self._catch_up)

    def stop(self) -> None:
        self._saving.stop()
        self.catching_up.stop()

    def played_in(self, channel: object) -> None:
        """Notes the channel of an interaction at an open table."""
        if not isinstance(channel, discord.Thread | discord.abc.GuildChannel) or channel.id in self._in_use:
            return
        self._in_use[channel.id] = None
        if not isinstance(channel, discord.Thread):
            self._add_channel(channel.guild, channel.id)
        elif channel.is_private():
            self._set_kind(channel.guild.id, channel.id, Kind.PRIVATE_THREAD, channel.parent_id)
        else:
            self._add_channel(channel.guild, channel.parent_id)

    def changed(self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel) -> None:
        if is_hidden_from_bot(after):
            self.note(before)
        elif is_hidden_from_bot(before) or _viewers_of(before) != _viewers_of(after):
            self.note(after)

    def note(self, channel: discord.abc.GuildChannel) -> None:
        if not is_hidden_from_bot(channel):
            viewers = _viewers_of(channel)
            self._queue(lambda db: venues.set_viewers(db, channel.guild.id, channel.id, viewers))

    def _add_channel(self, guild: discord.Guild, channel_id: int) -> None:
        self._queue(partial(venues.add_channel, guild_id=guild.id, channel_id=channel_id))
        if channel := guild.get_channel(channel_id):
            self.note(channel)

    def _set_kind(self, guild_id: int, venue_id: int, kind: Kind, parent_id: int | None = None) -> None:
        self._queue(lambda db: venues.set_kind(db, guild_id, venue_id, kind, parent_id))

    def _queue(self, work: Work[None]) -> None:
        self._unsaved.append(work)
        self._saving.trigger()

    async def _save(self) -> None:
        async def write(batch: list[Work[None]], db: Connection) -> None:
            for work in batch:
                await work(db)

        while batch := self._unsaved[:_IN_A_COMMIT]:
            await self._db.transaction(partial(write, batch))
            del self._unsaved[: len(batch)]

    async def _catch_up(self) -> None:
        """Reads the venues' permissions again, since they may have changed while the bot was away."""
        unchecked = []
        for guild_id, venue_id, kind in await venues.to_look_at(self._db.reports):
            guild = self._client.get_guild(guild_id)
            if guild and (channel := guild.get_channel(venue_id)):
                self.note(channel)
            elif guild and not guild.unavailable and kind is Kind.UNCHECKED:
                unchecked.append((guild, venue_id))
        for guild, venue_id in unchecked:
            await self._check(guild, venue_id)

    async def _check(self, guild: discord.Guild, venue_id: int) -> None:
        found: object = guild.get_thread(venue_id)
        try:
            if found is None:  # an archived thread is in no cache
                async with self._transport.calling("a look at a thread", venue_id, Priority.TIDYING):
                    found = await self._client.fetch_channel(venue_id)
        except DeliveryError as failure:
            if failure.cause.is_temporary:
                raise
        if not isinstance(found, discord.Thread):
            self._set_kind(guild.id, venue_id, Kind.LOST)
        elif found.is_private():
            self._set_kind(guild.id, venue_id, Kind.PRIVATE_THREAD, found.parent_id)
        else:
            self._set_kind(guild.id, venue_id, Kind.PUBLIC_THREAD, found.parent_id)
            self._add_channel(guild, found.parent_id)
