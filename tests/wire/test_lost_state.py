"""The process dies after any action, or in mid-payout: the hand resumes, pays once, and old buttons work."""

import random
import signal

from loopback.discord.faults import Fault, Mishap
from loopback.waiting import until
from tests.wire.kills import survive
from tests.wire.saved_state import saved_tables


async def test_kills_at_random_moments_under_load(bot):
    seed = random.randrange(10**6)
    print("Seed", seed)
    await survive(bot, 3, random.Random(seed))


async def test_a_typed_action_is_kept_once_it_has_a_receipt(discord, bot, table):
    await bot.start()
    prompt = await table.deal()
    frozen = discord.inject(Fault(Mishap.HANG, ["edit"]))
    assert "Complete" in (await table.say(table.player(prompt.actor), "raise")).title()
    await bot.stop(signal.SIGKILL)
    frozen.lift()
    await bot.start()

    later = await table.next_prompt(prompt)
    assert (later.message, later.moment) == (prompt.message, (1, prompt.turn + 1))


async def test_a_pot_that_was_paid_but_not_announced_is_announced_and_not_paid_again(discord, bot, table):
    bot.tuning.delays["next_hand"] = 600
    await bot.start()
    raiser = (await table.deal()).actor
    prompt = await table.act("raise")
    frozen = discord.inject(Fault(Mishap.ERROR_503, ["edit", "post"]))
    hung = discord.inject(Fault(Mishap.HANG, ["edit_original"]))
    table.press(prompt, "fold")
    await until(lambda: hung.struck)
    await bot.stop(signal.SIGKILL)
    frozen.lift()
    hung.lift()
    assert "** wins" not in prompt.message.text
    await bot.start()

    await until(lambda: f"**{raiser}** wins" in prompt.message.text)
    again = table.press(prompt, "fold")
    await until(lambda: "out of date" in again.text)
    saved = (await saved_tables(bot.database))[table.channel.id]
    assert {seat.player.name: seat.stack for seat in saved.seats} == {raiser: 401, prompt.actor: 399}
    assert (await bot.audit())["hands"] == 1


async def test_cards_that_were_owed_are_sent_and_cards_that_arrived_are_not_doubled(discord, bot, table):
    lost, arrived = (discord.dm_with(player) for player in table.players)
    never_sent = discord.inject(Fault(Mishap.HANG, ["post"], lost))
    never_confirmed = discord.inject(Fault(Mishap.ERROR_502_AFTER_EFFECT, ["post"], arrived))
    await bot.start()
    await table.deal()
    await until(lambda: never_sent.struck and never_confirmed.struck)
    await bot.stop(signal.SIGKILL)
    never_sent.lift()
    never_confirmed.lift()
    await bot.start()

    await until(
        lambda: {lost.id, arrived.id} <= {call.channel_id for call in discord.calls if call.status == 200}
    )
    assert [len(table.dms(player, 1)) for player in table.players] == [1, 1]
