"""Files as people save them, and files that cannot be used."""

import pytest

from bot.phh import files
from bot.phh.files import sections
from bot.phh.reasons import HistoryReason
from bot.phh.replaying import replay_file
from bot.poker.house_rules import PRESETS, BoardTie, HouseRules
from bot.poker.refusal import Refusal
from tests.phh.histories import P1_WINS, THIRD, WHOLE, outcome, replayed, text

CLEAN = text(players=["Åse", "Bo"], ante_trimming_status=True)


@pytest.fixture
def read(tmp_path):
    def read(content: str | bytes, name="hand.phh"):
        (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return list(replay_file(tmp_path / name))

    return read


def with_actions(actions):
    return text(actions, players=["Åse", "Bo"])


AS_SAVED = {
    "bom": CLEAN.encode("utf-8-sig"),
    "utf-16": CLEAN.encode("utf-16"),
    "utf-16 big-endian": ("\ufeff" + CLEAN).encode("utf-16-be"),
    "utf-16 without bom": CLEAN.encode("utf-16-le"),
    "utf-16 big-endian without bom": CLEAN.encode("utf-16-be"),
    "windows-1252": CLEAN.encode("cp1252"),
    "crlf": CLEAN.replace("\n", "\r\n"),
    "cr": CLEAN.replace("\n", "\r"),
    "comments": "# Friday\n\n" + CLEAN.replace("\n", "  # [1]\n"),
    "curly quotes": CLEAN.replace('"F7S"', "\u201cF7S\u201d"),
    "capitals": CLEAN.upper().replace("ÅSE", "Åse").replace("BO", "Bo"),
    "lower case": with_actions(WHOLE.lower()).replace("F7S", " f7s "),
    "tens": with_actions(WHOLE.replace("T", "10")),
    "suit symbols": with_actions(WHOLE.replace("KcKd6s", "K♣ K♦\ufe0f 6♤")),
    "stray spaces": with_actions(WHOLE.replace(" p", "  p").replace("cc", "\tcc ")),
    "floats": CLEAN.replace("100", "100.0").replace("cbr 10", "cbr 10.00").replace("= 20", "= 2e1"),
    "one table": "[1]\n" + CLEAN,
    "a table of notes": CLEAN + "[notes]\nmood = 'good'\n",
}


@pytest.mark.parametrize("content", AS_SAVED.values(), ids=AS_SAVED)
def test_a_file_as_people_save_it_equals_the_clean_one(read, content):
    (result,), (clean,) = read(content), read(CLEAN)
    assert outcome(result) == P1_WINS
    assert (result.record, result.history.players) == (clean.record, ("Åse", "Bo"))


@pytest.mark.parametrize(
    ("changes", "refusal", "named"),
    [
        ({"variant": "NT", "bring_in": None}, HistoryReason.OTHER_GAME, "NT"),
        ({"variant": None}, HistoryReason.MISSING_FIELD, "variant"),
        ({"actions": None}, HistoryReason.MISSING_FIELD, "actions"),
        ({"variant": "NR"}, HistoryReason.MISSING_FIELD, "min_bet"),
        ({"antes": 1}, HistoryReason.BAD_FIELD, "antes"),
        ({"antes": [1]}, HistoryReason.NOT_ONE_EACH, "antes"),
        ({"finishing_stacks": [1, 2, 3]}, HistoryReason.NOT_ONE_EACH, "finishing_stacks"),
        ({"antes": [0.5, 0.5]}, HistoryReason.BAD_AMOUNT, "0.5"),
        ({"small_bet": -10}, HistoryReason.BAD_AMOUNT, "-10"),
        ({"small_bet": True}, HistoryReason.BAD_AMOUNT, "True"),
        ({"big_bet": 10**15 + 1}, HistoryReason.BAD_AMOUNT, "1000000000000001"),
        ({"starting_stacks": [float("inf"), 9]}, HistoryReason.BAD_AMOUNT, "Infinity"),
        ({"starting_stacks": [float("nan"), 9]}, HistoryReason.BAD_AMOUNT, "NaN"),
        ({"starting_stacks": [0, 9]}, HistoryReason.ZERO, "starting_stacks"),
        ({"starting_stacks": [9] * 9}, HistoryReason.PLAYER_COUNT, 9),
        ({"bring_in": 0}, HistoryReason.ZERO, "bring_in"),
        ({"bring_in": 10}, HistoryReason.BRING_IN_TOO_BIG, 10),
        ({"big_bet": 9}, HistoryReason.BIG_BET_TOO_SMALL, 9),
        ({"_house_rules": "swedish"}, HistoryReason.NO_SUCH_PRESET, "swedish"),
        ({"_house_rules": {"jokers": 2}}, HistoryReason.NO_SUCH_HOUSE_RULE, "jokers"),
        ({"_house_rules": {"board_tie": "coin"}}, HistoryReason.BAD_FIELD, "board_tie"),
        ({"_house_rules": {"raises": -1}}, HistoryReason.BAD_FIELD, "raises"),
    ],
)
def test_a_wrong_field_is_named(read, changes, refusal, named):
    (result,) = read(text(**changes))
    assert outcome(result) == refusal
    assert named in result.refusal.fields.values()


@pytest.mark.parametrize(
    ("written", "house"),
    [
        (" Dutch", PRESETS["dutch"]),
        ({"raises": 5, "board_tie": "Low-Suit"}, HouseRules(raises=5, board_tie=BoardTie.LOW_SUIT)),
        ({"open_pair": False}, HouseRules(open_pair=False)),
    ],
)
def test_house_rules_are_a_preset_or_a_table(written, house):
    assert replayed(_house_rules=written).history.rules.house == house


@pytest.mark.parametrize(
    ("content", "refusal"),
    [
        ("", HistoryReason.NO_HANDS),
        ("# only this\n\n", HistoryReason.NO_HANDS),
        (b"\x89PNG\r\n\x1a\n\0\0\0", HistoryReason.NOT_TEXT),
        ("Dear Ann, here is how it went", HistoryReason.NOT_TOML),
        ("big_bet = " + "9" * 5000, HistoryReason.NOT_TOML),
        ("variant = 'F7S'\n" + "# padding\n" * 30_000, HistoryReason.HAND_TOO_BIG),
    ],
    ids=["empty", "comment", "picture", "prose", "digits", "long"],
)
def test_what_is_not_a_hand_history_is_refused(read, content, refusal):
    assert list(map(outcome, read(content))) == [refusal]


def test_a_missing_file_a_folder_and_a_file_past_the_limit_are_refused(tmp_path):
    with (tmp_path / "big.phhs").open("wb") as big:
        big.truncate((files.MAX_FILE_MIB << 20) + 1)
    paths = [tmp_path / "absent.phh", tmp_path, tmp_path / "big.phhs"]
    flaws = [outcome(result) for path in paths for result in replay_file(path)]
    assert flaws == [HistoryReason.NO_SUCH_FILE, HistoryReason.FOLDER, HistoryReason.FILE_TOO_BIG]


def test_one_bad_hand_does_not_stop_the_others(read):
    hands = [CLEAN, "variant = F7S\n", text(f"{THIRD}, p2 f"), "", CLEAN]
    results = read("".join(f"[{9 - at}]\n{hand}" for at, hand in enumerate(hands)), "night.phhs")
    assert list(map(outcome, results)) == [
        P1_WINS,
        HistoryReason.NOT_TOML,
        HistoryReason.MUST_BRING_IN,
        HistoryReason.MISSING_FIELD,
        P1_WINS,
    ]
    assert [result.section for result in results] == ["9", "8", "7", "6", "5"]
    assert f"line {CLEAN.count(chr(10)) + 3}," in results[1].refusal.fields["detail"]


def test_files_can_be_joined_and_a_hand_keeps_its_own_tables(read):
    one = f"\ufeff[1]\n{CLEAN}[1._house_rules]\nraises = 4\n"
    assert [result.history.rules.house.raises for result in read(one * 2, "joined.phhs")] == [4, 4]


@pytest.mark.parametrize(
    "encodings", [("utf-8", "cp1252", "utf-8-sig"), ("utf-8-sig", "cp1252"), ("utf-16", "utf-16")], ids=str
)
def test_joined_files_keep_their_names_however_each_was_saved(read, encodings):
    results = read(b"".join(f"[1]\n{CLEAN}".encode(encoding) for encoding in encodings), "joined.phhs")
    assert [result.history.players for result in results] == [("Åse", "Bo")] * len(encodings)


def test_one_accent_at_the_end_of_a_long_file_is_read(read):
    saved = ("# padding\r" * 24_000 + CLEAN).encode("cp1252")
    assert [result.history.players for result in read(saved)] == [("Åse", "Bo")]


@pytest.mark.parametrize(
    "opening",
    [
        "PokerStars Hand #1: 7 Card Stud Limit (10/20) - 2027/01/01\nTable 'A' 8-max\n",
        "#Game No : 12\n***** Hand History for Game 12 *****\n",
        "Table One\nSeat 1: Ann (400)\n",
        '<?xml version="1.0"?>\n<session sessioncode="1">\n',
    ],
)
@pytest.mark.parametrize("copies", [1, 9000])
def test_a_poker_rooms_history_is_named_as_such(tmp_path, opening, copies):
    path = tmp_path / "hands.txt"
    path.write_text(opening * copies, encoding="utf-8")
    with pytest.raises(Refusal, match="not-phh"):
        list(sections(path))
