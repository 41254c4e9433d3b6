"""The rules of a call for players."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.call.state import HOUR, MOST_PEOPLE, PINGS_FOR_A_TAP, Call, CallReason, Situation
from bot.call.step import advance, choose, enter, leave, settle_for
from bot.poker.refusal import Refusal
from bot.table.place import Place

ANN, BOB, CAS, DEE = 1, 2, 3, 4
EMPTY = Call(1, Place(1, 1))


def at(minutes, **facts):
    return Situation(int(minutes * 60), **{name: frozenset(ids) for name, ids in facts.items()})


def delivered(call):
    return replace(call, to_ping=(), to_tell=(), asking=None)


def test_a_lone_caller_asks_for_others_and_lapses_after_three_hours():
    call = enter(EMPTY, ANN, at(0))
    assert (call.asking.entry.player_id, call.to_ping, call.next_change) == (ANN, (), 3 * HOUR)
    assert not advance(call, at(179)).is_over
    assert (advance(call, at(180)).is_over, advance(call, at(180)).asking) == (True, None)


def test_an_answer_pings_both_once_and_asks_nobody_else():
    call = enter(delivered(enter(EMPTY, ANN, at(0))), BOB, at(25))
    assert (call.to_ping, call.asking) == ((ANN, BOB), None)
    call = enter(delivered(call), BOB, at(25.01))
    assert advance(advance(call, at(26, at_table=[BOB])), at(170)).to_ping == call.to_ping == ()


def test_whoever_comes_after_the_others_have_gone_is_news_again():
    call = delivered(enter(enter(EMPTY, ANN, at(0)), BOB, at(0)))
    assert advance(call, at(60, at_table=[BOB])).to_ping[0] == ANN
    assert enter(call, CAS, at(60)).to_ping == (ANN, BOB, CAS)
    assert enter(call, CAS, at(5)).to_ping == (CAS,)


def test_each_gets_as_many_players_as_they_asked_for():
    call = choose(enter(EMPTY, ANN, at(0)), ANN, at(0), players=4)
    call = enter(delivered(call), BOB, at(1))
    assert (call.met, call.asking.entry.player_id) == ((), BOB)
    call = enter(call, CAS, at(2))
    assert call.to_ping == (BOB, CAS)
    assert enter(delivered(call), DEE, at(3)).to_ping == (ANN, DEE)


def test_a_later_time_meets_only_those_who_are_still_in_then():
    call = enter(enter(EMPTY, ANN, at(0)), BOB, at(0), starts_at=4 * HOUR)
    assert call.met == ()
    alone = advance(delivered(call), at(240))
    assert (alone.to_ping, alone.asking.entry.player_id) == ((), BOB)
    assert advance(choose(call, ANN, at(0), hours=6), at(240)).to_ping == (ANN, BOB)


def test_being_in_now_keeps_a_later_time_and_so_does_playing():
    call = enter(enter(EMPTY, ANN, at(0), starts_at=8 * HOUR), ANN, at(1))
    call = advance(call, at(2, at_table=[ANN, BOB], in_a_hand=[ANN, BOB], seated=[ANN, BOB]))
    call = advance(call, at(30))
    assert ([each.starts_at for each in call.entries], call.dealt) == ([8 * HOUR], True)


def test_nobody_is_pinged_or_counted_while_playing_elsewhere():
    playing = {"in_a_hand": [ANN], "seated": [ANN]}
    call = enter(advance(enter(EMPTY, ANN, at(0)), at(1, **playing)), BOB, at(2, **playing))
    assert (call.met, call.to_ping, call.dealt) == ((), (), False)


def test_a_ping_that_was_not_sent_in_time_is_dropped():
    call = enter(enter(EMPTY, ANN, at(0)), BOB, at(0))
    assert leave(call, BOB, at(1)).to_ping == advance(call, at(1, barred=[BOB])).to_ping == ()


def test_the_limits_of_a_call():
    call = EMPTY
    for player_id in range(1, MOST_PEOPLE + 1):
        call = enter(call, player_id, at(0))
    for refused, reason in (
        (lambda: enter(call, 99, at(0)), CallReason.CALL_FULL),
        (lambda: enter(call, ANN, at(0), starts_at=24 * HOUR + 1), CallReason.CALL_TOO_FAR),
        (lambda: enter(EMPTY, ANN, at(600), starts_at=HOUR), CallReason.CALL_TIME_OVER),
        (lambda: choose(call, 99, at(0), hours=1), CallReason.NOT_IN_CALL),
    ):
        with pytest.raises(Refusal) as raised:
            refused()
        assert raised.value.reason is reason


def test_whoever_wants_more_hears_of_an_answer_and_still_of_enough():
    call = enter(choose(enter(EMPTY, ANN, at(0)), ANN, at(0), players=3), BOB, at(1))
    assert (call.to_tell, call.to_ping) == ((ANN,), ())
    assert enter(delivered(call), BOB, at(30)).to_tell == leave(call, BOB, at(2)).to_tell == ()
    assert enter(delivered(call), CAS, at(2)).to_ping == (ANN, BOB, CAS)
    assert settle_for(delivered(call), ANN, at(2), 2).to_ping == (ANN, BOB)
    assert settle_for(call, BOB, at(2), 3).entries_of(BOB)[0].players == 2


@given(
    st.lists(st.tuples(st.integers(0, 40), st.integers(2, 4), st.sampled_from(["in", "out", "sit"]))),
    st.integers(2, 4),
)
def test_whatever_others_do_one_tap_brings_at_most_three_pings(steps, wanted):
    call, minutes, pings = choose(enter(EMPTY, ANN, at(0)), ANN, at(0), hours=12, players=wanted), 0, 0
    for wait, other, action in steps:
        minutes += wait
        now = at(minutes, at_table=[other] if action == "sit" else [])
        call = advance(call, now)
        call = {"in": enter, "out": leave}[action](call, other, now) if action != "sit" else call
        pings, call = pings + (ANN in call.to_ping) + (ANN in call.to_tell), delivered(call)
    assert pings <= PINGS_FOR_A_TAP
