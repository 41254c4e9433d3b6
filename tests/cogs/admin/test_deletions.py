"""Channels, roles and members that a server's settings or records name, and that go."""

from unittest.mock import patch

import discord
import pytest

from tests.club import answer, said, text
from tests.cogs.admin.test_setup import Admin, saved
from tests.cogs.league.test_leaderboard import pass_chips
from tests.cogs.league.test_season_edits import board, close, give


@pytest.fixture(params=["while up", "while down"])
def delete(club, request):
    backend = club.env.backend

    def remove(things):
        for each in things:
            if each.id in backend.get_guild(club.guild.id).roles:
                backend.delete_role(club.guild.id, each.id)
            else:
                backend.delete_channel(each.id)

    async def delete(*things):
        if request.param == "while up":
            remove(things)
        else:
            with patch.object(backend, "emit"):
                remove(things)
            await club.restart()
        await club.wait(1)

    return delete


async def log(club):
    return said(await club.dealer("log"))


async def test_a_deleted_poker_channel_is_left_out_and_with_none_play_opens_anywhere(club, delete):
    first, second = map(club.guild.create_text_channel, ("first", "second"))
    for channel in (first, second):
        await club.dealer("channels", action="allow", channel=channel)
    await club.dealer("league", podium=first)
    await delete(first)
    refusal = said(await club.type(club.ann, "join"))
    assert (str(first.id) in refusal, str(second.id) in refusal) == (False, True)
    assert f"now goes to <#{second.id}>" in await log(club)
    await delete(second)
    await club.type(club.ann, "join")
    assert list(club.stacks()) == ["Ann"]
    assert "may now open in any channel" in await log(club)
    policy = (await saved(club))[1]
    assert (policy.podium_channel_id, policy.with_channels((7,)).podium_channel_id) == (None, 7)


async def test_the_results_of_a_deleted_league_channel_count_on(club, delete):
    league, other = map(club.guild.create_text_channel, ("league", "other"))
    await club.dealer("league", count=league)
    await pass_chips(club, league, 1)
    counted = (await board(club)).splitlines()[2:4]
    await pass_chips(club, other, 1)
    await delete(league)
    assert "from now on every channel counts" in await log(club)
    assert (await board(club)).splitlines()[2:4] == counted
    await club.dealer("league", count=club.channel)
    shown = await board(club)
    assert (shown.splitlines()[2:4], str(league.id) in shown, "now deleted" in shown) == (
        counted,
        False,
        True,
    )


async def test_a_deleted_channels_own_settings_block_no_change(club, delete):
    side = club.guild.create_text_channel("side")
    await club.dealer("rules", preset="home", channel=side)
    assert str(side.id) in said(await club.dealer("stakes", ante=0))
    await delete(side)
    assert "Saved" in said(await club.dealer("stakes", ante=0))


async def test_a_deleted_role_hosts_nothing_and_is_not_pinged(club, delete):
    role = club.guild.create_role("Hosts", mentionable=True)
    await club.dealer("hosts", role=role)
    await club.directly.open_tournament(role_id=role.id)
    await delete(role)
    assert "admins only" in text(answer(await club.dealer("show")))
    assert [each.view.event.terms.role_id for each in club.directly.events()] == [None]
    logged = await log(club)
    assert ("only admins" in logged, "no role is told" in logged) == (True, True)


async def test_an_archived_thread_is_not_taken_for_deleted_until_it_is(club, delete):
    side = club.guild.create_text_channel("side")
    thread_id = await club.directly.run(club.env.bot.transport.open_thread(side.id, "Poker"))
    await club.directly.policy(channel_ids=(thread_id,))
    await club.directly.run(club.env.bot.transport.archive_thread(thread_id))
    await club.restart()
    assert (await saved(club))[1].channel_ids == (thread_id,)
    await delete(*side.threads)
    assert (await saved(club))[1].channel_ids == ()


async def test_a_member_who_left_keeps_their_place_and_can_be_struck(club):
    await give(club, club.ann, "40")
    club.env.backend.remove_member(club.guild.id, club.ann.id)
    assert "Ann · 40 points" in await board(club)
    await club.dealer("strike", player=club.ann.user, reason="Left")
    assert ("Ann" in await board(club), "→ Ann" in await log(club)) == (False, True)


async def test_a_forum_is_tested_itself_and_gets_the_podium_as_a_post(club):
    forum = club.guild.create_forum_channel("tables")
    await club.dealer("setup")
    admin = Admin(club)
    await admin.pick("Poker channel", forum)
    await admin.pick("League", "A season a month")
    await admin.tap("Finish and test")
    assert f"open a post in <#{forum.id}>" in text(admin.screen)
    assert "❌" not in text(admin.screen)
    await close(club)
    (post,) = (each for each in forum.threads if each.name == "🏆 Season 1")
    assert "Season 1 is over" in text(post.history()[-1])


@pytest.mark.parametrize(
    ("denied", "named", "ready"),
    [("send_messages", "Send Messages", False), ("attach_files", "Attach Files", True)],
)
async def test_the_trial_names_the_permission_that_it_lacks(club, denied, named, ready):
    rules = {club.guild.default_role: discord.PermissionOverwrite(**{denied: False})}
    await club.dealer("setup")
    admin = Admin(club)
    await admin.pick("Poker channel", club.guild.create_text_channel("closed", overwrites=rules))
    club.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)  # simcord allows any upload
    await admin.tap("Finish and test")
    told = text(admin.screen)
    assert (f"I lack {named}" in told, "50013" in told, "is ready" in told) == (True, False, ready)
