"""Whole hands, one after another."""

import re

from tests.decks import stacked
from tests.hands import HEADS_UP
from tests.room import DELAYS, buttons, text


async def test_razz_is_brought_in_by_the_high_card_and_won_by_the_low_hand(room):
    await room.deal("As2h3d 4c7sKsKh", "2s3h8d 9cTs5s6d", game="razz")
    assert "Bob must bring it in: 8♦ is the highest card showing." in text(room.panel())
    await room.play("call", "call")
    assert "Ann acts first: 3♦ 4♣ is the lowest hand showing." in text(room.panel())
    await room.call_down()
    assert "Ann wins 12 with 7-4-3-2-A low: 7♠ 4♣ 3♦ 2♥ A♠." in text(room.panel())


async def test_hi_lo_halves_the_pot_and_high_gets_the_odd_chip(room):
    await room.deal("KsKhKd 9c9sQsJh", "As2h3d 4c7sTsJd", "5s6hQd", game="hilo")
    await room.play("call", "fold", "call")
    await room.call_down()
    panel = text(room.panel())
    assert "Ann wins 7 for high with a full house, kings full of nines" in panel
    assert "Bob wins 6 for low with 7-4-3-2-A low" in panel


async def test_eight_players_reach_the_common_card(room):
    await room.seat(room.people[:8])
    await room.call_down()
    hand, panel = room.view().hand, text(room.panel())
    assert [seat.card_count for seat in hand.seats] == [6] * 8
    assert re.search(r"The deck ran short, so \S+ is a common card", panel)
    assert "Common card:" in room.panel().picture.alt
    assert sum(room.stacks().values()) == 3200


async def test_the_first_hand_waits_fifteen_seconds_for_a_straggler(room):
    for member in room.people[:3]:
        await room.join(member)
    await room.ante(room.ann)
    await room.wait(60)
    await room.ante(room.bob)
    await room.wait(14.9)
    assert room.view().hand is None
    assert room.stacks() == {"Ann": 400, "Bob": 400, "Cas": 400}
    await room.wait(0.2)
    assert {player.name for player in room.view().players} == {"Ann", "Bob"}
    assert "Sitting out: Cas" in text(room.panel())


async def test_hands_follow_by_themselves_each_on_its_own_panel(room):
    await room.deal(*HEADS_UP)
    await room.play("call", "fold")
    await room.wait(DELAYS.next_hand)
    first, second = room.public()
    assert "Bob wins 2." in text(first)
    assert buttons(first) == []
    assert "Hand #2" in text(second)
    assert [player.name for player in room.view().players] == ["Ann", "Bob"]  # the button has moved


async def test_two_channels_deal_at_once(room):
    other = room.new_channel("razz")
    await room.deal(*HEADS_UP)
    room.shuffler.decks.append(stacked("2s3h8d 9cTs5s6d", "As2h3d 4c7sKsKh"))
    await room.seat([room.ann, room.cas], other, game="razz")
    await room.play("raise")
    await room.play("call", channel=other)
    await room.play("fold")
    await room.call_down(other)
    assert "Bob wins 2." in text(room.public()[0])
    assert "Ann wins 12 with 7-4-3-2-A low" in text(room.panel(other))
    assert await room.wallet(room.ann) == 1200


async def test_a_mixed_game_changes_each_orbit_and_says_so(room):
    await room.seat([room.ann, room.bob], game="mixed")
    games = []
    for _ in range(7):
        games.append((room.view().hand.rules.game, "New game:" in text(room.panel())))
        await room.play("call", "fold")
        if len(games) == 2:
            assert "The next hand is Razz: lowest hand wins!" in text(room.panel())
        await room.wait(DELAYS.next_hand)
    assert games == [
        *[("stud", False), ("stud", False), ("razz", True), ("razz", False)],
        *[("hilo", True), ("hilo", False), ("stud", True)],
    ]
    assert "The game is now Razz" in text(room.dms(room.ann)[2])
