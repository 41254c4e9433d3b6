"""A first practice hand teaches as it goes."""

from tests.decks import stacked
from tests.room import text


def tip(room):
    return next((line for line in text(room.private(room.ann)[-1]).splitlines() if "🎓" in line), None)


async def test_each_step_is_told_once_and_never_again_after_a_showdown(room):
    room.shuffler.decks.append(stacked("As Ah Kd Kc 9s 9h Qd", "3s 4h 2d 8c Js Th 6d"))
    await room.practice(room.ann, opponents=1, level="easy")
    by_street = {}
    while room.view().running:
        if room.view().on_turn.level:
            await room.wait_for_the_table()
        else:
            by_street.setdefault(room.view().hand.street, tip(room))
            await room.play("call")
    told = [*by_street.values(), tip(room)]
    topics = ("ante of 1. Your up-card is the weakest", "Fourth", "now 20", "Sixth", "face down", "Showdown")
    assert [topic in line for topic, line in zip(topics, told, strict=True)] == [True] * len(topics)
    await room.play_until(lambda view: view.hand_number == 2)
    assert tip(room) is None
    await room.leave(room.ann)
    await room.restart()
    await room.practice(room.ann)
    assert tip(room) is None


async def test_the_tips_outlast_a_fold_and_a_restart_but_stay_off_real_tables(room):
    await room.practice(room.ann, level="easy")
    await room.play_out(lambda view: "fold" if view.hand.options.can_fold else "call")
    await room.restart()
    await room.play_until(lambda view: view.hand_number == 2)
    assert "🎓" in text(await room.show_seat(room.ann))
    await room.seat([room.bob, room.cas], cash := room.new_channel("cash"))
    assert "🎓" not in text(room.seat_of(room.bob, cash))
