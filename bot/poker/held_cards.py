"""Which of each player's cards an announcement dealt, and with which faces."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.poker.cards import Card, Face, Faces
from bot.poker.events import Dealt, DealtExtra, Event
from bot.poker.games import Game
from bot.poker.wilds import Wilds


@dataclass(frozen=True, slots=True)
class Received:
    seat: int
    places: slice  # among that seat's cards, in the order dealt
    faces: Faces


def with_cards_received(game: Game, events: Iterable[Event]) -> Iterator[tuple[Event, list[Received]]]:
    held: Counter[int] = Counter()
    for event in events:
        received = []
        if isinstance(event, Dealt | DealtExtra):
            faces = game.traits.streets[event.street] if isinstance(event, Dealt) else (Face.DOWN,)
            for seat in event.seats:
                received.append(Received(seat, slice(held[seat], held[seat] + len(faces)), faces))
                held[seat] += len(faces)
        yield event, received


def faces_held(game: Game, events: Iterable[Event], seats: int) -> list[Faces]:
    faces: list[Faces] = [()] * seats
    for _, received in with_cards_received(game, events):
        for each in received:
            faces[each.seat] += each.faces
    return faces


def up_cards_dealt(game: Game, events: Iterable[Event]) -> Iterator[Card]:
    """In the order dealt. A hole card that is dealt face up after an all-in is not one."""
    for event in events:
        if isinstance(event, Dealt) and game.traits.streets[event.street][-1] is Face.UP:
            yield from event.up


def wild_ranks(game: Game, events: Iterable[Event]) -> Wilds:
    return game.traits.wild_ranks(up_cards_dealt(game, events))
