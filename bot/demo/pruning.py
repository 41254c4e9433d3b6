"""Deleting old requests, messages and pictures, which simcord would keep in memory for ever."""

from datetime import datetime, timedelta

import simcord
from simcord.backend.models import Message
from simcord.components import walk_components

# The page redraws from all of a channel's messages, so fewer is also faster.
MESSAGES_KEPT = 20
_TOKEN_LIFE = timedelta(minutes=15)


def prune_history(env: simcord.Env) -> None:
    backend = env.backend
    for messages in backend.messages.values():
        # Other people's private messages must not push out what everyone can see.
        public = sorted(key for key, message in messages.items() if not message.is_ephemeral)
        for message_id in set(sorted(messages)[:-MESSAGES_KEPT]) - set(public[-MESSAGES_KEPT:]):
            if not _is_in_use(messages[message_id], env.now()):
                del messages[message_id]
    attached = {
        attachment["url"]
        for messages in backend.messages.values()
        for message in messages.values()
        for attachment in message.attachments
    }
    files = backend.cdn._blobs
    for url in files.keys() - attached:
        if "/attachments/" in url:
            del files[url]
    backend.http_requests.clear()
    backend.transcript.clear()


def _is_in_use(message: Message, now: datetime) -> bool:
    """A panel or a lobby that still has buttons, or a private message that the bot can still edit."""
    if not message.is_ephemeral:
        return any("custom_id" in part for part in walk_components(message.components))
    written = datetime.fromisoformat(message.edited_timestamp or message.timestamp)
    return now - written < _TOKEN_LIFE
