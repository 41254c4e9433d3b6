import asyncio
import os
import signal
import sys

import pytest

from bot.poker.refusal import Refusal
from bot.sessions import workers
from bot.sessions.reasons import ServerReason
from loopback.bot_process import BotProcess
from loopback.waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")


@pytest.fixture
def pool():
    pool = workers.Workers(processes=True)
    yield pool
    pool.stop()


def refuse():
    raise Refusal(ServerReason.BUSY, limit=3)


async def test_a_process_ends_when_it_is_idle_and_the_next_job_starts_another(pool, monkeypatch):
    first = await pool.for_play(os.getpid)
    monkeypatch.setattr(workers, "IDLE_SECONDS", 0.05)
    assert await pool.for_play(os.getpid) == first != os.getpid()
    await until(lambda: not BotProcess.is_running(first))
    assert await pool.for_play(os.getpid) != first


async def test_a_death_costs_only_the_job_in_hand(pool):
    with pytest.raises(Refusal, match="busy"):
        await pool.when_spare(os._exit, 1)
    idle = await pool.when_spare(os.getpid)
    os.kill(idle, signal.SIGKILL)
    await until(lambda: not BotProcess.is_running(idle))
    assert await pool.when_spare(sum, (1, 2)) == 3


async def test_errors_prints_and_abandoned_jobs_do_not_mix_up_the_answers(pool):
    with pytest.raises(ValueError, match="invalid literal"):
        await pool.for_play(int, "seven")
    assert await pool.for_play(print, "stray") is None
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0.02):
            await pool.for_play(eval, "__import__('time').sleep(0.2) or 'late'")
    assert await pool.for_play(bytes, 3_000_000) == bytes(3_000_000)


async def test_a_refusal_arrives_whole(pool):
    with pytest.raises(Refusal) as refused:
        await pool.for_play(refuse)
    assert (refused.value.reason, refused.value.fields) == (ServerReason.BUSY, {"limit": 3})
