"""Points, names and zones around the end of a season, and where its podium goes."""

import discord
import pytest

from bot.sessions.league.seasons import name_without_month
from bot.storage import guilds
from tests.club import answer, buttons, components, said, text
from tests.cogs.admin.test_setup import Admin, saved
from tests.cogs.records.test_results import play_a_tournament
from tests.cogs.table.test_private_threads import thread_by


def menus(message):
    return [each.custom_id for each in components(message) if isinstance(each, discord.SelectMenu)]


async def league_screen(club, season=None):
    shown = answer(await club.dealer("league"))
    if season:
        shown = answer(await club.admin.select(shown, [str(season)], custom_id=menus(shown)[1]))
    return shown


async def give(club, member, points, season=None):
    shown = await league_screen(club, season)
    form = await club.admin.select(shown, [member], custom_id=menus(shown)[0])
    return await club.admin.submit_modal(form, {"points": points, "reason": "Live night"})


async def name(club, title, season=None):
    form = await club.tap(club.admin, "Name the season", await league_screen(club, season))
    await club.admin.submit_modal(form, {"name": title})


async def close(club):
    await club.confirm(club.admin, await club.dealer("season"))


async def board(club, **options):
    return text((await club.type(club.cas, "leaderboard", **options)).response)


async def go_forward(club, hours):
    """From the club's first moment, which is midnight on 1 January, UTC."""
    club.env.backend.advance_clock(hours * 3600)
    await club.restart()
    await club.wait(1)


async def test_someone_with_only_given_points_can_be_struck_from_a_closed_season(club):
    await give(club, club.ann, "40")
    await close(club)
    assert "Ann · 40 points" in await board(club, season=1)
    await club.confirm(club.admin, await club.dealer("strike", player=club.ann, season=1, reason="Wrong"))
    assert "Ann" not in await board(club, season=1)


async def test_points_reach_a_closed_season_only_after_its_question(club):
    await give(club, club.ann, "40")
    await close(club)
    asked = await give(club, club.bob, "50", season=1)
    before, after = said(asked).split("Afterwards")
    assert ("🥇 Ann" in before, "🥇 Bob" in after) == (True, True)
    assert "Bob" not in await board(club, season=1)
    assert "+50 in season 1" in said(await club.confirm(club.admin, asked))
    assert "🥇 Bob · 50 points" in await board(club, season=1)
    assert "Bob" not in await board(club)


async def test_a_closed_seasons_table_of_points_is_mended_after_a_dry_run(club):
    await play_a_tournament(club)
    await close(club)
    form = await club.tap(club.admin, "Points by place", await league_screen(club, 1))
    asked = await club.admin.submit_modal(form, {"points": "777 777 777 777"})
    assert "777 points" in said(asked).split("Afterwards")[1]
    assert "777" not in await board(club, season=1)
    await club.confirm(club.admin, asked)
    assert "777 points" in await board(club, season=1)
    assert "777" not in text(await league_screen(club))


async def test_a_private_tournament_is_named_only_to_admins_who_could_see_it(club):
    private = await thread_by(club, club.admin)
    await club.type(club.admin, "tournament create", private, name="Secret Mug", starts="friday 20:00")
    outside, club.channel = club.channel, private
    await play_a_tournament(club, name="Secret Cup")
    club.channel = outside
    await club.type(club.admin, "dealer strike", private, event="Secret Cup", reason="A trial")
    inside = said(await club.type(club.admin, "dealer log", private))
    assert ("Secret Cup" in inside, "Secret Mug" in inside) == (True, True)
    offer = said(await club.dealer("timezone", zone="Europe/Oslo"))
    assert ("A private event" in offer, "Secret" in offer) == (True, False)
    log = said(await club.dealer("log"))
    listed = said(await club.tap(club.admin, "Strikes", await league_screen(club)))
    for told in (log, listed):
        assert ("A trial" in told, "Secret" in told, "Ann" in told) == (True, False, False)


async def test_points_for_someone_who_is_not_listed_say_so(club):
    await club.dealer("strike", player=club.ann, reason="Cheat")
    await club.confirm(club.admin, await club.dealer("ban", member=club.bob))
    for member, way_back in ((club.ann, "Strikes"), (club.bob, "/dealer unban")):
        told = said(await give(club, member, "5"))
        assert ("not listed" in told, way_back in told, "marked" in told) == (True, True, False)
    assert "marked" in said(await give(club, club.cas, "5"))
    assert "marked" not in said(await give(club, club.cas, "-5"))
    await close(club)
    assert "Bob · was banned" in said(await club.tap(club.admin, "Strikes", await league_screen(club)))


async def test_a_monthly_league_keeps_its_name_and_a_closed_season_can_be_renamed(club):
    await club.dealer("league", monthly=True)
    await name(club, "Friday League")
    await go_forward(club, 31 * 24 + 1)
    assert "Friday League · February 2026 (season 2)" in await board(club)
    assert buttons(await league_screen(club, 1)) == ["Name the season", "Points by place", "Strikes"]
    await name(club, "Trial", season=1)
    assert "Trial · January 2026 (season 1)" in await board(club, season=1)
    assert "Friday League" in await board(club)


@pytest.mark.parametrize(
    ("title", "carried"),
    [("Poker, January 2026", "Poker"), ("januari competitie", "Competitie"), ("iPoker 2", "iPoker 2")],
)
def test_the_old_month_is_not_carried_on(title, carried):
    assert name_without_month(title, "2026-01") == carried


@pytest.mark.parametrize("by_menu", [False, True])
async def test_a_zone_in_which_the_month_is_over_asks_before_the_season_closes(club, by_menu):
    await club.dealer("league", monthly=True, reset_wallets=True)
    await go_forward(club, 30 * 24 + 20)
    if by_menu:
        club.channel = club.guild.create_text_channel("staff")
        await club.dealer("setup")
        await Admin(club).pick("Time zone", "Asia/Tokyo")
    else:
        await club.dealer("timezone", zone="Asia/Tokyo")
    question = club.private(club.admin)[-1]
    assert "Every wallet is reset" in text(question)
    assert ((await saved(club))[1].timezone, await guilds.season(club.db.lookups, club.guild.id)) == (
        "UTC",
        1,
    )
    await club.tap(club.admin, "Close it and reset wallets", question)
    if by_menu:
        assert "Time zone: Asia/Tokyo" in Admin(club).shown()
    await club.wait(1000)
    policy = (await saved(club))[1]
    assert (policy.timezone, policy.season_month) == ("Asia/Tokyo", "2026-02")
    assert await guilds.season(club.db.lookups, club.guild.id) == 2


async def test_the_log_names_a_struck_tournament(club):
    await play_a_tournament(club, name="Winter Cup")
    undoable = answer(await club.dealer("strike", event="Winter Cup", reason="A trial"))
    await club.tap(club.admin, "Undo", undoable)
    assert said(await club.dealer("log")).count(f"event:Winter Cup · <#{club.channel.id}>") == 2


async def test_the_podium_follows_the_poker_channel_until_an_admin_names_one(club):
    first, second, news = map(club.guild.create_text_channel, ("first", "second", "news"))
    await club.dealer("setup")
    admin = Admin(club)
    await admin.pick("League", "A season a month")
    await admin.pick("Poker channel", first)
    assert f"podium is posted in <#{first.id}>" in text(admin.screen)
    await club.dealer("channels", action="allow", channel=second)
    await club.dealer("channels", action="disallow", channel=first)
    await close(club)
    assert [len(each.history()) for each in (club.channel, first, second)] == [0, 0, 1]
    await club.dealer("league", podium=news)
    await admin.pick("Poker channel", first)
    assert (await saved(club))[1].podium_channel_id == news.id


async def test_the_log_holds_only_what_changed_something(club):
    await club.directly.seat(club.people[:2])
    await club.type(club.admin, "host resume", everywhere=True)
    for _ in range(2):
        await club.type(club.admin, "host pause", everywhere=True)
        await club.dealer("clock", seconds=30)
        await club.dealer("economy", top_up=500)
        await name(club, "Winter")
        await club.type(club.admin, "host set", game="razz")
        await club.confirm(
            club.admin, await club.dealer("chips", action="set", amount=7, member=club.cas, reason="x")
        )
    await club.type(club.admin, "host resume")
    for _ in range(2):
        await club.confirm(club.admin, await club.type(club.admin, "host close"))
    logged = await club.db.lookups.run("SELECT command FROM admin_log ORDER BY entry")
    assert [each for (each,) in logged] == [
        "host pause",
        "dealer clock",
        "dealer economy",
        "dealer league",
        "host set",
        "dealer chips",
        "host resume",
        "host close",
    ]
