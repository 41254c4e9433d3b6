"""The channels, threads and DMs that a visitor can open, and what is unread in each."""

from typing import Any

import simcord
from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel
from simcord.builders import ChannelHandle, GuildHandle


class ChannelList:
    def __init__(self, env: simcord.Env, guild: GuildHandle) -> None:
        self._env, self._guild = env, guild
        self._read: dict[tuple[int, int], int] = {}  # the last message, by viewer and channel

    def _open_to(self, viewer_id: int) -> list[Channel]:
        """Each channel is followed by its threads, and the DMs come last."""
        backend = self._env.backend
        channels = [
            each
            for each in backend.channels.values()
            if each.guild_id == self._guild.id and channel_accessible(backend, each.id, viewer_id)
        ]
        channels.sort(key=lambda each: (each.permission_channel_id(), each.id))
        return [*channels, backend.get_dm_channel(viewer_id)]

    def find(self, viewer_id: int, channel_id: object) -> ChannelHandle | None:
        for each in self._open_to(viewer_id):
            if str(each.id) == str(channel_id):
                return ChannelHandle(self._env, self._guild if each.guild_id else None, each)
        return None

    def shown_in(self, viewer_id: int, channel_id: int) -> list[dict[str, Any]]:
        """For the page of someone who has this channel open, and so has read it."""
        self._read[viewer_id, channel_id] = max(self._env.backend.messages.get(channel_id, {}), default=0)
        return [self._entry(viewer_id, each) for each in self._open_to(viewer_id)]

    def _entry(self, viewer_id: int, channel: Channel) -> dict[str, Any]:
        read = self._read.get((viewer_id, channel.id), 0)
        messages = self._env.backend.messages.get(channel.id, {}).values()
        unread = [each for each in messages if each.id > read and each.visible_to(viewer_id)]
        is_dm = channel.guild_id is None
        return {
            "id": str(channel.id),
            "name": channel.name,
            "kind": "dm" if is_dm else "thread" if channel.is_thread else "channel",
            "archived": bool(channel.thread_metadata and channel.thread_metadata.archived),
            "unread": bool(unread),
            "pings": sum(is_dm or viewer_id in each.mention_user_ids for each in unread),
        }
