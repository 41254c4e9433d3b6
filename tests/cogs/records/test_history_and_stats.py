"""History, statistics, standings and top-ups."""

import re

from bot.console.replay import replay
from bot.poker.games import Game
from tests.club import DELAYS, alt_texts, answer, buttons, said, text
from tests.cogs.table.test_dealers_choice import pick
from tests.decks import stacked
from tests.hands import ACES_UP, HEADS_UP, QUEENS_UP, THREE_HANDED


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


async def test_a_shared_hand_has_public_cards_only(club):
    await club.deal("As Ah 9c 4d 5h Jc Kd", "Qs Qh 2d 7c 8h 3s Td")
    await club.play("call", "raise", "fold")
    mine = answer(await club.type(club.ann, "history", hand=1))
    assert "A♠" in text(mine)
    await club.tap(club.ann, "Share", mine)
    shared = text(club.public()[-1])
    assert all(part in shared for part in ("Hand #1", "9♣", "Shared by Ann"))
    assert not any(card in shared for card in ("A♠", "A♥", "Q♠", "Q♥"))


async def test_an_ante_that_nobody_matched_goes_back_and_is_no_win(club):
    await club.directly.stakes(ante=7, min_buy_in=17)
    await club.directly.deal(*HEADS_UP, buy_ins=(23, 300))
    club.shuffler.decks.append(stacked(ACES_UP, QUEENS_UP))
    await club.directly.play("raise", "fold")
    await club.wait(DELAYS.next_hand)
    club.shuffler.decks.append(stacked(QUEENS_UP, ACES_UP))
    await club.directly.stakes(ante=10, min_buy_in=20)
    await club.directly.play("raise", "fold")
    await club.wait(DELAYS.next_hand)
    await club.directly.call_down()
    panel = text(club.panel())
    assert ("Bob takes back 1 that" in panel, "Ann wins 18 " in panel, "Side pot" in panel) == (
        True,
        True,
        False,
    )
    assert "Wins 0% of showdowns" in said(await club.type(club.bob, "stats"))


async def test_cards_shown_after_an_uncalled_win_count_for_the_recap(club):
    await club.directly.deal("QsQh2d 2c", "AsAhAd Ac")
    await club.directly.play("call", "call", "raise", "fold")
    await club.tap(club.bob, "Show cards")
    await club.confirm(club.admin, await club.type(club.admin, "host close"))
    assert "Best hand shown: Bob with four aces" in text(club.public()[-1])


async def test_history_says_who_voided_a_hand(club):
    await club.directly.deal(*HEADS_UP)
    await club.confirm(club.admin, await club.type(club.admin, "host void"))
    await club.wait(DELAYS.next_hand)
    other = club.guild.create_text_channel("other")
    club.env.backend.delete_channel(club.channel.id)
    told = [said(await club.type(club.ann, "history", other, hand=number)) for number in (1, 2, 3)]
    for expected, answered in zip(
        ("voided by Admin", "voided by the bot", "no finished hand"), told, strict=True
    ):
        assert expected in answered


async def test_a_top_up_made_while_the_clock_was_a_year_fast_does_not_block_the_next(club):
    await club.dealer("economy", starting_grant=0)
    await club.type(club.ann, "topup")
    await club.db.transaction(
        lambda db: db.run("UPDATE players SET topped_up_at = topped_up_at + 365 * 86400")
    )
    await club.dealer("economy", top_up=500)
    assert "Added 100" in said(await club.type(club.ann, "topup"))
