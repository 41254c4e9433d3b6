"""Whole hands through the real bot, by typed commands."""

from tests.club import answer, buttons, markdown, said, text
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


async def test_hole_cards_come_by_dm_on_third_and_seventh_street(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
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


async def test_sitting_out_finishes_the_hand_and_stops_the_next(club):
    await club.directly.deal(*HEADS_UP)
    assert "finish this hand" in said(await club.type(club.ann, "sitout"))
    await club.directly.call_down()
    await club.wait(60)
    assert club.view().hand_number == 1
    await club.directly.ante(club.ann)
    await club.wait(0.1)
    assert club.view().hand_number == 2


async def test_a_rebuy_during_a_hand_plays_from_the_next(club):
    await club.directly.deal(*HEADS_UP, buy_ins=(100, 100))
    assert "You bought 300 more" in said(await club.type(club.ann, "rebuy", amount=300))
    assert "topped up to 400" in said(await club.type(club.bob, "rebuy"))
    assert "Ann 99" in text(club.panel())
    await club.directly.play("call", "fold")
    assert club.stacks() == {"Ann": 399, "Bob": 400}


async def test_a_thread_has_its_own_table_under_its_parents_settings(club):
    await club.dealer("game", game="razz", channel=club.channel)
    parent = club.env.bot.get_channel(club.channel.id)
    await (await parent.send("Poker?")).create_thread(name="side game")
    (thread,) = club.channel.threads
    await club.seat([club.ann, club.bob], thread)
    assert "Razz · Hand #1" in text(club.panel(thread))
    assert "no table in this channel" in said(await club.type(club.ann, "call"))


async def test_a_restart_resumes_the_hand_unasked_with_a_full_clock(club):
    await club.directly.deal(*THREE_HANDED)
    await club.directly.play("call", "raise")
    await club.wait(55)
    await club.restart()
    assert all(part in text(club.panel()) for part in ("Pot 18", "Ann to act"))
    assert "Call 10" in buttons(club.panel())
    await club.wait(59)
    await club.tap(club.ann, "Call 10")
    await club.directly.call_down()
    assert "Cas wins 33" in text(club.panel())
    assert ["your turn" in dm.content for dm in club.dms(club.ann)] == [False, True, True, False]
    assert len(club.public()) == 1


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
    await club.directly.deal(*HEADS_UP)
    assert "Q♠ Q♥" in text(answer(await club.type(club.bob, "cards")))
    assert "not seated" in said(await club.type(club.cas, "cards"))
    await club.directly.join(club.cas)
    assert "not dealt into this hand" in said(await club.type(club.cas, "cards"))
