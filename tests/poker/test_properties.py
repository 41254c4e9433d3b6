import random
from itertools import islice

import pytest
from hypothesis import given

from bot.poker.actions import ALL_IN, CALL, CHECK, FOLD, MIN_RAISE, Action, Intent
from bot.poker.betting import options
from bot.poker.cards import DECK, UNKNOWN
from bot.poker.events import Awarded
from bot.poker.hand import act
from bot.poker.record import record_of
from bot.poker.redaction import player_view, public_view, seen_by
from bot.poker.refusal import Refusal
from bot.poker.view import Phase
from bot.ui.text.hand_by_street import tell
from bot.ui.text.words import Words
from tests.poker.random_play import scenarios, seeded


@seeded(250)
@given(scenarios)
def test_chips_are_conserved_at_every_step(scenario):
    *running, over = scenario.states()
    for hand in running:
        assert [seat.stack + seat.paid for seat in hand.seats] == scenario.stacks
        assert min(hand.stacks) >= 0
    assert sum(over.stacks) == sum(scenario.stacks)
    assert record_of(over).pot == over.pot


@seeded(150)
@given(scenarios)
def test_the_hand_ends(scenario):
    # Only a wager prolongs a round, by at most a turn for each player, and every wager costs a chip.
    longest = len(scenario.stacks) * (5 + sum(scenario.stacks)) + 7
    assert list(islice(scenario.states(), longest))[-1].phase is Phase.OVER


@seeded(200)
@given(scenarios)
def test_no_card_appears_twice(scenario):
    hand = scenario.finished()
    cards = [card for seat in hand.seats for card in seat.cards] + list(public_view(hand).common_cards)
    assert len(cards) == len(set(cards))
    assert all(len(hand.cards_of(seat)) == hand.street for seat in hand.live)


@seeded(250)
@given(scenarios)
def test_a_folded_player_wins_nothing_and_nobody_wins_more_than_they_matched(scenario):
    hand = scenario.finished()
    shares = [share for event in hand.events if isinstance(event, Awarded) for share in event.shares]
    for index, seat in enumerate(hand.seats):
        won = sum(share.amount for share in shares if share.seat == index)
        assert seat.stack == scenario.stacks[index] - seat.paid + won
        assert won <= (0 if seat.folded else sum(min(other.paid, seat.paid) for other in hand.seats))


def accepted(hand, seat, action) -> bool:
    try:
        act(hand, seat, action)
    except Refusal:
        return False
    return True


@seeded(120)
@given(scenarios)
def test_every_offered_action_is_accepted_and_every_other_refused(scenario):
    for hand in scenario.states():
        for seat in range(len(hand.seats)):
            assert accepted(hand, seat, CALL) == (seat == hand.actor)
        if hand.actor is None:
            with pytest.raises(Refusal):
                options(hand)
            continue
        offered, seat, price = options(hand), hand.actor, hand.round.price
        totals, everything = offered.totals, offered.all_in_total
        assert accepted(hand, seat, FOLD) == offered.can_fold
        assert accepted(hand, seat, CHECK) == (offered.cost == 0)
        assert accepted(hand, seat, MIN_RAISE) == bool(totals)
        assert accepted(hand, seat, ALL_IN) == (offered.cost == offered.stack or everything in totals)
        assert accepted(hand, seat, offered.when_absent)
        assert not totals or price < totals[0] <= totals[-1] <= everything
        edges = (0, price, everything, *totals[:1], *totals[-1:])
        for to in {edge + nudge for edge in edges for nudge in (-1, 0, 1)}:
            assert accepted(hand, seat, Action(Intent.RAISE, to)) == (to in totals)


def with_unseen_cards_swapped(scenario, seen):
    unseen = [card for card in DECK if card not in seen]
    random.Random(scenario.seed).shuffle(unseen)
    swaps = dict(zip(unseen, unseen[1:] + unseen[:1], strict=True))
    return tuple(swaps.get(card, card) for card in scenario.deck)


@seeded(150)
@given(scenarios)
def test_swapping_unseen_cards_changes_no_public_view(scenario):
    states = list(scenario.states())
    # A muck says that the hand loses, so cards that are mucked can be swapped only until the showdown.
    if states[-2].phase is Phase.SHOWDOWN:
        states.pop()
    last = states[-1]
    seen = {last.common} | {card for seat in last.seats for card in seat.board}
    seen |= {card for seat in last.seats if seat.face_up for card in seat.cards}
    others = list(islice(scenario.states(with_unseen_cards_swapped(scenario, seen)), len(states)))
    assert list(map(public_view, others)) == list(map(public_view, states))
    records = [seen_by(record_of(hand), None) for hand in (last, others[-1])]
    stories = [tell(Words(), record, "ABCDEFGH") for record in records]
    assert records[0] == records[1]
    assert stories[0] == stories[1]


@seeded(100)
@given(scenarios)
def test_swapping_folded_and_undealt_cards_changes_no_result(scenario):
    hand = scenario.finished()
    seen = {hand.common} | {
        card for seat in hand.seats for card in (seat.board if seat.folded else seat.cards)
    }
    *_, other = scenario.states(with_unseen_cards_swapped(scenario, seen))
    assert public_view(other) == public_view(hand)


@seeded(100)
@given(scenarios)
def test_a_hand_turns_face_up_only_when_nobody_can_bet_again(scenario):
    for hand in scenario.states():
        for index, seat in enumerate(public_view(hand).seats):
            assert not (seat.shown and (seat.folded or hand.phase is Phase.BETTING))
            assert player_view(hand, index).cards == hand.seats[index].cards


@seeded(100)
@given(scenarios)
def test_a_players_record_hides_exactly_the_down_cards_that_they_never_saw(scenario):
    hand = scenario.finished()
    for index, (seat, cards) in enumerate(zip(hand.seats, seen_by(record_of(hand), 0).cards, strict=True)):
        hidden = () if index == 0 or seat.face_up else (0, 1, 6)
        assert cards == tuple(UNKNOWN if at in hidden else card for at, card in enumerate(seat.cards))
