"""The players in words: their stacks and last actions, which change too often for a picture."""

from functools import lru_cache

from bot.poker.cards import known, label
from bot.table.names import shortened
from bot.ui.picture.scene import Standing
from bot.ui.screens.table.boards import TABLES_REMEMBERED, Boards, common_card
from bot.ui.screens.table.pictured import betting_is_over
from bot.ui.text.markup import bold, dotted, lines, plain_name, player_name, safe_name, small
from bot.ui.text.words import Words

_BRIEF_NAME_LENGTH = 10


def table_as_text(boards: Boards) -> str:
    """The table as text, in place of the picture."""
    words, hand = boards.words, boards.hand
    players = (_line(boards, seat) for seat in range(len(boards.players)))
    return lines(
        bold(dotted(boards.title, words("pot", amount=hand.pot))), *players, common_card(words, hand)
    )


def under_the_picture(boards: Boards) -> str:
    """The players' lines under the picture.

    They have the cards, since text reaches a slow phone well before the picture does.
    """
    return lines(*(small(_line(boards, seat)) for seat in _in_this_street(boards)))


def opponents_in_brief(boards: Boards, viewer: int) -> str:
    """The opponents in brief, for a seat, which has no room for a line each. The bet to match is bold."""
    if betting_is_over(boards.hand):
        return ""
    words, told = boards.words, []
    wagers = [acted.seat for acted in boards.actions if acted.move.is_wager]
    names = _brief_names(words, tuple([player.name for player in boards.players]))
    for seat in _in_this_street(boards):
        held = boards.hand.seats[seat]
        if seat == viewer:
            continue
        if held.folded:
            entry = f"~~{names[seat]}~~"
        else:
            note = bold(boards.note(seat)) if [seat] == wagers[-1:] else boards.note(seat)
            entry = f"{names[seat]} {words.number(held.stack)} {note}".rstrip()
        told.append(entry.replace(" ", "\N{NO-BREAK SPACE}"))
    return small(dotted(*told))


@lru_cache(maxsize=TABLES_REMEMBERED)
def _brief_names(words: Words, names: tuple[str, ...]) -> list[str]:
    """The names, shortened only while they can be told apart."""
    whole = [plain_name(words, name) for name in names]
    brief = [shortened(name, _BRIEF_NAME_LENGTH) for name in whole]
    return [safe_name(words, each if brief.count(each) == 1 else whole[at]) for at, each in enumerate(brief)]


def _in_this_street(boards: Boards) -> list[int]:
    """The seats that were dealt this street's card, even if they have folded since."""
    return sorted({*boards.hand.live, *[acted.seat for acted in boards.actions]})


def _line(boards: Boards, seat: int) -> str:
    words, standing, options = boards.words, boards.standing(seat), boards.hand.options
    mark = "▶ " if options and options.seat == seat else "🏆 " if standing is Standing.WINNER else ""
    name, stack = player_name(words, boards.players[seat]), words.number(boards.hand.seats[seat].stack)
    who = f"~~{name}~~" if standing is Standing.FOLDED else mark + bold(name)
    return dotted(who, label(*known(boards.cards(seat)[0])), words("chips", amount=stack), boards.note(seat))
