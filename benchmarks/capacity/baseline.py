"""Another checkout of the bot, to be measured in the same run. Nothing is written to it."""

import json
import os
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from loopback.bot_process import ROOT, BotProcess
from loopback.discord.models import Json, Message
from loopback.table import Table


def use_checkout(checkout: Path, bot: BotProcess, crowd: Sequence[Table], seed: int) -> None:
    """Seats the crowd in that checkout's format, and makes `bot` run its code."""
    own = {"PYTHONPATH": str(checkout), "PYTHONDONTWRITEBYTECODE": "1"}
    seated = subprocess.run(
        [sys.executable, "-P", Path(__file__).with_name("baseline_seating.py"), bot.database, str(seed)],
        input=json.dumps(list(map(_described, crowd))).encode(),
        env=os.environ | own,
        stdout=subprocess.PIPE,
        check=True,
    )
    for table, panel_id in zip(crowd, json.loads(seated.stdout), strict=True):
        table.channel.messages[panel_id] = Message(table.channel, id=panel_id)
    # The launcher may be missing there.
    bot.settings |= own | {"PYTHONPATH": os.pathsep.join((str(checkout), str(ROOT)))}


def _described(table: Table) -> Json:
    channel, guild = table.channel, table.channel.guild
    assert guild
    return {
        "channel": {"id": channel.id, "name": channel.name, "guild": {"id": guild.id, "name": guild.name}},
        "players": [
            {"id": user.id, "name": user.name, "dm": {"id": table.discord.dm_with(user).id}}
            for user in table.players
        ],
    }
