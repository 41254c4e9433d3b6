"""Histories of the games whose codes are ours."""

import tomllib

import pytest
from hypothesis import given

from bot.phh.game_field import game_field, read_game_field
from bot.phh.reasons import HistoryReason
from bot.phh.replaying import replay_fields
from bot.poker.refusal import Refusal
from bot.poker.traits import Traits
from tests.phh.histories import outcome, replayed, text
from tests.poker.made_games import made_games
from tests.poker.random_play import seeded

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


def test_eight_cannot_play_baseball():
    with pytest.raises(Refusal, match=HistoryReason.PLAYER_COUNT):
        replayed(FOUR, variant="F7S/BB", starting_stacks=[100] * 8)


JACKS = "d dh p1 AcJc, d dh p2 TcTh, p2 pb, p1 cc, d dh p1 2d, d dh p2 Ts, p2 cc, p1 cc"
TO_THE_END = f"{JACKS}, d dh p1 Jd, d dh p2 3s, p1 cc, p2 cc, d dh p1 Ad, d dh p2 4s, p1 cc, p2 cc"


@pytest.mark.parametrize(
    "written",
    [
        {"deal": "DU U U D", "pot": ["high"], "wild": ["J"]},
        {"Deal": "duuud", "wild": "j", "low_hole_wild": False, "wild_after": ""},
        {"name": "Jacks", "deal": " DU  U U D", "pot": "High", "wild": ["J", "J♠", "JH", "j"]},
    ],
)
def test_a_made_game_is_read_as_people_type_it(written):
    replay = replay_fields(fields(TO_THE_END, variant="fhg", _game=written))
    assert replay.history.rules.game.traits == Traits("DU U U D", wild=(11,))
    assert outcome(replay) == (106, 94)  # the ante and the bring-in


@pytest.mark.parametrize(
    ("variant", "written", "field"),
    [
        ("FHG", None, "_game"),
        ("FHG", "Mariah", "_game"),
        ("FHG", {"wilds": ["J"]}, "_game"),
        ("FHG", {"deal": "DDD"}, "_game.deal"),
        ("FHG", {"pot": ["eight-low"]}, "_game.pot"),
        ("FHG", {"pot": ["soko"]}, "_game.pot"),
        ("FHG", {"wild": ["joker"]}, "_game.wild"),
        ("FHG", {"wild": [2, 3, 4, 10]}, "_game.wild"),
        ("FHG", {"wild_after": "Qs"}, "_game.wild_after"),
        ("FHG", {"low_hole_wild": "maybe"}, "_game.low_hole_wild"),
        ("FHG", {"name": "x" * 31}, "_game.name"),
        ("F7S", {"wild": ["J"]}, "variant"),
    ],
)
def test_a_made_game_that_cannot_be_dealt_is_refused_by_its_field(variant, written, field):
    with pytest.raises(Refusal) as refused:
        replay_fields(fields(JACKS, variant=variant) | ({} if written is None else {"_game": written}))
    assert refused.value.fields["field"] == field


@seeded(100)
@given(made_games)
def test_a_made_game_is_read_as_it_was_written(game):
    assert read_game_field(game_field(game)) == game


def fields(actions, **changes):
    return tomllib.loads(text(actions)) | changes
