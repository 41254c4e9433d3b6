"""Registering the slash commands, only when they have changed."""

import hashlib
import json
import logging
from typing import Any

from discord import app_commands

from bot.discord_internals import command_payloads
from bot.storage import installation
from bot.storage.database import Database
from bot.ui.delivery.discord_transport import calling_discord

log = logging.getLogger(__name__)

_SYNC_SECONDS = 60


async def register_commands(
    tree: app_commands.CommandTree[Any], translator: app_commands.Translator, db: Database
) -> None:
    payload = await command_payloads(tree, translator)
    digest = hashlib.sha256(json.dumps([tree.client.application_id, payload]).encode()).hexdigest()
    async with calling_discord(_SYNC_SECONDS):
        # Asking Discord as well catches commands that something else has since replaced.
        if digest == await installation.get(db.lookups, "commands"):
            registered = {command.name for command in await tree.fetch_commands()}
            if registered == {command["name"] for command in payload}:
                log.info("The %d commands are already registered", len(payload))
                return
        await tree.sync()
    await db.transaction(lambda writer: installation.put(writer, "commands", digest))
    log.info("Registered %d commands", len(payload))
