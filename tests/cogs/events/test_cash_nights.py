"""Cash nights through the whole bot."""

from bot.cash_night.state import QUIET_SECONDS
from tests.club import DELAYS, buttons, said, text
from tests.cogs.events.test_tournaments import pinged


async def test_a_weekly_cash_night_reminds_opens_its_tables_and_comes_back(club):
    await club.type(club.admin, "host night", starts="in 1 hour", weekly=True)
    for member in club.people:
        await club.tap(member, "Sign up")
    await club.tap(club.ann, "Withdraw")
    await club.restart()
    await club.wait(3000)
    assert pinged(club, "starts <t:") == [{each.name for each in club.people[1:]}]
    await club.wait(600)
    assert len(pinged(club, "is open")[0]) == 9
    assert not any("Sign up" in buttons(each) for each in club.public())
    ping = next(each for each in club.public() if "seats you and deals" in text(each))
    for member in club.people:
        await club.tap(member, "Play", ping)
    (thread,) = club.channel.threads
    assert (len(club.stacks()), list(club.stacks(thread).values())) == (8, [400] * 2)
    assert "Your table" in said(await club.tap(club.people[9], "Play", ping))
    for member in club.people:
        await club.directly.leave(member, thread if member in club.people[8:] else None)
    await club.wait(QUIET_SECONDS + 120)
    (next_week,) = [each for each in club.public() if "Sign up" in buttons(each)]
    assert "host" in said(await club.tap(club.ann, "Call off", next_week))
    await club.confirm(club.admin, await club.tap(club.admin, "Call off", next_week))
    await club.wait(DELAYS.lobby)
    assert (club.env.bot.registry.events, thread.id in [each.id for each in club.channel.threads]) == (
        {},
        True,
    )


async def test_an_early_bird_keeps_their_one_seat_at_a_cash_night(club):
    await club.type(club.admin, "host night", starts="in 1 hour")
    await club.tap(club.bob, "Sign up")
    await club.wait(3500)
    await club.type(club.bob, "join")
    await club.wait(110)
    await club.tap(club.bob, "Play")
    assert (club.stacks(), await club.wallet(club.bob)) == ({"Bob": 400}, 1600)
    assert (club.view().seats[0].playing, club.view().night_id) == (True, club.directly.events()[0].id)


async def test_join_means_the_night_eleven_minutes_late_and_closes_a_practice_table(club):
    await club.type(club.admin, "host night", starts="in 1 hour")
    await club.tap(club.ann, "Sign up")
    await club.wait(3600 + 660)
    await club.type(club.cas, "practice")
    for member in (club.ann, club.bob):
        await club.type(member, "join")
    assert (list(club.stacks()), club.view().night_id) == (["Ann", "Bob"], club.directly.events()[0].id)
    assert pinged(club, "your practice has closed") == [{"Cas"}]


async def test_a_host_ends_a_night_that_has_no_table(club):
    await club.type(club.admin, "host night", starts="in 1 hour")
    await club.wait(3601)
    await club.confirm(club.admin, await club.type(club.admin, "host close"))
    assert club.directly.events() == []


async def test_a_late_comers_table_names_the_night_and_says_that_it_goes_on(club):
    await club.type(club.admin, "host night", starts="in 1 hour", name="Friday")
    await club.wait(3600 + 31 * 60)
    assert "You have joined Friday" in said(await club.type(club.ann, "join"))
    assert "Cash night" in text(club.panel())
    await club.type(club.ann, "leave")
    assert "The cash night lasts until" in text(club.panel())


async def test_a_nights_pings_stay_true_after_a_hand_and_after_its_end(club):
    await club.type(club.admin, "host night", starts="in 1 hour")
    await club.tap(club.cas, "Sign up")
    await club.wait(3601)
    await club.wait(QUIET_SECONDS - 300)
    assert pinged(club, "unless a hand is dealt") == [{"Cas"}]
    await club.directly.seat([club.ann, club.bob])
    await club.directly.call_down()
    assert (pinged(club, "unless a hand is dealt"), pinged(club, "is open")) == ([], [{"Cas"}] * 2)
    await club.restart()
    for member in (club.ann, club.bob):
        await club.directly.leave(member)
    await club.wait(QUIET_SECONDS + 120)
    assert pinged(club, "is over") == [{"Cas"}] * 2
    assert not any("Play" in buttons(each) for each in club.public())
