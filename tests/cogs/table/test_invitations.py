"""Invitations, and practice while one waits."""

import discord

from bot.sessions.limits import Activity
from tests.club import DELAYS, answer, buttons, components, said, text


def pinged(club, channel=None):
    return [sorted(user.name for user in each.mentions) for each in club.public(channel) if each.mentions]


async def invite(club, friend):
    asked = answer(await club.tap(club.ann, "Invite"))
    (menu,) = (each for each in components(asked) if isinstance(each, discord.SelectMenu))
    await club.ann.select(asked, [friend], custom_id=menu.custom_id)


async def test_only_someone_at_the_table_invites(club):
    await club.directly.join(club.ann)
    assert "not seated" in said(await club.tap(club.bob, "Invite"))


async def test_an_invitation_reaches_only_a_friend_who_could_and_would_come(club):
    hidden, quiet, playing, rival = club.people[1:5]
    denied = {hidden: discord.PermissionOverwrite(view_channel=False)}
    await club.directly.seat([playing, rival])
    club.channel = club.guild.create_text_channel("staff", overwrites=denied)
    await club.type(club.ann, "join")
    await invite(club, quiet)
    await club.tap(quiet, "Stop invitations", club.public()[-1])
    for friend, refusal in ((hidden, "cannot see"), (quiet, "invitations off"), (playing, "another table")):
        await invite(club, friend)
        assert any(refusal in text(each) for each in club.private(club.ann))
    assert pinged(club) == [[quiet.name]]
    assert "Allow invitations" in buttons(answer(await club.type(quiet, "prefs")))


async def test_a_seated_rival_who_is_dealt_in_calls_back_whoever_practises(club):
    for member in (club.bob, club.ann):
        await club.type(member, "join")
    await club.tap_seat(club.ann, "Practise meanwhile")
    (thread,) = club.channel.threads
    for command in ("ante", "sitout", "ante"):
        await club.type(club.bob, command)
    assert pinged(club, thread) == [["Ann"], ["Ann"]]
    assert f"Bob wants to play in <#{club.channel.id}>" in text(club.public(thread)[-1])


async def test_an_invitation_pings_one_friend_within_its_limits(club):
    await club.type(club.ann, "join")
    friends = club.people[1 : Activity.INVITE.most + 2]
    for friend, refusal in ((club.ann, "at this table already"), (friends[0], ""), (friends[0], "last hour")):
        await invite(club, friend)
        assert any(refusal in text(each) for each in club.private(club.ann))
    for friend in friends[1:]:
        await invite(club, friend)
    assert pinged(club) == [[each.name] for each in friends[:-1]]
    assert any(f"{Activity.INVITE.most} invitations an hour" in text(each) for each in club.private(club.ann))


async def test_practice_in_a_taken_channel_gets_a_thread_with_a_seat_one_tap_away(club):
    await club.directly.seat(club.people[1:3])
    answered = said(await club.type(club.ann, "practice", tournament=True))
    (thread,) = club.channel.threads
    assert f"<#{thread.id}>" in answered
    ping = next(each for each in club.public(thread) if each.mentions)
    await club.wait(DELAYS.next_hand)
    assert "Your hole cards" in said(await club.tap(club.ann, "My cards", ping))
    assert "already practising here" in said(await club.type(club.ann, "practice", thread))
    await club.type(club.people[3], "practice", thread)
    assert len(club.channel.threads) == 2


async def test_the_way_to_a_practice_thread_has_no_button_that_buys_in_for_real_chips(club):
    await club.type(club.bob, "join")
    told = answer(await club.type(club.ann, "practice"))
    assert ("Your practice table is in" in text(told), buttons(told)) == (True, [])


async def test_practice_says_what_to_do_where_no_thread_can_be_opened(club):
    denied = {club.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    channel = club.guild.create_text_channel("plain", overwrites=denied)
    await club.directly.join(club.bob, channel)
    refusal = said(await club.type(club.ann, "practice", channel))
    assert ("Create Public Threads" in refusal, "another channel" in refusal) == (True, True)


async def test_whoever_practises_meanwhile_keeps_their_table_and_is_called_back(club):
    await club.type(club.ann, "join")
    await club.type(club.ann, "ante")
    for _ in range(2):
        seat = await club.tap_seat(club.ann, "Practise meanwhile")
    assert "I will ping you" in text(seat)
    (thread,) = club.channel.threads
    await club.restart()
    for hand in (2, 3, 4):
        await club.wait(DELAYS.idle - 60)
        await club.directly.play_until(lambda view, hand=hand: view.hand_number == hand, thread)
    await club.directly.seat([club.bob])
    assert (club.view().running, pinged(club, thread)) == (None, [["Ann"], ["Ann"]])
    assert f"Bob wants to play in <#{club.channel.id}>" in text(club.public(thread)[-1])
    await club.tap(club.ann, "Deal me in")
    await club.wait(0.1)
    assert club.view().running
    assert "Call for players" not in buttons(club.panel())


async def test_the_waiting_table_closes_once_the_practice_has(club):
    await club.type(club.ann, "join")
    await club.type(club.ann, "practice")
    for _ in range(3):
        await club.wait(DELAYS.idle)
    assert (club.directly.has_table(), await club.wallet(club.ann)) == (False, 2000)


async def test_hand_ranks_and_the_tips_switch_are_under_more(club):
    await club.type(club.ann, "practice", game="razz", opponents=1)
    await club.wait(0.1)
    assert "🎓" in text(club.private(club.ann)[-1])
    seat = await club.tap_seat(club.ann, "More")
    ranks = said(await club.tap(club.ann, "Hand ranks", seat))
    assert ("the best low" in ranks, "four of a kind" in ranks) == (True, False)
    await club.tap(club.ann, "Hide tips", seat)
    assert not any("🎓" in text(each) for each in club.private(club.ann))
    await club.tap(club.ann, "Teach me again", answer(await club.type(club.ann, "prefs")))
    assert "🎓" in said(await club.type(club.ann, "cards"))
