"""The fullest panels stay within Discord's limits, with nothing cut off."""

import pytest

from bot.poker.actions import ALL_IN, CALL
from bot.poker.house_rules import PRESETS
from bot.poker.rules import Structure
from bot.table.settings import BuyIn, Lineup, Settings
from bot.table.views import private_view, table_view
from bot.ui.delivery.components import ALT_LENGTH, SCREEN_LENGTH
from bot.ui.screens.message import Remark
from bot.ui.screens.table.panel import panel
from bot.ui.screens.table.seat import SeatContent, seat_screen
from bot.ui.text.markup import with_cards_as_code
from bot.ui.text.words import LANGUAGES, Words
from tests.table.game import Game


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seed", range(5))
def test_eight_long_names_all_in_for_seven_pots(language, seed):
    settings = Settings(
        Lineup.HI_LO,
        Structure.NO_LIMIT,
        buy_in=BuyIn(100, 100, 10**9),
        house=PRESETS["home"],
        language=language,
    )
    names = [f"The Honourable Player no. {seat}" for seat in range(8)]
    game = Game.of(8, settings, seed=seed, names=names, buy_ins=[10**8 + seat for seat in range(8)])
    game.deal()
    while game.table.running:
        options = table_view(game.table).hand.options
        game.act(ALL_IN if options and options.totals else CALL)
        view = table_view(game.table)
        screens = [panel(view, ends_at=0, pictures=pictures, chances={}) for pictures in (True, False)]
        content = SeatContent(view, view.find(1), private_view(game.table, view, 1))
        for shown in (
            *screens,
            seat_screen(Words(language), content, Remark(), ends_at=0, pictures=True, chances={}),
        ):
            rows = [block for block in shown.blocks if isinstance(block, tuple)]
            controls = [button.control.custom_id for row in rows for button in row]
            assert sum(len(with_cards_as_code(each)) for each in shown.texts) <= SCREEN_LENGTH
            assert not shown.picture or len(shown.picture.alt) <= ALT_LENGTH
            assert max(map(len, rows)) <= 5
            assert len(set(controls)) == len(controls)
