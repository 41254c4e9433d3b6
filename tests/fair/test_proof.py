"""What a proof shows, what it hides, and that the page about it is exact."""

import random
import re
import tomllib
from collections import Counter
from itertools import permutations, product
from pathlib import Path

import pytest
from pokerkit import HandHistory

from bot.fair.hashing import POSITIONS, card_hash, cut_hash, order_of
from bot.fair.places import cards_held
from bot.fair.proof import first_mismatch
from bot.phh.verifying import verify_file
from bot.poker.cards import DECK, known
from tests.fair import outside_checker
from tests.fair.dealt import cut_and_dealt, downloaded, played_at_random, seen
from tests.poker.made_games import some_made_games

PAGE = (Path(__file__).parents[2] / "docs" / "fair-deal.md").read_text(encoding="utf-8")


# In the first, eight players can run the deck short a street earlier than in Stud.
MADE = [*product(range(0, 24, 3), ["6D.H.x4", "7U.H.x4"]), *enumerate(some_made_games(45))]


@pytest.mark.parametrize(("seed", "made"), [*product(range(45), [None]), *MADE])
def test_every_readers_download_passes_our_checker_and_an_outside_one(seed, made, tmp_path):
    game = played_at_random(seed, made)
    deal = game.table.deal
    held = tuple(seat.cards for seat in deal.hand.seats)
    assert cards_held(deal.hand.events, deal.deck, len(held)) == held
    for reader in (None, 1, 2):
        past, text = seen(game, reader), downloaded(game, reader)
        assert first_mismatch(past.view, past.proof) is None
        outside_checker.check(tomllib.loads(text)["1"])
        (tmp_path / "hand.phhs").write_text(text, encoding="utf-8")
        assert [verdict.wrong for verdict in verify_file(tmp_path / "hand.phhs")] == [None]


def test_those_hands_include_a_common_card_and_burns_dealt_to_players():
    deals = [played_at_random(seed).table.deal for seed in range(0, 45, 3)]
    assert any(deal.hand.common is not None for deal in deals)
    assert any(deal.deck[24] in seat.cards for deal in deals for seat in deal.hand.seats)
    short = [played_at_random(*each).table.deal.hand for each in MADE[:16]]
    assert {hand.street for hand in short if hand.common is not None} == {6, 7}


@pytest.mark.parametrize("seed", range(12))
def test_nothing_in_a_download_confirms_a_guess_at_an_unseen_card(seed):
    game = played_at_random(seed)
    sealed, hand = game.table.deal.sealed, game.table.deal.hand
    for reader in (None, 1):
        text = downloaded(game, reader)
        saw = {*known(card for cards in seen(game, reader).view.cards for card in cards), hand.common} - {
            None
        }
        assert sealed.key not in text
        assert {sealed.cards[at] for at in POSITIONS if sealed.salt(at) in text} == saw
        tokens, hashes = {"", *re.findall(r"[0-9a-f]{32}", text)}, set(sealed.hashes())
        assert {card for card in DECK for token in tokens if card_hash(token, card) in hashes} == saw
    assert len(set(map(sealed.salt, POSITIONS))) == len(POSITIONS)


def chi_square(counts, cells):
    expected = counts.total() / len(cells)
    return sum((counts[cell] - expected) ** 2 / expected for cell in cells)


def test_cuts_of_one_seal_give_every_order_alike():
    seal = random.Random(1).randbytes(32).hex()
    orders = [order_of(seal, [cut_hash(seal, str(text))]) for text in range(5200)]
    # Each range is about four standard deviations either way.
    places = Counter(pair for order in orders for pair in enumerate(order))
    assert 2360 < chi_square(places, [(place, at) for place in POSITIONS for at in POSITIONS]) < 2950
    among_five = Counter(tuple(at for at in order if at < 5) for order in orders)
    assert 65 < chi_square(among_five, list(permutations(range(5)))) < 185


def test_the_worked_example_is_right(tmp_path):
    example = PAGE.split("```toml\n")[1].split("```")[0]
    hand = tomllib.loads(example)["1"]
    outside_checker.check(hand)
    assert outside_checker.order_of(hand) == list(
        map(int, PAGE.split("```text\n")[1].split("```")[0].split())
    )
    (tmp_path / "example.phhs").write_text(example, encoding="utf-8")
    assert [(each.wrong, each.cards) for each in verify_file(tmp_path / "example.phhs")] == [(None, 6)]


def test_pokerkit_ignores_the_proof():
    game = cut_and_dealt(2)
    game.call_down()
    (history,) = HandHistory.loads_all(downloaded(game, 1))
    assert list(history)[-1].stacks == list(game.table.deal.hand.stacks)
