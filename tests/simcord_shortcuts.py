"""Quicker ways to the same results under simcord. A release that renames one of these fails at once."""

import copy
from contextlib import ExitStack, contextmanager
from importlib import import_module
from types import SimpleNamespace
from unittest.mock import patch

from bot.discord_internals import command_payloads

_payloads = {}


def copy_of_json(value):
    kind = type(value)
    if kind is dict:
        return {key: copy_of_json(each) for key, each in value.items()}
    if kind is list:
        return [copy_of_json(each) for each in value]
    return value if value is None or kind in (str, int, bool, float) else copy.deepcopy(value)


async def commands_translated_once(tree, translator):
    names = tuple(command.qualified_name for command in tree.walk_commands())
    if names not in _payloads:
        _payloads[names] = await command_payloads(tree, translator)
    return copy_of_json(_payloads[names])


async def load_cog_without_running_its_module_again(bot, name):
    await import_module(name).setup(bot)


_REPLACEMENTS = {
    "bot.client.StudBot.load_extension": load_cog_without_running_its_module_again,
    "simcord.backend.serializers.deepcopy": copy_of_json,
    "simcord.components.deepcopy": copy_of_json,
    "simcord.results.deepcopy": copy_of_json,
    "simcord.gateway.copy": SimpleNamespace(deepcopy=copy_of_json),
    "simcord.http.router.copy": SimpleNamespace(deepcopy=copy_of_json),
    # It searches every timer of the loop for a sleep on the real clock. The bot's are on simcord's own.
    "simcord._dpy_internals.is_sleep_waiter": lambda *_: False,
    # It would wait 50 ms each time before it noticed that a task had gone to sleep.
    "simcord.env.Env._validate_idle": staticmethod(lambda _: 0.001),
    "bot.ui.interactions.command_registration.command_payloads": commands_translated_once,
}


@contextmanager
def simcord_shortcuts():
    with ExitStack() as patches:
        for name, replacement in _REPLACEMENTS.items():
            patches.enter_context(patch(name, replacement))
        yield


async def as_the_bot(env, work):
    """So that simcord waits for the tasks that it starts, and puts its timers on the simulated clock."""
    with env._bot_scope():
        return await work
