"""Deleting old requests, messages and pictures, which simcord would keep in memory for ever."""

from datetime import datetime, timedelta

import simcord
from simcord.backend.models import Message

# The page redraws from all of a channel's messages, so fewer is also faster.
MESSAGES_KEPT = 20
_TOKEN_LIFE = timedelta(minutes=15)


def prune_history(env: simcord.Env, *, keep: int | None) -> None:
    """`keep` is a message to keep however old it is."""
    backend = env.backend
    for messages in backend.messages.values():
        for message_id in sorted(messages)[:-MESSAGES_KEPT]:
            if message_id != keep and not _may_be_a_seat(messages[message_id], env.now()):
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


def _may_be_a_seat(message: Message, now: datetime) -> bool:
    """A private message that the bot can still edit."""
    written = datetime.fromisoformat(message.edited_timestamp or message.timestamp)
    return message.is_ephemeral and now - written < _TOKEN_LIFE
