"""Playing the daily deal: one private message, one attempt, and the same cards and replies for everyone."""

import asyncio
import random
import re
from dataclasses import replace

import discord

from bot.client import StudBot
from bot.daily import experts
from bot.daily.days import DEALS
from bot.poker.actions import CALL
from bot.storage.daily import days
from bot.ui.screens.help.welcome import welcome_screen
from bot.ui.text.words import Words
from tests.club import answer, buttons, click_as_it_was, components, is_seat, said, text
from tests.daily.playing import call, finish_daily, next_day, play_daily, session, today, use_network, wager
from tests.exploration.scenes import post


def own_screen(club, member):
    return [each for each in club.private(member) if not is_seat(each)][-1]


def rows(message):
    found = (part for part in components(message) if isinstance(part, discord.ActionRow))
    return [[each.label for each in row.children] for row in found]


async def tap_first(club, member):
    """Stays in, or goes on to what is next."""
    shown = own_screen(club, member)
    await club.tap(member, buttons(shown)[0], shown)
    return own_screen(club, member)


async def test_a_whole_attempt_is_one_private_message_whose_buttons_keep_their_places(club):
    await post(club, welcome_screen(Words()))
    await club.tap(club.ann, "Daily deal")
    shown, results = own_screen(club, club.ann), 0
    assert "Your turn · Deal 1 of 8" in text(shown)
    while "You scored" not in text(shown):
        *bets, foot = rows(shown)
        assert foot[:2] == ["Results ›" if "Deal 8 of 8" in text(shown) else "Next deal ›", "Hand ranks"]
        if "Your turn" in text(shown):
            assert (len(bets), foot[2:], foot[0] in buttons(shown)) == (1, ["Fold"], False)
            assert not (bets[0][0] == "Check" and "Fold" in buttons(shown))
        else:
            assert (bets, foot[2:]) == ([], [])
            results += 1
        shown = await tap_first(club, club.ann)
    assert results == DEALS
    assert buttons(shown) == ["Share", "Leaderboard", "Refresh"]
    assert "Friends could tell each other the cards" in text(shown)
    assert (len(club.private(club.ann)), len(club.public()), club.dms(club.ann)) == (1, 1, [])
    assert await club.db.lookups.number("SELECT COUNT(*) FROM transfers") == 0
    assert said(await club.type(club.ann, "daily")) == text(shown)


async def test_an_old_tap_changes_nothing_and_an_attempt_outlives_a_restart(club):
    first = answer(await club.type(club.ann, "daily"))
    label, again = buttons(first)[0], click_as_it_was(club, club.ann, first)
    before = text(first)
    second = text(await tap_first(club, club.ann))
    assert second != before
    await club.restart()
    await again(label)
    assert text(own_screen(club, club.ann)) == second
    assert said(await club.type(club.ann, "daily")) == second


async def test_the_second_half_of_a_double_tap_does_not_answer_the_next_decision(club):
    await club.type(club.ann, "daily")
    second = text(await tap_first(club, club.ann))
    assert "Your turn · Deal 1" in second
    background = club.env.bot.registry.services.background
    background.delays = replace(background.delays, steady=1)
    refused = text(await tap_first(club, club.ann))
    assert "A second tap came at once" in refused
    assert said(await club.type(club.ann, "daily")) == second
    assert text(await tap_first(club, club.ann)) not in (second, refused)


async def test_taps_at_once_make_one_day_and_one_move(club):
    play, ann, bob = session(club), club.directly.user(club.ann), club.directly.user(club.bob)

    async def at_once(*work):
        return await asyncio.gather(*work)

    one, two, other = await club.directly.run(at_once(*(play.open(each, None) for each in (ann, ann, bob))))
    assert one == two == other
    named = (None, one.day.number, 0, len(one.own.hand.events))
    raised = wager(one.own.hand.options)
    first, second = await club.directly.run(
        at_once(play.act(ann, *named, CALL), play.act(ann, *named, raised))
    )
    assert first == second != one


async def test_an_expert_replaced_during_the_day_changes_no_line_that_was_played(club, monkeypatch):
    anns = await finish_daily(club, club.ann, call)
    await play_daily(club, club.bob, call, deals=3)
    before = said(await club.type(club.ann, "daily"))
    monkeypatch.setattr(experts, "expert", lambda view, _: wager(view.hand.options))
    await club.restart()
    assert said(await club.type(club.ann, "daily")) == before
    assert await finish_daily(club, club.bob, call) == anns


async def test_a_deal_under_way_plays_on_with_another_network(club, monkeypatch):
    use_network(monkeypatch, fold=-9, stay=9, wager=-9)
    await club.type(club.ann, "daily")
    await tap_first(club, club.ann)
    before = text(await tap_first(club, club.ann))
    assert "Your turn · Deal 1" in before
    use_network(monkeypatch, fold=9, stay=0, wager=-9)
    await club.restart()
    shown = answer(await club.type(club.ann, "daily"))
    assert text(shown) == before
    await club.tap(club.ann, "Bet 20", shown)
    assert "You win 24\n" in text(own_screen(club, club.ann))  # all called the bring-in, and now all fold
    await finish_daily(club, club.ann)
    assert "You scored" in said(await club.type(club.ann, "daily"))


async def screens_of_an_attempt(club):
    seen = [said(await club.type(club.ann, "daily"))]
    while "You scored" not in seen[-1]:
        seen.append(text(await tap_first(club, club.ann)))
    return [each.replace("−", "-") for each in seen[:-1]]


async def test_every_result_says_how_far_the_score_moves(club):
    score, wins = 0, 0
    for result in (each for each in await screens_of_an_attempt(club) if "Your turn" not in each):
        if won := re.search(r"You win (\d+)", result):
            paid, net = map(int, re.search(r"You put in (\d+), so you are (\d+) up", result).groups())
            assert int(won[1]) == net + paid
            score, wins = score + net, wins + 1
        else:
            score -= int(re.search(r"You lose (\d+)", result)[1])
        assert int(re.search(r"Score (\S+)", result)[1]) == score
    assert 0 < wins < DEALS


async def test_a_turn_keeps_the_last_street_apart_and_says_why_i_open(club):
    turns = [each for each in await screens_of_an_attempt(club) if "Your turn" in each]
    streets = ["Third", "Fourth", "Fifth", "Sixth", "Seventh"]
    named = [re.findall(r"(\w+) street", each) for each in turns if re.search(r"-# \w+ street: ", each)]
    assert named
    assert all(streets.index(told) + 1 == streets.index(pictured) for told, pictured in named)
    assert not any(re.search(r"Pot \d+ · You", each) for each in turns)
    assert any("you bring in" in each for each in turns)
    assert any("Your board is" in each for each in turns)


async def test_the_days_end_cuts_an_attempt_short(club):
    await club.type(club.ann, "daily")
    ended = await today(club)
    club.env.backend.advance_clock(ended.ends_at - 600 - club.env.now().timestamp())
    assert f"finish by <t:{ended.ends_at}:t> (<t:{ended.ends_at}:R>)" in text(await tap_first(club, club.ann))
    await next_day(club)
    assert "ended before you finished" in text(await tap_first(club, club.ann))
    assert "Deal 1 of 8" in text(await tap_first(club, club.ann))
    assert (await today(club)).number == ended.number + 1
    assert (await today(club)).game != ended.game
    assert club.public() == []


async def test_another_time_zone_neither_ends_a_day_nor_brings_it_back(club):
    await finish_daily(club, club.ann)
    day = await today(club)
    for zone in ("Pacific/Kiritimati", "Pacific/Pago_Pago"):
        await club.directly.policy(timezone=zone)
        assert "The ranking so far" in said(await club.type(club.ann, "daily"))
        assert (await today(club), club.public()) == (day, [])
    await next_day(club)
    assert "Deal 1 of 8" in said(await club.type(club.ann, "daily"))
    assert (await today(club)).number == day.number + 1


async def test_it_is_played_beside_a_table_without_touching_the_seat(club):
    await club.seat([club.ann, club.bob])
    hand = club.view().hand
    await club.type(club.ann, "daily")
    assert "Deal 1 of 8" in text(await tap_first(club, club.ann))
    assert club.view().hand == hand
    await club.play("call", "call")
    assert "Deal 1 of 8" in text(own_screen(club, club.ann))
    assert len(list(filter(is_seat, club.private(club.ann)))) == 1


async def test_the_deals_come_from_the_systems_randomness_and_differ_between_servers(club, tmp_path):
    assert isinstance(StudBot(tmp_path)._rng, random.SystemRandom)
    other = club.env.create_guild("Other")
    await club.type(club.member("Eve", other), "daily", other.create_text_channel("poker"))
    await club.type(club.ann, "daily")
    number = (await today(club)).number
    here, there = [await days.deals_of(club.db.lookups, each.id, number) for each in (club.guild, other)]
    assert not {deal.cards for deal in here.deals} & {deal.cards for deal in there.deals}


async def test_a_server_that_never_plays_has_no_row_and_no_timer(club):
    await club.restart()
    assert await today(club) is None
    assert club.env.bot.get_cog("Daily").posting._timer is None
