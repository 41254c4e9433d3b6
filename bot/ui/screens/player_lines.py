"""The players in words: their stacks and last actions, which change too often for a picture."""

from bot.poker.cards import known, label
from bot.table.names import shortened
from bot.ui.picture.scene import Standing
from bot.ui.screens.boards import Boards, common_card
from bot.ui.screens.pictured import actions_this_street, betting_is_over
from bot.ui.text.markup import bold, dotted, lines, plain_name, player_name, safe_name, small

_BRIEF_NAME_LENGTH = 10


def table_as_text(boards: Boards) -> str:
    """In place of the picture."""
    words, hand = boards.words, boards.hand
    players = (_line(boards, seat) for seat in range(len(boards.players)))
    return lines(
        bold(dotted(boards.title, words("pot", amount=hand.pot))), *players, common_card(words, hand)
    )


def under_the_picture(boards: Boards) -> str:
    """With the cards, since text reaches a slow phone well before the picture does."""
    return lines(*(small(_line(boards, seat)) for seat in _in_this_street(boards)))


def opponents_in_brief(boards: Boards, viewer: int) -> str:
    """For a seat, which has no room for a line each. The bet to match is bold."""
    if betting_is_over(boards.hand):
        return ""
    words, told = boards.words, []
    wagers = [acted.seat for acted in actions_this_street(boards.hand) if acted.move.is_wager]
    names = [plain_name(words, player.name) for player in boards.players]
    brief = [shortened(name, _BRIEF_NAME_LENGTH) for name in names]
    for seat in _in_this_street(boards):
        held, note = boards.hand.seats[seat], boards.note(seat)
        name = safe_name(words, brief[seat] if brief.count(brief[seat]) == 1 else names[seat])
        parts = (name, words.number(held.stack), bold(note) if [seat] == wagers[-1:] else note)
        entry = f"~~{name}~~" if held.folded else " ".join(filter(None, parts))
        if seat != viewer:
            told.append(entry.replace(" ", "\N{NO-BREAK SPACE}"))
    return small(dotted(*told))


def _in_this_street(boards: Boards) -> list[int]:
    """Those who were dealt its card, even if they have folded since."""
    return sorted({*boards.hand.live, *(acted.seat for acted in actions_this_street(boards.hand))})


def _line(boards: Boards, seat: int) -> str:
    words, row, options = boards.words, boards.row(seat), boards.hand.options
    mark = "▶ " if options and options.seat == seat else "🏆 " if row.standing is Standing.WINNER else ""
    name = player_name(words, boards.players[seat])
    who = f"~~{name}~~" if row.standing is Standing.FOLDED else mark + bold(name)
    return dotted(who, label(*known(row.cards)), words("chips", amount=row.stack), row.note)
