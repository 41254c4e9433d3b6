"""The benchmark measures what it says it does."""

import json
import random
from itertools import product

import pytest

from benchmarks.opponents import main
from bot.opponents.expert.situation import GAMES
from bot.poker.actions import CALL, FOLD
from bot.poker.cards import DECK
from bot.poker.hand import act, advance, start
from bot.poker.rules import Rules
from matches.duplicate import Match, WinRate
from matches.luck import card_luck


def test_duplicate_deals_cancel_the_cards():
    # Neither ever folds, so each wins with a seat exactly what the other wins with it.
    rates = Match(Rules(), ("always-call", "always-raise")).play(deals=30, seed=1)
    assert rates["always-call"] == WinRate(0, 0)


def test_the_interval_is_two_standard_errors_of_the_sets():
    rate = WinRate.of([0.0, 2.0] * 50)
    assert (rate.mean, rate.margin) == pytest.approx((100, 19.7), abs=0.01)


def test_hard_beats_a_player_who_always_calls(capsys):
    main(["--match", "hard,always-call", "--game", "razz", "--deals", "25", "--seed", "1"])
    row = capsys.readouterr().out.splitlines()[-1].strip("| ").split(" | ")
    assert row[:5] == ["razz", "fixed-limit", "hard", "always-call", "50"]
    assert float(row[6].split(" to ")[0]) > 0


@pytest.mark.parametrize("argv", [["--match", "hard"], ["--match", "hard,nobody"], ["--deals", "1"]])
def test_a_match_that_cannot_be_played_is_refused(argv):
    with pytest.raises(SystemExit, match="2"):
        main(argv)


def test_an_outside_file_is_seated_and_json_has_a_line_for_each_player_and_game(tmp_path, capsys):
    file = tmp_path / "caller.py"
    file.write_text("from bot.poker.actions import CALL\n\n\ndef play(view, rng):\n    return CALL\n")
    main(["--match", f"expert,{file}", "--deals", "3", "--json"])
    lines = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [(line["game"], line["player"]) for line in lines] == list(product(GAMES, ("expert", str(file))))
    assert lines[0]["mean"] == pytest.approx(-lines[1]["mean"])
    assert lines[0]["margin"] == pytest.approx(lines[1]["margin"])


def test_a_file_without_play_is_refused(tmp_path, capsys):
    (tmp_path / "empty.py").touch()
    with pytest.raises(SystemExit, match="2"):
        main(["--match", f"expert,{tmp_path / 'empty.py'}"])
    assert "has no play(view, rng)" in capsys.readouterr().err


@pytest.mark.parametrize("game", GAMES)
def test_the_luck_of_a_card_averages_zero(game):
    rng = random.Random(1)
    deck = tuple(rng.sample(DECK, len(DECK)))
    hand = advance(start(Rules(game), [1000] * 3), deck)
    for action in (CALL, FOLD, CALL):
        hand = act(hand, hand.actor, action)
    decks = (deck[:9] + tuple(rng.sample(deck[9:], 43)) for _ in range(150))
    luck = WinRate.of([card_luck(hand, advance(hand, each), rng)[hand.live[0]] for each in decks])
    assert abs(luck.mean) < 1.5 * luck.margin
