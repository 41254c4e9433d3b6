"""One visitor moves between channels, threads and DMs, and plays the members who play by themselves."""

import asyncio
import json

import pytest

from tests.demo.http_page import open_page, practising


async def play_until(page, done):
    """The visitor folds where they can, and the regulars move as the page polls."""
    guild = page.preview.guild
    guild.regulars.pause = 0
    async with asyncio.timeout(120):
        while not await done():
            await page.poll()
            table = page.preview.env.bot.registry.find(int(page.state["channelId"]))
            if table and table.view.on_turn and table.view.on_turn.name == "Visitor":
                await page.type(f"/{table.view.hand.options.when_absent.intent}")
            await asyncio.sleep(0.02)


async def test_hole_cards_wait_unread_in_the_visitors_own_dms(tmp_path):
    async with practising(tmp_path) as page:
        guild, visitors = page.preview.guild, page.tab(None)["id"]
        await page.go("poker")
        assert (page.tab(None)["unread"], page.tab(None)["pings"]) == (True, 1)
        assert "Your hole cards" in await page.go(None)
        assert not page.tab(None)["unread"]
        assert await page.act("send_message", content="/join") == "rejected"
        assert "only in the server" in page.receipt["refusal"]
        assert "thanks" in await page.type("thanks")
        await guild.friend.send(guild.channel, "hello")
        await page.poll()
        assert (page.tab("poker")["unread"], page.tab("poker")["pings"]) == (True, 0)
        await page.act("viewer", viewer_id=str(guild.friend.id), channel_id=visitors)
        state = await page.poll()
        assert (state["channel"]["name"], "Your hole cards" in json.dumps(state)) == ("poker", False)


@pytest.mark.slow
async def test_regulars_join_a_cash_table_fill_the_standings_and_leave_with_the_visitor(tmp_path):
    async with open_page(tmp_path) as page:
        registry, cash = page.preview.env.bot.registry, page.preview.guild.cash
        assert registry.find(cash.id) is None
        await page.go("cash")
        await page.until("Ada")
        assert await page.click("Join") == "settled"
        await page.type("/ante")
        table = registry.at(cash.id)

        async def two_hands():
            return table.view.hand_number > 1 and len(table.view.seats) == 4

        async def closed():
            return table.view.closed

        await play_until(page, two_hands)
        await page.type("/leaderboard")
        standings = json.dumps(page.state["messages"][page.state["timeline"][-1]])
        assert ("Visitor" in standings, "Ada" in standings) == (True, True)
        await page.type("/leave")
        await play_until(page, closed)


@pytest.mark.slow
async def test_a_tournament_waits_for_the_visitor_and_is_played_in_two_threads(tmp_path):
    async with open_page(tmp_path) as page:
        registry = page.preview.env.bot.registry
        await page.go("tourney")
        await page.until("9 of 10")
        assert await page.click("Register") == "settled"
        await page.until("has begun")
        tables = [each.view for each in registry.sessions()]
        (mine,) = [each for each in tables if "Visitor" in {seat.player.name for seat in each.seats}]
        assert [each["kind"] for each in page.state["demoChannels"][-3:]] == ["thread", "thread", "dm"]
        await page.go(mine.place.channel_name)

        async def both_played_a_hand():
            # A few early all-ins can make one table of the two, and the visitor has to follow.
            for view in (each.view for each in registry.sessions()):
                seated = any(seat.player.name == "Visitor" for seat in view.seats)
                if seated and str(view.place.channel_id) != page.state["channelId"]:
                    await page.go(view.place.channel_name)
            return all(each.view.recap.hands for each in registry.sessions())

        await play_until(page, both_played_a_hand)
        assert "Your hole cards" in await page.type("/cards")
