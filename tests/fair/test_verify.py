"""`stud-dealer verify`: any change to a card, salt, cut or order fails, and is named."""

import copy
import re
import tomllib

import pytest
import tomli_w

from bot.cli import main
from bot.fair.hashing import cut_hash
from bot.phh.verifying import verify_file
from bot.poker.cards import DECK, to_codes
from tests.fair.dealt import CUTS, cut_and_dealt, downloaded


@pytest.fixture(scope="module")
def text():
    game = cut_and_dealt(8, cuts=CUTS)
    game.call_down()
    return downloaded(game, 1)


@pytest.fixture
def hand(text):
    return tomllib.loads(text)["1"]


@pytest.fixture
def verify(tmp_path, capsys):
    def run(content):
        path = tmp_path / "hand.phhs"
        content = tomli_w.dumps({"1": content}) if isinstance(content, dict) else content
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return main(["verify", str(path)]), capsys.readouterr().out

    return run


def flipped(digits):
    return ("1" if digits[0] == "0" else "0") + digits[1:]


def test_a_file_that_windows_powershell_has_recoded_still_passes(verify, text):
    code, said = verify(text.encode().decode("cp850").replace("\n", "\r\n").encode("utf-16"))
    assert (code, CUTS[0] in said) == (0, True)


@pytest.mark.parametrize(("old", "new"), [("variant =", "variant\u00a0="), ("[1]\n", "```toml\n[1]\n```\n")])
def test_mending_a_pasted_file_leaves_its_cuts_alone(verify, text, old, new):
    assert verify(text.replace(old, new)) == verify(text)


def test_it_prints_the_seal_and_the_cuts(verify, text, hand):
    code, said = verify(text)
    assert code == 0
    assert f"Seal {hand['_fair_seal']}" in said
    assert [f"Cut {n} by Player {n}: {cut}" in said for n, cut in enumerate(CUTS, 1)] == [True] * 3
    assert f"all {len(hand['_fair_salts'])} known cards" in said


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_it_reads_a_file_as_windows_saves_it(verify, text, encoding):
    assert verify(text.replace("\n", "\r\n").encode(encoding))[0] == 0


def test_mending_an_editors_spaces_leaves_the_quotes_in_a_cut_alone(verify):
    game = cut_and_dealt(2, cuts=("it’s Friday",))
    game.call_down()
    assert verify(downloaded(game, 1).replace("variant =", "variant\u00a0="))[0] == 0


def test_changing_or_hiding_any_card_fails(text, hand, tmp_path):
    actions = next(line for line in text.splitlines() if line.startswith("actions"))
    spare = next(code for card in DECK if (code := to_codes([card])) not in actions)
    cards = list(re.finditer(r"[2-9TJQKA][cdhs]", actions))
    assert "d db" in actions
    changed = [actions[: card.start()] + spare + actions[card.end() :] for card in cards]
    changed += [actions.replace(card, "??") for card in {card[0] for card in cards}]
    (tmp_path / "all.phhs").write_text("".join(text.replace(actions, each) for each in changed), "utf-8")
    verdicts = list(verify_file(tmp_path / "all.phhs"))
    assert [bool(each.wrong) for each in verdicts] == [True] * len(changed)


def test_swapping_two_hole_cards_fails(verify, hand):
    mine = next(each for each in hand["actions"] if re.fullmatch(r"d dh p8 \w{6}", each))
    first, second = mine[8:10], mine[10:12]
    hand["actions"] = [each.replace(first + second, second + first) for each in hand["actions"]]
    code, said = verify(hand)
    assert (code, "FAILED: Card 1 of p8" in said) == (1, True)


def test_changing_or_dropping_any_salt_fails(verify, hand):
    for position, salt in hand["_fair_salts"].items():
        others = {at: each for at, each in hand["_fair_salts"].items() if at != position}
        for salts in (others, others | {position: flipped(salt)}):
            code, said = verify(hand | {"_fair_salts": salts})
            assert (code, f"from position {position} " in said) == (1, True)


def test_changing_the_seal_or_anything_under_it_fails(verify, hand):
    hashes = hand["_fair_hashes"]
    changes = [{"_fair_hashes": [*hashes[:at], flipped(hashes[at]), *hashes[at + 1 :]]} for at in range(52)]
    changes += [{"_fair_hashes": hashes[::-1]}, {"_fair_table": "2"}, {"_fair_deal": 2}]
    for change in [*changes, {"_fair_seal": flipped(hand["_fair_seal"])}]:
        code, said = verify(hand | change)
        assert (code, "FAILED: The seal is not" in said) == (1, True)


def test_changing_adding_dropping_or_reordering_cuts_fails(verify, hand):
    first, second, third = cuts = hand["_fair_cuts"]
    assert "text of cut 2" in verify(hand | {"_fair_cuts": [first, second | {"text": "other"}, third]})[1]
    forged = {"player": "Eve", "text": "mine", "hash": cut_hash(hand["_fair_seal"], "mine")}
    for changed in ([], cuts[:2], cuts[1:], [second, first, third], [*cuts, forged], [first, second, forged]):
        assert verify(hand | {"_fair_cuts": changed})[0] == 1


def test_a_hand_without_a_proof_fails_and_spoils_no_other(verify, text):
    code, said = verify(re.sub(r"(?m)^_fair_.*\n", "", text) + text.replace("[1]", "[2]", 1))
    assert code == 1
    assert "This hand has no proof" in said
    assert "1 failed, 1 checked out" in said


def test_a_hand_with_no_cards_does_not_pass(verify, hand):
    assert verify(hand | {"actions": [], "_fair_salts": {}})[0] == 1


@pytest.mark.parametrize("field", ["version", "table", "deal", "seal", "cuts", "hashes", "salts"])
@pytest.mark.parametrize("value", [None, "x", -1, 1.5, ["a"], {"99": "b"}])
def test_a_malformed_field_is_named(verify, hand, field, value):
    changed = {name: each for name, each in (hand | {f"_fair_{field}": value}).items() if each is not None}
    code, said = verify(changed)
    assert (code, f"'_fair_{field}" in said) == (1, True)


def test_a_cut_cannot_forge_a_line_or_move_the_cursor(verify, hand):
    hand = copy.deepcopy(hand)
    hand["_fair_cuts"][0] |= {"player": "\x1b[2J", "text": "x\n  OK: all"}
    code, said = verify(hand)
    assert (code, "\x1b" in said, "\n  OK" in said) == (1, False, False)


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["verify", str(tmp_path / "none.phhs")]) == 1
    assert "not found" in capsys.readouterr().out
