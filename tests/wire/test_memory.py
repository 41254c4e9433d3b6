import sys

import pytest

from benchmarks.memory import private_mb, running


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
async def test_an_idle_bot_takes_at_most_two_and_a_quarter_times_a_bare_ones_memory():
    async with running("benchmarks.capacity.idle_bot") as (bot, _):
        bare = sum(private_mb(bot))
    async with running("loopback.launcher") as (bot, _):
        assert sum(private_mb(bot)) <= 2.25 * bare
