"""A spot on a seat never changes, under a thumb, to an action that costs more than the one it held."""

import pytest

from bot.poker.actions import CALL, Action, Intent
from bot.poker.rules import Structure
from bot.table.settings import Settings
from bot.ui.screens.table.steady_buttons import Spots, steadied
from tests.table.game import Game
from tests.ui.screens.seated import rows_on, seat_of
from tests.ui.screens.table.test_picture_changes import whim

SECONDS = 1


def by_spot(screen):
    """The buttons that can be tapped. Rows count from the bottom, where a chat stands still."""
    rows = enumerate(reversed(rows_on(screen)))
    return {(row, at): each for row, buttons in rows for at, each in enumerate(buttons) if not each.disabled}


@pytest.mark.parametrize("structure", [Structure.FIXED_LIMIT, Structure.NO_LIMIT])
def test_my_turn_puts_fold_where_check_fold_was_and_call_where_call_was(structure):
    game = Game.of(3, Settings(structure=structure))
    game.deal()
    game.act(CALL)
    deal = game.table.deal
    me = deal.players[(deal.hand.actor + 1) % 3].id
    before, spots = steadied(seat_of(game.table, me), Spots(), 0, SECONDS)
    game.act(CALL)
    after, _ = steadied(seat_of(game.table, me), spots, 10, SECONDS)
    became = {button.label: by_spot(after)[spot].label for spot, button in by_spot(before).items()}
    assert (became["Check / fold"], became["Call 5"]) == ("Fold", "Call 5")


def test_a_call_whose_price_has_just_risen_is_greyed_out_for_a_moment():
    game = Game.of(3)
    game.deal()
    game.act(CALL)
    deal = game.table.deal
    me = deal.players[(deal.hand.actor + 1) % 3].id
    _, spots = steadied(seat_of(game.table, me), Spots(), 0, SECONDS)
    game.act(Action(Intent.RAISE))
    at_once, spots = steadied(seat_of(game.table, me), spots, 10, SECONDS)
    later, _ = steadied(seat_of(game.table, me), spots, spots.greyed_until, SECONDS)
    assert spots.greyed_until == 10 + SECONDS
    assert [(each.label, each.disabled) for each in (rows_on(at_once)[0][0], rows_on(later)[0][0])] == [
        ("Call 10", True),
        ("Call 10", False),
    ]


@pytest.mark.parametrize("structure", [Structure.FIXED_LIMIT, Structure.NO_LIMIT])
@pytest.mark.parametrize("seed", range(4))
def test_no_tap_costs_more_than_any_button_that_stood_there_in_the_last_moment(structure, seed):
    game, now = Game.of(2 + seed, Settings(structure=structure), seed=seed), 0
    spots, seen = Spots(), []  # each screen's buttons, with when it was replaced
    for _ in range(40):
        if game.table.running:
            game.act(whim(game))
        elif sum(seat.ready for seat in game.table.seats) > 1:
            game.deal()
        now += game.random.choice([0.3, 0.3, 3])
        seen = [(buttons, min(gone_at, now)) for buttons, gone_at in seen if gone_at > now - SECONDS]
        screen, spots = steadied(seat_of(game.table, 1, pictures=False), spots, now, SECONDS)
        for spot, button in by_spot(screen).items():
            assert all(button.cost <= old.get(spot, button).cost for old, _ in seen), button
        seen.append((by_spot(screen), float("inf")))
