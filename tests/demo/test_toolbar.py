"""The demo's clock, restart, language and number of players."""

import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from playwright.async_api import expect

from bot.ui.text.words import Words
from tests.demo.http_page import open_page, play_until, practising
from tests.demo.phone import look, visit


async def test_a_skip_fires_each_timer_at_its_own_time_in_order(tmp_path):
    async with open_page(tmp_path) as page:
        clock, env, fired = page.preview.guild.clock, page.preview.env, []
        began = clock.now()

        def note(name):
            fired.append((name, (clock.now() - began) // 60, (env.now().timestamp() - began + 30) // 60))

        clock.call_later(3000, lambda: note("last"))
        clock.call_later(600, lambda: (note("first"), clock.call_later(600, lambda: note("set on the way"))))
        clock.call_later(900, lambda: note("cancelled")).cancel()
        clock.call_later(4000, lambda: note("too late"))
        assert await page.toolbar(skip="hour") == ""
        assert fired == [("first", 10, 10), ("set on the way", 20, 20), ("last", 50, 50)]
        assert (clock.now() - began) // 60 == 60


async def test_a_restart_brings_a_new_bot_to_the_same_hand(tmp_path):
    async with practising(tmp_path) as page:
        guild = page.preview.guild
        old, before = guild.bot, guild.bot.registry.at(guild.channel.id).view.decision
        assert await page.toolbar(restart=True) == ""
        table = guild.bot.registry.at(guild.channel.id)
        assert (guild.bot is old, old.is_closed(), table.view.decision) == (False, True, before)
        await page.type("/call")
        assert table.view.decision != before
        await page.toolbar(skip="hour")
        assert guild.bot.registry.find(guild.channel.id) is None


def start_of_help(language):
    return json.dumps(Words(language)("about-deal-7d"))[1:15]


async def test_each_member_reads_in_their_own_language(tmp_path):
    async with open_page(tmp_path) as page:
        await page.toolbar(language="no")
        assert page.state["demoToolbar"]["language"] == "no"
        assert start_of_help("no") in await page.type("/help")
        await page.act("viewer", viewer_id=str(page.preview.guild.friend.id))
        await page.poll()
        assert page.state["demoToolbar"]["language"] == "en-US"
        assert start_of_help("en") in await page.type("/help")


async def test_what_the_toolbar_does_not_offer_is_refused(tmp_path):
    async with open_page(tmp_path) as page:
        for asked in ({"skip": "year"}, {"skip": []}, {"count": 10}, {"count": -1}, {"language": "xx"}, {}):
            assert await page.toolbar(**asked) == "The toolbar has no such control."
        assert await page.toolbar(skip="event") == "No night or tournament has a start time."
        assert page.state["demoToolbar"]["skipped"] == 0


async def test_the_members_fill_a_table_and_all_leave_it(tmp_path):
    async with open_page(tmp_path) as page:
        guild = page.preview.guild
        await page.toolbar(count=7)
        await page.type("/join")
        table = guild.bot.registry.at(guild.channel.id)
        await play_until(page, lambda: len(table.view.seats) == 8)
        await page.toolbar(count=0)
        await play_until(page, lambda: len(table.view.seats) == 1)
        await page.go("tourney")
        await page.poll()
        assert not guild.bot.registry.events_in(guild.handle.id)


async def test_a_weekly_night_is_reached_played_and_announced_again(tmp_path):
    async with open_page(tmp_path) as page:
        guild, registry = page.preview.guild, page.preview.guild.bot.registry
        await page.toolbar(count=2)
        await guild.admin.slash(guild.channel, "host night", starts="in 2 hours", weekly=True)
        (night,) = registry.events_in(guild.handle.id)
        await play_until(page, lambda: len(night.view.player_ids) == 2)
        assert await page.click("Sign up") == "settled"
        await page.toolbar(skip="event")
        assert await page.click("Play") == "settled"
        table = registry.at(guild.channel.id)
        await play_until(page, lambda: table.view.recap.hands)
        await page.type("/leave")
        await play_until(page, lambda: table.view.closed)
        await page.toolbar(skip="hour")
        await page.toolbar(skip="minute")
        await play_until(page, lambda: night.view.is_over)
        (coming,) = (each.view for each in registry.events_in(guild.handle.id) if not each.view.is_over)
        assert coming.event.terms.schedule.starts_at == night.view.event.terms.schedule.starts_at + 7 * 86400


async def test_the_months_end_is_the_servers_and_closes_its_season(tmp_path):
    async with open_page(tmp_path) as page:
        guild, zone = page.preview.guild, ZoneInfo("America/New_York")
        await guild.admin.slash(guild.channel, "dealer timezone", zone=zone.key)
        # To the last evening first, since a monthly season is looked at every quarter of an hour.
        year = datetime.now(UTC).year + 1
        guild.clock.skipped = datetime(year, 1, 31, 22, tzinfo=zone).timestamp() - guild.clock.now()
        await page.poll()
        await guild.admin.slash(guild.channel, "dealer league", monthly=True)
        await page.toolbar(skip="month")
        assert f"{datetime.fromtimestamp(guild.clock.now(), zone):%m-%d %H}" == "02-01 00"
        await page.act("viewer", viewer_id=str(guild.admin.id))
        await page.poll()
        await page.type("/dealer league")
        assert "Season 2" in json.dumps(page.state["messages"])


async def test_on_a_phone_the_controls_fit_and_take_no_room_from_the_chat(tmp_path):
    async with visit(tmp_path) as (page, preview):
        guild, chat = preview.guild, page.locator("#channel-timeline")
        room = await chat.bounding_box()
        assert (await page.locator("#toolbar").bounding_box())["height"] == 48
        await page.locator("#toolbar").get_by_text("Controls").click()
        for control in await page.locator(".session-menu :is(button, select)").all():
            await expect(control).to_be_in_viewport(ratio=1)
        assert await chat.bounding_box() == room
        await page.get_by_role("button", name="+1 min").click()
        await page.get_by_label("Your language").select_option(label="Nederlands")
        await page.get_by_label("Other players").select_option(label="7: a full table")
        await page.get_by_role("button", name="Restart the bot").click()
        await expect(page.get_by_text("The bot has restarted.")).to_be_visible()
        assert 0 < guild.clock.skipped <= 60
        assert (guild.locales, guild.regulars.count) == ({guild.visitor.id: "nl"}, 7)
        await page.locator("#channel-composer-input").click()
        await expect(page.locator("#demo-controls")).to_be_hidden()
        await look(page)
