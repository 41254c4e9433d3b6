"""Reading a panel as a player does."""

import re
from dataclasses import dataclass

from loopback.discord.models import COMPONENTS_V2, Message


@dataclass(frozen=True, slots=True)
class Prompt:
    """A panel at one moment. Its buttons can still be pressed when the panel has moved on."""

    message: Message
    hand: int
    turn: int
    actor: str
    ends_at: int
    free: bool  # the player may check
    buttons: dict[str, str]  # by intent: call, raise or fold

    @property
    def moment(self) -> tuple[int, int]:
        return self.hand, self.turn


def hand_on(message: Message) -> int | None:
    """The number of the hand, if this is a public panel that shows one."""
    if message.only_for or not message.flags & COMPONENTS_V2:
        return None
    titled = re.match(r"### .*Hand #(\d+)", message.text)
    return int(titled[1]) if titled else None


def prompt_on(message: Message) -> Prompt | None:
    offered = message.buttons
    acts = [control.split(":") for control in offered.values() if control.startswith("stud:act:")]
    waiting = re.search(r"(Player\d+) to act.*<t:(\d+):R>", message.text)
    if message.only_for or not (acts and waiting):
        return None
    buttons = {parts[5]: ":".join(parts) for parts in acts}
    hand, turn = map(int, acts[0][3:5])
    return Prompt(message, hand, turn, waiting[1], int(waiting[2]), "Check" in offered, buttons)
