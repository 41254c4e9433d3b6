"""Who may see what was played where. Every list, screen and file that tells of a game asks here."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

import discord

from bot.discord_internals import is_hidden_from_bot
from bot.storage import players
from bot.storage.admin_log import Entry
from bot.storage.connection import Connection
from bot.storage.league.strikes import Target
from bot.storage.records import venues
from bot.storage.records.occasions import Access
from bot.storage.records.venues import Kind, Venue, Viewers
from bot.table.place import Place


@dataclass(frozen=True, slots=True)
class Reader:
    """The person who typed or tapped. They may see what they played in, and what they could have watched."""

    interaction: discord.Interaction
    player_id: int | None
    venues: Mapping[int, Venue]

    def may_see(self, venue_id: int | None, player_ids: Collection[int] = ()) -> bool:
        """Whether the reader may see what was played in this venue.

        A venue of None is one that nobody knows any more.
        """
        if self.player_id in player_ids or self.interaction.permissions.administrator:
            return True
        return venue_id is not None and self._could_watch(venue_id)

    def may_see_place(self, place: Place, player_ids: Collection[int]) -> bool:
        """Whether the reader may see a table or an event that is still open."""
        guild = self.interaction.guild
        # One that an earlier format saved does not say that its thread is private.
        thread = guild and guild.get_thread(place.channel_id)
        private = place.private or self.is_private(place.channel_id) or (thread and thread.is_private())
        return self.may_see(place.channel_id if private else place.root_id, player_ids)

    def target_as_seen(self, target: Target) -> Target:
        """What was struck, without its name, place and players if the reader may not see it."""
        seen = target.venue_id is None or self.may_see(target.venue_id, target.player_ids)
        return target if seen else Target((), hidden=True)

    def entry_as_seen(self, entry: Entry) -> Entry:
        """An entry of the log, without the name of an event that the reader may not see."""
        channel_id, guild = entry.event_channel_id, self.interaction.guild
        if channel_id is None:
            return entry
        thread = guild.get_thread(channel_id) if guild else None
        venue_id = thread.parent_id if thread and not thread.is_private() else channel_id
        return entry if self.may_see(venue_id) else replace(entry, reason="")

    @property
    def access(self) -> Access:
        """What the reader may see, for a query."""
        return Access([each for each in self.venues if self.may_see(each)], self.player_id)

    def is_private(self, venue_id: int | None) -> bool:
        venue = self.venues.get(venue_id or venues.NOT_STORED)
        return venue is not None and venue.kind is Kind.PRIVATE_THREAD

    def _could_watch(self, venue_id: int) -> bool:
        """Whether the reader can see this venue now.

        Discord does not tell the bot who is in a private thread, so that is seen only from within.
        """
        asked = self.interaction
        if venue_id in (venues.NOT_STORED, asked.channel_id, getattr(asked.channel, "parent_id", None)):
            return True
        if asked.guild is None or not isinstance(asked.user, discord.Member):
            return False
        channel, venue = asked.guild.get_channel(venue_id), self.venues.get(venue_id)
        if channel and not is_hidden_from_bot(channel):
            return channel.permissions_for(asked.user).view_channel
        if venue and venue.kind is Kind.PUBLIC_THREAD and venue.parent_id:
            return self._could_watch(venue.parent_id)
        return bool(venue and venue.viewers and _is_among(venue.viewers, asked.user))


def _is_among(viewers: Viewers, member: discord.Member) -> bool:
    """Whether a member may view a channel.

    It goes in Discord's order: the server's roles, then the overwrites for everyone, for roles and for one.
    """
    allowed = viewers.roles.get(member.guild.id, member.guild_permissions.view_channel)
    own = [viewers.roles[role.id] for role in member.roles[1:] if role.id in viewers.roles]
    return viewers.members.get(member.id, any(own) if own else allowed)


async def reader_of(db: Connection, interaction: discord.Interaction) -> Reader:
    guild_id, user_id = interaction.guild_id or 0, interaction.user.id
    member = await players.find(db, guild_id, user_id)
    return Reader(
        interaction, member.player_id if member else None, await venues.of_server(db, guild_id, user_id)
    )


def is_open_to_the_server(interaction: discord.Interaction) -> bool:
    """Whether an event in this channel may be named among the server's own, which every member sees."""
    channel, guild = interaction.channel, interaction.guild
    if guild is None or (isinstance(channel, discord.Thread) and channel.is_private()):
        return False
    root = guild.get_channel(
        channel.parent_id if isinstance(channel, discord.Thread) else interaction.channel_id or 0
    )
    return root is not None and root.overwrites_for(guild.default_role).view_channel is not False
