import io
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from bot.console.replay import WORDS, replay
from bot.phh.reasons import HistoryReason
from tests.phh.histories import P1_WINS, THIRD, TO_FOURTH, text


@pytest.fixture
def run(tmp_path, capsys):
    def run(*contents, as_json=False):
        paths = [tmp_path / f"{at}.phh" for at in range(len(contents))]
        for path, content in zip(paths, contents, strict=True):
            path.write_text(content, encoding="utf-8")
        code = replay(paths, as_json=as_json)
        return code, *capsys.readouterr()

    return run


def test_a_hand_is_told_in_words(run):
    code, out, err = run(text(players=["Ann", "Bo"], finishing_stacks=P1_WINS))
    assert (code, err) == (0, "")
    for line in (
        "Seven-card Stud, 10/20 limit, standard rules",
        "  Bo brings in 5.",
        "  Ann wins 32 with a pair of kings: K♦ K♣ A♥ J♦ 8♦.",
        "  Bo: 84 (−16)",
        "This agrees with the recorded result.",
    ):
        assert line in out.splitlines()


def test_json_has_one_line_for_each_hand_in_order(run):
    code, out, _ = run(f"[1]\n{text()}[2]\n{text(variant='NT')}", text(f"{THIRD}, p2 pb, p1 f"), as_json=True)
    first, second, third = map(json.loads, out.splitlines())
    assert (code, first, third) == (1, {"finishing_stacks": [116, 84]}, {"finishing_stacks": [99, 101]})
    assert list(second) == ["error"]
    assert "'NT'" in second["error"]


def test_a_different_recorded_result_still_gives_the_computed_stacks(run):
    code, out, err = run(text(finishing_stacks=[84, 116]), as_json=True)
    assert (code, json.loads(out)) == (1, {"finishing_stacks": [116, 84]})
    assert "the rules give [116, 84], but the file records [84, 116]" in err


@pytest.mark.parametrize(
    ("actions", "message"),
    [
        (
            f"{TO_FOURTH}, p1 cbr 15",
            "Action 7, 'p1 cbr 15', is illegal. In fixed limit a wager adds exactly one bet, "
            "or is all-in for less: p1 can only bet 10.",
        ),
        (
            f"{THIRD}, p1 pb",
            "Action 3, 'p1 pb', is illegal. It is out of turn: the bring-in falls to the worst door card, "
            "which is p2's 3♣, so p2 is to act.",
        ),
        (TO_FOURTH, "The hand is unfinished: the history stops on fourth street, with p1 to act."),
    ],
)
def test_a_flaw_is_named_after_the_story_so_far(run, actions, message):
    code, out, _ = run(text(actions))
    assert (code, out.splitlines()[-2]) == (1, message)
    assert "p2 must bring it in" in out
    assert "Finishing stacks" not in out
    assert json.loads(run(text(actions), as_json=True)[1]) == {"error": message}


@pytest.mark.parametrize("refusal", HistoryReason)
def test_every_flaw_is_worded(refusal, caplog):
    variables = re.findall(r"\$(\w+)", (WORDS.extra / "replay.ftl").read_text(encoding="utf-8"))
    assert WORDS(f"refused-{refusal}", **dict.fromkeys(variables, 3))
    assert not caplog.records


def test_a_file_cannot_send_control_characters_to_the_terminal(run):
    _, out, _ = run(text(f"{THIRD}, p2 \x1b[2J", players=["\x1b[31mA\nnn\u202e", "\x07"]))
    assert "[31mAnn (K♣ K♦)" in out
    assert "p2 must bring it in" in out
    assert out.replace("\n", "").isprintable()


def test_a_terminal_without_suit_symbols_gets_letters(run, monkeypatch):
    terminal = io.TextIOWrapper(io.BytesIO(), encoding="ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", terminal)
    assert run(text(players=["Åse", "Bo"]))[0] == 0
    assert b"?se (Kc Kd) 6s | Bo (10c 10h) 3c" in terminal.buffer.getvalue()


def test_replaying_does_not_import_discord():
    check = "import sys, bot.console.replay; sys.exit('discord' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check], cwd=Path(__file__).parents[2]).returncode == 0
