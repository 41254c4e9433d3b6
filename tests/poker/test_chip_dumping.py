import random

import pytest

from bot.opponents.expert.situation import GAMES
from bot.opponents.levels import Level
from bot.opponents.strategy import decide
from bot.poker import chip_dumping
from bot.poker import hand as engine
from bot.poker.actions import CALL, FOLD, Action, Intent
from bot.poker.betting import options
from bot.poker.cards import DECK
from bot.poker.record import record_of
from bot.poker.redaction import player_view
from bot.poker.rules import Rules, Structure
from bot.poker.view import Phase


def played(rules, players, rng, choose, stack=1000):
    hand, deck = engine.start(rules, [stack] * players), tuple(rng.sample(DECK, len(DECK)))
    while hand.phase is not Phase.OVER:
        hand = (
            engine.advance(hand, deck) if hand.actor is None else engine.act(hand, hand.actor, choose(hand))
        )
    return record_of(hand)


def pointed_at(records):
    return chip_dumping.suspicions(
        chip_dumping.OddLoss(nth, loser, winner, 1, nth, chips, weight)
        for nth, record in enumerate(records)
        for (loser, winner), chips in chip_dumping.flows(record).items()
        if (weight := chip_dumping.oddness(record, loser))
    )


@pytest.mark.long
@pytest.mark.parametrize(
    ("structure", "players", "hands"),
    [(Structure.FIXED_LIMIT, 2, 500), (Structure.FIXED_LIMIT, 4, 200), (Structure.NO_LIMIT, 2, 300)],
)
def test_a_thousand_honest_hands_between_computers_are_left_alone(structure, players, hands):
    rng, levels = random.Random(players), (Level.EASY, Level.MEDIUM)

    def honestly(hand):
        return decide(player_view(hand, hand.actor), levels[hand.actor % 2], rng).action

    records = [
        played(Rules(rng.choice(list(GAMES)), structure), players, rng, honestly) for _ in range(hands)
    ]
    assert pointed_at(records) == []


@pytest.mark.parametrize(("stack", "to"), [(1000, 980), (400, 390), (100, 96)])
def test_one_no_limit_stack_given_up_for_its_last_chips_is_pointed_at(stack, to):
    def gift(hand):
        offered = options(hand)
        if hand.actor == 1:
            return FOLD if offered.bet >= to else Action(Intent.RAISE, to)
        return Action(Intent.RAISE, stack - 1) if offered.cost > stack / 2 else CALL

    record = played(Rules(structure=Structure.NO_LIMIT), 2, random.Random(1), gift, stack)
    (pair,) = pointed_at([record])
    assert (pair.loser_id, pair.winner_id, pair.chips) == (1, 0, to + 1)


def test_odd_losses_that_go_both_ways_or_lie_far_apart_are_not():
    def loss(nth, loser=1):
        return chip_dumping.OddLoss(nth, loser, 3 - loser, 1, nth, 200, 1)

    assert chip_dumping.suspicions([loss(1), loss(2), loss(10)])
    assert not chip_dumping.suspicions([loss(1), loss(2), loss(11)])
    assert not chip_dumping.suspicions([loss(1), loss(2), loss(3, loser=2), loss(4)])
