"""The players in words: their stacks and last actions, which change too often for a picture."""

from bot.poker.cards import known, label
from bot.ui.picture.scene import Standing
from bot.ui.screens.table.boards import Boards, common_card
from bot.ui.screens.table.pictured import betting_is_over
from bot.ui.text.markup import bold, dotted, lines, player_name, small


def table_as_text(boards: Boards) -> str:
    """The table as text, in place of the panel's picture."""
    words, hand = boards.words, boards.hand
    players = (player_line(boards, seat) for seat in range(len(boards.players)))
    return lines(bold(dotted(boards.title, boards.pictured_pot)), *players, common_card(words, hand))


def under_the_picture(boards: Boards) -> str:
    """What the panel's picture lacks while there is betting: each live player's stack and last action."""
    if betting_is_over(boards.hand):
        return ""
    words, hand = boards.words, boards.hand
    stacks = {seat: f"{_name(boards, seat)} {words.number(hand.seats[seat].stack)}" for seat in hand.live}
    return lines(*(small(dotted(stack, boards.note(seat))) for seat, stack in stacks.items()))


def player_line(boards: Boards, seat: int) -> str:
    """All that a picture's row would say of one player."""
    words, stack = boards.words, boards.words.number(boards.hand.seats[seat].stack)
    cards = label(*known(boards.cards(seat)[0]))
    return dotted(_name(boards, seat), cards, words("chips", amount=stack), boards.note(seat))


def _name(boards: Boards, seat: int) -> str:
    standing, options = boards.standing(seat), boards.hand.options
    mark = "▶ " if options and options.seat == seat else "🏆 " if standing is Standing.WINNER else ""
    name = player_name(boards.words, boards.players[seat])
    return f"~~{name}~~" if standing is Standing.FOLDED else mark + bold(name)
