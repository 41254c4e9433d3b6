"""Deleting old requests, messages and pictures, which simcord would keep in memory for ever."""

import simcord

# The page redraws from all of a channel's messages, so fewer is also faster.
MESSAGES_KEPT = 20


def prune_history(env: simcord.Env, *, keep: int | None) -> None:
    """`keep` is a message to keep however old it is."""
    backend = env.backend
    for messages in backend.messages.values():
        for message_id in sorted(messages)[:-MESSAGES_KEPT]:
            if message_id != keep:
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
