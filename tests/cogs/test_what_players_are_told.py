"""Pots, statistics, settings, names and the recap are as we say."""

import pytest

from bot.storage.connection import FILE_NAME
from tests.club import DELAYS, answer, buttons, said, text
from tests.decks import stacked
from tests.hands import ACES_UP, HEADS_UP, QUEENS_UP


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


@pytest.mark.parametrize(
    ("nicks", "names"),
    [
        (("Sam", "Sam"), ["Sam", "Sam 2"]),
        (("Sam", "sam 😀"), ["Sam", "sam 😀 2"]),
        (
            ("The Honourable Player A of ye", "The Honourable Player B of ye"),
            ["The Honourable Pl…ye", "The Honourable …ye 2"],
        ),
        (("\u3164\u2800", "\u200b"), ["first", "second"]),
    ],
)
async def test_each_person_has_one_name_of_their_own_everywhere(club, nicks, names):
    one, other = club.member("first", nick=nicks[0]), club.member("second", nick=nicks[1])
    await club.seat([one, other])
    assert list(club.stacks()) == names
    for _ in range(2):
        on_turn = one if club.view().on_turn.name == names[0] else other
        await club.type(on_turn, "call" if not club.view().hand.options.can_fold else "fold")
    board = text((await club.type(one, "leaderboard")).response)
    told = said(await club.type(one, "history", hand=1))
    assert all(f" {name} · " in board and f"{name} (" in told for name in names)
    assert f"Statistics for {names[1]}\n" in said(await club.type(one, "stats", player=other))


async def test_a_new_nickname_shows_at_the_table_and_in_old_hands(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
    club.env.backend.get_member(club.guild.id, club.ann.id).nick = "Annie"
    await club.type(club.ann, "balance")
    assert "Annie wins 12" in text(club.panel())
    assert "Annie wins 12" in said(await club.type(club.bob, "history", hand=1))


async def test_a_tap_on_the_seat_brings_a_new_nickname_too(club):
    await club.deal(*HEADS_UP)
    club.env.backend.get_member(club.guild.id, club.bob.id).nick = "Bobby"
    await club.wait(2)
    await club.tap_seat(club.bob, "Complete to 10")
    assert "Bobby completes to 10" in text(club.panel())


async def test_being_forgotten_reaches_reasons_the_log_file_the_standings_and_damaged_tables(
    club, logged_errors
):
    zelda = club.member("Zelda")
    await club.seat([zelda, club.bob])
    await club.dealer("chips", action="give", amount=5, member=club.bob, reason="for zelda's misdeal")
    await club.dealer("chips", action="give", amount=5, member=club.bob, reason="prize")
    for command in ("raise", "fold"):
        await club.type(zelda if club.view().on_turn.name == "Zelda" else club.bob, command)
    await club.db.transaction(lambda db: db.run("UPDATE tables SET state = 'damaged' || state"))
    await club.restart()
    logged_errors.pop()
    await club.confirm(zelda, await club.tap(zelda, "Forget me", answer(await club.type(zelda, "privacy"))))
    log = said(await club.dealer("log"))
    assert ("prize" in log, "for …'s misdeal" in log) == (True, True)
    assert "Former" not in text((await club.type(club.bob, "leaderboard")).response)
    for file in club.data_dir.glob(f"{FILE_NAME}*"):
        assert b"zelda" not in file.read_bytes().lower(), file.name


async def test_cards_shown_after_an_uncalled_win_count_for_the_recap(club):
    await club.directly.deal("QsQh2d 2c", "AsAhAd Ac")
    await club.directly.play("call", "call", "raise", "fold")
    await club.tap(club.bob, "Show cards")
    await club.confirm(club.admin, await club.type(club.admin, "host close"))
    assert "Best hand shown: Bob with four aces" in text(club.public()[-1])


async def test_a_channel_set_back_to_the_servers_language_gets_it(club):
    await club.dealer("language", language="nl")
    for language in ("no", "server"):
        await club.dealer("language", language=language, channel=club.channel)
    await club.type(club.ann, "join")
    assert "Aanschuiven" in buttons(club.panel())
    assert "no settings of its own" in said(await club.dealer("show"))


async def test_rules_and_show_tell_what_is_dealt_now_and_what_changes_next(club):
    await club.directly.deal(*HEADS_UP, game="razz")
    assert "The table here deals Razz, which was chosen at the table" in said(await club.dealer("show"))
    await club.dealer("clock", seconds=30)
    await club.dealer("game", game="hilo")
    now, _, upcoming = said(await club.type(club.cas, "rules")).partition("From the next:")
    assert ("### Razz" in now, "60 seconds" in now) == (True, True)
    assert ("Stud Hi-Lo" in upcoming, "30 seconds" in upcoming) == (True, True)
    assert "as it was dealt: Razz" in said(await club.dealer("show"))


async def test_a_starting_grant_under_the_minimum_buy_in_gets_a_warning(club):
    assert "a newcomer cannot sit down" in said(await club.dealer("economy", starting_grant=99))
    assert "⚠️" not in said(await club.dealer("economy", starting_grant=100))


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


async def test_a_refused_confirmation_takes_its_buttons_away(club):
    asked = answer(await club.dealer("chips", action="take", amount=1900, member=club.ann, reason="tax"))
    await club.type(club.ann, "join")
    await club.tap(club.admin, "Take 1,900", asked)
    assert ("holds only 1,600" in text(asked), buttons(asked)) == (True, [])


async def test_a_top_up_made_while_the_clock_was_a_year_fast_does_not_block_the_next(club):
    await club.dealer("economy", starting_grant=0)
    await club.type(club.ann, "topup")
    await club.db.transaction(
        lambda db: db.run("UPDATE players SET topped_up_at = topped_up_at + 365 * 86400")
    )
    await club.dealer("economy", top_up=500)
    assert "Added 100" in said(await club.type(club.ann, "topup"))
