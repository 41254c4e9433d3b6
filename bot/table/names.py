"""Players' names: making each distinct, and changing or removing one at a table."""

import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import lru_cache
from itertools import count

from bot.poker.refusal import Refusal
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.sealing import without_cut_texts
from bot.table.seats import Player, Seat
from bot.table.state import Table

NAME_LENGTH = 20


def shortened(name: str, length: int = NAME_LENGTH) -> str:
    """The middle goes, since the end often tells two long names apart."""
    return name if len(name) <= length else f"{name[: length - 3]}…{name[-2:]}"


@lru_cache(maxsize=20_000)
def _likeness(name: str) -> str:
    """Equal for names that differ only in case, spacing, ornaments or emoji, which a picture may lack."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return "".join(filter(str.isalnum, plain)) or plain


def distinct_name(wanted: str, others: Iterable[str]) -> str:
    """Short enough for every screen, and with a number if it could be taken for one of the others."""
    taken = set(map(_likeness, others))
    endings = (f" {number}" if number > 1 else "" for number in count(1))
    names = (shortened(wanted, NAME_LENGTH - len(ending)) + ending for ending in endings)
    return next(name for name in names if _likeness(name) not in taken)


def renamed(table: Table, names: Mapping[int, str]) -> Table:
    """Wherever the table names these players."""

    def player(old: Player) -> Player:
        return replace(old, name=names.get(old.id, old.name))

    def seat(old: Seat) -> Seat:
        return replace(old, player=player(old.player))

    visits = tuple(replace(visit, player=player(visit.player)) for visit in table.recap.visits)
    return replace(
        table,
        chairs=tuple(chair and seat(chair) for chair in table.chairs),
        waiting=tuple(map(seat, table.waiting)),
        deal=table.deal and replace(table.deal, players=tuple(map(player, table.deal.players))),
        previous=table.previous
        and replace(table.previous, players=tuple(map(player, table.previous.players))),
        hand_terms=table.hand_terms
        and replace(table.hand_terms, players=tuple(map(player, table.hand_terms.players))),
        recap=replace(table.recap, visits=visits),
        notices=tuple(replace(each, player=each.player and player(each.player)) for each in table.notices),
        last_winners=tuple(replace(each, player=player(each.player)) for each in table.last_winners),
    )


def forget(table: Table, player_id: int) -> Outcome:
    if table.find(player_id):
        raise Refusal(TableReason.STILL_SEATED, channel=f"<#{table.place.channel_id}>")
    table = replace(table, place=table.place.untitled)
    return Outcome(without_cut_texts(renamed(table, {player_id: ""}), player_id))
