import json

import pytest

from bot.cli import main
from bot.console.review import review
from tests.phh.histories import THIRD, WHOLE, text
from tests.shared_files import SHARED, needs_shared

KINDS = {"fold", "check", "call", "bring-in", "raise"}


@pytest.fixture
def run(tmp_path, capsys):
    def run(content, name="p2", *, as_json=True, encoding="utf-8"):
        (path := tmp_path / "hands.phh").write_text(content, encoding=encoding)
        code, (out, err) = review([path], name, as_json=as_json), capsys.readouterr()
        return code, list(map(json.loads, out.splitlines())) if as_json else out, err

    return run


def test_json_has_a_line_for_each_decision_in_order(run):
    code, lines, err = run(text(hand=17))
    assert (code, err) == (0, "")
    assert [(each["hand"], each["street"], each["action"]) for each in lines] == [
        (17, 3, "bring-in"),
        (17, 4, "call"),
        (17, 5, "check"),
        (17, 6, "check"),
        (17, 7, "check"),
    ]
    assert all(each["advice"] in KINDS and 0 <= each["chance"] <= 1 for each in lines)


@pytest.mark.parametrize("name", ["Åse B", "åse  b", "P2"])
def test_a_player_is_named_as_people_type(run, name):
    named = text(players=["Ann", "Åse B"])
    assert run(named, name) == run(named, "p2")


def test_the_advice_does_not_depend_on_a_rivals_hole_cards(run):
    hidden = WHOLE.replace("KcKd6s,", "????6s,").replace("p1 Jd", "p1 ??")
    assert run(text(hidden))[1] == run(text(WHOLE.replace("KcKd", "2c2d")))[1] == run(text())[1]


def test_the_words_give_the_advice_where_it_differs_and_then_the_leaks(run):
    code, out, _ = run(text("d dh p1 AcAdAs, d dh p2 TcTh3c, p2 pb, p1 f"), "p1", as_json=False)
    assert code == 0
    assert "Fold. The expert says" in out
    assert "Too few hands to tell" in out
    assert "#1 · Third street: Fold" in out


@pytest.mark.parametrize(
    ("content", "name", "cause"),
    [
        (text(players=["Ann", "Bo"]), "Cas", "No player is named 'Cas'. The players include Ann, Bo."),
        (text(players=["Ann", "Ann"]), "Ann", "Name the seat instead: p1, p2"),
        (text("d dh p1 KcKd6s, d dh p2 ????3c, p2 pb, p1 f"), "p2", "hole cards of p2 are unknown"),
        (text(f"{THIRD}, p1 pb"), "p1", "p1 pb"),
        ("variant = ", "p1", "TOML"),
        ("PokerStars Hand #1: 7 Card Stud Limit", "p1", "only PHH is read. The bot's own"),
    ],
)
def test_what_cannot_be_reviewed_is_named(run, content, name, cause):
    code, lines, err = run(content, name)
    assert (code, lines) == (1, [])
    assert cause in err


@pytest.mark.parametrize(
    ("written", "number"), [("'7'", 7), ("7.0", 7), ("' #7 '", 7), ("0", 0), ("'final'", 1), ("true", 1)]
)
def test_a_hand_goes_by_its_own_number_however_that_is_written(run, written, number):
    assert {each["hand"] for each in run(f"hand = {written}\n{text()}")[1]} == {number}


@pytest.mark.parametrize("named", [["a.phh", "b.phh", "c.phh"], ["*.phh"]])
def test_several_files_are_reviewed_as_one(tmp_path, monkeypatch, capsys, named):
    monkeypatch.chdir(tmp_path)
    for file, players in {"a": ["Ann", "Bo"], "b": ["Cas", "Di"], "c": ["Cas", "Bo"]}.items():
        (tmp_path / f"{file}.phh").write_text(text(players=players))
    assert main(["review", *named, "--player", "Bo", "--json"]) == 0
    lines = map(json.loads, capsys.readouterr().out.splitlines())
    assert {(each["file"], each["hand"]) for each in lines} == {("a.phh", 1), ("c.phh", 3)}


@needs_shared
def test_real_hands_are_reviewed_from_every_seat(capsys):
    paths = sorted((SHARED / "hands" / "wsop-2023").glob("*.phh"))[:6]
    review(paths, "p1", as_json=True)
    lines = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert lines
    assert all({each["action"], each["advice"]} <= KINDS for each in lines)
