"""A tap on a panel that its player's seat has just moved."""

from dataclasses import replace

from tests.club import DELAYS, text
from tests.hands import HEADS_UP


async def test_a_risky_tap_on_the_panel_does_nothing_for_a_second_after_my_seat_changed(club):
    club.env.bot.registry.services.background.delays = replace(DELAYS, steady=1)
    await club.deal(*HEADS_UP)
    await club.directly.play("call")
    await club.tap(club.ann, "Fold")
    assert (club.view().on_turn.name, "just moved" in text(club.seat_of(club.ann))) == ("Ann", True)
    await club.wait(2)
    await club.tap(club.ann, "Fold")
    assert not club.view().running
