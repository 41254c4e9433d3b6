"""Applying a request's body to a message, by the rules that Discord's schema cannot express."""

import time
from dataclasses import replace

from loopback.discord.models import (
    COMPONENTS_V2,
    EPHEMERAL,
    LOADING,
    ApiError,
    Json,
    Message,
    nested,
    snowflake,
)
from loopback.discord.world import World

INVALID_BODY, EMPTY_MESSAGE = 50035, 50006


def write(world: World, message: Message, body: Json, files: list[str]) -> Message:
    """Posts the message if it is new."""
    draft = replace(message, flags=message.flags & ~LOADING | (body.get("flags") or 0) & ~EPHEMERAL)
    if "content" in body:
        draft.content = body["content"] or ""
    if "components" in body:
        draft.components = body["components"] or []
    if "attachments" in body:
        kept = {str(each["id"]) for each in body["attachments"]}
        draft.attachments = [
            *(each for each in message.attachments if each["id"] in kept),
            *map(_attachment, files),
        ]
    _check(draft)
    message.content, message.components = draft.content, draft.components
    message.attachments, message.flags = draft.attachments, draft.flags
    message.changed_at, message.first_text = time.monotonic(), message.first_text or message.text
    message.channel.messages[message.id] = message
    if watcher := world.watchers.get(message.channel.id):
        watcher(message)
    return message


def _attachment(name: str) -> Json:
    url = f"attachment://{name}"
    return {"id": str(snowflake()), "filename": name, "size": 1, "url": url, "proxy_url": url}


def _check(draft: Message) -> None:
    if not (draft.content or draft.components or draft.attachments):
        raise ApiError(400, EMPTY_MESSAGE, "Cannot send an empty message")
    parts = list(nested(draft.components))
    ids = [part["custom_id"] for part in parts if "custom_id" in part]
    shown = {item["media"]["url"] for part in parts for item in part.get("items", ())}
    new_layout = draft.flags & COMPONENTS_V2
    flaws = {
        "content beside new components": new_layout and draft.content,
        "new components without their flag": not new_layout and any(part["type"] > 8 for part in parts),
        "too many components": len(parts) > 40,
        "too much text": len(draft.text) > (4000 if new_layout else 2000),
        "a custom_id used twice": len(ids) != len(set(ids)),
        "a picture that is not attached": shown - {each["url"] for each in draft.attachments},
    }
    for flaw, found in flaws.items():
        if found:
            raise ApiError(400, INVALID_BODY, f"Invalid Form Body: {flaw}")
