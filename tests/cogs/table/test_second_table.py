"""A waiting list that moves to a second table, or finds a seat at another."""

from tests.club import buttons
from tests.cogs.events.test_tournaments import pinged


async def test_one_tap_moves_the_waiting_list_to_a_second_table_with_the_same_settings(club):
    ida, jon = club.people[8:]
    for member in club.people[:8]:
        await club.type(member, "join", game="razz")
    await club.type(club.admin, "host set", small_bet=4)
    await club.type(ida, "join", buy_in=123)
    assert "Open a second table" not in buttons(club.panel())
    await club.type(jon, "join")
    await club.tap_seat(jon, "Open a second table")
    (thread,) = club.channel.threads
    second = club.view(thread)
    assert (club.stacks(thread), club.view().waiting) == ({"Ida": 123, "Jon": 160}, ())
    assert (second.settings, second.lineup) == (club.view().settings, "razz")
    assert (pinged(club, f"<#{thread.id}>"), await club.wallet(ida)) == ([{"Ida", "Jon"}], 2000 - 123)
    late = club.member("Kim")
    for channel in (club.channel, thread):
        await club.type(late, "join", channel)
    assert (club.view().waiting, await club.wallet(late)) == ((), 2000 - 160)
    await club.restart()
    assert club.view(thread).settings.stakes.small_bet == 4


async def test_a_seat_from_one_waiting_list_ends_the_wait_on_the_other(club):
    for member in club.people:
        await club.type(member, "join")
    await club.tap_seat(club.people[9], "Open a second table")
    (thread,) = club.channel.threads
    for member in club.people[:6]:
        await club.type(member, "join", thread)
    kim = club.member("Kim")
    for channel in (club.channel, thread):
        await club.type(kim, "join", channel)
    await club.type(club.ann, "leave", thread)
    assert ("Kim" in club.stacks(thread), club.view().waiting, await club.wallet(kim)) == (True, (), 1600)
