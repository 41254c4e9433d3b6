"""Tables with computer players."""

import pytest

from tests.decks import stacked
from tests.room import DELAYS, buttons, text


def anns_turn(view):
    return view.on_turn and view.on_turn.name == "Ann"


@pytest.mark.parametrize(
    ("game", "structure"), [("stud", "no-limit"), ("razz", "pot-limit"), ("hilo", "fixed-limit")]
)
async def test_practice_touches_no_wallet_history_or_standings(room, game, structure):
    await room.settings(structure=structure)
    await room.practice(room.ann, game=game, opponents=2, level="hard")
    await room.join(room.bob)
    await room.play_until(lambda view: view.recap.hands == 2)
    assert "Bob" in [player.name for player in room.view().players]
    await room.leave(room.ann)
    await room.leave(room.bob)
    assert not room.has_table()
    for name in ("transfers", "accounts", "hands", "results", "totals", "hours", "tables"):
        assert await room.db.lookups.run(f"SELECT * FROM {name}") == []


async def test_a_player_is_told_when_their_lost_stack_is_refilled(room):
    await room.settings(structure="no-limit")
    room.shuffler.decks.append(stacked("As Ah Ad Ac Ks Kh Kd", "2s 3h 4d 7c 8s 9h Jd"))
    await room.practice(room.ann, opponents=1)
    await room.play_until(anns_turn)
    await room.act(room.ann, "allin")
    await room.play_until(lambda view: not view.running)
    assert room.stacks()["Ann"] == 400
    assert "you get a new practice stack" in text(room.seat_of(room.ann))
    assert "Ann ran out of chips" in text(room.panel())
    await room.play_until(lambda view: view.hand_number == 2)
    assert "new practice stack" not in text(room.seat_of(room.ann))


async def test_a_computer_gives_its_seat_to_a_friend(room):
    await room.practice(room.ann, opponents=7, level="easy")
    await room.join(room.bob)
    await room.play_until(lambda view: not view.running)
    assert len(room.stacks()) == 8
    assert "Bob" in room.stacks()


async def test_computers_take_a_moment_and_carry_on_after_a_restart(room):
    await room.practice(room.ann)
    await room.wait(0.1)
    await room.play_until(lambda view: view.on_turn and view.on_turn.level)
    await room.restart()
    assert buttons(room.panel()) == ["My cards", "Join"]
    decision = room.view().decision
    await room.wait(DELAYS.moment - 0.1)
    assert room.view().decision == decision
    await room.wait(DELAYS.moment + 0.2)
    assert room.view().decision != decision


async def test_experts_learn_a_player_at_one_table_and_forget_when_it_closes(room):
    def seen():
        session = room.session()
        seat = [player.name for player in session.view.players].index("Ann")
        return sum(session.practice_notes.now.of(seat).occasions)

    await room.practice(room.ann, opponents=1, level="expert")
    await room.play_until(lambda view: view.hand_number == 4)
    assert seen() > 0
    await room.leave(room.ann)
    await room.practice(room.ann, opponents=1, level="expert")
    assert seen() == 0
