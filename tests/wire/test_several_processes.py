"""Two processes and a standby on one PostgreSQL, with the bot's own waits for a takeover."""

import asyncio
import random
import re
import signal
import time
from contextlib import ExitStack, asynccontextmanager

import pytest

from bot.poker.rules import Stakes
from bot.shards import Shards
from bot.storage import settings, tables
from bot.storage.postgres.database import PostgresDatabase
from bot.storage.postgres.schema import read_only
from bot.storage.saved_table import SavedTable
from bot.table.configuring import MAX_CLOCK
from bot.table.place import Place
from bot.table.settings import BuyIn, Overrides, Settings
from loopback.bot_process import BotProcess
from loopback.discord.server import StandIn
from loopback.field import Field
from loopback.postgres import free_port, running_server
from loopback.table import Table
from loopback.waiting import until
from tests.postgres.relay import Relay
from tests.wire.checked_table import CheckedTable
from tests.wire.conftest import SECRETS
from tests.wire.monitoring import health_is

# Nobody goes broke or runs out of time, so every saved action must be one that was clicked.
SETTINGS = Overrides(stakes=Stakes(1, 1, 2, 4, 1), buy_in=BuyIn(100, 1000, 1000), clock=MAX_CLOCK)


@pytest.fixture
def server(postgres):
    """Not the shared one, since it is going to crash."""
    with running_server(durable=True) as own:
        yield own


@pytest.fixture
def url(server):
    return server.new_database()


@pytest.fixture
async def discord():
    async with StandIn(shards=2, keep_bodies=False).serving() as stand_in:
        stand_in.limits.enforced = False
        yield stand_in


@pytest.fixture
def process(discord, url, tmp_path):
    made = []
    with ExitStack() as stack:

        def for_shard(shard, count=2):
            folder = tmp_path / str(len(made))
            folder.mkdir()
            bot = stack.enter_context(BotProcess(discord, folder))
            bot.tuning.requests_a_second = 500
            bot.settings = {"DATABASE_URL": url.secret, "SHARD_COUNT": str(count), "SHARD_IDS": str(shard)}
            bot.settings["METRICS_PORT"] = str(free_port())
            made.append(bot)
            return bot

        yield for_shard
    for bot in made:
        print(bot.output)
    for bot in made:
        assert not SECRETS.search(bot.output)
        assert not re.search("Traceback| ERROR |Warning: ", bot.output)


async def preset(url, guilds):
    db = await PostgresDatabase.acquire(url, Shards(2, (0, 1)))
    for guild in guilds:
        scope = Place(guild.id, settings.WHOLE_SERVER)
        await db.transaction(lambda writer, scope=scope: settings.save(writer, scope, SETTINGS))
    await db.close()


async def check_saved(url, cash):
    """What was shown is saved, and every saved action was clicked, once."""
    async with read_only(url) as db:
        saved = [SavedTable.model_validate_json(row.state) for row in await tables.load_all(db)]
    by_channel = {each.place.channel_id: each for each in saved}
    for table in cash:
        await table.check_saved(url, by_channel[table.channel.id].restore(Settings()))


async def stand_by(bot):
    waits = bot.output.count("Standing by")
    bot.launch()
    await until(lambda: bot.output.count("Standing by") > waits, "a standby")
    await health_is(bot, 200, "standby")


async def move_on(cash):
    """Returns once every table has reached a decision that it had not."""
    await asyncio.gather(*(table.next_prompt(table.prompt) for table in cash))


@asynccontextmanager
async def playing(cash):
    async with asyncio.TaskGroup() as group:
        tasks = [group.create_task(table.play()) for table in cash]
        await move_on(cash)
        yield
        for task in tasks:
            task.cancel()


async def fall_quiet(relay):
    """Nothing can call back a request that was under way at a freeze."""
    while relay.sent:
        relay.sent.clear()
        await asyncio.sleep(1.5)


async def resumed(discord, cash, blow):
    """Prints the seconds until a successor has redrawn the hand, for the docs."""
    logins, began = discord.gateway.identifies, time.monotonic()
    blow()
    await until(lambda: discord.gateway.identifies > logins, "the standby")
    async with playing(cash):
        print(f"Play went on after {time.monotonic() - began:.1f} s")


async def test_cash_games_and_a_tournament_outlast_a_kill_a_freeze_and_a_crash(discord, server, url, process):
    guilds, chance = [discord.add_guild(shard) for shard in (0, 1)], random.Random(1)
    cash = [CheckedTable(discord, discord.add_channel(guild), 3, chance) for guild in guilds]
    field = Field(discord, guilds[0], 10)
    await preset(url, guilds)
    first, neighbour, second, misfit = process(0), process(1), process(0), process(2, count=3)
    await asyncio.gather(first.start(), neighbour.start())
    misfit.launch()
    async with Relay(discord.port).serving() as relay:
        second.port = relay.port
        await asyncio.gather(stand_by(second), *(table.deal() for table in cash))
        assert await misfit.exit_code() == 1
        assert "run with SHARD_COUNT=2" in misfit.output
        assert relay.sent == b""
        await field.register(structure="no-limit", late_levels=0)
        await until(lambda: len(field.turns()) == 2, "two tables")

        async with playing(cash):
            field.shove()
            await move_on(cash)
        await resumed(discord, cash[:1], first.process.kill)
        await first.exit_code()
        await asyncio.gather(stand_by(first), field.play_until(" finishes #"))

        def freeze():
            second.process.send_signal(signal.SIGSTOP)
            discord.command(cash[0].players[0], cash[0].channel, "table")  # for it to find when it wakes

        await fall_quiet(relay)
        await resumed(discord, cash[:1], freeze)
        relay.sent.clear()
        second.process.send_signal(signal.SIGCONT)
        assert await second.exit_code() == 1
        assert "has taken over" in second.output
        assert b"/api/" not in relay.sent

    second.port = discord.port
    await stand_by(second)
    async with playing(cash):
        field.shove()
        await asyncio.to_thread(server.crash)
    for bot, table in zip((first, neighbour), cash, strict=True):
        await health_is(bot, 503, "database-away")
        assert "cannot use its database right now" in await table.say(table.players[0], "balance")
    fresh = int(time.time()) + MAX_CLOCK
    await asyncio.to_thread(server.start)
    await until(lambda: all(each.prompt and each.prompt.ends_at >= fresh for each in cash), "fresh clocks")
    async with playing(cash):
        await field.play_until("Played to the last chip")

    assert sum(field.prizes_shown()) == 1000
    assert len(field.said("wins **Sit-and-go**")) == 1
    assert [await bot.stop() for bot in (second, first, neighbour)] == [0, 0, 0]
    await check_saved(url, cash)
    assert (await first.audit())["hands"]
    assert sum(call.route == "set_commands" for call in discord.calls) == 1
    assert discord.gateways[1].identifies == 1
    assert "Removed from server" not in first.output + second.output + neighbour.output


async def test_while_postgresql_is_frozen_every_command_is_answered_and_the_table_is_told(
    discord, server, process
):
    table, bot = Table(discord, discord.add_channel(discord.add_guild(0)), 2), process(0)
    await bot.start()
    prompt = await table.deal()

    def notices():
        return [each for each in table.channel.seen_by() if "has not reached its database" in each.text]

    asked = []
    with server.frozen():
        table.press(prompt)
        # Past the first statement's time-out, and into the attempts to connect again.
        for command in ["balance", "join", "leaderboard", "cards", "history", "table"] * 3:
            asked.append(discord.command(discord.add_user(), table.channel, command))
            await asyncio.sleep(0.7)
        await until(lambda: all(each.text for each in asked) and notices(), "every answer, and the notice")
    assert all(each.answered_at for each in asked)
    assert "cannot use its database right now" in asked[-6].text
    await until(lambda: not notices(), "the notice to go")
    await table.act()
    assert await bot.stop() == 0
    await bot.audit()
