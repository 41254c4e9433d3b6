"""What a player who left must bring back to the table."""

from bot.poker.rules import Structure
from tests.club import said
from tests.hands import HEADS_UP


async def test_whoever_returns_soon_brings_their_stack_where_the_server_wants_that(club):
    await club.type(club.bob, "join")

    async def leave_and_return(**options):
        await club.type(club.ann, "leave")
        return said(await club.type(club.ann, "join", **options))

    await club.type(club.ann, "join", buy_in=900)
    assert "800" in await leave_and_return(buy_in=800)
    await club.dealer("economy", return_with_stack=True)
    assert "bring back at least 800" in await leave_and_return(buy_in=100)
    assert "800 chips" in said(await club.type(club.ann, "join"))
    await club.type(club.ann, "leave")
    for command in ("ante", "sitout", "ante", "sitout"):
        await club.wait(460)
        await club.type(club.bob, command)
    assert "100 chips" in said(await club.type(club.ann, "join", buy_in=100))


async def test_whoever_left_with_nothing_owes_nothing_from_an_earlier_visit(club):
    await club.dealer("economy", return_with_stack=True)
    await club.type(club.cas, "join")
    await club.type(club.admin, "host set", structure=Structure.NO_LIMIT.value)
    await club.type(club.bob, "join", buy_in=900)
    await club.type(club.bob, "leave")
    await club.deal(*HEADS_UP, buy_ins=(1000, 900))
    await club.wait(30)
    await club.play("raise 899")
    await club.call_down()
    await club.type(club.bob, "leave")
    await club.type(club.bob, "join", buy_in=100)
    assert club.stacks() == {"Cas": 400, "Ann": 1900, "Bob": 100}
