"""One visitor moves between channels, threads and DMs, and plays the members who play by themselves."""

import asyncio
import json
import random

from bot.demo.buttons import Button, tap
from bot.poker.rules import Structure
from bot.table.requests import Choose
from bot.table.settings import Overrides
from bot.tournament.proposals import why_no_proposal
from bot.tournament.requests import Propose
from tests.demo.http_page import open_page, play_a_move, play_until, practising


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


async def test_regulars_join_a_cash_table_fill_the_standings_and_leave_with_the_visitor(tmp_path):
    async with open_page(tmp_path) as page:
        registry, cash = page.preview.env.bot.registry, page.preview.guild.cash
        assert registry.find(cash.id) is None
        await page.go("cash")
        await page.until("Ada")
        assert await page.click("Join") == "settled"
        await page.type("/ante")
        table = registry.at(cash.id)

        def two_hands():
            return table.view.hand_number > 1 and len(table.view.seats) == 4

        def closed():
            return table.view.closed

        await play_until(page, two_hands)
        await page.type("/leaderboard")
        standings = json.dumps(page.state["messages"][page.state["timeline"][-1]])
        assert ("Visitor" in standings, "Ada" in standings) == (True, True)
        await page.type("/leave")
        await play_until(page, closed)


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

        async with asyncio.timeout(120):
            while not all(each.view.recap.hands for each in registry.sessions()):
                # A few early all-ins can make one table of the two, and the visitor has to follow.
                for view in (each.view for each in registry.sessions()):
                    seated = any(seat.player.name == "Visitor" for seat in view.seats)
                    if seated and str(view.place.channel_id) != page.state["channelId"]:
                        await page.go(view.place.channel_name)
                await play_a_move(page)
        assert "Your hole cards" in await page.type("/cards")


async def test_the_regulars_agree_to_a_deal(tmp_path):
    async with open_page(tmp_path) as page:
        guild = page.preview.guild
        await page.toolbar(count=2)
        await page.go("tourney")
        await page.until("2 of 3")
        assert await page.click("Register") == "settled"
        (event,) = guild.bot.registry.events_in(guild.handle.id)
        await play_until(page, lambda: why_no_proposal(event.tournament) is None)
        (visitor,) = (each.player for each in event.tournament.entrants if each.player.name == "Visitor")
        with page.preview.env._bot_scope():
            await event.submit(Propose(visitor.id, event.tournament.stacks))

        async with asyncio.timeout(50):  # a vote is open for longer
            while not event.view.is_over:
                assert not event.tournament.last_proposal.closed
                await play_a_move(page)
                await tap(guild.visitor, guild.tournament, Button.AGREE.format(event.id, 1), random.Random(1))
        assert len(event.tournament.last_proposal.agreed) == 3


async def test_the_regulars_take_the_offered_move_when_a_night_thins_out(tmp_path):
    async with open_page(tmp_path) as page:
        guild, registry = page.preview.guild, page.preview.guild.bot.registry
        await guild.admin.slash(guild.channel, "host night", starts="in 2 hours")
        (night,) = registry.events_in(guild.handle.id)
        await play_until(page, lambda: len(night.view.player_ids) == 9)
        assert await page.click("Sign up") == "settled"
        await page.toolbar(skip="event")
        await page.type("/join")
        await play_until(page, lambda: len(registry.sessions()) == 2)
        await page.toolbar(count=6)

        def all_at_one_table():
            seated = ({seat.player.name for seat in each.view.seats} for each in registry.sessions())
            return any(names >= set(guild.regulars.playing) for names in seated)

        await play_until(page, all_at_one_table)


async def test_a_regular_chooses_the_game_when_it_is_their_deal(tmp_path):
    async with open_page(tmp_path) as page:
        guild = page.preview.guild
        await guild.admin.slash(guild.channel, "dealer game", game="choice")
        await page.type("/join")
        table = guild.bot.registry.at(guild.channel.id)
        await play_until(page, lambda: table.view.chooser)
        async with asyncio.timeout(10):  # the choice is theirs for longer
            await play_until(page, lambda: table.view.hand)


async def test_the_regulars_accept_higher_stakes(tmp_path):
    async with open_page(tmp_path) as page:
        guild = page.preview.guild
        await page.type("/join")
        table = guild.bot.registry.at(guild.channel.id)
        await play_until(page, lambda: len(table.view.seats) > 1)
        with page.preview.env._bot_scope():
            await table.submit(Choose(Overrides(structure=Structure.POT_LIMIT)))

        def a_regular_has_accepted():
            return any(seat.accepted.structure is Structure.POT_LIMIT for seat in early())

        def early():
            return [seat for seat in table.view.seats if seat.player.id in asked]

        asked = {seat.player.id for seat in table.view.seats if seat.player.name != "Visitor"}
        await play_until(page, a_regular_has_accepted)
