"""A finished hand, gone through again from one player's view, is the hand that they saw."""

from dataclasses import replace

from bot.poker.events import Acted
from bot.poker.games import Game
from bot.poker.record import record_of
from bot.poker.redaction import player_view, seen_by
from bot.poker.retracing import retrace
from bot.poker.rules import Rules
from tests.poker.random_play import Scenario, in_every_game


@in_every_game(12)
def test_each_decision_and_street_is_as_the_player_saw_it(scenario):
    states = list(scenario.states())
    record = record_of(states[-1])
    for seat in range(len(scenario.stacks)):
        retraced, views = retrace(seen_by(record, seat), seat), [player_view(each, seat) for each in states]
        turns = [view for view, hand in zip(views, states, strict=True) if hand.actor == seat]
        assert [past.view for past in retraced.actions] == turns
        *streets, result = retraced.streets
        assert all(view in views for view in streets)
        assert [view.hand.street for view in streets] == sorted({each.street for each in states[1:]})
        assert (result.cards, result.hand.seats) == (views[-1].cards, views[-1].hand.seats)


def test_a_hand_that_this_engine_would_not_have_dealt_is_not_retraced():
    seen = seen_by(record_of(Scenario(Rules(Game.STUD), [400, 400], 1, 0, 0).finished()), 0)
    events = tuple(replace(each, paid=99) if isinstance(each, Acted) else each for each in seen.events)
    assert retrace(seen, 0)
    assert retrace(replace(seen, events=events), 0) is None
