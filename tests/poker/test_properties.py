import random
from itertools import islice

import pytest

from bot.fair.places import cards_held
from bot.poker.actions import ALL_IN, CALL, CHECK, FOLD, MIN_RAISE, Action, Intent
from bot.poker.betting import options
from bot.poker.cards import DECK, UNKNOWN, rank_of
from bot.poker.events import Awarded, Dealt, DealtExtra
from bot.poker.hand import act
from bot.poker.record import record_of
from bot.poker.redaction import player_view, public_view, seen_by
from bot.poker.refusal import Refusal
from bot.poker.rest_of_hand import RestOfHand
from bot.poker.view import Phase
from bot.table.recovery import rebuild
from bot.ui.text.hand_by_street import tell
from bot.ui.text.words import Words
from tests.poker.random_play import in_every_game


@in_every_game(25)
def test_chips_are_conserved_at_every_step(scenario):
    *running, over = scenario.states()
    for hand in running:
        assert [seat.stack + seat.paid for seat in hand.seats] == scenario.stacks
        assert min(hand.stacks) >= 0
    assert sum(over.stacks) == sum(scenario.stacks)
    assert record_of(over).pot == over.pot


@in_every_game(15)
def test_the_hand_ends(scenario):
    # Only a wager prolongs a round, by at most a turn for each player, and every wager costs a chip.
    longest = len(scenario.stacks) * (5 + sum(scenario.stacks)) + 7
    assert list(islice(scenario.states(), longest))[-1].phase is Phase.OVER


@in_every_game(20)
def test_no_card_appears_twice(scenario):
    hand = scenario.finished()
    cards = [card for seat in hand.seats for card in seat.cards] + list(public_view(hand).common_cards)
    assert len(cards) == len(set(cards))
    for seat in hand.live:
        game = hand.rules.game.traits
        before_last = hand.seats[seat].board[: game.deal[:-1].count("U")]
        extra = sum(rank_of(card) == game.extra_card_for for card in before_last)
        assert len(hand.cards_of(seat)) == hand.street + extra


@in_every_game(25)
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


@in_every_game(12)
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


@in_every_game(15)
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


@in_every_game(12)
def test_swapping_folded_and_undealt_cards_changes_no_result(scenario):
    hand = scenario.finished()
    seen = {hand.common} | {
        card for seat in hand.seats for card in (seat.board if seat.folded else seat.cards)
    }
    *_, other = scenario.states(with_unseen_cards_swapped(scenario, seen))
    assert public_view(other) == public_view(hand)


@in_every_game(12)
def test_a_hand_turns_face_up_only_when_nobody_can_bet_again(scenario):
    for hand in scenario.states():
        for index, seat in enumerate(public_view(hand).seats):
            assert not (seat.shown and (seat.folded or hand.phase is Phase.BETTING))
            assert player_view(hand, index).cards == hand.seats[index].cards


@in_every_game(12)
def test_a_players_record_hides_exactly_the_down_cards_that_they_never_saw(scenario):
    hand = scenario.finished()
    announced = {card for event in hand.events if isinstance(event, Dealt) for card in event.up}
    for index, (seat, cards) in enumerate(zip(hand.seats, seen_by(record_of(hand), 0).cards, strict=True)):
        seen = seat.cards if index == 0 or seat.face_up else announced
        assert cards == tuple(card if card in seen else UNKNOWN for card in seat.cards)


@in_every_game(12)
def test_a_board_is_the_cards_that_the_games_row_deals_up(scenario):
    hand, game = scenario.finished(), scenario.rules.game.traits
    for seat in hand.seats:
        cards, board = list(seat.cards), []
        for face in game.deal.replace(" ", ""):
            card, cards = cards[:1], cards[1:]
            if card and face == "U":
                board += card
                cards = cards[rank_of(card[0]) == game.extra_card_for :]
        assert seat.board == tuple(board)


@in_every_game(12)
def test_a_hand_is_rebuilt_from_its_announcements_and_so_is_each_cards_place(scenario):
    hand, deck = scenario.finished(), scenario.deck
    assert rebuild(scenario.rules, scenario.stacks, deck, hand.events) == hand
    assert cards_held(hand.events, deck, len(hand.seats)) == record_of(hand).cards


@in_every_game(12)
def test_an_imagined_run_out_of_the_cards_that_came_ends_as_the_hand_did(scenario):
    states = list(scenario.states())
    open_hands = [hand for hand in states if hand.phase is Phase.DEALING and hand.seats[hand.live[0]].face_up]
    for view in map(public_view, open_hands):
        over = states[-1]
        later = [event for event in over.events[len(view.events) :] if isinstance(event, Dealt | DealtExtra)]
        *early, last = [event.up or (event.common,) for event in later if isinstance(event, Dealt)]
        extras = [
            card
            for seat in view.live
            for event in later
            if isinstance(event, DealtExtra) and seat in event.seats
            for card in [event.up[event.seats.index(seat)]]
        ]
        rest = RestOfHand(view)
        came = [*(card for street in early for card in street), *extras, *last]
        assert len(came) <= rest.cards_needed <= len(DECK) - len(view.seen_cards)
        for seat, held in zip(view.live, rest.deal([*map(view.holding, view.live)], came), strict=True):
            real = over.holding(seat)
            assert (sorted(held.cards), sorted(held.hole)) == (sorted(real.cards), sorted(real.hole))
            assert held.own_wild == real.own_wild
