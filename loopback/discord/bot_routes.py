"""The routes that take the bot's token."""

import time

from loopback.discord import payloads
from loopback.discord.message_bodies import write
from loopback.discord.models import (
    ATTACH_FILES,
    CREATE_THREADS,
    SEND_IN_THREADS,
    SEND_MESSAGES,
    VIEW_CHANNEL,
    ApiError,
    Call,
    Channel,
    Json,
    Message,
    snowflake,
)
from loopback.discord.world import World

NONCE_SECONDS = 180
_ENTRY_POINT = 4


def me(_world: World, _call: Call) -> Json:
    return payloads.user(payloads.BOT)


def application(world: World, _call: Call) -> Json:
    return world.application


def gateway(world: World, _call: Call) -> Json:
    logins = {"total": 1000, "remaining": 1000, "reset_after": 0, "max_concurrency": 1}
    return {"url": world.gateway.url, "shards": 1, "session_start_limit": logins}


def list_commands(world: World, _call: Call) -> list[Json]:
    return world.commands


def set_commands(world: World, call: Call) -> list[Json]:
    if any(each["type"] == _ENTRY_POINT and each not in call.body for each in world.commands):
        raise ApiError(400, 50240, "You cannot remove this app's Entry Point command in a bulk update")
    owner = {"application_id": str(payloads.BOT.id), "version": "1"}
    world.commands = [command | owner | {"id": str(snowflake())} for command in call.body]
    return world.commands


def open_dm(world: World, call: Call) -> Json:
    return payloads.channel(world.dm_with(world.users[int(call.body["recipient_id"])]))


def post(world: World, call: Call) -> Json:
    channel = _reachable(world, call)
    if channel.recipient and channel.recipient.dm_error:
        raise ApiError(403, channel.recipient.dm_error, "Cannot send messages to this user")
    _require(channel, SEND_IN_THREADS if channel.parent else SEND_MESSAGES, call)
    if channel.locked:
        raise ApiError(403, 160005, "Thread is locked")
    nonce = call.body.get("nonce")
    earlier = channel.nonces.get(nonce) if call.body.get("enforce_nonce") else None
    if earlier and time.monotonic() - earlier.posted_at < NONCE_SECONDS:
        if earlier.id not in channel.messages:
            raise ApiError(404, 10008, "Unknown Message")
        return payloads.message(earlier)
    channel.archived = False
    channel.nonces[nonce] = write(world, Message(channel), call.body, call.files)
    return payloads.message(channel.nonces[nonce])


def edit(world: World, call: Call) -> Json:
    message = _public_message(world, call)
    _require(message.channel, VIEW_CHANNEL, call)
    return payloads.message(write(world, message, call.body, call.files))


def delete(world: World, call: Call) -> None:
    message = _public_message(world, call)
    del message.channel.messages[message.id]


def get_channel(world: World, call: Call) -> Json:
    return payloads.channel(_reachable(world, call))


def edit_channel(world: World, call: Call) -> Json:
    channel = _reachable(world, call)
    channel.archived = call.body.get("archived", channel.archived)
    return payloads.channel(channel)


def open_thread(world: World, call: Call) -> Json:
    parent = _reachable(world, call)
    _require(parent, CREATE_THREADS, call)
    if parent.guild is None or parent.parent:
        raise ApiError(400, 50024, "Cannot execute action on this channel type")
    thread = world.add_channel(parent.guild, parent)
    thread.name, thread.private = call.body["name"], call.body.get("type") != 11
    return payloads.channel(thread)


def _reachable(world: World, call: Call) -> Channel:
    channel = world.channels.get(int(call.params["channel_id"]))
    if channel is None:
        raise ApiError(404, 10003, "Unknown Channel")
    if channel.guild and not (
        channel.guild.has_bot and channel.has_bot and channel.permissions & VIEW_CHANNEL
    ):
        raise ApiError(403, 50001, "Missing Access")
    return channel


def _require(channel: Channel, needed: int, call: Call) -> None:
    if (needed | (ATTACH_FILES if call.files else 0)) & ~channel.permissions:
        raise ApiError(403, 50013, "Missing Permissions")


def _public_message(world: World, call: Call) -> Message:
    channel = _reachable(world, call)
    message = channel.messages.get(int(call.params["message_id"]))
    if message is None or message.only_for:
        raise ApiError(404, 10008, "Unknown Message")
    if channel.archived:
        raise ApiError(400, 50083, "Thread is archived")
    return message
