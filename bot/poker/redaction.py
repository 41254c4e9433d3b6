"""The only way from a hand's hidden state to something that may be shown."""

from bot.poker.betting import options
from bot.poker.state import Hand
from bot.poker.view import HandView, Phase, PlayerView, SeatView


def public_view(hand: Hand) -> HandView:
    betting = hand.phase is Phase.BETTING
    seats = tuple(
        SeatView(
            stack=seat.stack,
            bet=seat.bet,
            paid=seat.paid,
            folded=seat.folded,
            board=seat.board,
            card_count=len(seat.cards),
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
