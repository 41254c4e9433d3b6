"""Declaring slash commands whose descriptions, options and choices come from the Fluent files."""

import functools
import inspect
from collections.abc import Awaitable, Callable, Iterable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, TranslationContextLocation, locale_str

from bot.table.accounts import MAX_CHIPS
from bot.ui.controls.control import Ack, Right
from bot.ui.delivery.components import TABLE_CHANNELS
from bot.ui.interactions.router import Response, reply_to
from bot.ui.text.refusals import option_name
from bot.ui.text.words import ENGLISH, Words, language_of

# What each group's commands need. Who may run which tournament is decided in `sessions/admin/hosting.py`.
GROUP_RIGHTS = {"dealer": Right.ADMIN, "host": Right.HOST, "tournament": Right.ANYONE}

Command = Callable[..., Awaitable[Response]]
Chips = Range[int, 1, MAX_CHIPS]
ChipsOrZero = Range[int, 0, MAX_CHIPS]


class _Channels(app_commands.Transformer[Any]):
    """Channels and threads as Discord names them, since the cache may not know an archived thread."""

    @property
    def type(self) -> discord.AppCommandOptionType:
        return discord.AppCommandOptionType.channel

    @property
    def channel_types(self) -> list[discord.ChannelType]:
        return TABLE_CHANNELS

    async def transform(self, interaction: discord.Interaction, value: Any, /) -> Any:
        return value


TableChannel = app_commands.Transform[
    app_commands.AppCommandChannel | app_commands.AppCommandThread, _Channels
]
Number = Range[int, 1, 1_000_000_000]
Reason = Range[str, 1, 200]


def worded(key: str) -> locale_str:
    return locale_str(Words()(key), key=key)


def slash(path: str, *, defer: bool = True, ack: Ack = Ack.APART) -> Callable[[Command], Callable[..., Any]]:
    """Declares a cog's method as a command. It takes a `Reply` and the options, and returns what to show.

    `slash("dealer clock")` is described by `command-dealer-clock`, and its option `seconds` by
    `command-dealer-clock-seconds`.

    A command runs only once Discord has accepted its defer, so that one shown as failed changes nothing.
    `defer=False` is for those that change nothing anyway, or that see to this themselves.
    """
    right = GROUP_RIGHTS.get(path.rpartition(" ")[0], Right.ANYONE)

    def declare(method: Command) -> Callable[..., Any]:
        options = list(inspect.signature(method).parameters)[2:]
        describe = app_commands.describe(**{name: _description(f"{path} {name}") for name in options})

        @functools.wraps(method)
        async def routed(cog: Any, interaction: discord.Interaction, **values: Any) -> None:
            reply = reply_to(interaction)
            await cog.bot.router.run(
                reply, lambda: method(cog, reply, **values), right, ack, at_once=not defer
            )

        vars(routed)["command_path"] = path
        return describe(routed)

    return declare


def add_commands(tree: app_commands.CommandTree[Any], cog: object) -> None:
    """Adds a cog's commands. Several cogs may add to one group, such as `/dealer`."""
    for attribute, method in vars(type(cog)).items():
        if path := getattr(method, "command_path", None):
            group, _, name = path.rpartition(" ")
            command: app_commands.Command[Any, ..., None] = app_commands.Command(
                name=name, description=_description(path), callback=getattr(cog, attribute)
            )
            (_group(tree, group) if group else tree).add_command(command)


def _group(tree: app_commands.CommandTree[Any], name: str) -> app_commands.Group:
    if isinstance(found := tree.get_command(name), app_commands.Group):
        return found
    # This only hides the commands from others. A server can override it, so the router checks the right too.
    shown_to = discord.Permissions(manage_guild=True) if GROUP_RIGHTS[name] is Right.ADMIN else None
    group = app_commands.Group(name=name, description=_description(name), default_permissions=shown_to)
    tree.add_command(group)
    return group


def _description(path: str) -> locale_str:
    return worded(f"command-{path.replace(' ', '-').replace('_', '-')}")


def words_for(interaction: discord.Interaction) -> Words:
    """The reader's words during an autocomplete, which has no `Reply`."""
    return Words(language_of(interaction.locale.value))


def choices(prefix: str, values: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=worded(f"{prefix}-{value}"), value=str(value)) for value in values]


class Translator(app_commands.Translator):
    """Translates descriptions, option names and choices.

    Command names stay English, so that everyone at a table can tell each other what to type.
    """

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        words = Words(language_of(locale.value))
        if words.language == ENGLISH:
            return None
        if context.location is TranslationContextLocation.parameter_name:
            return option_name(words, string.message)
        return words(string.extras["key"]) if "key" in string.extras else None
