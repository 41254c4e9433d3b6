import socket

from loopback.postgres import free_port
from tests.wire.monitoring import fetch, health_is


async def test_the_port_serves_health_and_metrics(bot, table):
    bot.settings["METRICS_PORT"] = str(free_port())
    await bot.start()
    await health_is(bot, 200, "playing")
    await table.sit_down()
    _, metrics = await fetch(bot, "metrics")
    for line in ("stud_tables 1.0", 'stud_state{stud_state="playing"} 1.0', 'token="interaction"'):
        assert line in metrics
    assert await bot.stop() == 0


async def test_a_port_that_is_taken_is_named(bot):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        bot.settings["METRICS_PORT"] = str(taken.getsockname()[1])
        bot.launch()
        assert await bot.exit_code() == 1
    assert "Cannot serve metrics on 127.0.0.1" in bot.output
