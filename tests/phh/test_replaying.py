import tomllib

import pytest

from bot.phh.reasons import HistoryReason
from bot.poker.cards import to_codes
from bot.poker.events import Mucked
from bot.poker.record import record_of
from tests.phh.histories import (
    P1_WINS,
    P2_WINS,
    THIRD,
    TO_FOURTH,
    TO_SHOWDOWN,
    WHOLE,
    outcome,
    replayed,
    written,
)
from tests.poker.rigging import deal_out

P2_HIDDEN = TO_SHOWDOWN.replace("TcTh3c", "????3c").replace("Qs", "??")
ALL_IN = f"{THIRD}, p2 pb, p1 cc"
RUN_OUT = "d dh p1 Ah, d dh p2 5c, d dh p1 8d, d dh p2 7h, d dh p1 4h, d dh p2 9c, d dh p1 Jd, d dh p2 Qs"
NO_LIMIT = {"variant": "N7S", "min_bet": 10}


@pytest.mark.parametrize(
    ("actions", "stacks"),
    [
        pytest.param(WHOLE, P1_WINS, id="both show"),
        pytest.param(TO_SHOWDOWN, P1_WINS, id="the cards speak"),
        pytest.param(
            f"{TO_SHOWDOWN}, p2 sm -, p1 sm -, p2 sm TcTh3c5c7h9cQs", P1_WINS, id="any order, twice"
        ),
        pytest.param(f"{TO_SHOWDOWN}, p1 sm", P2_WINS, id="the best hand concedes"),
        pytest.param(f"{TO_SHOWDOWN}, p1 sm, p2 sm", P2_WINS, id="the last to muck has already won"),
        pytest.param(f"{P2_HIDDEN}, p1 sm -, p2 sm", P1_WINS, id="unknown cards mucked"),
        pytest.param(f"{P2_HIDDEN}, p1 sm", P2_WINS, id="unknown cards win unseen"),
        pytest.param(f"{P2_HIDDEN}, p2 sm AcAd3c5c7h9cQs", P2_WINS, id="unknown cards shown"),
        pytest.param(f"{P2_HIDDEN}, p2 sm AcAdQs9c7h5c3c", P2_WINS, id="shown in another order"),
        pytest.param(f"{P2_HIDDEN}, p2 sm AcAdQs", P2_WINS, id="only the down cards shown"),
        pytest.param(f"{THIRD}, p2 pb, p1 f, p2 sm -", (99, 101), id="shown after winning"),
        pytest.param(f"# deal, {THIRD}, p2 pb # forced, , p1 f", (99, 101), id="comments"),
        pytest.param(
            "d dh p2 Tc, d dh p1 KcKd, d dh p1 6s, d dh p2 Th3c, p2 pb, p1 f", (99, 101), id="piecemeal"
        ),
    ],
)
def test_legal_histories_are_paid(actions, stacks):
    assert outcome(replayed(actions)) == stacks


def test_shown_cards_fill_the_places_of_the_unknown_ones():
    record = replayed(f"{P2_HIDDEN}, p2 sm ????3c5c7h9cQs, p2 sm TcTh3c5c7h9cQs").record
    assert to_codes(record.cards[1]) == "TcTh3c5c7h9cQs"


def test_a_loser_who_showed_is_not_told_as_mucking():
    assert Mucked(1) in replayed(TO_SHOWDOWN).record.events
    assert Mucked(1) not in replayed(WHOLE).record.events


@pytest.mark.parametrize("shows", ["", "p2 sm TcTh3c, p1 sm -, "])
def test_an_all_in_runs_out_whether_or_not_the_early_show_is_written(shows):
    assert outcome(replayed(f"{ALL_IN}, {shows}{RUN_OUT}", starting_stacks=[100, 6])) == (106, 0)


@pytest.mark.parametrize(
    ("actions", "changes", "refusal"),
    [
        (f"{THIRD}, p1 pb", {}, HistoryReason.WRONG_OPENER),
        (f"{TO_FOURTH}, p2 cc", {}, HistoryReason.WRONG_OPENER),
        (f"{THIRD}, p2 pb, p2 cc", {}, HistoryReason.OUT_OF_TURN),
        (f"{THIRD}, p2 f", {}, HistoryReason.MUST_BRING_IN),
        (f"{THIRD}, p2 cc", {}, HistoryReason.BRING_IN_DUE),
        (f"{THIRD}, p2 pb, p1 pb", {}, HistoryReason.NO_BRING_IN_DUE),
        (f"{THIRD}, p1 pb", {"_house_rules": "home"}, HistoryReason.NO_BRING_IN_DUE),
        (f"{THIRD}, p2 cbr 15", {}, HistoryReason.WRONG_AMOUNT),
        (f"{TO_FOURTH}, p1 cbr 20", {}, HistoryReason.WRONG_AMOUNT),
        (f"{TO_FOURTH.replace('Ah', '6h')}, p1 cbr 15", {}, HistoryReason.WRONG_OPEN_PAIR_AMOUNT),
        (f"{THIRD}, p2 cbr 100", NO_LIMIT, HistoryReason.OUT_OF_RANGE),
        (f"{THIRD}, p2 pb, p1 cbr 18", NO_LIMIT | {"variant": "P7S"}, HistoryReason.OUT_OF_RANGE),
        (f"{THIRD}, p2 cbr 10, p1 cbr 20, p2 cbr 30, p1 cbr 40, p2 cbr 50", {}, HistoryReason.CAPPED),
        (f"{THIRD}, p2 cbr 10, p1 cbr 20", {"starting_stacks": [100, 11]}, HistoryReason.NOBODY_CAN_CALL),
        (f"{THIRD}, p2 cbr 10, p1 cbr 10", {"starting_stacks": [11, 100]}, HistoryReason.TOO_SHORT_TO_RAISE),
        (
            f"{THIRD}, d dh p3 ????9s, p2 cbr 10, p3 cbr 12, p1 cc, p2 cbr 20",
            {"starting_stacks": [100, 100, 13]},
            HistoryReason.NOT_REOPENED,
        ),
        (f"{THIRD}, p2 pb, d dh p1 Ah", {}, HistoryReason.ROUND_NOT_OVER),
        (f"{ALL_IN}, d dh p1 Ah, p1 cc", {}, HistoryReason.CARDS_DUE),
        (f"{ALL_IN}, d dh p1 Ah, d dh p1 As", {}, HistoryReason.TOO_MANY_CARDS),
        (f"{ALL_IN}, d db Ah", {}, HistoryReason.NO_COMMON_CARD_DUE),
        (f"{ALL_IN}, d dh p1 3c", {}, HistoryReason.CARD_TWICE),
        ("d dh p1 KcKc6s", {}, HistoryReason.CARD_TWICE),
        (f"{P2_HIDDEN}, p2 sm KcAd3c5c7h9cQs", {}, HistoryReason.CARD_TWICE),
        (f"{P2_HIDDEN}, p2 sm AdAd3c5c7h9cQs", {}, HistoryReason.SHOWN_NOT_DEALT),
        (f"{P2_HIDDEN}, p2 sm AcAdAs5c7h9cQs", {}, HistoryReason.SHOWN_NOT_DEALT),
        (f"{TO_SHOWDOWN}, p2 sm AcAd3c5c7h9cQs", {}, HistoryReason.SHOWN_NOT_DEALT),
        (f"{THIRD}, p2 sm -", {}, HistoryReason.SHOWN_TOO_EARLY),
        (f"{ALL_IN}, p2 sm", {"starting_stacks": [100, 6]}, HistoryReason.MUCKED_TOO_EARLY),
        (f"{TO_SHOWDOWN}, p1 sm, p1 sm -", {}, HistoryReason.OUT_OF_THE_HAND),
        (f"{THIRD}, p2 pb, p1 f, p1 cc", {}, HistoryReason.OUT_OF_THE_HAND),
        (f"{THIRD}, p2 pb, p1 f, p2 cc", {}, HistoryReason.PLAY_OVER),
        (f"{TO_SHOWDOWN}, d dh p1 2c", {}, HistoryReason.PLAY_OVER),
        (f"{THIRD}, p2 sd", {}, HistoryReason.NOT_AN_ACTION),
        (f"{THIRD}, p3 pb", {}, HistoryReason.NO_SUCH_PLAYER),
        (f"{THIRD}, p0 pb", {}, HistoryReason.NO_SUCH_PLAYER),
        ("d dh p1 KcKx6s", {}, HistoryReason.BAD_CARDS),
        (f"{THIRD}, p2 cbr 10.5", {}, HistoryReason.BAD_AMOUNT),
        (f"{THIRD}, p2 cbr 1e999999999", {}, HistoryReason.BAD_AMOUNT),
    ],
)
def test_an_illegal_last_action_is_named(actions, changes, refusal):
    result = replayed(actions, **changes)
    assert (outcome(result), result.position) == (refusal, len(actions.split(", ")))


def test_the_first_flaw_is_the_one_named():
    assert replayed(f"{THIRD}, p2 f, nonsense").position == 3


@pytest.mark.parametrize(
    ("actions", "refusal", "details"),
    [
        (f"{THIRD}, p2 pb", HistoryReason.UNFINISHED_BETTING, {"player": "p1", "street": 3}),
        (ALL_IN, HistoryReason.UNFINISHED_DEALING, {"street": 4}),
        ("", HistoryReason.UNFINISHED_DEALING, {"street": 3}),
        (f"{P2_HIDDEN}, p1 sm -, p2 sm -", HistoryReason.UNFINISHED_SHOWDOWN, {"player": "p2"}),
    ],
)
def test_an_unfinished_history_says_who_is_to_act(actions, refusal, details):
    result = replayed(actions)
    assert (outcome(result), result.refusal.fields, result.position) == (refusal, details, None)


@pytest.mark.parametrize("changes", [{}, NO_LIMIT, NO_LIMIT | {"variant": "P7S"}])
def test_a_wager_cut_down_to_what_can_be_called_stands_for_the_smallest_legal_one(changes):
    def raising_to(total):
        actions = f"{THIRD}, p2 cbr 10, p1 cbr {total}, p2 cc, {RUN_OUT}"
        return outcome(replayed(actions, starting_stacks=[100, 14], **changes))

    assert raising_to(13) == raising_to(20) == (114, 0)
    assert raising_to(12) in (HistoryReason.WRONG_AMOUNT, HistoryReason.OUT_OF_RANGE)


@pytest.mark.parametrize(
    ("play", "expected"),
    [
        ("p3 pb, p1 f, p2 f", (99, 99, 102)),
        ("p2 pb, p3 f, p1 f", (99, 102, 99)),
        ("p1 pb, p2 f, p3 f", HistoryReason.WRONG_OPENER),
    ],
)
def test_only_an_unknown_door_card_may_displace_the_lowest_known_one(play, expected):
    assert outcome(replayed(f"{THIRD}, d dh p3 ??????, {play}", starting_stacks=[100] * 3)) == expected


def test_an_unknown_board_may_open_and_may_be_an_open_pair():
    assert outcome(replayed(f"{ALL_IN}, d dh p1 Ah, d dh p2 ??, p2 cbr 20, p1 f")) == (94, 106)


def test_a_short_ante_follows_our_rule_whatever_the_file_says():
    changes = {"antes": [5, 5], "starting_stacks": [2, 100], "ante_trimming_status": False}
    assert outcome(replayed(f"{THIRD}, {RUN_OUT}", **changes)) == (4, 98)


def test_antes_may_differ():
    assert outcome(replayed(f"{THIRD}, p2 pb, p1 f", antes=[7, 0])) == (93, 107)


def test_a_card_each_where_a_common_card_is_due_is_illegal():
    actions = tomllib.loads(written(record_of(deal_out(8))))["1"]["actions"]
    assert actions[-1].startswith("d db ")
    actions[-1] = actions[-1].replace("db", "dh p1")
    result = replayed(", ".join(actions), starting_stacks=[1000] * 8)
    assert (outcome(result), result.position) == (HistoryReason.COMMON_CARD_DUE, len(actions))
