"""The stand-in's things as Discord's JSON."""

from collections.abc import Iterable

from loopback.discord.models import (
    ATTACH_FILES,
    COMPONENTS_V2,
    INVITED_WITH,
    MANAGE_GUILD,
    Channel,
    Guild,
    Interaction,
    Json,
    Message,
    User,
)

BOT = User("Dealer")
_SOME_TIME = "2026-01-01T00:00:00+00:00"


def user(who: User) -> Json:
    return {"id": str(who.id), "username": who.name, "discriminator": "0", "avatar": None, "bot": who is BOT}


def member(who: User) -> Json:
    held = INVITED_WITH | (MANAGE_GUILD if who.admin else 0)
    return {"user": user(who), "roles": [], "joined_at": _SOME_TIME, "flags": 0, "permissions": str(held)}


def application() -> Json:
    return {
        "id": str(BOT.id),
        "name": BOT.name,
        "description": "",
        "icon": None,
        "bot_public": False,
        "bot_require_code_grant": False,
        "owner": user(BOT),
        "verify_key": "",
        "flags": 0,
    }


def channel(place: Channel) -> Json:
    if place.recipient:
        return {"id": str(place.id), "type": 1, "recipients": [user(place.recipient)]}
    common = {"id": str(place.id), "name": place.name, "guild_id": place.guild and str(place.guild.id)}
    if place.parent is None:
        return common | {"type": 0, "position": 0, "permission_overwrites": []}
    return common | {
        "type": 12 if place.private else 11,
        "parent_id": str(place.parent.id),
        "owner_id": str(BOT.id),
        "message_count": 0,
        "member_count": 0,
        "thread_metadata": {
            "archived": place.archived,
            "locked": place.locked,
            "auto_archive_duration": 60,
            "archive_timestamp": _SOME_TIME,
        },
    }


def guild(server: Guild, channels: Iterable[Channel]) -> Json:
    own = [each for each in channels if each.guild is server]
    everyone = {"id": str(server.id), "name": "@everyone", "permissions": str(INVITED_WITH), "position": 0}
    return {
        "id": str(server.id),
        "name": server.name,
        "unavailable": False,
        "member_count": 1,
        "preferred_locale": "en-US",
        "roles": [everyone],
        "members": [member(BOT)],
        "channels": [channel(each) for each in own if not each.parent],
        "threads": [channel(each) for each in own if each.parent and each.has_bot and not each.archived],
    }


def _with_attachment_ids(part: Json, posted: Message) -> Json:
    """A message of the new layout lists no attachments. Its galleries name them."""
    if "items" not in part:
        return part
    ids = {each["url"]: each["id"] for each in posted.attachments}
    items = [
        each | {"media": each["media"] | {"attachment_id": ids[each["media"]["url"]]}}
        for each in part["items"]
    ]
    return part | {"items": items}


def message(posted: Message) -> Json:
    return {
        "id": str(posted.id),
        "channel_id": str(posted.channel.id),
        "type": 0,
        "author": user(BOT),
        "content": posted.content,
        "components": [_with_attachment_ids(part, posted) for part in posted.components],
        "attachments": [] if posted.flags & COMPONENTS_V2 else posted.attachments,
        "flags": posted.flags,
        "timestamp": _SOME_TIME,
        "edited_timestamp": None,
        "embeds": [],
        "mentions": [],
        "mention_roles": [],
        "mention_everyone": False,
        "pinned": False,
        "tts": False,
    }


def interaction(asked: Interaction) -> Json:
    place, server = channel(asked.channel), asked.channel.guild
    # A server can have the commands without the bot.
    held = asked.channel.permissions if server is None or server.has_bot else ATTACH_FILES
    if asked.channel.last_chat_id:
        newest = max((asked.channel.last_chat_id, *(each.id for each in asked.channel.seen_by())))
        place["last_message_id"] = str(newest)
    return ({"message": message(asked.clicked)} if asked.clicked else {}) | {
        "id": str(asked.id),
        "application_id": str(BOT.id),
        "type": asked.kind,
        "data": asked.data,
        "token": asked.token,
        "version": 1,
        "guild_id": place["guild_id"],
        "channel_id": place["id"],
        "channel": place,
        "member": member(asked.user),
        "app_permissions": str(held),
        "locale": "en-US",
        "guild_locale": "en-US",
        "context": 0,
        "attachment_size_limit": 10 * 2**20,
    }
