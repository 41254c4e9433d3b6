"""A call for players, from its first tap to its end."""

import json
import re
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.call.state import HOUR
from bot.sessions.calls.open_calls import CALLS_FOR_A_SERVER
from bot.storage import calls, ping_budget
from bot.storage.ping_budget import PINGS_A_DAY
from tests.club import answer, buttons, components, said, text

MINUTE = 60


def pinged(club, channel=None):
    return [sorted(user.name for user in each.mentions) for each in club.public(channel) if each.mentions]


def last_ping(club):
    return [each for each in club.public() if each.mentions][-1]


def live(club, channel=None):
    (message,) = (each for each in club.public(channel) if "Up for a game?" in text(each))
    return message


async def call(club, member, channel=None, label="Call for players"):
    return await club.tap(member, label, answer(await club.type(member, "tables", channel)))


async def own_screen(club, member, channel=None):
    await call(club, member, channel)
    return club.private(member, channel)[-1]


async def later(club, member, when):
    opened = await call(club, member, label="Later…")
    await member.submit_modal(opened, {"when": when})
    return club.private(member)[-1]


async def pick(club, member, screen, menu, value):
    found = [each for each in components(screen) if isinstance(each, discord.SelectMenu)]
    await member.select(screen, [value], custom_id=found[menu].custom_id)


async def thread_in(club, parent, kind):
    made = club.env.backend.create_thread(parent.id, "ours", club.admin.id, type=kind.value)
    for each in (club.env.backend.bot_user, club.ann):
        club.env.backend.add_thread_member(made.id, each.id)
    await club.env.settle()
    return next(each for each in parent.threads if each.id == made.id)


async def subscribe(club, *members):
    for member in members:
        await club.directly.prefer(member, wants_calls=True)


async def test_an_answer_after_25_minutes_brings_both_to_a_hand(club):
    await subscribe(club, club.ann, club.bob)
    await club.type(club.ann, "join")
    await club.tap(club.ann, "Call for players")
    await club.wait(25 * MINUTE)
    assert not club.directly.has_table()
    await club.restart()
    await club.tap(club.bob, "I’m in", last_ping(club))
    assert pinged(club) == [["Bob"], ["Ann", "Bob"]]
    ping = last_ping(club)
    for member in (club.ann, club.bob):
        await club.tap(member, "Play", ping)
    await club.wait(0.1)
    assert club.view().running
    message = live(club)
    assert "At the table now: Ann and Bob" in text(message)
    await club.directly.call_down()
    for member in (club.ann, club.bob):
        await club.directly.leave(member)
    (ended,) = (each for each in club.public() if each.id == message.id)
    assert ("led to a game" in text(ended), buttons(ended), len(pinged(club))) == (True, [], 2)


async def test_a_call_holds_no_chips_and_lapses_even_across_a_restart(club):
    await call(club, club.ann)
    assert (club.directly.has_table(), await club.wallet(club.ann)) == (False, 0)
    await club.wait(3 * HOUR - MINUTE)
    await club.restart()
    assert buttons(live(club)) == ["I’m in", "Later…", "I’m out"]
    await club.wait(MINUTE)
    (message,) = club.public()
    assert ("is over" in text(message), buttons(message), await calls.load(club.db.lookups)) == (True, [], [])


async def test_the_call_goes_on_if_the_other_does_not_come(club):
    await call(club, club.ann)
    await club.tap(club.bob, "I’m in", live(club))
    first = last_ping(club)
    await club.tap(club.ann, "Play", first)
    await club.wait(HOUR)
    assert (club.directly.has_table(), len(pinged(club))) == (False, 1)
    await club.tap(club.bob, "Play", first)
    assert pinged(club)[1:] == [["Ann"]]


async def test_calling_twice_makes_one_post_and_one_ping(club):
    await subscribe(club, club.bob)
    for _ in range(2):
        await call(club, club.ann)
    first = live(club)
    assert (len(club.public()), pinged(club), "1 ping sent" in text(first)) == (2, [["Bob"]], True)
    await club.wait(HOUR)
    await call(club, club.ann)
    assert (live(club).id, len(club.public())) == (club.public()[-1].id, 2)


async def test_those_who_could_not_answer_are_skipped_and_keep_their_pings(club):
    ann, hidden, muted, banned, playing, rival, gone, welcome = club.people[:8]
    denied = {
        hidden: discord.PermissionOverwrite(view_channel=False),
        muted: discord.PermissionOverwrite(send_messages=False),
    }
    staff = club.guild.create_text_channel("staff", overwrites=denied)
    await subscribe(club, hidden, muted, banned, playing, gone, welcome)
    await club.directly.prefer(banned, banned=True)
    await club.directly.seat([playing, rival], club.guild.create_text_channel("other"))
    club.guild.remove_member(gone)
    await call(club, ann, staff)
    assert pinged(club, staff) == [[welcome.name]]
    await call(club, ann)
    assert pinged(club) == [sorted([hidden.name, muted.name])]


async def test_a_ping_that_discord_refuses_uses_up_nothing(club):
    await call(club, club.ann)
    await subscribe(club, club.bob)
    club.env.inject_error("POST", f"/channels/{club.channel.id}/messages", status=403, code=50013)
    await call(club, club.ann)
    assert (pinged(club), await ping_budget.times(club.db.lookups, club.guild.id, club.bob.id, 0)) == ([], [])
    await call(club, club.ann)
    assert pinged(club) == [["Bob"]]


async def test_nobody_gets_more_than_four_unasked_pings_a_day_but_an_answer_is_always_told(club):
    await subscribe(club, club.bob)
    for _ in range(7):
        await call(club, club.ann)
        await club.wait(3 * HOUR + MINUTE)
    assert pinged(club) == [["Bob"]] * (PINGS_A_DAY - 1)
    await club.restart()
    for _ in range(2):
        await club.type(club.ann, "join")
        asked = answer(await club.tap(club.ann, "Invite"))
        (menu,) = (each for each in components(asked) if isinstance(each, discord.SelectMenu))
        invited = await club.ann.select(asked, [club.bob], custom_id=menu.custom_id)
        await club.wait(HOUR + MINUTE)
    assert ("enough pings" in said(invited), pinged(club)) == (True, [["Bob"]] * PINGS_A_DAY)
    await call(club, club.bob)
    await club.tap(club.cas, "I’m in", live(club))
    assert pinged(club)[-1] == ["Bob", "Cas"]
    await club.wait(25 * HOUR)
    assert await club.db.lookups.number("SELECT COUNT(*) FROM pings") == 0


async def test_every_ping_has_a_way_to_stop_them(club):
    await subscribe(club, club.bob)
    await call(club, club.ann)
    await club.tap(club.bob, "Stop these pings", last_ping(club))
    await club.tap(club.cas, "I’m in", live(club))
    await club.tap(club.ann, "Not now", last_ping(club))
    assert "Ann" not in text(live(club))
    await club.wait(4 * HOUR)
    await call(club, club.cas)
    assert pinged(club) == [["Bob"], ["Ann", "Cas"]]


async def test_the_pings_are_offered_once_to_whoever_calls_answers_or_ends_a_game(club):
    offered = "Ping me for games"
    assert offered in buttons(await own_screen(club, club.ann))
    assert offered not in buttons(await own_screen(club, club.ann))
    assert offered in buttons(answer(await club.tap(club.bob, "I’m in", live(club))))
    await club.seat([club.ann, club.cas])
    await club.call_down()
    await club.type(club.people[3], "join")
    left = [await club.type(each, "leave") for each in (club.people[3], club.cas, club.ann)]
    assert [offered in buttons(answer(each)) for each in left] == [False, True, False]
    await club.tap(club.cas, offered, answer(left[1]))
    seat, chosen = map(text, club.private(club.cas)[-2:])
    assert ("You have left" in seat, "You will be pinged" in chosen) == (True, True)


async def test_a_later_time_is_read_in_the_servers_zone_or_the_one_named(club):
    await club.directly.policy(timezone="Europe/Oslo")
    await subscribe(club, club.bob)

    def hour(screen, zone):
        start = int(re.search(r"<t:(\d+):t>", text(screen))[1])
        return datetime.fromtimestamp(start, UTC).astimezone(ZoneInfo(zone)).hour

    assert hour(await later(club, club.cas, "21:00 New York"), "America/New_York") == 21
    own = await later(club, club.ann, "tonight at 21")
    assert (hour(own, "Europe/Oslo"), "server’s zone" in text(own)) == (21, True)
    await club.tap(club.bob, "Later, with Ann", live(club))
    assert pinged(club) == [["Bob"]]
    evening = datetime.fromtimestamp(int(re.search(r"<t:(\d+):t>", text(own))[1]), UTC)
    await club.wait((evening - club.env.now() + timedelta(seconds=10)).total_seconds())
    assert pinged(club)[1:] == [["Ann", "Bob"]]


@pytest.mark.parametrize(
    ("when", "refusal"),
    [("in 3 days", "within 24 hours"), ("2031-01-01 20:00", "within 24 hours"), ("@everyone", "time")],
)
async def test_a_time_that_will_not_do_can_be_tried_again(club, when, refusal):
    refused = await later(club, club.ann, when)
    assert (refusal in text(refused), buttons(refused), club.public()) == (True, ["Try again"], [])


async def test_a_time_in_doubt_is_asked_about(club):
    asked = await later(club, club.ann, "tonight")
    assert ("no time of day" in text(asked), club.public()) == (True, [])
    await club.tap(club.ann, buttons(asked)[1], asked)
    assert "Later, with Ann" in buttons(live(club))


async def test_one_can_stay_longer_and_ask_for_more_players(club):
    own = await own_screen(club, club.ann)
    await pick(club, club.ann, own, 0, "6")
    await pick(club, club.ann, own, 1, "3")
    await club.wait(5 * HOUR)
    await club.tap(club.bob, "I’m in", live(club))
    assert ("wants 3 players" in text(live(club)), pinged(club)) == (True, [["Ann"]])
    await club.tap(club.cas, "I’m in", live(club))
    assert pinged(club)[1:] == [["Ann", "Bob", "Cas"]]


async def test_a_deleted_message_comes_back_and_a_deleted_channel_takes_its_call(club):
    await call(club, club.ann)
    club.env.backend.delete_message(club.channel.id, live(club).id)
    await club.wait(15 * MINUTE)
    assert "Ann" in text(live(club))
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    assert await calls.load(club.db.lookups) == []


async def test_a_call_is_made_only_where_its_caller_could_play(club):
    denied = {club.bob: discord.PermissionOverwrite(send_messages=False)}
    muted = club.guild.create_text_channel("muted", overwrites=denied)
    await call(club, club.ann, muted)
    assert "may not post" in said(await club.tap(club.bob, "I’m in", live(club, muted)))
    await club.directly.prefer(club.cas, banned=True)
    assert "banned" in said(await call(club, club.cas))
    await club.directly.policy(channel_ids=(club.channel.id,))
    assert f"<#{club.channel.id}>" in said(await call(club, club.ann, muted))
    await club.wait(15 * MINUTE)
    assert ([buttons(each) for each in club.public(muted)], club.public()) == ([[]], [])


async def test_a_server_has_only_so_many_calls_and_lists_those_one_can_see(club):
    denied = {club.cas: discord.PermissionOverwrite(view_channel=False)}
    for number in range(CALLS_FOR_A_SERVER):
        channel = club.guild.create_text_channel(f"room{number}", overwrites=denied if number else {})
        await call(club, club.people[number % 2], channel)
    assert "which is the limit" in said(await call(club, club.cas))
    assert said(await club.type(club.cas, "tables")).count("up for a game") == 1


async def test_an_entry_is_in_ones_data_and_goes_when_one_is_forgotten(club):
    await subscribe(club, club.bob)
    await call(club, club.ann)
    await club.tap(club.bob, "I’m in", live(club))
    privacy = answer(await club.type(club.bob, "privacy"))
    download, _, forget = buttons(privacy)
    (file,) = answer(await club.tap(club.bob, download, privacy)).attachments
    data = json.loads(await file.read())
    assert ([each["channel_id"] for each in data["calls"]], len(data["pinged_at"])) == ([club.channel.id], 1)
    await club.confirm(club.bob, await club.tap(club.bob, forget, privacy))
    (kept,) = await calls.load(club.db.lookups)
    assert ("Bob" in text(live(club)), len(kept.entries), kept.met) == (False, 1, ())


async def test_a_damaged_call_is_named_by_the_audit_and_costs_nothing_else(club):
    await call(club, club.ann)
    await club.db.transaction(lambda db: db.run("UPDATE calls SET state = '{'"))
    await club.restart()
    await call(club, club.ann, other := club.guild.create_text_channel("other"))
    assert "Ann" in text(live(club, other))
    club.expected_damage = ["calls"]


async def test_a_forum_post_takes_a_call_and_a_private_thread_does_not(club):
    await subscribe(club, club.bob)
    post = await thread_in(club, club.guild.create_forum_channel("tables"), discord.ChannelType.public_thread)
    private = await thread_in(club, club.channel, discord.ChannelType.private_thread)
    assert "into this private thread" in said(await call(club, club.ann, private))
    await call(club, club.ann, post)
    assert (pinged(club, post), club.public(private)) == ([["Bob"]], [])
