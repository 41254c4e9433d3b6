"""What a dishonest operator could do without breaking a hash, and how each of those is shown."""

import re
import tomllib
from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest
import tomli_w

from bot.cli import main
from bot.fair.sealed_deck import Cut
from bot.poker.actions import CALL, FOLD
from bot.poker.cards import rank_of
from bot.storage.records.history import SeenHand
from bot.table.requests import CutDeck, Leave, Void
from bot.table.seal_view import proved
from bot.table.views import table_view
from bot.ui.interactions.downloads import as_phh
from bot.ui.screens.records.proof import verdict
from bot.ui.screens.table.panel import panel, past_panel
from bot.ui.text.words import Words
from tests.fair import outside_checker
from tests.fair.dealt import cut_and_dealt, deal, downloaded, seal, seen
from tests.table.game import Game

PAGE = " ".join((Path(__file__).parents[2] / "docs/fair-deal.md").read_text("utf-8").split())


@pytest.fixture
def run(tmp_path, capsys):
    """Each hand goes in a file of its own."""

    def run(*hands, command="verify"):
        paths = [tmp_path / f"{number}.phhs" for number in range(len(hands))]
        for path, hand in zip(paths, hands, strict=True):
            path.write_text(tomli_w.dumps({"1": hand}), "utf-8")
        return main([command, *map(str, paths)]), capsys.readouterr().out

    return run


def finished(game, reader_id=1):
    if game.table.running:
        game.call_down()
    return tomllib.loads(downloaded(game, reader_id))["1"]


def dealt_from(deck, players=2):
    game = Game.of(players)
    game.table = replace(game.table, next_deck=deck)
    deal(game)
    return game


def on_the_panel(game):
    return repr(panel(table_view(game.table), ends_at=0, pictures=False, chances={}))


@pytest.fixture
def deck():
    return cut_and_dealt(2, cuts=("mine",)).table.deal.sealed


def test_a_last_cut_without_text_that_deals_a_pair_of_aces_is_warned_of(run, deck):
    tries = (replace(deck, cuts=(*deck.cuts, Cut(f"{n:064x}", "", 2))) for n in count())
    aces = {card for card in deck.cards if rank_of(card, ace_low=True) == 1}
    game = dealt_from(next(each for each in tries if set(each.in_dealing_order()[:4:2]) <= aces))
    code, said = run(finished(game))
    assert (code, "Player 2 cut last" in said, "WARNING: the last cut has no text" in said) == (0, True, True)
    assert said.endswith("There is one warning or note above.\n")
    past = seen(game, 1)
    assert "⚠️ The last cut, by Bob, has no text" in verdict(Words(), past.view, past.proof, {2: "Bob"})
    assert "The last cut is yours, with the text that you typed" in PAGE


def test_an_earlier_cut_without_text_is_no_cause_for_a_warning(run):
    deck = cut_and_dealt(2).table.deal.sealed
    code, said = run(finished(dealt_from(deck.without_text_of(1))))
    assert (code, "Player 2 cut last" in said, "WARNING" in said, "NOTE" in said) == (0, True, False, False)


def test_another_player_changes_the_cards_and_the_page_says_so(deck):
    two, three = (dealt_from(deck, players).table.deal.hand.seats[0].cards for players in (2, 3))
    assert two != three
    assert "A cut does not fix who is dealt in" in PAGE


def test_a_deck_that_is_cut_and_never_dealt_stays_on_the_last_panel():
    game = Game.of(2)
    game.do(CutDeck(1, seal(game), "mine"))
    fingerprint = game.table.next_deck.fingerprint()
    game.do(Leave(1))
    game.do(Leave(2))
    assert f"`{fingerprint}` was sealed and never dealt · ✂️ Cut by someone who has left" in on_the_panel(game)
    assert "A cut does not make the hand happen" in PAGE


def test_the_panel_history_and_verify_give_one_fingerprint_which_each_cut_changes(run):
    game = cut_and_dealt(2)
    live, hand = on_the_panel(game), finished(game)
    past, fingerprint = seen(game, 2), outside_checker.seed_of(hand)[:16]
    kept = repr(past_panel(table_view(game.table), pictures=False))
    for shown in (live, kept, verdict(Words(), past.view, past.proof, {}), run(hand)[1]):
        assert fingerprint in shown
    assert fingerprint not in on_the_panel(cut_and_dealt(2, cuts=("other",)))


@pytest.mark.parametrize("change", [{}, {"cuts": ()}, {"cuts": (), "deal": 2}, {"cuts": (), "table_id": 2}])
def test_one_deck_in_two_hands_fails_however_it_is_sealed_or_cut(run, deck, change):
    again = dealt_from(replace(deck, **change))
    again.act(CALL)
    again.act(FOLD)
    code, said = run(finished(dealt_from(deck)), finished(again))
    assert (code, "1 failed, 1 checked out" in said) == (1, True)
    assert re.search(r"FAILED: The same sealed deck was dealt in .*0\.phhs \[1\]", said)


def test_the_same_play_under_another_number_fails(run):
    hand = finished(cut_and_dealt(2))
    assert run(hand, hand | {"hand": 2})[0] == 1


def test_several_readers_downloads_of_one_hand_pass(run):
    game = cut_and_dealt(3)
    code, said = run(*(finished(game, reader_id) for reader_id in (1, 2, 3, None)))
    assert (code, said.count("NOTE: this has the deck and the betting of")) == (0, 3)


def test_two_decks_for_one_deal_are_noted(run):
    code, said = run(*(finished(cut_and_dealt(2, seed)) for seed in (1, 2)))
    assert (code, "the same table and deal, with another deck" in said) == (0, True)


def test_gaps_between_deals_are_noted_in_whatever_order_the_files_come(run):
    game, hands = Game.of(2), {}
    for number in range(1, 7):
        deal(game)
        hands[number] = finished(game)
    assert "NOTE" not in run(hands[3], hands[2])[1]
    code, said = run(hands[6], hands[1], hands[3])
    assert (code, re.findall("proof of (.*) at table", said)) == (0, ["deal 2", "deals 4 to 5"])


def test_wrong_finishing_stacks_fail(run):
    hand = finished(cut_and_dealt(2))
    code, said = run(hand | {"finishing_stacks": hand["finishing_stacks"][::-1]})
    assert (code, "FAILED: This differs from the recorded result" in said) == (1, True)


def test_a_hand_cut_short_is_noted(run):
    game = cut_and_dealt(2)
    game.act(CALL)
    game.act(FOLD)
    hand = finished(game)
    code, said = run(hand | {"actions": hand["actions"][:-1]})
    assert (code, "NOTE: the finishing stacks are not checked. The hand is unfinished" in said) == (0, True)


def test_a_voided_hand_is_noted_and_must_give_every_chip_back(run):
    game = cut_and_dealt(2)
    game.act(CALL)
    game.do(Void(1))
    past = proved(game.outcome.voided, 1)
    hand = tomllib.loads(as_phh(Words(), SeenHand(1, 0, (1, 2), past.view, past.proof, True), {}, 1))["1"]
    code, said = run(hand)
    assert (code, "NOTE: the hand was voided" in said, said.count("NOTE")) == (0, True, 1)
    for command in ("verify", "replay"):
        assert run(hand, command=command)[0] == 0
        assert run(hand | {"finishing_stacks": [1, 799]}, command=command)[0] == 1
        assert run(hand | {"actions": [*hand["actions"], "p1 pb"]}, command=command)[0] == 1


def test_mucks_dashes_and_letter_case_are_read_as_the_page_says(run):
    hands = (finished(cut_and_dealt(4, seed)) for seed in count())
    hand = next(each for each in hands if any(action.endswith("sm") for action in each["actions"]))
    dashed = hand | {"actions": [re.sub(r"sm \w+", "sm -", action) for action in hand["actions"]]}
    assert dashed != hand
    for each in (hand, dashed):
        outside_checker.check(each)
        assert run(each)[0] == 0
    salts = {position: salt.upper() for position, salt in hand["_fair_salts"].items()}
    assert run(hand | {"actions": [each.upper() for each in hand["actions"]], "_fair_salts": salts})[0] == 0
    first, last = hand["_fair_cuts"]
    assert run(hand | {"_fair_cuts": [first, last | {"text": last["text"].upper()}]})[0] == 1
    for stated in ("`p2 sm` | A muck", "`p2 sm -` | Shows", "Letter case", "before the last street's burn"):
        assert stated in PAGE
