"""History, statistics, standings and top-ups."""

import re

from bot.console.replay import replay
from bot.poker.games import Game
from tests.club import DELAYS, alt_texts, answer, buttons, said, text
from tests.cogs.test_dealers_choice import pick
from tests.hands import HEADS_UP, THREE_HANDED


async def board(club, **options):
    result = await club.type(club.cas, "leaderboard", **options)
    assert not result.response.ephemeral
    return text(result.response)


async def test_history_shows_my_cards_and_the_shown_but_never_the_mucked(club):
    await club.directly.deal(*THREE_HANDED)
    await club.directly.call_down()
    bobs, admins = [said(await club.type(member, "history", hand=1)) for member in (club.bob, club.admin)]
    assert "Bob (Q♠ Q♥) 2♦" in bobs
    assert "Bob (?? ??) 2♦ · Cas (?? ??) 7♦" in admins
    assert "Cas shows" in admins
    assert "Bob mucks." in admins
    assert "9♦" not in admins


async def test_a_running_hand_has_no_history(club):
    await club.directly.deal(*HEADS_UP)
    assert "no finished hand #1" in said(await club.type(club.admin, "history", hand=1))
    assert "has not finished a hand" in said(await club.type(club.ann, "history"))


async def test_recent_hands_are_paged_opened_and_downloaded(club, tmp_path):
    await club.directly.seat([club.ann, club.bob])
    for _ in range(11):
        await club.directly.play("call", "fold")
        await club.wait(DELAYS.next_hand)
    listing = answer(await club.type(club.ann, "history"))
    assert buttons(listing)[:2] == ["#11", "#10"]
    file = answer(await club.tap(club.ann, "Download", listing)).attachments[0]
    (tmp_path / file.filename).write_bytes(saved := await file.read())
    assert saved.count(b"????") == 11
    assert replay([tmp_path / file.filename], as_json=True) == 0
    await club.tap(club.ann, "Next ›", listing)
    assert buttons(listing) == ["#1", "‹ Previous", "Download"]
    await club.tap(club.ann, "#1", listing)
    assert "Third street" in text(listing)


async def test_stats_count_what_happened(club):
    await club.directly.deal("AsAhKd", *THREE_HANDED[1:])
    await club.directly.play("call", "call", "fold")
    await club.directly.call_down()
    anns, bobs, cass = [answer(await club.type(club.ann, "stats", player=each)) for each in club.people[:3]]
    assert "1 hand · −1\nPlays third street in 0% of hands\nReaches the showdown in 0%" in text(anns)
    assert "in 0% of hands\nReaches the showdown in 100% of hands\nWins 0% of showdowns" in text(bobs)
    assert "A bring-in or a check is not" in text(bobs)
    assert "+7\nPlays third street in 100%" in text(cass)
    assert "Wins 100% of showdowns\nBiggest pot won: 13" in text(cass)
    assert "now +7" in alt_texts(cass)[0]


async def test_stats_open_on_the_totals_with_each_game_behind_a_menu(club):
    await club.directly.settings(game="rotation", games=(Game.STUD, Game.RAZZ), hands_each=1)
    await club.directly.deal(*HEADS_UP)
    await club.directly.play_until(lambda view: view.hand_number == 3)
    shown = answer(await club.type(club.cas, "stats", player=club.ann))
    assert ("All time\nAll games · 2 hands" in text(shown), "Razz" in text(shown)) == (True, False)
    await pick(club, club.cas, shown, "razz")
    assert ("Statistics for Ann" in text(shown), "Razz · 1 hand" in text(shown)) == (True, True)
    assert (alt_texts(shown), buttons(shown)) == ([], [])
    await pick(club, club.cas, shown, "all")
    assert ("All games · 2 hands" in text(shown), len(alt_texts(shown))) == (True, 1)


async def test_standings_count_winnings_only_for_tonight_a_season_and_all_time(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
    await club.dealer("chips", action="give", amount=9000, member=club.bob, reason="gift")
    assert "🥇 Ann · +6 · 1 hand\n🥈 Bob · −6" in await board(club, period="tonight")
    await club.directly.leave(club.ann)
    await club.directly.leave(club.bob)
    await club.confirm(club.admin, await club.dealer("season"))
    await club.wait(14 * 3600)
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("call", "fold")
    assert re.search(r"Season 2\n-# From <t:\d+:D>\n🥇 Bob · \+1 · 1 hand", await board(club))
    assert "🥇 Bob · +1 · 1 hand" in await board(club, period="tonight")
    assert re.search(r"Season 1\n-# From .* to <t:\d+:D>\n🥇 Ann · \+6", await board(club, season=1))
    assert "🥇 Ann · +5 · 2 hands" in await board(club, period="all-time")
    assert "in season 2" in said(await club.type(club.ann, "leaderboard", season=3))


async def test_a_top_up_counts_stacks_and_comes_once_a_day(club):
    await club.directly.policy(starting_grant=150, top_up=200)
    await club.type(club.ann, "join")
    assert "Added 50" in said(await club.type(club.ann, "topup"))
    assert "You have 200 in your wallet and stacks together" in said(await club.type(club.ann, "topup"))
    await club.directly.policy(top_up=300)
    assert "already topped up" in said(await club.type(club.ann, "topup"))
    await club.wait(24 * 3600)
    assert "Added 100" in said(await club.type(club.ann, "topup"))
    await club.directly.policy(top_up=0)
    assert "turned top-ups off" in said(await club.type(club.bob, "topup"))
