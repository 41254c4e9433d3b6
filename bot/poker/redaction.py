"""The only way from a hand's hidden state to something that may be shown."""

from dataclasses import replace

from bot.poker.betting import options
from bot.poker.cards import with_hole_hidden
from bot.poker.events import Shown
from bot.poker.held_cards import faces_held
from bot.poker.record import HandRecord
from bot.poker.state import Hand
from bot.poker.view import FinishedHandView, HandView, Phase, PlayerView, SeatView


def public_view(hand: Hand) -> HandView:
    betting = hand.phase is Phase.BETTING
    seats = tuple(
        SeatView(
            stack=seat.stack,
            bet=seat.bet,
            paid=seat.paid,
            folded=seat.folded,
            board=seat.board,
            faces=seat.faces,
            shown=seat.cards if seat.face_up else (),
        )
        for seat in hand.seats
    )
    return HandView(
        rules=hand.rules,
        phase=hand.phase,
        street=hand.street,
        seats=seats,
        common=hand.common,
        options=options(hand) if betting else None,
        capped=betting and hand.round.capped,
        events=hand.events,
    )


def player_view(hand: Hand, seat: int) -> PlayerView:
    return PlayerView(public_view(hand), seat, hand.seats[seat].cards)


def seen_by(record: HandRecord, viewer: int | None) -> FinishedHandView:
    """With `UNKNOWN` for every card that this seat, or an onlooker, never saw."""
    seen = {viewer} | {event.seat for event in record.events if isinstance(event, Shown)}
    faces = faces_held(record.rules.game, record.events, len(record.cards))
    cards = tuple(
        held if seat in seen else with_hole_hidden(held, faces[seat])
        for seat, held in enumerate(record.cards)
    )
    return replace(unredacted(record), cards=cards, own_seats=frozenset(() if viewer is None else (viewer,)))


def unredacted(record: HandRecord) -> FinishedHandView:
    """For the operator's terminal, which may see every card."""
    return FinishedHandView(
        record.rules,
        record.starting_stacks,
        record.finishing_stacks,
        record.cards,
        record.events,
        frozenset(range(len(record.cards))),
        record.unchosen,
    )
