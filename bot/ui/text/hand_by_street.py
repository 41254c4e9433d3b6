"""A whole hand in words, street by street."""

from collections.abc import Sequence

from bot.poker.actions import Origin
from bot.poker.cards import UNKNOWN, hole_cards, label, up_cards
from bot.poker.events import Acted, Anted, Dealt, DealtExtra, Event, Mucked, Opened, Returned, Shown
from bot.poker.held_cards import Received, wild_ranks, with_cards_received
from bot.poker.view import FinishedHandView
from bot.poker.wilds import Wilds
from bot.ui.text.game_words import rule_of, wild_line
from bot.ui.text.narration import Narrator
from bot.ui.text.words import Words

Chapter = tuple[str, list[str]]


def tell(
    words: Words, hand: FinishedHandView, names: Sequence[str], *, pictured: bool = False
) -> list[Chapter]:
    """A heading and lines for each street and for the result. If `pictured`, no line lists the boards."""
    narrator = Narrator(words, hand.rules, names)
    first = hand.rules.game.traits.first_street
    chapters: list[Chapter] = [(words("street", street=first), [])]
    if hand.rules.game.is_made:  # its name says nothing, and its club may have changed it since
        chapters[0][1].append(rule_of(words, hand.rules.game) + ".")
    wild: Wilds = ()
    for told, (event, received) in enumerate(with_cards_received(hand.rules.game, hand.events), 1):
        if isinstance(event, Dealt) and event.street > first:
            chapters.append((words("street", street=event.street), []))
        if isinstance(event, Acted):
            chapters[-1][1].append(_action_line(narrator, event, hand.origin_of(told - 1)))
        elif not (pictured and isinstance(event, Dealt) and event.common is None):
            chapters[-1][1].extend(_lines(narrator, hand, event, received, wild))
        if isinstance(event, Dealt) and (now := wild_ranks(hand.rules.game, hand.events[:told])) != wild:
            wild = now
            chapters[-1][1].append(wild_line(words, hand.rules.game.traits, wild) + ".")
    if result := narrator.pots(hand.events):
        chapters.append((words("story-result"), result))
    return chapters


def _action_line(narrator: Narrator, event: Acted, origin: Origin) -> str:
    action = narrator.acted(event)
    if origin is Origin.TIMED_OUT:
        return narrator.words("story-timed-out", action=action)
    return narrator.words("story-away", action=action) if origin is Origin.AWAY else f"{action}."


def _lines(
    narrator: Narrator, hand: FinishedHandView, event: Event, received: list[Received], wild: Wilds
) -> list[str]:
    words, names = narrator.words, narrator.names
    match event:
        case Anted(amounts) if any(amounts):
            return [words("story-antes", amount=sum(amounts))]
        case Dealt(common=common) if common is not None:
            return [words("why-common-card", card=label(common))]
        case Dealt(up=up):
            return [" · ".join(f"{names[new.seat]} {_new_cards(hand, new, bool(up))}" for new in received)]
        case DealtExtra(up=up):
            return [
                words("story-extra-card", name=names[new.seat], card=_new_cards(hand, new, bool(up)))
                for new in received
            ]
        case Opened() if UNKNOWN not in event.board:
            return [narrator.opened(event, wild)]
        case Returned(seat, amount):
            return [words("story-returned", name=names[seat], amount=amount)]
        case Shown(seat, cards):
            return [words("story-shows", name=names[seat], cards=label(*cards))]
        case Mucked(seat):
            return [words("story-mucks", name=names[seat])]
    return []


def _new_cards(hand: FinishedHandView, new: Received, last_is_public: bool) -> str:
    """The cards that a player got in one street.

    Down cards stand in brackets. Those that the reader saw only later are told when they were shown.
    """
    cards = hand.cards[new.seat][new.places]
    down, up = hole_cards(cards, new.faces), up_cards(cards, new.faces)
    if new.seat not in hand.own_seats and (up or not last_is_public):
        down = (UNKNOWN,) * len(down)
    return f"({label(*down)}) {label(*up)}".strip() if down else label(*up)
