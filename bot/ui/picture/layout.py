"""Where rows and cards go. It depends only on the number of players, so nothing moves during a hand."""

from dataclasses import dataclass

from bot.ui.picture.canvas import MARGIN, WIDTH
from bot.ui.picture.card_sprites import Size

PLACES = 7
BOARD = range(2, 6)
SEVENTH = 6
ROW_GAP = 6


@dataclass(frozen=True, slots=True)
class Layout:
    card: Size
    spacing: int
    padding: int  # around the cards, inside the plate
    heading: int = 0  # the height of a line above the cards for the name; without it, the name goes beside

    @property
    def height(self) -> int:
        return self.heading + self.card[1] + 2 * self.padding

    def left_of(self, place: int) -> int:
        """Wider gaps set the board apart from the hole cards."""
        wide_gaps = (place < BOARD.start) + (place < SEVENTH)
        last = WIDTH - MARGIN - self.padding - self.card[0]
        return last - (SEVENTH - place) * (self.card[0] + self.spacing) - wide_gaps * 6


LARGE = Layout((90, 116), spacing=6, padding=11, heading=46)
_MEDIUM = Layout((56, 76), spacing=4, padding=8)
_SMALL = Layout((56, 66), spacing=4, padding=6)


def layout_for(players: int) -> Layout:
    """Discord shrinks a picture that is taller than wide, so fuller tables get flatter rows."""
    if players <= 3:
        return LARGE
    return _MEDIUM if players <= 6 else _SMALL
