"""The daily deal's results: who may see them and when, the leaderboard, and what admins and privacy do."""

import json
import re

import discord
import pytest

from bot.daily.views import EXPERT_ID
from bot.storage.audit import audit
from bot.storage.daily import results
from bot.ui.controls import daily
from bot.ui.screens.message import Button, Menu, Option, screen
from tests.club import answer, buttons, components, markdown, said, text
from tests.daily.playing import call, finish_daily, next_day, play_daily, today, use_network, wager
from tests.exploration.scenes import post

A_CARD_OR_A_SCORE = re.compile(r"[♣♦♥♠]|[+−]\d")


def signed(chips):
    return f"{chips:+,}".replace("-", "−")


def menus(message):
    return [part for part in components(message) if isinstance(part, discord.SelectMenu)]


async def pick(club, member, menu, value):
    shown = club.private(member)[-1]
    await member.select(shown, [str(value)], custom_id=menus(shown)[menu].custom_id)
    return club.private(member)[-1]


async def board(club, season=1):
    ranks = await results.by_points(club.db.lookups, club.guild.id, season, club.env.now().timestamp())
    return [rank.player_id for rank in ranks]


async def forget(club, member):
    await club.tap(member, "Forget me", answer(await club.type(member, "privacy")))
    await club.tap(member, buttons(club.private(member)[-1])[-1], club.private(member)[-1])


async def my_data(club, member):
    shown = answer(await club.type(member, "privacy"))
    await club.tap(member, buttons(shown)[0], shown)
    return json.loads(await club.private(member)[-1].attachments[0].read())


async def test_whoever_has_finished_sees_the_ranking_and_everyones_play(club, monkeypatch):
    use_network(monkeypatch, fold=9, stay=0, wager=-9)
    bobs, anns = await finish_daily(club, club.bob, wager), await finish_daily(club, club.ann)
    await play_daily(club, club.cas, deals=7)
    told = said(await club.type(club.ann, "daily"))
    assert f"You scored {signed(sum(anns.nets))}. The expert scored" in told
    assert f"Bob · {signed(sum(bobs.nets))}" in told
    assert "Cas" not in told
    deal = text(await pick(club, club.ann, 0, 2))
    assert f"Bob · {signed(bobs.nets[2])}\n-# " in deal
    assert f"Ann · {signed(anns.nets[2])}\n-# " in deal
    assert "Review" not in buttons(await pick(club, club.ann, 0, EXPERT_ID))
    await pick(club, club.ann, 0, await club.directly.player_id(club.bob))
    third = await club.tap_seat(club.ann, "Step through")
    assert "Deal 3 · Bob\nThird street" in text(third)
    assert "?? ??" not in markdown(third)  # the picture has the boards
    assert "Deal 3 · Bob\nResult" in text(await club.tap_seat(club.ann, "Next ›"))
    use_network(monkeypatch, fold=-9, stay=-9, wager=9)
    assert "much the same way" in text(await club.tap_seat(club.ann, "Review"))
    assert text(await club.tap_seat(club.ann, "‹ Back")) == deal


async def test_a_review_names_whoever_made_the_choice(club, monkeypatch):
    use_network(monkeypatch, fold=-9, stay=9, wager=-9)
    await finish_daily(club, club.bob)
    await finish_daily(club, club.ann)
    await club.type(club.ann, "daily")
    await pick(club, club.ann, 0, 0)
    assert "You chose" in text(await club.tap_seat(club.ann, "Review"))
    await club.tap_seat(club.ann, "‹ Back")
    await pick(club, club.ann, 0, await club.directly.player_id(club.bob))
    assert "Bob chose" in text(await club.tap_seat(club.ann, "Review"))


async def test_no_road_shows_a_card_or_a_score_before_its_reader_has_finished(club):
    await finish_daily(club, club.ann, call)
    await play_daily(club, club.bob, deals=7)
    day, ann = (await today(club)).number, await club.directly.player_id(club.ann)
    controls = (
        daily.ShowDailyResults(day),
        daily.CompareDailyDeal(day, 7, ann),
        daily.StepThroughDaily(day, 7, ann, 0),
        daily.ReviewDaily(day, 7, EXPERT_ID),
        daily.ShareDaily(day),
    )
    menu = Menu(daily.ChooseDailyDeal(day), (Option("8", "7"),))
    await post(club, screen(tuple(Button(str(at), each) for at, each in enumerate(controls)), menu))
    for member in (club.bob, club.cas):
        for at in range(len(controls)):
            assert "Finish today's deals first" in said(await club.tap(member, str(at)))
        assert "Finish today's deals first" in said(await member.select(club.panel(), ["7"]))
    await club.tap(club.ann, "Share", answer(await club.type(club.ann, "daily")))
    assert "Ann has played these deals" in text(club.public()[-1])
    for command, options in (("leaderboard", {"board": "daily"}), ("leaderboard", {}), ("history", {})):
        await club.type(club.cas, command, **options)
    await club.type(club.cas, "stats", player=club.ann)
    assert not A_CARD_OR_A_SCORE.search(" ".join(map(text, club.public() + club.private(club.cas))))
    assert await board(club) == []
    await next_day(club)
    assert "Ann" in said(await club.tap(club.cas, "0", club.public()[0]))


async def test_a_score_is_shared_once_and_named_only_after_the_day(club):
    anns = await finish_daily(club, club.ann)
    shown = answer(await club.type(club.ann, "daily"))
    await club.tap(club.ann, "Share", shown)
    assert "already shared" in said(await club.tap(club.ann, "Share", shown))
    (line,) = club.public()
    assert "Deal 1 of 8" in said(await club.tap(club.bob, "Play today's", line))
    await next_day(club)
    await club.tap(club.ann, "Share", shown)
    assert f"Ann scored {signed(sum(anns.nets))}" in text(club.public()[-1])


async def test_the_leaderboard_has_the_points_of_the_days_that_are_over(club):
    await finish_daily(club, club.ann)
    points = re.search(r"That is (\d+ points?)", said(await club.type(club.ann, "daily")))[1]
    await next_day(club)
    await finish_daily(club, club.ann)
    for options in ({}, {"board": "daily"}, {"board": "daily", "period": "all-time"}):
        await club.type(club.bob, "leaderboard", **options)
        assert f"🥇 Ann · {points} · 1 day" in text(club.panel())
    (csv, _) = answer(await club.tap(club.bob, "Spreadsheet")).attachments
    assert (await csv.read()).decode("utf-8-sig").split() == [
        "place,player,days,points",
        f"1,Ann,1,{points.split()[0]}",
    ]


async def test_a_day_counts_in_the_season_in_which_it_ends(club):
    await finish_daily(club, club.ann)
    await next_day(club)
    await finish_daily(club, club.bob)
    await club.confirm(club.admin, await club.dealer("season"))
    await next_day(club)
    ann, bob = [await club.directly.player_id(each) for each in (club.ann, club.bob)]
    assert (await board(club, 1), await board(club, 2)) == ([ann], [bob])


async def test_a_months_last_day_counts_in_that_months_season(club):
    await club.dealer("league", monthly=True)
    club.env.backend.advance_clock(30.5 * 24 * 3600)
    await finish_daily(club, club.ann)
    await next_day(club)
    assert await club.db.lookups.number("SELECT season FROM guilds") == 2
    assert (len(await board(club, 1)), await board(club, 2)) == (1, [])


async def test_a_closed_season_gives_the_board_its_podium(club):
    news = club.guild.create_text_channel("news")
    await club.dealer("league", monthly=True, podium=news)
    club.env.backend.advance_clock(30.5 * 24 * 3600)
    await finish_daily(club, club.ann)
    await next_day(club)
    (podium,) = club.public(news)
    assert re.match(r"### Season 1 is over\n🥇 Ann · \d+ points? · 1 day\n.*Daily deal", text(podium))


async def test_an_empty_board_says_once_when_a_day_counts(club):
    await club.type(club.ann, "leaderboard", board="daily")
    assert text(club.panel()).count("once it is over") == 1


async def test_bans_and_strikes_apply(club):
    for member in club.people[:3]:
        await finish_daily(club, member)
    dag = club.people[3]
    begun = answer(await club.type(dag, "daily"))
    for member in (club.bob, dag):
        await club.confirm(club.admin, await club.dealer("ban", member=member))
    await club.dealer("strike", player=club.cas, reason="Knew the cards")
    assert "banned" in said(await club.type(club.bob, "daily"))
    assert "banned" in said(await club.tap(dag, buttons(begun)[0], begun))
    assert "taken you out of the rankings" in said(await club.type(club.cas, "daily"))
    await club.type(club.ann, "daily")
    seen = text(club.private(club.ann)[-1]) + text(await pick(club, club.ann, 0, 0))
    await next_day(club)
    assert not re.search("Bob|Cas", seen + text(club.public()[-1]))
    assert await board(club) == [await club.directly.player_id(club.ann)]


@pytest.mark.parametrize("deals", [1, 8])
async def test_being_forgotten_erases_the_hands_and_gives_no_second_attempt(club, deals):
    await play_daily(club, club.ann, deals=deals)
    await finish_daily(club, club.bob)
    await forget(club, club.ann)
    assert await club.db.lookups.number("SELECT COUNT(state) FROM daily_attempts") == 1
    assert not re.search("Ann|Former", said(await club.type(club.bob, "daily")))
    assert "one attempt a day" in said(await club.type(club.ann, "daily"))
    await next_day(club)
    assert await club.db.lookups.number("SELECT COUNT(*) FROM daily_forgotten") == 0
    assert "Deal 1 of 8" in said(await club.type(club.ann, "daily"))


async def test_my_data_has_my_scores_and_only_the_hands_that_i_saw(club, monkeypatch):
    use_network(monkeypatch, fold=9, stay=0, wager=-9)
    anns = await finish_daily(club, club.ann)
    await next_day(club)
    await play_daily(club, club.ann, deals=2)
    data = await my_data(club, club.ann)
    assert [each["nets"] for each in data["daily_scores"]] == [list(anns.nets)]
    assert [each["deal"] for each in data["daily_hands"]] == [1, 2, *range(1, 9)]
    assert all(hand["actions"][1].startswith("d dh p2 ????") for hand in data["daily_hands"][:2])


async def test_the_audit_names_damaged_records_and_the_next_day_is_not_held_up(club):
    await finish_daily(club, club.ann, call)
    for table, column, value in (("days", "deals", b"x"), ("attempts", "state", b"x")):
        sql = f"UPDATE daily_{table} SET {column} = ?"
        await club.directly.run(club.db.transaction(lambda db, sql=sql, value=value: db.run(sql, value)))
    club.expected_damage = ["daily_days", "daily_attempts"]
    assert [each.table for each in (await audit(club.db.reports)).damaged] == club.expected_damage
    await next_day(club)
    assert "Deal 1 of 8" in said(await club.type(club.ann, "daily"))
