"""Registering the slash commands, only when they have changed."""

import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from bot.discord_internals import command_payloads, overwrite_commands, registered_commands
from bot.storage import installation
from bot.storage.database import Database
from bot.ui.delivery.discord_errors import calling_discord
from bot.ui.delivery.transport import DeliveryError

log = logging.getLogger(__name__)

_SYNC_SECONDS = 60
_ENTRY_POINT = 4


async def register_commands(
    tree: app_commands.CommandTree[Any], translator: app_commands.Translator, db: Database
) -> None:
    payload = await command_payloads(tree, translator)
    digest = hashlib.sha256(json.dumps([tree.client.application_id, payload]).encode()).hexdigest()
    try:
        async with calling_discord("the commands", _SYNC_SECONDS):
            # Asking Discord as well catches commands that something else has since replaced.
            registered = await registered_commands(tree.client)
            entry_points = [command for command in registered if command.get("type") == _ENTRY_POINT]
            same_names = {each["name"] for each in registered} == {
                each["name"] for each in payload + entry_points
            }
            if same_names and digest == await installation.get(db.lookups, "commands"):
                log.info("The %d commands are already registered", len(payload))
                return
            # Discord refuses an overwrite that would drop an Activity's entry point.
            await overwrite_commands(tree.client, payload + entry_points)
    except DeliveryError as failure:
        if failure.cause.is_temporary:
            raise
        log.warning("The commands were not registered, and stay as they were: %s", failure)
        return
    await db.transaction(lambda writer: installation.put(writer, "commands", digest))
    log.info("Registered %d commands", len(payload))
