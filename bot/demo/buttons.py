"""The buttons that the self-playing members use, found by their posted ids, which never change."""

import random
from collections.abc import Mapping
from enum import StrEnum
from typing import Any

import simcord
from simcord.builders import ChannelHandle
from simcord.components import walk_components


class Button(StrEnum):
    """How an id begins. The blanks are filled with an event's or a table's id, and what follows it."""

    REGISTER = "stud:register:{}"
    WITHDRAW = "stud:withdraw:{}"
    SIGN_UP = "stud:signup:{}"
    SIGN_OFF = "stud:signoff:{}"
    PLAY_AT_NIGHT = "stud:nightplay:{}"
    AGREE = "stud:vote:{}:{}:1"
    MOVE = "stud:moveseat:{}:1"
    ACCEPT_STAKES = "stud:ante:{}:{}"
    PICK_GAME = "stud:pick:{}"


async def tap(member: simcord.MemberActor, channel: ChannelHandle, start: str, rng: random.Random) -> bool:
    """Uses the lowest such button that the member sees, and says whether there was one.

    In a menu they choose at random.
    """
    for message in reversed(channel.history(viewer=member)):
        for part in walk_components([row.to_dict() for row in message.components]):
            if not _is_wanted(part, start):
                continue
            if options := part.get("options"):
                await member.select(message, [rng.choice(options)["value"]], custom_id=part["custom_id"])
            else:
                await member.click(message, custom_id=part["custom_id"])
            return True
    return False


def _is_wanted(part: Mapping[str, Any], start: str) -> bool:
    return f"{part.get('custom_id')}:".startswith(f"{start}:") and not part.get("disabled")
