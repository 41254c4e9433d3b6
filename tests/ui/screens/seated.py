"""A pure table's seats, as their players read them."""

from bot.table.views import private_view, table_view
from bot.ui.screens.message import Remark
from bot.ui.screens.table.seat import SeatContent, seat_screen
from bot.ui.text.words import Words


def content_of(table, player_id):
    view = table_view(table)
    seat = view.find(player_id)
    return seat and SeatContent(view, seat, private_view(table, view, player_id))


def seat_of(table, player_id, *, pictures=True):
    return seat_screen(
        Words(), content_of(table, player_id), Remark(), ends_at=0, pictures=pictures, chances={}
    )


def words_on(screen):
    texts = screen.texts
    return "\n".join(texts).replace("**", "").replace("\N{NO-BREAK SPACE}", " ")


def rows_on(screen):
    return [block for block in screen.blocks if isinstance(block, tuple)]
