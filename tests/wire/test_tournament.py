import signal

from loopback.field import Field
from loopback.waiting import until


async def test_24_players_reach_a_winner_through_kills_and_a_deleted_thread(discord, guild, bot):
    discord.limits.enforced = False
    bot.tuning.requests_a_second = 500
    await bot.start()
    field = Field(discord, guild, 24)
    await field.register(structure="no-limit", late_levels=0)
    await until(lambda: len(field.turns()) == 3, "three tables")
    discord.delete_channel(field.threads[0])
    await until(lambda: field.said("You have a new table"), "a new thread")
    for gone in (1, 8, 16):
        await field.play_until(" finishes #", gone)
        await bot.stop(signal.SIGKILL)
        await bot.audit()
        await bot.start()
    await field.play_until("Played to the last chip")
    assert sum(field.prizes_shown()) == 2400
    assert len(field.said("wins **Sit-and-go**")) == 1
    await bot.audit()
