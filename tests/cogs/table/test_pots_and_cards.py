"""Pots and cards are the same wherever they are shown, and only shown to those who may see them."""

import pytest

from tests.club import answer, said, text
from tests.hands import HEADS_UP, THREE_HANDED


@pytest.fixture
async def club(club):
    await club.directly.stakes(ante=1, bring_in=2, min_buy_in=11)
    return club


async def test_allin_calls_when_nobody_could_call_a_raise(club):
    await club.directly.settings(structure="no-limit")
    await club.directly.deal(*HEADS_UP, buy_ins=(400, 100))
    await club.directly.play("allin")
    assert "You call 99." in said(await club.type(club.ann, "allin"))


async def test_completion_makes_a_pot_of_63_everywhere(club):
    await club.directly.deal(*THREE_HANDED)
    await club.directly.play("call", "raise", "raise", "call", "call")
    assert text(club.panel()).count("Pot 63") == 1
    await club.directly.call_down()
    assert "Cas wins 63" in text(club.panel())
    assert "Cas wins 63" in said(await club.type(club.bob, "history", hand=1))


async def test_seventh_card_is_the_same_in_dm_showdown_and_history(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
    assert "Your hole cards: A♠ A♥ 9♥ · Showing: K♦ K♣ 2♠ 3♠" in text(club.dms(club.ann)[-1])
    assert "Ann: A♠ A♥ K♦ K♣ 2♠ 3♠ 9♥" in text(club.panel())
    assert "Ann shows A♠ A♥ K♦ K♣ 2♠ 3♠ 9♥" in said(await club.type(club.bob, "history", hand=1))


async def test_leaving_out_of_turn_folds_at_the_turn_and_the_bets_stay(club):
    await club.directly.deal(*THREE_HANDED)
    await club.directly.play("raise", "call", "call")
    assert "when this hand ends" in said(await club.type(club.cas, "leave"))
    assert not club.view().hand.seats[1].folded
    await club.directly.play("call", "call")
    assert club.view().hand.seats[1].folded
    await club.directly.play("raise", "fold")
    assert "Ann wins 33." in text(club.panel())
    assert (club.stacks().keys(), await club.wallet(club.cas)) == ({"Ann", "Bob"}, 1989)


async def test_leak_an_uncontested_pot_shows_no_hole_card_to_anyone_else(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("raise", "fold")
    seen = [text(message) for message in club.public()]
    for onlooker in (club.cas, club.admin):
        told = answer(await club.type(onlooker, "history", hand=1))
        file = answer(await club.tap(onlooker, "Download", told)).attachments[0]
        seen += [text(told), (await file.read()).decode()]
    assert "????2d" in seen[-1]
    assert not [card for card in ("A♠", "A♥", "Q♠", "Q♥", "AsAh", "QsQh") if card in " ".join(seen)]
    assert "Q♠" not in said(await club.type(club.ann, "history", hand=1))
