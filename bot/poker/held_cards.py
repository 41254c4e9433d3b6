"""Which of each player's cards an announcement dealt, and with which faces."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from bot.poker.cards import Faces
from bot.poker.events import Dealt, Event
from bot.poker.games import Game


@dataclass(frozen=True, slots=True)
class Received:
    seat: int
    places: slice  # among that seat's cards, in the order dealt
    faces: Faces


def with_cards_received(game: Game, events: Iterable[Event]) -> Iterator[tuple[Event, list[Received]]]:
    held: Counter[int] = Counter()
    for event in events:
        received = []
        if isinstance(event, Dealt):
            faces = game.traits.streets[event.street]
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
