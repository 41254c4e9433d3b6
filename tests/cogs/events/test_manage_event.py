"""A club's own tournament terms, a host's changes to an event, deals, and running one again."""

import discord
import pytest

from tests.club import DELAYS, answer, buttons, components, said, text


def lobby(club):
    return [each for each in club.public() if {"Manage", "Standings", "Run again"} & set(buttons(each))][-1]


async def manage(club):
    return answer(await club.tap(club.admin, "Manage", lobby(club)))


async def pick(club, shown, control, values):
    menus = (each for each in components(shown) if isinstance(each, discord.SelectMenu))
    return await club.admin.select(
        shown, values, custom_id=next(each.custom_id for each in menus if control in each.custom_id)
    )


def terms(club):
    (event,) = club.directly.events()
    return event.view.event.terms


async def test_a_host_gives_the_clubs_own_structure_and_the_lobby_shows_it(club):
    assert "add up to 90%" in said(await club.type(club.admin, "tournament create", payouts="50 30 10"))
    assert "too much" in said(
        await club.type(club.admin, "tournament create", bounty=101, starts="in 1 hour")
    )
    own = {"stack": 5000, "level_minutes": 12, "payouts": "50%, 30%, 20%", "bounty": 25}
    await club.type(club.admin, "tournament create", **own)
    for part in ("5,000", "12 min", "50%", "25 of each buy-in", "about"):
        assert part in text(lobby(club))


async def test_a_host_renames_moves_and_skips_a_week_and_names_a_role(club):
    await club.type(club.admin, "tournament create", starts="in 2 hours", weekly=True)
    await club.tap(club.ann, "Register", lobby(club))
    assert "host" in said(await club.tap(club.ann, "Manage", lobby(club)))
    first, shown = terms(club).schedule.starts_at, await manage(club)
    form = await club.tap(club.admin, "Name and time", shown)
    await club.admin.submit_modal(form, {"name": "Cup", "starts": "in 3 hours"})
    assert (terms(club).name, round((terms(club).schedule.starts_at - first) / 3600)) == ("Cup", 1)
    assert [user.name for user in club.public()[-1].mentions] == ["Ann"]
    quiet, loud = club.guild.create_role("Staff"), club.guild.create_role("Poker", mentionable=True)
    assert "anyone may mention" in said(await pick(club, shown, "role", [quiet]))
    await pick(club, shown, "role", [loud])
    assert f"<@&{loud.id}>" in text(club.public()[-1])
    moved = terms(club).schedule.starts_at
    await club.tap(club.admin, "Skip this week", shown)
    await club.tap(club.admin, "Skip this week", shown)
    assert (terms(club).schedule.starts_at - moved, await club.wallet(club.ann)) == (7 * 24 * 3600, 2000)
    assert (terms(club).name, terms(club).role_id) == ("Cup", loud.id)


async def final_table(club):
    await club.type(club.admin, "tournament create", name="Cup", seats=3, late_levels=0, payouts="50/30/20")
    await club.directly.enter(club.directly.events()[0], *club.people[:3])
    await club.wait(DELAYS.next_hand)
    await club.directly.call_down()
    for member in club.people[:3]:
        await club.type(member, "cards")
    await club.confirm(
        club.ann, await club.tap(club.ann, "Propose a deal", await club.tap_seat(club.ann, "More"))
    )


async def agree(club, member):
    seat = [each for each in club.private(member) if any("Agree, for" in label for label in buttons(each))][
        -1
    ]
    await club.tap(member, label := buttons(seat)[0], seat)
    return int(label.split()[-1])


async def test_a_deal_pays_what_each_seat_showed_and_the_event_can_be_run_again(club):
    await final_table(club)
    await club.restart()
    assert "Ann" in text(club.panel()).partition("A deal is proposed")[2]
    promised = {}
    for member in (club.bob, club.cas):
        await club.type(member, "cards")
        promised[member] = await agree(club, member)
    assert {member: await club.wallet(member) - 1900 for member in promised} == promised
    assert "host" in said(await club.tap(club.ann, "Run again", lobby(club)))
    await club.admin.submit_modal(await club.tap(club.admin, "Run again", lobby(club)), {"name": "Cup 2"})
    assert (terms(club).name, terms(club).seats, terms(club).payouts) == ("Cup 2", 3, (5000, 3000, 2000))


@pytest.mark.parametrize("refusal", ["tap", "silence"])
async def test_a_deal_that_falls_through_cannot_be_proposed_again_at_once(club, refusal):
    await final_table(club)
    await agree(club, club.bob)
    await club.wait(30)
    assert not club.view().running
    await (club.tap(club.cas, "No, play on") if refusal == "tap" else club.wait(31))
    assert "Not everyone agreed" in text(club.private(club.bob)[-1])
    await club.wait(DELAYS.next_hand)
    assert club.view().running
    assert "Propose a deal" not in buttons(await club.tap_seat(club.bob, "More"))


async def test_a_night_gets_its_game_and_stakes_is_closed_at_once_and_is_run_again(club):
    await club.type(club.admin, "host night", starts="in 1 hour")
    shown = await manage(club)
    await pick(club, shown, "game", ["razz"])
    wrong = await club.admin.submit_modal(await club.tap(club.admin, "Stakes", shown), {"small_bet": "lots"})
    assert "lots" in said(wrong)
    await club.admin.submit_modal(
        await club.tap(club.admin, "Stakes", shown), {"small_bet": "4", "buy_in": "1k"}
    )
    assert "Razz · 4/8 limit · buy-in 1,000" in text(lobby(club))
    for member in club.people:
        await club.tap(member, "Sign up", lobby(club))
    await club.wait(3600)
    for member in club.people:
        await club.type(member, "join")
    (thread,) = club.channel.threads
    for member in club.people[:4:2]:
        await club.directly.ante(member)
    await club.wait(30)
    asked = answer(await club.type(club.admin, "host close", thread))
    await club.tap(club.admin, "End the night", asked)
    assert (club.directly.has_table(), club.directly.has_table(thread)) == (True, False)
    await club.directly.call_down()
    await club.wait(DELAYS.lobby)
    form = await club.tap(club.admin, "Run again", lobby(club))
    await club.admin.submit_modal(form, {"starts": "in 2 hours"})
    assert "Razz · 4/8 limit · buy-in 1,000" in text(lobby(club))


async def test_a_running_nights_stakes_are_raised_only_after_its_stacks_are_shown(club):
    await club.type(club.admin, "host night", starts="in 1 hour")
    for member in (club.ann, club.bob):
        await club.tap(member, "Sign up", lobby(club))
    await club.wait(3610)
    await club.tap(club.ann, "Play", lobby(club))
    shown = await manage(club)
    asked = await club.admin.submit_modal(await club.tap(club.admin, "Stakes", shown), {"small_bet": "100"})
    assert ("Ann 400" in said(asked), club.view().settings.stakes.small_bet) == (True, 10)
    await club.tap(club.admin, "Raise the stakes", answer(asked))
    assert (club.view().settings.stakes.small_bet, club.view().seats[0].playing) == (100, False)
