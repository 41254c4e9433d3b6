"""Cash nights through the whole bot."""

from tests.club import DELAYS, buttons, said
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
    (thread,) = club.channel.threads
    assert (len(club.stacks()), list(club.stacks(thread).values())) == (5, [400] * 4)
    assert len(pinged(club, "has begun")[0]) == 9
    assert not any("Sign up" in buttons(each) for each in club.public())
    await club.wait(DELAYS.idle)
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
    for member in club.people:
        await club.tap(member, "Sign up")
    await club.wait(3500)
    await club.type(club.bob, "join")
    await club.wait(110)
    (thread,) = club.channel.threads
    assert (len(club.stacks()), len(club.stacks(thread)), await club.wallet(club.bob)) == (5, 5, 1600)


async def test_a_cash_night_has_room_for_those_who_were_playing_already(club):
    await club.type(club.admin, "host night", starts="in 1 hour")
    for member in club.people[2:]:
        await club.tap(member, "Sign up")
    await club.wait(3500)
    for member in club.people[:2]:
        await club.directly.join(member)
    await club.wait(110)
    (thread,) = club.channel.threads
    assert (len(club.stacks()), len(club.stacks(thread)), club.view().waiting) == (5, 5, ())
