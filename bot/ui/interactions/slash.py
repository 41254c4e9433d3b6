"""Declaring slash commands whose descriptions, options and choices come from the Fluent files."""

import functools
import inspect
from collections.abc import Callable, Iterable
from typing import Any

import discord
from discord import app_commands
from discord.app_commands import Choice, Range, TranslationContextLocation, locale_str

from bot.poker.refusal import Refusal
from bot.storage.connection import DamagedRecord, StorageUnavailable
from bot.table.accounts import MAX_CHIPS
from bot.ui.delivery.components import TABLE_CHANNELS
from bot.ui.interactions.router import explain, reply_to
from bot.ui.text.refusals import option_name
from bot.ui.text.words import ENGLISH, Words, language_of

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


def slash(path: str, *, defer: bool = True) -> Callable[[Any], app_commands.Command[Any, ..., None]]:
    """`slash("dealer clock")` is described by `command-dealer-clock`, and its option `seconds` by
    `command-dealer-clock-seconds`.

    A command runs only once Discord has accepted its defer, so that one shown as failed changes nothing.
    `defer=False` is for those that change nothing anyway, or that see to this themselves.
    """
    key = f"command-{path.replace(' ', '-')}"

    def declare(callback: Any) -> app_commands.Command[Any, ..., None]:
        options = list(inspect.signature(callback).parameters)[2:]
        describe = app_commands.describe(
            **{name: worded(f"{key}-{name.replace('_', '-')}") for name in options}
        )

        @functools.wraps(callback)
        async def explaining(cog: Any, interaction: discord.Interaction, **values: Any) -> None:
            reply = reply_to(interaction)
            if defer and not await cog.bot.router.prepare(reply):
                return
            try:
                await callback(cog, interaction, **values)
            except (Refusal, StorageUnavailable, DamagedRecord) as expected:
                await explain(reply, expected)
            await cog.bot.router.finish(reply)

        return app_commands.command(name=path.split()[-1], description=worded(key))(describe(explaining))

    return declare


def choices(prefix: str, values: Iterable[str]) -> list[Choice[str]]:
    return [Choice(name=worded(f"{prefix}-{value}"), value=str(value)) for value in values]


class Translator(app_commands.Translator):
    """Command names stay English, so that everyone at a table can tell each other what to type."""

    async def translate(
        self, string: locale_str, locale: discord.Locale, context: app_commands.TranslationContextTypes
    ) -> str | None:
        words = Words(language_of(locale.value))
        if words.language == ENGLISH:
            return None
        if context.location is TranslationContextLocation.parameter_name:
            return option_name(words, string.message)
        return words(string.extras["key"]) if "key" in string.extras else None
