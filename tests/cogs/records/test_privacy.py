"""`/privacy`, and a server that removes the bot."""

import json

from bot.sessions.retention import DAYS_KEPT_AFTER_REMOVAL
from tests.club import answer, buttons, said, text
from tests.hands import HEADS_UP

DAY = 24 * 3600


async def forget(club, member):
    asked = await club.tap(member, "Forget me", answer(await club.type(member, "privacy")))
    return await club.confirm(member, asked) if buttons(answer(asked)) else asked


async def everything_stored(club):
    names = sorted({table for table, _ in await club.db.lookups.run(club.db.lookups.COLUMNS)} - {"facts"})
    return [row for name in names for row in await club.db.lookups.run(f"SELECT * FROM {name}")]


async def test_privacy_says_what_is_stored_and_hands_it_over(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
    club.env.bot.contact = "poker@example.org"
    shown = answer(await club.type(club.ann, "privacy"))
    assert "30 days after the bot is removed" in text(shown)
    assert "poker@example.org" in text(shown)
    data = json.loads(await answer(await club.tap(club.ann, "Download my data", shown)).attachments[0].read())
    assert (data["player"]["user_id"], data["chips"]) == (club.ann.id, {"wallet": 1600, "at_tables": 406})
    assert [each["amount"] for each in data["wallet_transfers"]] == [2000, -400]
    assert [each["net"] for each in data["results"]] == [6]


async def test_being_forgotten_unlinks_id_and_name_everywhere(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
    await club.dealer("chips", action="give", amount=5, member=club.ann, reason="Ann was nice")
    assert "still have a seat" in said(await forget(club, club.ann))
    await club.directly.leave(club.ann)
    await forget(club, club.ann)
    stored = repr(await everything_stored(club))
    for trace in ("Ann", str(club.ann.id), str(club.ann.user.dm_channel.id)):
        assert trace not in stored
    assert "Former player wins 12" in text(club.panel())
    assert "Former player wins 12" in said(await club.type(club.bob, "history", hand=1))
    assert "has not finished a hand" in said(await club.type(club.ann, "history"))


async def test_being_forgotten_farms_no_grant_or_top_up_and_lifts_no_ban(club):
    await club.type(club.ann, "balance")
    await forget(club, club.ann)
    assert "holds 0" in said(await club.type(club.ann, "balance"))
    assert "Added 400" in said(await club.type(club.ann, "topup"))
    await forget(club, club.ann)
    assert "already topped up" in said(await club.type(club.ann, "topup"))
    await club.confirm(club.admin, await club.dealer("ban", member=club.bob))
    await forget(club, club.bob)
    assert "banned" in said(await club.type(club.bob, "join"))


async def test_a_stranger_has_nothing_to_forget(club):
    assert "Nothing is stored" in said(await forget(club, club.ann))
    assert await everything_stored(club) == []


async def test_a_servers_data_goes_a_stated_time_after_the_bot_is_removed(club, monkeypatch):
    monkeypatch.setattr("bot.sessions.retention._CHECK_SECONDS", DAY)
    elsewhere = club.env.create_guild("Elsewhere")
    stranger = club.member("Stranger", elsewhere)
    await club.type(stranger, "balance", elsewhere.create_text_channel("poker"))
    kept = await everything_stored(club)
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
    await club.directly.settings(clock=30)
    await club.env.bot.get_guild(club.guild.id).leave()
    await club.wait((DAYS_KEPT_AFTER_REMOVAL - 1) * DAY)
    assert await club.wallet(club.ann) == 2006
    await club.wait(2 * DAY)
    assert await everything_stored(club) == kept
