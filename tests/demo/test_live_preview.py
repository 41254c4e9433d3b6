"""The preview as its page sees it over HTTP, for what is hard to bring about in a browser."""

import asyncio
import json

from bot.demo.clicks import Clicks
from bot.demo.pruning import MESSAGES_KEPT, prune_history
from tests.demo.http_page import practising

REFUSED = {
    "/": "There is no /.",
    "/cal": "There is no /cal.",
    "/dealer": "After /dealer comes one of: ",
    "/dealer clock 30": "/dealer clock is for admins.",
    "/call 30": '/call has no use for "30".',
    "/raise lots": '"to" takes a whole number',
    "/practice level:genius": '"level" takes one of: easy, medium, hard, expert',
    "/practice razz 9": '"opponents" takes a whole number from 1 to 7.',
}


async def test_a_click_gets_through_from_an_older_page_and_among_polls(tmp_path):
    async with practising(tmp_path) as page:
        seen = page.state
        assert await page.act("send_message", content="hello") == "settled"
        settlement, *polls = await asyncio.gather(page.click("My cards"), *(page.poll() for _ in range(5)))
        assert settlement == "settled"
        assert all(state["publishedRevision"] > seen["publishedRevision"] for state in polls)
        await page.until("Your hole cards:")


async def test_a_page_is_left_alone_while_nothing_happens(tmp_path):
    async with practising(tmp_path) as page:
        assert (await page.poll())["publishedRevision"] == (await page.poll())["publishedRevision"]


async def test_a_closed_table_is_followed_by_the_way_to_a_new_one(tmp_path):
    async with practising(tmp_path) as page:
        guild = page.preview.guild
        await guild.visitor.slash(guild.channel, "leave")
        await page.until("to play the computers again")
        await guild.visitor.slash(guild.channel, "practice")
        await page.until("Visitor to act")


async def test_old_messages_and_pictures_go_but_the_panel_and_the_seat_stay(tmp_path):
    async with practising(tmp_path) as page:
        guild, backend = page.preview.guild, page.preview.env.backend

        def picture_of(message_id):
            return backend.get_message(guild.channel.id, int(message_id)).attachments[0]["url"]

        cards = await guild.visitor.slash(guild.channel, "cards")
        old_picture = picture_of(cards.response.id)
        assert backend.cdn.get(old_picture)
        await guild.visitor.slash(guild.channel, "cards")
        await page.poll()
        seat, panel = (page.button(label).split(":")[1] for label in ("More", "My cards"))
        for number in range(MESSAGES_KEPT):
            await guild.friend.send(guild.channel, f"Chat {number}")
        state = await page.poll()
        assert state["timeline"][:-MESSAGES_KEPT][-2:] == [panel, seat]
        assert "Demo guide" not in json.dumps(state["messages"])
        assert backend.cdn.get(picture_of(panel))
        assert backend.cdn.get(picture_of(seat))
        assert (backend.cdn.get(old_picture), backend.http_requests, backend.transcript) == (None, [], [])
        assert await page.click("More") == "settled"
        await page.until("Sit out")


async def test_a_private_message_goes_once_the_bot_can_no_longer_edit_it(tmp_path):
    async with practising(tmp_path) as page:
        guild, env = page.preview.guild, page.preview.env
        rules = (await guild.friend.slash(guild.channel, "rules")).response.id
        for number in range(MESSAGES_KEPT):
            await guild.friend.send(guild.channel, f"Chat {number}")
        await page.poll()
        assert rules in env.backend.messages[guild.channel.id]
        env.backend.advance_clock(15 * 60)
        prune_history(env)
        assert rules not in env.backend.messages[guild.channel.id]


async def test_a_typed_command_acts_or_is_refused_but_is_never_chat(tmp_path):
    async with practising(tmp_path) as page:
        guild = page.preview.guild
        for text, refusal in REFUSED.items():
            assert await page.act("send_message", content=text) == "rejected"
            assert page.receipt["refusal"].startswith(refusal)
        assert await page.act("send_message", content=" /raise to:99999") == "settled"
        assert page.receipt["command"]["invocation"] == "raise"
        await page.act("viewer", viewer_id=str(guild.admin.id))
        await page.poll()
        assert await page.act("send_message", content="/dealer clock 30") == "settled"
        await page.until("30 seconds")
        assert await page.act("send_message", content="/host kick @visitor too good") == "settled"
        assert not [each for each in guild.channel.history() if each.content.lstrip().startswith("/")]


def snapshot(revision, *custom_ids):
    row = [{"type": 2, "custom_id": each, "control_key": f"at-{at}"} for at, each in enumerate(custom_ids)]
    message = {"components": [{"type": 1, "components": row}]}
    return {"context": {"id": "page"}, "publishedRevision": revision, "messages": {"7": message}}


def test_a_click_follows_its_button_and_never_presses_the_one_that_took_its_place():
    clicks, newer = Clicks(), snapshot(2, "call-10", "fold", "cards")
    clicks.remember(snapshot(1, "call-5", "cards"))
    on_call, on_cards = (
        {"kind": "click", "published_revision": 1, "control_key": f"at-{at}"} for at in (0, 1)
    )
    assert clicks.brought_up_to(newer, on_cards) == on_cards | {
        "published_revision": 2,
        "control_key": "at-2",
    }
    assert clicks.brought_up_to(newer, on_call) == on_call
