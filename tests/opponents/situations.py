"""Hands played to a chosen decision by the real engine."""

import random
from collections import Counter
from statistics import fmean

from bot.opponents.levels import Level
from bot.opponents.strategy import decide
from bot.poker.actions import ALL_IN, CALL, FOLD, MIN_RAISE, Action, Intent
from bot.poker.betting import options
from bot.poker.cards import DECK, UNKNOWN, from_codes
from bot.poker.games import Game
from bot.poker.hand import act, advance, deal, start
from bot.poker.redaction import player_view
from bot.poker.rules import THIRD, Rules
from bot.poker.view import Phase

_ACTIONS = {"c": CALL, "f": FOLD, "r": MIN_RAISE, "a": ALL_IN, "p": Action(Intent.RAISE, 220)}
SEEDS = range(10)


def situation(rules, ours, boards, script, stacks=None):
    """Seat 0's view. `boards` are the rivals' up-cards, and `script` is everyone's actions in turn.

    Its letters are c (check, call or bring in), f (fold), r (the least wager), p (to 220) and a (all-in).
    """
    rules = Rules(rules) if isinstance(rules, Game) else rules
    held = [from_codes(ours), *(from_codes(f"???? {board} ??") for board in boards)]
    spare = (card for card in DECK if not any(card in cards for cards in held))
    held = [tuple(next(spare) if card == UNKNOWN else card for card in cards) for cards in held]

    def dealt(hand):
        if hand.actor is not None:
            return hand
        new = slice(0, THIRD) if hand.street < THIRD else slice(hand.street, hand.street + 1)
        return deal(hand, [held[seat][new] for seat in hand.live])

    hand = dealt(start(rules, stacks or [1000] * len(held)))
    for letter in script.replace(" ", ""):
        hand = dealt(act(hand, hand.actor, _ACTIONS[letter]))
    assert (hand.actor, hand.seats[0].cards) == (0, held[0]), "the script does not lead to our turn"
    return player_view(hand, 0)


def turns(rules, stacks, rng, actions=(CALL, CALL, CALL, MIN_RAISE, MIN_RAISE, FOLD)):
    """Each decision of a hand played at random, which reaches spots that good players would not."""
    hand, deck = start(rules, stacks), tuple(rng.sample(DECK, len(DECK)))
    while hand.phase is not Phase.OVER:
        if hand.actor is None:
            hand = advance(hand, deck)
            continue
        yield hand
        offered, action = options(hand), rng.choice(actions)
        barred = (action is MIN_RAISE and not offered.totals) or (action is FOLD and not offered.can_fold)
        hand = act(hand, hand.actor, CALL if barred else action)


def advices(view, level=Level.HARD):
    return [decide(view, level, random.Random(seed)) for seed in SEEDS]


def usual(view, level=Level.HARD):
    """The intent and motive that most seeds give, or None if they disagree."""
    choices = Counter((advice.action.intent, advice.motive) for advice in advices(view, level))
    choice, times = choices.most_common(1)[0]
    return choice if times > len(SEEDS) / 2 else None


def chance(view, level=Level.HARD):
    return fmean(advice.chance for advice in advices(view, level))
