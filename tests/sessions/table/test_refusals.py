"""Each refusal names its cause, and changes nothing."""

from tests.hands import HEADS_UP
from tests.room import refused, text


async def test_pot_limit_stops_at_the_pot(room):
    await room.settings(structure="pot-limit")
    await room.deal(*HEADS_UP)
    await room.play("call")
    assert "anything from 10 to 17" in await refused(room.act(room.ann, "allin"))
    await room.play("raise 17")


async def test_capped_betting_is_explained(room):
    await room.deal(*HEADS_UP)
    await room.play("raise", "raise", "raise", "raise")
    assert "Betting is capped" in text(room.panel())
    assert "You can call 10 or fold" in await refused(room.act(room.bob, "raise"))


async def test_a_refused_join_opens_no_table(room):
    await room.policy(starting_grant=60)
    assert "That takes 100, and your wallet holds only 60" in await refused(room.join(room.ann))
    assert room.public() == []
    assert "no table" in await refused(room.ante(room.ann))


async def test_a_full_table_with_a_full_waiting_list(room):
    for number in range(16):
        await room.join(room.member(f"Player {number}"))
    assert "This table is full" in await refused(room.join(room.ann))
    assert await room.wallet(room.ann) == 2000


async def test_a_wrong_raise_names_the_right_one(room):
    await room.deal(*HEADS_UP)
    await room.play("raise")
    assert "You can raise to 20." in await refused(room.act(room.ann, "raise 25"))
    assert "it costs 10 to stay in" in await refused(room.act(room.ann, "check"))
