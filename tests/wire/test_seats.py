"""Seats on the wire: a spent budget, expired tokens, dismissed messages and restarts."""

import signal
import sqlite3
from contextlib import closing

import pytest

from loopback.discord.faults import Fault, Mishap
from loopback.discord.interaction_routes import FIRST_ANSWER_SECONDS, TOKEN_SECONDS, UPDATE, UPDATE_LATER
from loopback.discord.models import nested
from loopback.table import Table
from loopback.waiting import until


def shown_by(seat):
    """With the alt text, since on a player's turn the pot is in the picture alone."""
    pictures = (item for part in nested(seat.components) for item in part.get("items", ()))
    return "\n".join([seat.text, *(picture["description"] for picture in pictures)])


async def one_seat_each(table, showing=""):
    def settled():
        seats = [table.private(player) for player in table.players]
        return all(len(each) == 1 and showing in shown_by(each[0]) for each in seats)

    await until(settled, f"one seat each, showing {showing!r}")


async def test_a_hand_is_played_from_the_seats_while_the_bots_budget_is_spent(discord, bot, table):
    await bot.start()
    prompt = await table.deal()
    await one_seat_each(table, "Pot 2")
    spent = discord.inject(Fault(Mishap.GLOBAL_RATE_LIMIT, ["edit"], times=1, retry_after=3600))
    for _ in range(10):
        await table.act_from_seat()
    await one_seat_each(table, "### ")
    assert table.prompt.moment == prompt.moment
    assert not [call for call in discord.calls if call.route == "edit" and call.at > spent.struck[0].at]


async def test_expired_tokens_leave_the_panel_and_a_tap_brings_the_seat_back(discord, bot, table):
    await bot.start()
    await table.deal()
    await one_seat_each(table, "Pot 2")
    for interaction in discord.interactions.values():
        interaction.sent_at -= TOKEN_SECONDS
    for _ in range(3):
        await table.act()
    await until(lambda: all("Pot 12" in shown_by(table.private(player)[-1]) for player in table.players))
    # Refusals count towards a ban of the bot's address, so a dead token is not tried again and again.
    assert 0 < [call.code for call in discord.calls].count(50027) <= 2 * len(table.players)


async def test_a_dismissed_seat_comes_back_for_its_players_turn(bot, table):
    await bot.start()
    prompt = await table.deal()
    await one_seat_each(table, "Pot 2")
    (other,) = (player for player in table.players if player.name != prompt.actor)
    del table.channel.messages[table.private(other)[0].id]
    await table.act_from_seat()
    await table.act_from_seat()
    await one_seat_each(table, "Pot 12")


async def test_seats_from_before_a_crash_play_on_and_move_under_the_next_panel(bot, table):
    await bot.start()
    await table.deal()
    await table.act_from_seat("raise")
    await one_seat_each(table, "Pot 12")
    await bot.stop(signal.SIGKILL)
    await bot.start()
    await table.act_from_seat("fold")
    await until(lambda: table.hand == 2)
    await until(lambda: sum("Pot 2" in table.private(each)[-1].text for each in table.players) == 1)
    await one_seat_each(table)


async def three_seated(discord, guild, bot):
    table = Table(discord, discord.add_channel(guild), 3)
    await bot.start()
    await table.deal()
    await one_seat_each(table, "Pot 3")
    return table


def first_answers_to(discord, asked):
    return [call for call in discord.calls if call.params.get("interaction_token") == asked.token]


async def use_the_time_bank(discord, table):
    """A tap that changes a seat's words, and leaves its picture as it is."""
    player = table.player(table.prompt.actor)
    (seat,) = table.private(player)
    asked = discord.click(player, seat, seat.buttons["+30 s"])
    await until(lambda: "30 seconds" in table.private(player)[-1].text, "the answer")
    await one_seat_each(table, "Pot 3")
    return asked


async def test_a_tap_that_keeps_the_picture_is_answered_by_its_seats_new_words(discord, guild, bot):
    table = await three_seated(discord, guild, bot)
    (answer,) = first_answers_to(discord, await use_the_time_bank(discord, table))
    assert (answer.body["type"], answer.files) == (UPDATE, [])
    assert "30 seconds" in str(answer.body)


async def test_a_tap_that_brings_a_new_picture_is_deferred_before_its_upload(discord, guild, bot):
    table = await three_seated(discord, guild, bot)
    asked = await table.act_from_seat()
    await one_seat_each(table, "Pot 8")
    assert [call.body["type"] for call in first_answers_to(discord, asked)] == [UPDATE_LATER]


@pytest.mark.parametrize("mishap", [Mishap.REJECT, Mishap.RESET])
async def test_an_update_that_fails_gives_way_to_a_defer_and_an_edit(discord, guild, bot, mishap):
    table = await three_seated(discord, guild, bot)
    discord.inject(Fault(mishap, ["answer"], times=1, error=(400, {"code": 400001, "message": "No"})))
    asked = await use_the_time_bank(discord, table)
    assert [call.body["type"] for call in first_answers_to(discord, asked)] == [UPDATE, UPDATE_LATER]
    assert table.private(asked.user) == [asked.clicked]


async def test_a_tap_is_acknowledged_while_its_commit_is_held_up(discord, guild, bot):
    table = await three_seated(discord, guild, bot)
    with closing(sqlite3.connect(bot.database, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        asked = await table.act_from_seat()
        await until(lambda: asked.answered_at, "the acknowledgement")
    assert [call.body["type"] for call in first_answers_to(discord, asked)] == [UPDATE_LATER]
    await one_seat_each(table, "Pot 8")


@pytest.mark.parametrize("on_panel", [False, True])
async def test_taps_that_come_too_late_leave_the_seat_its_earlier_token(discord, guild, bot, on_panel):
    table = await three_seated(discord, guild, bot)
    prompt = table.prompt
    player = table.player(prompt.actor)
    tapped = prompt.message if on_panel else table.private(player)[0]
    for _ in range(2):
        discord.click(player, tapped, prompt.buttons["call"]).sent_at -= FIRST_ANSWER_SECONDS + 1
    await one_seat_each(table, "Pot 8")
    for _ in range(2):
        await table.act_from_seat("fold")
    await until(lambda: table.hand == 2 and table.private(player)[0].id > table.panels(2)[0].id)
    await one_seat_each(table, "Pot 3")
