"""Nobody loses a turn to trouble that outlasts the turn clock."""

import asyncio
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager

from bot.table.settings import Overrides
from loopback.bot_process import BotProcess
from loopback.discord.faults import Fault, Mishap
from loopback.discord.models import Message
from loopback.table import Table
from loopback.waiting import until
from tests.wire.saved_state import preset, saved_tables

Trouble = Callable[[Table], AbstractContextManager[None]]

_RECONNECT_SECONDS = 600  # discord.py's back-off doubles with each failure


@contextmanager
def failing_requests(mishap: Mishap, table: Table) -> Iterator[None]:
    fault = table.discord.inject(Fault(mishap))
    yield
    fault.lift()


@contextmanager
def all_of_discord_down(table: Table) -> Iterator[None]:
    gateway = table.discord.gateway
    gateway.refusing = True
    gateway.drop()
    with failing_requests(Mishap.ERROR_503, table):
        yield
    gateway.refusing = False


async def outlast(bot: BotProcess, table: Table, trouble: Trouble, *, clock: int, seconds: float) -> None:
    """The trouble starts at the very moment that the first prompt appears. Nobody ever acts."""
    assert table.channel.guild
    await preset(bot.database, table.channel.guild, Overrides(clock=clock))
    await bot.start()
    with ExitStack() as troubled:

        def begin(_hand: int, _panel: Message) -> None:
            table.on_panel = lambda _hand, _panel: None
            troubled.enter_context(trouble(table))

        table.on_panel = begin
        await table.sit_down()
        for player in table.players:
            table.discord.command(player, table.channel, "ante")
        prompt = await table.next_prompt()
        await asyncio.sleep(seconds)
        saved = (await saved_tables(bot.database))[table.channel.id]
        assert (saved.hand_number, saved.decision.turn) == prompt.moment, "a turn was lost unseen"
    mended = time.monotonic()
    await until(lambda: table.discord.gateway.connected, "the gateway", _RECONNECT_SECONDS)
    later = await table.next_prompt(prompt)
    # A busy machine can only make this wait longer.
    assert time.monotonic() - mended >= clock, "the player did not get a whole turn afterwards"
    assert f"{prompt.actor} ran out of time" in later.message.text
