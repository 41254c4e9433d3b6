"""Whole hands through the real bot, by typed commands."""

import re

from tests.club import DELAYS, alt_texts, answer, buttons, markdown, said, text
from tests.decks import stacked
from tests.hands import ACES_UP, HEADS_UP, THREE_HANDED, THREE_JACKS


async def test_five_commands_play_stud_to_showdown(club):
    await club.deal(ACES_UP, "QsQh2d", THREE_JACKS)
    assert "Bob must bring it in: 2♦ is the lowest card showing." in text(club.panel())
    await club.play("call", "raise", "raise", "fold", "call")  # 5, 10, 20: the pot is 3 + 5 + 40
    await club.play("raise", "call")  # 10 each
    await club.play("call", "call")  # checked
    await club.play("call", "raise", "call")  # 20 each
    await club.play("call", "raise", "call")  # 20 each
    assert "Cas wins 148 with three jacks: J♠ J♥ J♦" in text(club.panel())
    assert club.stacks() == {"Ann": 329, "Bob": 394, "Cas": 477}
    assert len(club.public()) == 1


async def test_razz_is_brought_in_by_the_high_card_and_won_by_the_low_hand(club):
    await club.deal("As2h3d 4c7sKsKh", "2s3h8d 9cTs5s6d", game="razz")
    assert "Bob must bring it in: 8♦ is the highest card showing." in text(club.panel())
    await club.play("call", "call")
    assert "Ann acts first: 3♦ 4♣ is the lowest hand showing." in text(club.panel())
    await club.call_down()
    assert "Ann wins 12 with 7-4-3-2-A low: 7♠ 4♣ 3♦ 2♥ A♠." in text(club.panel())


async def test_hi_lo_halves_the_pot_and_high_gets_the_odd_chip(club):
    await club.deal("KsKhKd 9c9sQsJh", "As2h3d 4c7sTsJd", "5s6hQd", game="hilo")
    await club.play("call", "fold", "call")
    await club.call_down()
    panel = text(club.panel())
    assert "Ann wins 7 for high with a full house, kings full of nines" in panel
    assert "Bob wins 6 for low with 7-4-3-2-A low" in panel


async def test_eight_players_reach_the_common_card(club):
    await club.seat(club.people[:8])
    await club.call_down()
    hand, panel = club.view().hand, text(club.panel())
    assert [seat.card_count for seat in hand.seats] == [6] * 8
    assert re.search(r"The deck ran short, so \S+ is a common card", panel)
    assert "Common card:" in alt_texts(club.panel())[0]
    assert sum(club.stacks().values()) == 3200


async def test_hole_cards_come_by_dm_on_third_and_seventh_street(club):
    await club.deal(*HEADS_UP)
    await club.call_down()
    third, seventh = club.dms(club.ann)
    assert "Friday Club · \\#poker · Hand #1" in text(third)
    assert "Your hole cards: A♠ A♥ ·" in text(third)
    assert "Your hole cards: A♠ A♥ 9♥ ·" in text(seventh)
    assert "two pair, aces and kings" in text(seventh)
    assert "Bob: 2♦ 2♣ 7♠ 8♠" in seventh.attachments[0].description


async def test_a_newcomer_is_granted_chips_once_and_told_about_dms(club):
    assert "by DM" in said(await club.type(club.ann, "join"))
    assert await club.wallet(club.ann) == 1600
    await club.type(club.ann, "leave")
    await club.type(club.ann, "join", buy_in=1000)
    assert "1,000, and you have 1,000 at the tables: 2,000" in said(await club.type(club.ann, "balance"))


async def test_the_game_is_chosen_only_by_whoever_opens_the_table(club):
    await club.type(club.ann, "join", game="razz")
    assert "stays Razz" in said(await club.type(club.bob, "join", game="stud"))


async def test_the_first_hand_waits_fifteen_seconds_for_a_straggler(club):
    for member in club.people[:3]:
        await club.type(member, "join")
    await club.type(club.ann, "ante")
    await club.wait(60)
    await club.type(club.bob, "ante")
    await club.wait(14.9)
    assert club.view().hand is None
    assert club.stacks() == {"Ann": 400, "Bob": 400, "Cas": 400}
    await club.wait(0.2)
    assert {player.name for player in club.view().players} == {"Ann", "Bob"}
    assert "Sitting out: Cas" in text(club.panel())


async def test_hands_follow_by_themselves_each_on_its_own_panel(club):
    await club.deal(*HEADS_UP)
    await club.play("call", "fold")
    await club.wait(DELAYS.next_hand)
    first, second = club.public()
    assert "Bob wins 2." in text(first)
    assert buttons(first) == []
    assert "Hand #2" in text(second)
    assert [player.name for player in club.view().players] == ["Ann", "Bob"]  # the button has moved


async def test_sitting_out_finishes_the_hand_and_stops_the_next(club):
    await club.deal(*HEADS_UP)
    assert "finish this hand" in said(await club.type(club.ann, "sitout"))
    await club.call_down()
    await club.wait(60)
    assert club.view().hand_number == 1
    await club.type(club.ann, "ante")
    await club.wait(0.1)
    assert club.view().hand_number == 2


async def test_a_rebuy_during_a_hand_plays_from_the_next(club):
    await club.deal(*HEADS_UP, buy_ins=(100, 100))
    assert "You bought 300 more" in said(await club.type(club.ann, "rebuy"))
    assert "Ann: K♦, stack 99" in text(club.panel())
    await club.play("call", "fold")
    assert club.stacks() == {"Ann": 399, "Bob": 101}


async def test_two_channels_deal_at_once(club):
    other = club.guild.create_text_channel("razz")
    await club.deal(*HEADS_UP)
    club.shuffler.decks.append(stacked("2s3h8d 9cTs5s6d", "As2h3d 4c7sKsKh"))
    await club.seat([club.ann, club.cas], other, game="razz")
    await club.play("raise")
    await club.type(club.cas, "call", other)
    await club.play("fold")
    await club.call_down(other)
    assert "Bob wins 2." in text(club.public()[0])
    assert "Ann wins 12 with 7-4-3-2-A low" in text(club.panel(other))
    assert await club.wallet(club.ann) == 1200


async def test_a_thread_has_its_own_table_under_its_parents_settings(club):
    await club.dealer("game", game="razz", channel=club.channel)
    parent = club.env.bot.get_channel(club.channel.id)
    await (await parent.send("Poker?")).create_thread(name="side game")
    (thread,) = club.channel.threads
    await club.seat([club.ann, club.bob], thread)
    assert "Razz · Hand #1" in text(club.panel(thread))
    assert "no table in this channel" in said(await club.type(club.ann, "call"))


async def test_a_restart_resumes_the_hand_unasked_with_a_full_clock(club):
    await club.deal(*THREE_HANDED)
    await club.play("call", "raise")
    await club.wait(55)
    await club.restart()
    assert "Ann to act · 10 to call · Pot 18" in text(club.panel())
    await club.wait(59)
    await club.tap(club.ann, "Call 10")
    await club.call_down()
    assert "Cas wins 33" in text(club.panel())
    assert len(club.dms(club.ann)) == 2
    assert len(club.public()) == 1


async def test_the_clock_posts_the_bring_in_checks_when_free_and_otherwise_folds(club):
    await club.deal(*HEADS_UP, "5s6h7d")
    await club.wait(60)
    assert "Bob brings in 5" in text(club.panel())
    await club.wait(60)
    assert "Cas folds" in text(club.panel())
    await club.play("call")
    await club.wait(60)
    assert "Ann checks" in text(club.panel())
    assert "Ann ran out of time." in text(club.panel())


async def test_only_two_time_outs_running_sit_a_player_out(club):
    await club.deal(*HEADS_UP)
    await club.play("call", "call")
    await club.wait(60)  # Ann, on fourth street
    await club.play("call", "call", "call")
    await club.wait(60)  # Ann again, but she acted in between
    assert club.view().find(1).playing
    await club.play("call")
    await club.wait(60)
    assert "Ann ran out of time twice" in text(club.panel())
    assert not club.view().find(1).playing


async def test_a_mixed_game_changes_each_orbit_and_says_so(club):
    await club.seat([club.ann, club.bob], game="mixed")
    games = []
    for _ in range(7):
        games.append((club.view().hand.rules.game, "The game is now" in text(club.panel())))
        await club.play("call", "fold")
        if len(games) == 2:
            assert "The next hand is Razz: lowest hand wins!" in text(club.panel())
        await club.wait(DELAYS.next_hand)
    assert games == [
        *[("stud", False), ("stud", False), ("razz", True), ("razz", False)],
        *[("hilo", True), ("hilo", False), ("stud", True)],
    ]
    assert "The game is now Razz" in text(club.dms(club.ann)[2])


async def test_names_stay_text_and_ping_nobody(club):
    rogue = club.member("rogue", nick="**@everyone** <@1>")
    await club.seat([rogue, club.bob])
    await club.type(rogue, "leave")
    assert "\\*\\*@\u200beveryone\\*\\* \\<@\u200b1\\>" in markdown(club.panel())
    sent = [
        each.json.get("data", each.json) for each in club.env.http_requests if isinstance(each.json, dict)
    ]
    messages = [body for body in sent if body.get("components") or body.get("content")]
    assert {str(body["allowed_mentions"]) for body in messages} == {"{'parse': []}"}


async def test_two_players_of_one_name_can_be_told_apart(club):
    await club.seat([club.ann, club.member("other", nick="Ann")])
    assert club.stacks().keys() == {"Ann", "Ann 2"}


async def test_cards_is_private_and_for_players_only(club):
    await club.deal(*HEADS_UP)
    assert "Q♠ Q♥" in text(answer(await club.type(club.bob, "cards")))
    assert "not seated" in said(await club.type(club.cas, "cards"))
    await club.type(club.cas, "join")
    assert "not dealt into this hand" in said(await club.type(club.cas, "cards"))
