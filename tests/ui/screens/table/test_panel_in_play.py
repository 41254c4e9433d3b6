"""What the panel says and offers as a hand goes on."""

import pytest

from tests.hands import HEADS_UP, THREE_HANDED
from tests.room import buttons, rows, text


async def test_fold_has_a_row_away_from_the_wagers(room):
    await room.deal(*HEADS_UP)
    await room.play("call")
    assert rows(room.panel()) == [["Call 5", "Complete to 10"], ["My cards", "Join"], ["Fold"]]


@pytest.mark.parametrize("everyone_shows", [True, False])
async def test_the_deciding_kicker_is_named_unless_that_would_betray_a_mucked_hand(room, everyone_shows):
    await room.settings(house={"everyone_shows": everyone_shows})
    await room.deal("AsAhKd 9c2s3s7h", "AdAc2d Qc7s8s4d")
    await room.call_down()
    assert ("The kicker K♦ decides." in text(room.panel())) == everyone_shows


async def test_the_panel_sends_a_busted_player_to_rebuy(room):
    await room.settings(structure="no-limit")
    await room.deal(*HEADS_UP)
    await room.play("allin", "call")
    await room.call_down()
    assert "Bob: press Rebuy" in text(room.panel())
    assert "Deal me in" not in text(room.panel())


async def test_the_picture_gives_a_call_at_the_price_that_was_on_its_button(room):
    await room.deal(*THREE_HANDED)
    await room.play("call", "raise", "raise")
    assert "Call 15" in buttons(room.seat_of(room.bob))
    await room.play("call")
    assert "Bob 379 · Call 15" in text(room.panel())
