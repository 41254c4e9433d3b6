"""`/host`."""

import pytest

from bot.poker.games import Game
from tests.club import DELAYS, buttons, said, text
from tests.hands import HEADS_UP, THREE_HANDED


@pytest.fixture
async def host(club):
    role = club.guild.create_role("Hosts")
    await club.dealer("hosts", role=role)
    return club.member("Host", roles=[role])


async def test_only_hosts_and_admins_may_host(club, host):
    await club.directly.deal(*HEADS_UP)
    for command in club.env.bot.tree.get_command("host").commands:
        options = {"kick": {"player": club.bob}, "night": {"starts": "20:00"}}.get(command.name, {})
        assert "needs the host role" in said(await club.type(club.ann, command.qualified_name, **options))
    assert "paused" in said(await club.type(host, "host pause"))
    assert "goes on" in said(await club.type(club.admin, "host resume"))


async def test_a_kicked_player_folds_in_turn_and_keeps_the_rest(club, host):
    await club.directly.deal(*THREE_HANDED)
    await club.directly.play("raise", "call")
    await club.confirm(host, await club.type(host, "host kick", player=club.ann))
    assert "A host has removed Ann" in text(club.panel())
    assert "You are leaving" in said(await club.type(club.ann, "ante"))
    await club.directly.call_down()
    assert await club.wallet(club.ann) == 1999
    assert "not at this table" in said(await club.type(host, "host kick", player=club.ann))


async def test_close_waits_for_the_hand_and_posts_a_recap(club, host):
    await club.directly.deal(*HEADS_UP)
    await club.type(club.bob, "rebuy", amount=100)
    await club.confirm(host, await club.type(host, "host close"))
    assert "closes after this hand" in said(await club.type(club.cas, "join"))
    await club.directly.play("raise", *["call"] * 9)
    result, recap = club.public()
    assert "Ann wins 22" in text(result)
    assert text(recap).splitlines() == [
        "### Table closed after 1 hand",
        "Ann +11 · bought in for 400",
        "Bob −11 · bought in for 500",
        "Biggest pot: 22, won by Ann",
        "Best hand shown: Ann with two pair, aces and kings, A♠ A♥ K♦ K♣ 9♥",
    ]


async def test_a_void_is_asked_about_announced_and_logged_and_moves_nothing(club, host):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("raise", "raise")
    await club.confirm(host, await club.type(host, "host void", reason="misdeal"))
    await club.wait(DELAYS.next_hand)
    voided, following = club.public()
    assert "A host voided this hand" in text(voided)
    assert "Hand #2" in text(following)
    assert club.stacks() == {"Ann": 400, "Bob": 400}
    assert f"/host void channel:{club.channel.mention} hand:1\n> misdeal" in said(await club.dealer("log"))


async def test_a_late_confirmation_does_not_void_the_next_hand(club, host):
    await club.directly.deal(*HEADS_UP)
    asked = await club.type(host, "host void")
    await club.directly.play("call", "fold")
    await club.wait(DELAYS.next_hand)
    assert "out of date" in said(await club.confirm(host, asked))
    assert club.view().running


async def test_a_host_in_the_hand_cannot_void_it_or_kick_a_rival(club, host):
    await club.directly.seat([host, club.bob])
    for command, options in (("host void", {}), ("host kick", {"player": club.bob})):
        assert "in this hand yourself" in said(await club.type(host, command, **options))
    assert "Void hand #1?" in said(await club.type(club.admin, "host void"))


async def test_dropping_the_host_role_asks_first(club, host):
    await club.directly.deal(*HEADS_UP)
    asked = await club.dealer("hosts")
    assert "The table is paused" in said(await club.type(host, "host pause"))
    await club.confirm(club.admin, asked)
    assert "needs the host role" in said(await club.type(host, "host resume"))


def host_of(club):
    role = club.guild.create_role("Hosts")
    return role, club.member("Host", roles=[role])


async def test_a_host_sets_a_table_until_it_closes(club):
    role, host = host_of(club)
    await club.dealer("hosts", role=role)
    await club.deal(*HEADS_UP)
    assert "host" in said(await club.type(club.ann, "host set", small_bet=40))
    asked = await club.type(host, "host set", small_bet=40, game="razz", seconds=20)
    assert ("Ann 400 · Bob 400" in said(asked), club.view().settings.stakes.small_bet) == (True, 10)
    assert "40/80" in said(await club.confirm(host, asked))
    assert ("10/20" in text(club.panel()), "A host has changed" in text(club.panel())) == (True, True)
    await club.dealer("clock", seconds=90)
    await club.call_down()
    await club.wait(DELAYS.next_hand)
    (ping,) = (each for each in club.public() if "stakes here have gone up" in text(each))
    assert ({user.name for user in ping.mentions}, club.view().running) == ({"Ann", "Bob"}, None)
    for member in (club.ann, club.bob):
        await club.tap(member, "Deal me in")
        await club.wait(2)
        await club.tap_seat(member, "Accept 40/80 limit")
    await club.wait(DELAYS.next_hand)
    assert club.view().running
    assert (club.view().rules.stakes.small_bet, club.view().rules.game, club.view().clock) == (40, "razz", 90)
    for member in (club.ann, club.bob):
        await club.type(member, "leave")
    await club.type(club.ann, "join")
    assert (club.view().rules.stakes.small_bet, club.view().clock) == (10, 90)


async def test_only_a_tap_on_the_new_stakes_accepts_them(club):
    await club.deal(*HEADS_UP)
    await club.directly.join(club.cas)
    await club.directly.stakes(small_bet=100)
    for member in (club.ann, club.bob):
        await club.type(member, "ante")
        assert "gone up to 100/200" in text(club.seat_of(member))
    await club.tap(club.cas, "Deal me in")
    assert "Accept 100/200 limit" in buttons(club.seat_of(club.cas))
    await club.wait(2)
    await club.tap_seat(club.bob, "Accept 100/200 limit")
    assert "next hand is at 100/200" in text(club.seat_of(club.bob))
    await club.call_down()
    await club.wait(DELAYS.next_hand)
    assert ([seat.playing for seat in club.view().seats], club.view().running) == ([False, True, False], None)


async def test_whoever_joins_during_a_cheaper_hand_is_told_the_coming_stakes(club):
    await club.deal(*HEADS_UP)
    await club.directly.stakes(small_bet=40)
    await club.type(club.cas, "join")
    assert "next hand is at 40/80" in text(club.seat_of(club.cas))


async def test_a_host_pauses_every_table_at_once(club):
    other = club.guild.create_text_channel("other")
    await club.seat(club.people[:2])
    await club.type(club.admin, "tournament create", other, seats=2)
    for member in club.people[2:4]:
        await club.type(member, "tournament join", other)
    for command, pause in (("pause", "host"), ("resume", None)):
        await club.type(club.admin, f"host {command}", everywhere=True)
        assert [club.view(each).pause for each in (club.channel, other)] == [pause] * 2


async def test_an_admins_change_must_work_with_what_a_host_has_set(club):
    await club.seat(club.people[:2])
    await club.type(club.admin, "host set", ante=0)
    assert "no ante and no bring-in" in said(await club.type(club.admin, "dealer rules", bring_in=False))
    assert club.view().settings.house.bring_in


async def test_a_host_who_sets_a_game_for_fewer_players_is_told_why_stud_is_dealt(club):
    for member in club.people[:8]:
        await club.directly.join(member)
    why = "Baseball is for at most 7 players, so Stud is dealt"
    assert why in said(await club.type(club.admin, "host set", game="baseball"))
    assert why in said(await club.type(club.ann, "rules"))
    await club.directly.settings(games=(Game.RAZZ, Game.BASEBALL))
    told = said(await club.type(club.admin, "host set", game="rotation"))
    assert "Baseball is for at most 7 players, so it is left out" in told
