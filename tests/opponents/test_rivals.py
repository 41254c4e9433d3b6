"""What is learned about a rival: from public actions only, slowly at first, and within bounds."""

import pickle
import random

import pytest

from bot.opponents import rivals
from bot.opponents.rivals import HABITS, MOST_LEANING, TableNotes, Tendencies, observe
from bot.poker.actions import CALL, FOLD, MIN_RAISE
from bot.poker.betting import options
from bot.poker.cards import DECK
from bot.poker.hand import act, advance, start
from bot.poker.redaction import public_view
from bot.poker.rules import SEVENTH, Rules
from bot.poker.view import Phase


def finished(seed=1):
    """Seat 0 bets every street, and seat 1 calls until it folds on the last."""
    hand, deck = start(Rules(), [1000, 1000]), tuple(random.Random(seed).sample(DECK, len(DECK)))
    while hand.phase is not Phase.OVER:
        if hand.actor is None:
            hand = advance(hand, deck)
        elif hand.actor == 0:
            hand = act(hand, 0, MIN_RAISE)
        else:
            hand = act(hand, 1, FOLD if hand.street == SEVENTH and options(hand).cost else CALL)
    return public_view(hand)


def after(hands, seat, tendencies=None):
    tendencies, hand = tendencies or Tendencies(), finished()
    for _ in range(hands):
        tendencies = observe(tendencies, hand, seat)
    return tendencies


def test_a_stranger_has_no_leanings():
    assert [TableNotes().of(3).leaning(habit) for habit in range(HABITS)] == [0] * HABITS


def test_each_seat_is_credited_with_its_own_actions():
    bettor, caller = after(10, seat=0), after(10, seat=1)
    assert bettor.leaning(rivals.BETS) > 0.2
    assert bettor.leaning(rivals.FOLDS) == 0
    assert caller.leaning(rivals.FOLDS) < 0 < caller.leaning(rivals.FOLDS_SEVENTH)


def test_one_hand_says_little_and_many_are_bounded():
    assert 0 < after(1, seat=1).leaning(rivals.FOLDS_SEVENTH) < 0.06
    assert after(500, seat=1).leaning(rivals.FOLDS_SEVENTH) == MOST_LEANING
    assert max(after(500, seat=1).occasions) == pytest.approx(100, abs=0.01)


def test_a_change_of_style_is_followed():
    assert after(100, seat=1, tendencies=after(500, seat=0)).leaning(rivals.RAISES) < 0
    assert after(100, seat=0, tendencies=after(500, seat=1)).leaning(rivals.BETS) > 0.3


def test_notes_can_be_sent_to_another_process():
    notes = TableNotes((after(3, seat=0), Tendencies()), tournament=True)
    assert hash(pickle.loads(pickle.dumps(notes))) == hash(notes)
