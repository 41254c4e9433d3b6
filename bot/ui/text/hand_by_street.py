"""A whole hand in words, street by street."""

from collections.abc import Sequence

from bot.poker.cards import UNKNOWN, label
from bot.poker.events import Acted, Anted, Dealt, Event, Mucked, Opened, Returned, Shown
from bot.poker.rules import SEVENTH, THIRD, UP_CARDS
from bot.poker.view import FinishedHandView
from bot.ui.text.narration import Narrator
from bot.ui.text.words import Words

Chapter = tuple[str, list[str]]


def tell(words: Words, hand: FinishedHandView, names: Sequence[str]) -> list[Chapter]:
    """A heading and lines for each street and for the result."""
    narrator = Narrator(words, hand.rules, names)
    chapters: list[Chapter] = [(words("street", street=THIRD), [])]
    for event in hand.events:
        if isinstance(event, Dealt) and event.street > THIRD:
            chapters.append((words("street", street=event.street), []))
        chapters[-1][1].extend(_lines(narrator, hand, event))
    if result := narrator.pots(hand.events):
        chapters.append((words("story-result"), result))
    return chapters


def _lines(narrator: Narrator, hand: FinishedHandView, event: Event) -> list[str]:
    words, names = narrator.words, narrator.names
    match event:
        case Anted(amounts) if any(amounts):
            return [words("story-antes", amount=sum(amounts))]
        case Dealt(common=common) if common is not None:
            return [words("why-common-card", card=label(common))]
        case Dealt(seats=seats):
            return [" · ".join(f"{names[seat]} {_new_cards(hand, seat, event)}" for seat in seats)]
        case Opened() if UNKNOWN not in event.board:
            return [narrator.opened(event)]
        case Acted():
            return [narrator.acted(event) + "."]
        case Returned(seat, amount):
            return [words("story-returned", name=names[seat], amount=amount)]
        case Shown(seat, cards):
            return [words("story-shows", name=names[seat], cards=label(*cards))]
        case Mucked(seat):
            return [words("story-mucks", name=names[seat])]
    return []


def _new_cards(hand: FinishedHandView, seat: int, dealt: Dealt) -> str:
    """Down cards stand in brackets. Those that the reader saw only later are told when they were shown."""
    cards, own = hand.cards[seat], seat in hand.own_seats
    if dealt.street == THIRD:
        down = cards[: UP_CARDS.start] if own else (UNKNOWN,) * UP_CARDS.start
        return f"({label(*down)}) {label(cards[UP_CARDS.start])}"
    card = cards[dealt.street - 1]
    return f"({label(card if own or dealt.up else UNKNOWN)})" if dealt.street == SEVENTH else label(card)
