import tomllib
from datetime import time

import pytest
from pokerkit import HandHistory, parse_action

from bot.phh.history import read_history
from bot.phh.replaying import replay_file, replay_history
from bot.poker.events import Acted, Opened
from bot.poker.games import Game
from bot.poker.record import record_of
from bot.poker.redaction import seen_by
from bot.poker.rules import Rules, Stakes
from bot.poker.showdown import show
from tests.phh.histories import TO_SHOWDOWN, outcome, replayed, written
from tests.poker.differential import UNIT
from tests.poker.random_play import Scenario, in_every_game
from tests.poker.rigging import rules


def replay_text(text):
    return replay_history(read_history(tomllib.loads(text)["1"]))


def finished_record(scenario):
    """A winner whom nobody called shows anyway, half the time."""
    hand = scenario.finished()
    return record_of(show(hand, hand.live[0]) if len(hand.live) == 1 and scenario.seed % 2 else hand)


def test_a_hand_is_written_as_one_table():
    text = written(seen_by(replayed(TO_SHOWDOWN).record, None), section=7, players=["Ann", "Bo"])
    assert text.startswith("[7]\n")
    assert text.endswith("]\n\n")
    actions = TO_SHOWDOWN.replace("TcTh", "????").replace("Qs", "??") + ", p1 sm KcKd6sAh8d4hJd, p2 sm"
    assert tomllib.loads(text)["7"] == {
        "variant": "F7S",
        "ante_trimming_status": True,
        "antes": [1, 1],
        "bring_in": 5,
        "small_bet": 10,
        "big_bet": 20,
        "starting_stacks": [100, 100],
        "actions": actions.split(", "),
        "hand": 42,
        "year": 2026,
        "month": 3,
        "day": 9,
        "time": time(20, 15, 30),
        "time_zone": "UTC",
        "players": ["Ann", "Bo"],
        "finishing_stacks": [116, 84],
    }


def test_names_stay_text(tmp_path):
    names = ["O'Neil \"x\" \\ # ]\n[2]\nvariant = 'NT'", "\u201cЮля\u201d\u2028\x1b\0 = TRUE"]
    path = tmp_path / "hands.phhs"
    path.write_text(written(replayed().record, players=names), encoding="utf-8")
    assert [list(result.history.players) for result in replay_file(path)] == [names]


@in_every_game(36)
def test_every_written_hand_replays_to_the_same_stacks(scenario):
    record, viewer = finished_record(scenario), ["every card", None, 0, 1][scenario.seed % 4]
    if viewer != "every card":
        record = seen_by(record, viewer)
    result = replay_text(written(record))
    assert outcome(result) == result.history.finishing_stacks == record.finishing_stacks
    assert (result.record.cards, result.record.events) == (record.cards, record.events)
    assert result.record.rules.house == record.rules.house


@pytest.mark.parametrize("stack", [1, 1000], ids=["run-out", "showdown"])
def test_a_masked_hand_with_a_common_card_replays(stack):
    record = seen_by(finished_record(Scenario(rules(), [stack] * 8, seed=1, folding=0, raising=0)), None)
    assert "d db" in written(record)
    assert outcome(replay_text(written(record))) == record.finishing_stacks


def pokerkit_stacks(text):
    """Action by action, since iterating over a `HandHistory` would repair what it dislikes."""
    (history,) = HandHistory.loads_all(text)
    state = history.create_state()
    for action in history.actions:
        if state.can_burn_card("??") and action.startswith("d "):
            state.burn_card("??")
        parse_action(state, action)
    assert not state.status
    assert tuple(list(history)[-1].stacks) == tuple(state.stacks)
    return tuple(state.stacks)


def pokerkit_departs(record):
    """An all-in wager may be short, and an open pair may be bet double."""
    all_in = any(isinstance(event, Acted) and event.move.is_wager and event.all_in for event in record.events)
    return all_in or any(isinstance(event, Opened) and event.open_pair for event in record.events)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("game", [Game.STUD, Game.RAZZ, Game.HI_LO])
def test_standard_fixed_limit_hands_pay_the_same_in_pokerkit(game):
    table = Rules(game, stakes=Stakes(UNIT, UNIT, 2 * UNIT, 4 * UNIT, UNIT))
    compared = 0
    for seed in range(60):
        stacks = [UNIT * (4 + 90 * (seat > 0 or seed % 3 > 0)) for seat in range(2 + seed % 6)]
        record = finished_record(Scenario(table, stacks, seed, folding=0.08, raising=0.2))
        if not pokerkit_departs(record):
            compared += 1
            for each in (record, seen_by(record, None)):
                assert pokerkit_stacks(written(each)) == record.finishing_stacks, written(each)
    assert compared > 30
