"""Strikes are seen, hold and can be undone. A closed season changes only when it is named."""

import discord

from tests.club import DELAYS, answer, buttons, said, text
from tests.hands import HEADS_UP


async def board(club, **options):
    return text((await club.type(club.admin, "leaderboard", **options)).response)


async def ann_wins(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("call", "raise", "fold")


async def close_season(club):
    await club.confirm(club.admin, await club.dealer("season"))


async def leave_and_be_forgotten(club, member):
    await club.directly.leave(member)
    asked = await club.tap(member, "Forget me", answer(await club.type(member, "privacy")))
    await club.confirm(member, asked)


async def strikes(club):
    shown = answer(await club.dealer("league"))
    await club.tap(club.admin, "Strikes", shown)
    return shown


async def test_a_strike_names_its_target_is_listed_and_has_a_way_back(club):
    await ann_wins(club)
    done = answer(await club.dealer("strike", hand=1, reason="passed chips"))
    assert ("Ann, Bob" in text(done), buttons(done)) == (True, ["Undo", "Strikes"])
    assert "No hands count" in await board(club)
    assert "A table that they shared is struck" in said(await club.dealer("review"))
    await club.restart()
    listed = await strikes(club)
    assert all(part in text(listed) for part in ("Season 1", "Admin", "Ann, Bob", "> passed chips"))
    await club.tap(club.admin, "Undo", listed)
    assert ("No longer struck" in text(listed), "🥇 Ann" in await board(club)) == (True, True)
    assert "Nothing is struck" in text(await strikes(club))


async def test_a_table_that_spans_two_seasons_is_struck_from_the_closed_one_only_when_named(club):
    await ann_wins(club)
    await close_season(club)
    assert "name it with season:1" in said(await club.dealer("strike", hand=1, reason="x"))
    await club.wait(DELAYS.next_hand)
    await club.directly.call_down()
    assert "hands in season 1 still count" in said(await club.dealer("strike", hand=1, reason="x"))
    asked = await club.dealer("strike", hand=1, reason="x", season=1)
    assert buttons(answer(asked)) == ["Go back", "Change season 1"]
    assert "🥇 Ann" in said(asked).partition("Afterwards\nNobody is in the standings")[0][:-1]
    assert ("🥇 Ann" in await board(club, season=1), "No hands" in await board(club)) == (True, True)
    await club.confirm(club.admin, asked)
    assert "No hands" in await board(club, season=1)


async def test_the_strike_of_an_open_table_holds_in_the_next_season(club):
    await ann_wins(club)
    await club.dealer("strike", hand=1, reason="x")
    await close_season(club)
    await club.wait(DELAYS.next_hand)
    await club.directly.call_down()
    assert "No hands" in await board(club, period="all-time")


async def test_neither_a_ban_nor_its_lifting_nor_forgetting_changes_a_closed_season(club):
    await ann_wins(club)
    await club.confirm(club.admin, await club.dealer("ban", member=club.bob))
    await close_season(club)
    before = await board(club, season=1)
    assert ("🥇 Ann" in before, "Bob" in before) == (True, False)
    await club.dealer("unban", member=club.bob)
    await club.dealer("league", best_events=1, count=club.guild.create_text_channel("other"))
    await club.directly.join(club.ann, other := club.guild.create_text_channel("side"))
    await club.confirm(club.admin, await club.dealer("ban", member=club.ann))
    assert (await board(club, season=1), club.directly.has_table(other)) == (before, False)
    await club.confirm(
        club.ann, await club.tap(club.ann, "Forget me", answer(await club.type(club.ann, "privacy")))
    )
    assert await board(club, season=1) == before.replace("Ann", "Former player")
    listed = await strikes(club)
    assert "Bob · was banned when the season closed" in text(listed)
    await club.confirm(club.admin, await club.tap(club.admin, "Undo", listed))
    assert "🥈 Bob" in await board(club, season=1)


async def test_a_strike_outlasts_being_forgotten_for_its_season_only(club):
    await ann_wins(club)
    await club.dealer("strike", player=club.ann, reason="gifts")
    await leave_and_be_forgotten(club, club.ann)
    await club.type(club.ann, "topup")
    await club.directly.seat([club.ann])
    await club.wait(DELAYS.next_hand)
    await club.directly.call_down()
    assert ("Ann" in await board(club), "Ann" in text(await strikes(club))) == (False, True)
    await close_season(club)
    await club.wait(DELAYS.next_hand)
    await club.directly.call_down()
    assert "Ann" in await board(club)


async def test_a_month_that_closes_and_a_podium_that_is_refused_are_logged(club):
    mute = {club.guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    hidden = club.guild.create_text_channel("news", overwrites=mute)
    await club.dealer("league", monthly=True, podium=hidden)
    club.env.backend.advance_clock(32 * 24 * 3600)
    await club.restart()
    refusal = f"The podium of season 1 could not be posted in <#{hidden.id}>"
    log = said(await club.dealer("log"))
    assert ("Season 1 closed by itself" in log, refusal in log) == (True, True)
    shown = answer(await club.dealer("league", podium=club.channel))
    assert refusal in text(shown)
    await club.tap(club.admin, "Post the podium", shown)
    assert ("Season 1 is over" in text(club.panel()), refusal in said(await club.dealer("league"))) == (
        True,
        False,
    )
