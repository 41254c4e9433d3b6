"""Names that users type and that their databases hold. These lists may gain a line, but not lose one."""

from pathlib import Path

from bot.discord_internals import command_payloads
from bot.ui.interactions.slash import Translator
from tests.released.commands import command_lines
from tests.released.stored_fields import stored_fields


def listed(name):
    return Path(__file__).with_name(name).read_text(encoding="utf-8").splitlines()


def test_every_stored_field_and_kind_keeps_its_name():
    assert stored_fields() == listed("stored_fields.txt")


async def test_every_command_keeps_its_name_and_options(club):
    registered = await command_payloads(club.env.bot.tree, Translator())
    assert sorted(command_lines(registered)) == listed("commands.txt")
