"""Where rows and cards go. It depends on the game and the number of players, so cards keep their places.

Places run from left to right: the first hole cards and any extra ones, the board, and a last hole card.
"""

from dataclasses import dataclass, replace
from functools import lru_cache

from bot.poker.games import Game
from bot.ui.picture.canvas import MARGIN, WIDTH
from bot.ui.picture.card_sprites import Size

ROW_GAP = 6
_WIDE_GAP = 6
_PLACES_AT_FULL_SIZE = 7


@dataclass(frozen=True, slots=True)
class Layout:
    card: Size
    spacing: int
    padding: int  # around the cards, inside the plate
    heading: int = 0  # the height of a line above the cards for the name; without it, the name goes beside
    board: range = range(2, 6)
    places: int = 7

    @property
    def height(self) -> int:
        return self.heading + self.card[1] + 2 * self.padding

    @property
    def last(self) -> int:
        return self.places - 1

    def left_of(self, place: int) -> int:
        """Wider gaps set the board apart from the hole cards. Under a heading, few cards are centred."""
        pitch = self.card[0] + self.spacing
        wide_gaps = (place < self.board.start) + (place < self.board.stop < self.places)
        spare = max(_PLACES_AT_FULL_SIZE - self.places, 0) * pitch if self.heading else 0
        last = WIDTH - MARGIN - self.padding - self.card[0] - spare // 2
        return last - (self.last - place) * pitch - wide_gaps * _WIDE_GAP

    def with_extra(self, cards: int) -> "Layout":
        """More places before the board, in the same width."""
        if not cards:
            return self
        places, board = self.places + cards, range(self.board.start + cards, self.board.stop + cards)
        width = _PLACES_AT_FULL_SIZE * (self.card[0] + self.spacing) - self.spacing
        narrowed = min((width - 3 * (places - 1)) // places, self.card[0])
        return replace(self, card=(narrowed, self.card[1]), spacing=3, board=board, places=places)


LARGE = Layout((90, 116), spacing=6, padding=11, heading=46)
_MEDIUM = Layout((56, 76), spacing=4, padding=8)
_SMALL = Layout((56, 66), spacing=4, padding=6)


def board_of(game: Game) -> range:
    faces = game.traits.deal.replace(" ", "")
    return range(faces.index("U"), faces.rindex("U") + 1)


@lru_cache(maxsize=256)
def layout_for(players: int, game: Game = Game.STUD) -> Layout:
    """Discord shrinks a picture that is taller than wide, so fuller tables get flatter rows."""
    sized = LARGE if players <= 3 else _MEDIUM if players <= 6 else _SMALL
    return replace(sized, board=board_of(game), places=game.traits.last_street)
