"""The routes that take an interaction's token, with their two deadlines."""

import time

from loopback.discord import payloads
from loopback.discord.message_bodies import write
from loopback.discord.models import EPHEMERAL, LOADING, ApiError, Call, Interaction, Json, Message
from loopback.discord.world import World

FIRST_ANSWER_SECONDS, TOKEN_SECONDS = 3, 15 * 60
MESSAGE, THINKING, UPDATE_LATER, UPDATE = 4, 5, 6, 7


def answer(world: World, call: Call) -> Json:
    asked, now = world.interactions.get(call.params["interaction_token"]), time.monotonic()
    if asked and asked.answered_at:
        raise ApiError(400, 40060, "Interaction has already been acknowledged.")
    if asked is None or now - asked.sent_at > FIRST_ANSWER_SECONDS:
        raise ApiError(404, 10062, "Unknown interaction")
    kind, data = call.body["type"], call.body.get("data") or {}
    resource: Json = {"type": kind}
    if kind in (MESSAGE, THINKING):
        asked.original = _reply(world, asked, data, call.files, thinking=kind == THINKING)
    elif kind in (UPDATE_LATER, UPDATE):
        asked.original = asked.clicked
    else:
        asked.shown = data
    if asked.original and kind == UPDATE:
        write(world, asked.original, data, call.files)
    if asked.original and kind != UPDATE_LATER:
        resource["message"] = payloads.message(asked.original)
    asked.answered_at = now
    about = {"id": str(asked.id), "type": asked.kind}
    if asked.original:
        about["response_message_id"] = str(asked.original.id)
    return {"interaction": about, "resource": resource}


def _own_message(world: World, call: Call) -> Message:
    """A token reaches its original and its own replies, and nothing else."""
    asked, named = _answered(world, call), call.params.get("message_id")
    message = (
        next((each for each in asked.replies if str(each.id) == named), None) if named else asked.original
    )
    if message is None or message.id not in message.channel.messages:
        raise ApiError(404, 10008, "Unknown Message")
    return message


def get_original(world: World, call: Call) -> Json:
    return payloads.message(_own_message(world, call))


def edit_original(world: World, call: Call) -> Json:
    message = _own_message(world, call)
    if message.channel.archived:
        raise ApiError(400, 50083, "Thread is archived")
    return payloads.message(write(world, message, call.body, call.files))


def edit_follow_up(world: World, call: Call) -> Json:
    return edit_original(world, call)


def delete_reply(world: World, call: Call) -> None:
    message = _own_message(world, call)
    del message.channel.messages[message.id]


def follow_up(world: World, call: Call) -> Json:
    asked = _answered(world, call)
    # It takes a placeholder's place, and stays as public as that was, whatever its own flags say.
    if asked.original and asked.original.flags & LOADING:
        return payloads.message(write(world, asked.original, call.body, call.files))
    return payloads.message(_reply(world, asked, call.body, call.files))


def _reply(world: World, asked: Interaction, body: Json, files: list[str], thinking: bool = False) -> Message:
    private = (body.get("flags") or 0) & EPHEMERAL
    message = Message(asked.channel, asked.user if private else None, flags=private | LOADING)
    if thinking:
        asked.channel.messages[message.id] = message
    else:
        write(world, message, body, files)
    asked.replies.append(message)
    return message


def _answered(world: World, call: Call) -> Interaction:
    asked = world.interactions.get(call.params["webhook_token"])
    if asked is None or asked.answered_at is None:
        raise ApiError(404, 10015, "Unknown Webhook")
    if time.monotonic() - asked.sent_at > TOKEN_SECONDS:
        raise ApiError(401, 50027, "Invalid Webhook Token")
    if asked.channel.id not in world.channels:
        raise ApiError(404, 10003, "Unknown Channel")
    return asked
