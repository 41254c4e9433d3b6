"""A click that is repeated, stale or just in time counts once at most."""

import pytest

from tests.club import click_as_it_was, said, text
from tests.hands import HEADS_UP, THREE_HANDED


@pytest.fixture
async def club(club):
    await club.directly.stakes(ante=1, bring_in=2, min_buy_in=11)
    return club


async def test_double_click_by_the_player_who_closes_a_street_and_opens_the_next(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("call")
    again = click_as_it_was(club, club.ann, club.panel())
    await club.tap(club.ann, "Call 2")
    assert "out of date" in said(await again("Call 2"))
    assert "less than a second ago" in said(await club.ann.slash(club.channel, "call"))
    assert (club.view().hand.street, club.view().on_turn.name) == (4, "Ann")


async def test_moving_price_is_not_paid_by_an_old_button(club):
    await club.directly.deal(*THREE_HANDED)
    await club.directly.play("raise")
    late = click_as_it_was(club, club.ann, club.panel())
    await club.directly.play("raise")
    assert "out of date" in said(await late("Call 10"))
    assert club.view().hand.seats[2].bet == 0


async def test_timer_race_a_click_on_the_last_instant_is_one_action(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("call")
    late = click_as_it_was(club, club.ann, club.panel())
    await club.wait(60)
    assert "out of date" in said(await late("Call 2"))
    assert text(club.panel()).count("ran out of time") == 1
    assert club.stacks() == {"Ann": 399, "Bob": 401}
