"""A place on a seat never changes, under a thumb, to a button that risks more than the one it held."""

from dataclasses import replace

import pytest

from bot.poker.actions import CALL, Action, Intent
from bot.poker.rules import Structure
from bot.table.decisions import Decision
from bot.table.settings import Settings
from bot.ui.controls.table import LeaveTable, More, MyCards, TakeAction
from bot.ui.screens.message import Button, Remark, screen
from bot.ui.screens.table.seat import seat_screen
from bot.ui.screens.table.steady_buttons import Spots, risk_of, steadied
from bot.ui.text.words import LANGUAGES, Words
from tests.table.game import Game
from tests.ui.screens.seated import content_of, rows_on, seat_of
from tests.ui.screens.table.test_picture_changes import whim

SECONDS = 1
MORE, LEAVE = Button("More", More()), Button("Leave", LeaveTable(1))


def live(shown):
    return [each.label for row in rows_on(shown) for each in row if not each.disabled]


def after(first, second, *, moved=False):
    _, spots = steadied(first, Spots(), 0, SECONDS)
    return live(steadied(second, spots, 10, SECONDS, 11 if moved else 0)[0])


def waiting_behind_a_caller(structure=Structure.FIXED_LIMIT):
    game = Game.of(3, Settings(structure=structure))
    game.deal()
    game.act(CALL)
    deal = game.table.deal
    return game, deal.players[(deal.hand.actor + 1) % 3].id


@pytest.mark.parametrize("structure", Structure)
@pytest.mark.parametrize("language", LANGUAGES)
def test_an_ordinary_turn_greys_nothing_out_as_it_comes_or_goes(structure, language):
    def seat():
        content = content_of(game.table, me)
        return seat_screen(Words(language), content, Remark(), ends_at=0, pictures=False, chances={})

    game, me = waiting_behind_a_caller(structure)
    waiting = seat()
    game.act(CALL)
    on_turn = seat()
    game.act(Action(Intent.RAISE))
    assert after(waiting, on_turn) == live(on_turn)
    assert after(on_turn, seat()) == live(seat())


def test_a_call_whose_price_has_just_risen_is_greyed_out_for_a_moment():
    game, me = waiting_behind_a_caller()
    _, spots = steadied(seat_of(game.table, me), Spots(), 0, SECONDS)
    game.act(Action(Intent.RAISE))
    at_once, spots = steadied(seat_of(game.table, me), spots, 10, SECONDS)
    later, _ = steadied(seat_of(game.table, me), spots, spots.greyed_until, SECONDS)
    assert spots.greyed_until == 10 + SECONDS
    assert live(at_once) == ["More", "+30 s", "Fold"]
    assert live(later) == ["Call 10", "Raise to 20", "More", "+30 s", "Fold"]


def test_a_check_does_not_stand_ready_for_the_second_tap_of_the_turn_before():
    first, second = (screen((Button("Check", TakeAction.at(Decision(1, 1, n), CALL)),)) for n in (5, 9))
    assert (after(first, first), after(first, second)) == (["Check"], [])


def test_a_button_is_greyed_out_if_a_neighbours_new_label_may_have_moved_it():
    assert after(screen((MORE,)), screen((MORE, LEAVE))) == ["More", "Leave"]
    assert after(screen((MORE,)), screen((replace(MORE, label="Mo"), LEAVE))) == ["Mo"]


def test_a_button_is_greyed_out_if_a_row_below_may_have_wrapped_or_the_message_has_moved():
    short, long = screen((MORE, Button("Back", MyCards()))), screen((MORE, Button("Back" * 8, MyCards())))
    leave_above = screen((LEAVE,), (MORE,))
    assert after(short, leave_above) == ["Leave", "More"]
    assert after(long, leave_above) == after(short, leave_above, moved=True) == ["More"]


def laid_out(shown, letter, width):
    """Each live button with its line and its two edges, on a phone with such letters and such a width."""
    boxes, lowest = [], 0
    for row in reversed(rows_on(shown)):
        line, left, placed = 0, 0, []
        for button in row:
            wide = 32 + sum(letter * (0.6 if each in " il1/" else 1.05) for each in button.label)
            if left and left + wide > width:
                line, left = line + 1, 0
            placed.append((button, line, left, left + wide))
            left += wide + 8
        boxes += [(each, lowest + line - at, *edges) for each, at, *edges in placed if not each.disabled]
        lowest += line + 1
    return boxes


@pytest.mark.parametrize("structure", Structure)
@pytest.mark.parametrize("seed", range(6))
def test_on_phones_of_other_widths_and_letters_no_point_comes_to_risk_more(structure, seed):
    game, now = Game.of(2 + seed, Settings(structure=structure), seed=seed), 0
    words, phone = Words(list(LANGUAGES)[seed % 3]), [(7, 280), (6, 280), (8, 340)][seed // 2]
    spots, seen = Spots(), []  # each screen's buttons, with when it was replaced
    for _ in range(40):
        if game.table.running:
            game.act(whim(game))
        elif sum(seat.ready for seat in game.table.seats) > 1:
            game.deal()
        now += game.random.choice([0.3, 0.3, 3])
        seen = [(boxes, min(gone_at, now)) for boxes, gone_at in seen if gone_at > now - SECONDS]
        drawn = seat_screen(words, content_of(game.table, 1), Remark(), ends_at=0, pictures=False, chances={})
        assert sum(map(len, rows_on(drawn))) <= 8
        shown, spots = steadied(drawn, spots, now, SECONDS)
        for button, line, left, right in (boxes := laid_out(shown, *phone)):
            earlier = (box for old, _ in seen for box in old)
            under = [old for old, at, start, end in earlier if at == line and start < right and left < end]
            risk = risk_of(button)
            assert not risk or all(risk.was_meant_by(risk_of(old)) for old in under), (button, under)
        seen.append((boxes, float("inf")))
