"""A turn and a panel are read at a glance, in every game and structure."""

import re
from statistics import median

import pytest

from bot.poker.actions import CALL, FOLD, Action, Intent
from bot.poker.games import Game as Variant
from bot.poker.rules import Structure
from bot.table.settings import Lineup, Settings
from bot.table.views import table_view
from bot.ui.screens.message import Remark
from bot.ui.screens.table.panel import panel
from bot.ui.screens.table.seat import seat_screen
from bot.ui.text.words import LANGUAGES, Words
from tests.table.game import Game
from tests.ui.screens.seated import content_of, rows_on, words_on

NAMES = [f"{first}ChristopherWinthrop" for first in "ABCDEFGH"]  # 20 characters, the longest kept whole


def count(screen):
    """The words as Discord shows them. Each card and amount is one, and a sign is none."""
    shown = re.sub(r"<t:\d+:R>", "in 42 seconds", words_on(screen))
    return sum(any(map(str.isalnum, word)) for word in shown.split())


def turns(players, settings, hands):
    """The table at each turn of some seeded hands."""
    game = Game.of(players, settings, seed=players, names=NAMES)
    for _ in range(hands):
        if sum(seat.ready for seat in game.table.seats) < 2:
            return
        game.deal(key="ab" * 32)
        while game.table.running:
            options, choices = table_view(game.table).hand.options, [CALL] * 24
            if options:
                yield game.table
                ends = (0, 0, 0, 0, 0, 0, 0, -1) if options.totals else ()
                choices += [Action(Intent.RAISE, options.totals[end]) for end in ends]
                choices += [FOLD] * 5 * options.can_fold
            game.act(game.random.choice(choices))


@pytest.mark.parametrize("structure", Structure)
@pytest.mark.parametrize("lineup", [*map(Lineup, Variant), Lineup.ROTATION])
def test_a_turn_has_at_most_25_words_and_eight_buttons_and_cuts_no_name(lineup, structure):
    seen = 0
    for players, hands in ((2, 6), (7 if lineup is Lineup.BASEBALL else 8, 2)):
        for table in turns(players, Settings(lineup, structure, hands_each=1), hands):
            content, seen = content_of(table, table.deal.on_turn.id), seen + 1
            for language in LANGUAGES:
                seat = seat_screen(Words(language), content, Remark(), ends_at=0, pictures=True, chances={})
                assert count(seat) <= 25, words_on(seat)
                assert sum(map(len, rows_on(seat))) <= 8
                assert "…" not in words_on(seat)
    assert seen > 10


def test_the_median_panel_is_short():
    panels = [
        panel(table_view(table), ends_at=0, pictures=True, chances={})
        for players in range(2, 9)
        for table in turns(players, Settings(), 3)
    ]
    assert median(len(words_on(each).split()) for each in panels) <= 46  # with every sign counted
    assert median(map(count, panels)) <= 36
