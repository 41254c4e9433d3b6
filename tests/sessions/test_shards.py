"""A process leaves the servers of other shards alone, although they are in its database."""

from bot.sessions.background import Background
from bot.sessions.clock import Delays, LoopClock
from bot.sessions.recovery import recover
from bot.sessions.registry import Registry
from bot.sessions.retention import DAYS_KEPT_AFTER_REMOVAL, Retention
from bot.sessions.services import Services
from bot.shards import Shards
from tests.club import text
from tests.hands import HEADS_UP


async def test_another_shards_server_is_neither_resumed_nor_taken_as_removed(club):
    await club.deal(*HEADS_UP)
    await club.type(club.admin, "tournament create", club.guild.create_text_channel("cup"), seats=3)
    now = [0]
    background = Background(LoopClock(lambda: now[0]), Delays())
    others = Shards(2, (1 - (club.guild.id >> 22) % 2,))
    registry = Registry(Services(club.db, background, shards=others), None)
    await recover(registry)
    assert (registry.sessions(), registry.events) == ([], {})

    retention = Retention(registry, registry.services, set)
    for now[0] in (1, (DAYS_KEPT_AFTER_REMOVAL + 1) * 24 * 3600):
        retention.checking.trigger()
        await next(iter(background.tasks))
    retention.checking.stop()
    assert await club.db.lookups.run("SELECT removed_at FROM guilds") == [(None,)]
    await club.call_down()
    assert "Ann wins" in text(club.panel())
