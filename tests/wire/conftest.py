import re
import sys

import pytest

from loopback.bot_process import BotProcess
from loopback.discord.message_bodies import EMPTY_MESSAGE, INVALID_BODY
from loopback.discord.server import StandIn
from loopback.table import Table

# A token of either kind, a card in either notation, or a row of cards as the database holds them.
SECRETS = re.compile(
    r"bot-secret|database-secret|interaction-secret|[♣♦♥♠]|\b(?:[2-9TJQKA][cdhs]){2,}\b|(?:\b\d\d?, ?){6}"
)


@pytest.fixture
async def discord():
    async with StandIn().serving() as stand_in:
        yield stand_in
    assert [call for call in stand_in.calls if call.code in (INVALID_BODY, EMPTY_MESSAGE)] == []


@pytest.fixture
def bot(discord, tmp_path):
    """Not yet started. Whatever a test does to it, its log must hold no secret and no traceback."""
    if sys.platform == "win32":
        pytest.skip("these tests need POSIX signals and terminals")
    with BotProcess(discord, tmp_path) as process:
        yield process
    print(process.output)
    assert not SECRETS.search(process.output)
    assert not re.search("Traceback| ERROR |Warning: ", process.output)


@pytest.fixture
def guild(discord):
    return discord.add_guild()


@pytest.fixture
def table(discord, guild):
    return Table(discord, discord.add_channel(guild), 2)


@pytest.fixture
def other_table(discord, guild):
    return Table(discord, discord.add_channel(guild), 2)
