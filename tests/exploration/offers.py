"""The buttons and menus that a message offers, and the refusals that using them brings."""

from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import patch

from discord import ComponentType, app_commands
from simcord.backend.models import Message
from simcord.components import walk_components
from simcord.results import ResponseMessage

from bot.ui.controls.control import Control, read_any
from bot.ui.interactions import errors
from tests.simcord_shortcuts import copy_of_json


@dataclass(frozen=True, eq=False)
class Offer:
    """One button or menu, on its message as that was at the time."""

    control: Control
    part: dict
    message: Message
    components: list

    @property
    def is_button(self):
        return self.part["type"] == ComponentType.button.value

    async def use(self, member, picked=()):
        """Works on a message that has changed since too, as on a phone that has not redrawn it."""
        message, custom_id = ResponseMessage(member._env, self.message), self.part["custom_id"]
        now, self.message.components = self.message.components, self.components
        try:
            if self.is_button:
                return await member.click(message, custom_id=custom_id)
            return await member.select(message, picked, custom_id=custom_id)
        finally:
            if self.message.components is self.components:
                self.message.components = now


def offers_on(bot, message):
    components, offers = copy_of_json(message.components), []
    for part in walk_components(components):
        if "custom_id" in part and not part.get("disabled"):
            control = read_any(bot.router.handlers, part["custom_id"])
            assert control, f"nothing handles {part['custom_id']}"
            offers.append(Offer(control, part, message, components))
    return offers


def all_messages(club):
    """Oldest first, from every channel."""
    stored = (each for channel in club.env.backend.messages.values() for each in channel.values())
    return sorted(stored, key=lambda each: each.id)


def commands_of(bot):
    """By the name that people type."""
    leaves = (each for each in bot.tree.walk_commands() if isinstance(each, app_commands.Command))
    return {f"/{each.qualified_name}": each for each in leaves}


def boxes_of(modal):
    return [label["component"] for label in modal["components"]]


@contextmanager
def noting_refusals():
    """Gives a list, to which the reason of each refusal is added."""
    reasons, refusal_for = [], errors.refusal_for

    def noted(reply, error):
        refusal = refusal_for(reply, error)
        reasons.append(refusal.reason)
        return refusal

    with patch.object(errors, "refusal_for", noted):
        yield reasons
