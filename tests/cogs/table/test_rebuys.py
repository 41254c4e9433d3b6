"""The seat's Rebuy button, and a rebuy that has to wait for the end of its hand."""

import pytest

from bot.table.settings import BuyIn
from tests.club import DELAYS, buttons, said, text
from tests.hands import HEADS_UP


async def both_all_in(club, buy_ins):
    """Ann has the better hand."""
    await club.directly.settings(structure="no-limit")
    await club.deal(*HEADS_UP, buy_ins=buy_ins)
    await club.directly.play("allin", "call")


async def run_out(club):
    for _ in range(6):
        if club.view().running:
            await club.wait(DELAYS.run_out)


@pytest.mark.parametrize(
    ("who", "amount", "told", "stack", "wallet"),
    [
        ("bob", None, "topped up to 400", 400, 1244),
        ("bob", 250, "you buy 250 more", 250, 1394),
        ("ann", None, "topped up to 400", 712, 1644),
    ],
)
async def test_a_rebuy_while_all_in_is_settled_after_the_hand(club, who, amount, told, stack, wallet):
    member = getattr(club, who)
    await both_all_in(club, (356, 356))
    for _ in range(2):
        assert told in said(await club.type(member, "rebuy", **({"amount": amount} if amount else {})))
    assert await club.wallet(member) == 1644
    await club.restart()
    await run_out(club)
    assert (club.stacks()[member.name], await club.wallet(member)) == (stack, wallet)
    assert club.view().find(await club.directly.player_id(member)).rebuy_after_hand is None


async def test_after_a_lost_all_in_rebuy_leads_and_names_its_amount(club):
    await both_all_in(club, (400, 356))
    await run_out(club)
    assert buttons(club.seat_of(club.bob))[-3:] == ["Rebuy 400", "More", "Leave"]
    await club.tap_seat(club.bob, "Rebuy 400")
    assert club.stacks()["Bob"] == 400


async def test_a_wallet_that_is_short_of_the_buttons_amount_is_asked_about(club):
    await club.directly.settings(buy_in=BuyIn(most=2000))
    await both_all_in(club, (2000, 1700))
    await run_out(club)
    assert "Your wallet holds only 300" in text(await club.tap_seat(club.bob, "Rebuy 400"))
    assert club.stacks()["Bob"] == 0
    await club.tap_seat(club.bob, "Rebuy 300")
    assert club.stacks()["Bob"] == 300
