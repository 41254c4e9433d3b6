"""Histories of the games whose codes are ours."""

import pytest

from bot.phh.reasons import HistoryReason
from bot.poker.refusal import Refusal
from tests.phh.histories import outcome, replayed

FOUR = "d dh p1 AcKc4c, d dh p2 TcTh8c"


@pytest.mark.parametrize(
    ("variant", "actions", "expected"),
    [
        ("F5S", "d dh p1 ??Kc, d dh p2 ??2c, p2 pb, p1 f", (99, 101)),
        ("f5s/k", "d dh p1 AcAdKc", HistoryReason.TOO_MANY_CARDS),
        ("F7S/BB", f"{FOUR}, d dh p1 ??, p1 pb, p2 f", (101, 99)),
        ("F7S/BB", "d dh p1 AcKc4c2d, d dh p2 TcTh8c, p1 pb, p2 f", (101, 99)),
        ("F7S/BB", f"{FOUR}, p1 pb", HistoryReason.CARDS_DUE),
        ("F7S/BB", f"{FOUR}, d dh p2 2d", HistoryReason.TOO_MANY_CARDS),
        ("F7S/BB", "d dh p1 AcKc??, d dh p2 TcTh8c", HistoryReason.UNKNOWN_UP_CARD),
        ("F7S/FQ", "d dh p1 AcKc??, d dh p2 TcTh8c", HistoryReason.UNKNOWN_UP_CARD),
    ],
)
def test_each_game_is_dealt_by_its_own_row(variant, actions, expected):
    assert outcome(replayed(actions, variant=variant)) == expected


def test_seven_cannot_play_baseball():
    with pytest.raises(Refusal, match=HistoryReason.PLAYER_COUNT):
        replayed(FOUR, variant="F7S/BB", starting_stacks=[100] * 7)
