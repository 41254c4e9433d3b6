"""A panel's lines about its sealed decks, by which players can tell that they were all shown the same."""

from bot.table.seal_view import DeckView
from bot.table.views import TableView
from bot.ui.text.markup import dotted, player_name, small
from bot.ui.text.words import Words


def deck_line(words: Words, view: TableView) -> str:
    return _line(words, view, view.sealed, "fair-deck")


def next_deck_line(words: Words, view: TableView) -> str:
    """The line with the next deck's seal.

    A closed table's last panel keeps it, so that a deck which was sealed never vanishes unseen.
    """
    return _line(words, view, view.next_sealed, "fair-undealt-deck" if view.closed else "fair-next-deck")


def _line(words: Words, view: TableView, deck: DeckView | None, key: str) -> str:
    if deck is None:
        return ""
    present = {player.id: player for player in (*view.players, *(seat.player for seat in view.seats))}
    names = words.listed(
        player_name(words, present[each]) if each in present else words("fair-cutter-left")
        for each in deck.cut_by
    )
    cut_by = words("fair-cut-by", names=names) if names else ""
    return small(dotted(words(key, fingerprint=f"`{deck.fingerprint}`"), cut_by))
