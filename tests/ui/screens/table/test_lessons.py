"""A lesson is true of the hand that it stands on, in every game and under any house rules."""

from bot.poker.actions import Move
from bot.poker.cards import Face
from bot.poker.events import Mucked, Shown
from bot.poker.redaction import player_view
from bot.poker.view import Phase
from bot.ui.screens.table.lessons import lesson
from bot.ui.text.words import Words
from tests.poker.random_play import in_every_game


@in_every_game(10)
def test_a_lesson_says_only_what_is_so(scenario):
    for hand in scenario.states():
        seat = hand.live[0] if hand.actor is None else hand.actor
        view = player_view(hand, seat)
        told, options = lesson(Words(), view), view.hand.options
        if "you must **bring in" in told:
            assert options.stay is Move.BRING_IN
        if "face down" in told:
            assert (view.hand.seats[seat].faces[-1], view.hand.common) == (Face.DOWN, None)
        if "Bets are now" in told and options.totals and not view.hand.seats[seat].bet + options.cost:
            assert options.totals[-1] == min(hand.rules.stakes.big_bet, hand.seats[seat].stack)
        if hand.phase is Phase.OVER:
            assert ("**Showdown" in told) == (
                len(hand.live) > 1 or any(isinstance(each, Shown | Mucked) for each in hand.events)
            )
