"""What a seat says and offers as a hand goes on."""

from tests.hands import HEADS_UP, THREE_HANDED
from tests.room import DELAYS, buttons, text


async def test_a_seat_shows_cards_boards_pot_the_last_action_the_turn_and_my_buttons(room):
    await room.deal(*THREE_HANDED)
    await room.play("raise")
    cas, ann = room.seat_of(room.cas), room.seat_of(room.ann)
    for part in ("5♠ 6♥", "Bob: 2♦", "Ann: K♦", "Bob completes to 10", "Your turn · ends <t:"):
        assert part in text(cas)
    assert "Pot 13" in text(cas)
    assert buttons(cas) == ["Call 10", "Raise to 20", "More", "+30 s", "Fold"]
    assert "Pot 13 · Bob completes to 10" in text(ann)
    assert "Cas to act · ends <t:" in text(ann)
    assert buttons(ann) == ["Call 10", "More", "Fold"]
    assert "Bob 389 · Complete 10" in text(room.panel())


async def test_the_result_shows_the_winners_five_cards_beside_mine_and_is_recalled_next_hand(room):
    await room.deal(*HEADS_UP)
    await room.call_down()
    seen = text(room.seat_of(room.bob))
    assert seen.startswith("### You lose 6\nAnn wins 12 with two pair, aces and kings.\n")
    assert "You had two pair, queens and twos." in seen
    assert text(room.seat_of(room.ann)).startswith("### 🏆 You win 12\n")
    assert "Ann" not in text(room.seat_of(room.ann))
    assert "Ann: A♠ A♥ K♦ K♣ 2♠ 3♠ 9♥" in seen
    assert "Q♠" not in text(room.seat_of(room.ann))  # mucked
    await room.wait(DELAYS.next_hand)
    waiting = room.bob if room.view().on_turn.name == "Ann" else room.ann
    assert f"Last hand: {'you' if waiting is room.ann else 'Ann'} won 12" in text(room.seat_of(waiting))


async def test_a_call_for_a_whole_big_bet_stack_cannot_be_queued(room):
    await room.settings(structure="no-limit")
    await room.deal(*THREE_HANDED)
    await room.play("allin")
    assert buttons(room.seat_of(room.ann)) == ["More", "Fold"]
