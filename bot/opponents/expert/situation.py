"""A seat's view, as the rows from which the network's inputs are made."""

from collections.abc import Iterable
from dataclasses import dataclass

from bot.opponents.advice import own_options
from bot.opponents.expert import features, turns
from bot.opponents.expert import profiles as p
from bot.opponents.expert.card_sets import of_rank, single
from bot.opponents.expert.choices import CHOICES, LARGEST_ALL_IN, write_totals
from bot.opponents.expert.high_odds import SCRATCH
from bot.opponents.rivals import HABITS, TableNotes, Tendencies, familiarity
from bot.poker.actions import Move
from bot.poker.cards import Card
from bot.poker.events import Acted, Dealt, Opened
from bot.poker.games import Game
from bot.poker.rules import THIRD, Structure
from bot.poker.view import HandView, PlayerView, SeatView

GAMES = {Game.STUD: p.STUD, Game.RAZZ: p.RAZZ, Game.HI_LO: p.HI_LO}
STRUCTURES = {
    Structure.FIXED_LIMIT: turns.FIXED_LIMIT,
    Structure.POT_LIMIT: turns.POT_LIMIT,
    Structure.NO_LIMIT: turns.NO_LIMIT,
}


@dataclass(frozen=True, slots=True)
class Situation:
    inputs: list[float]
    totals: list[float]  # by choice
    rival: int  # the seat that matters most
    turn: turns.Turn
    seats: list[list[float]]


def card_set(cards: Iterable[Card]) -> int:
    return sum(map(single, cards))


def read_situation(view: PlayerView, notes: TableNotes) -> Situation:
    hand, options = view.hand, own_options(view)
    # Where sizes are free, a rival can fake a habit with cheap bets and then cash in with large ones.
    habits = TableNotes() if hand.rules.structure.big_bet else notes
    seats = [_seat_row(seat, habits.of(index)) for index, seat in enumerate(hand.seats)]
    opener = _add_betting(seats, hand)
    up, rules = card_set(card for seat in hand.seats for card in seat.board), hand.rules
    turn = turns.Turn(
        game=GAMES[rules.game],
        structure=STRUCTURES[rules.structure],
        street=hand.street,
        seat=view.seat,
        players=len(seats),
        opener=opener,
        seen=up | card_set(view.playable_cards),
        unit=4 * rules.stakes.min_bet if rules.structure.big_bet else rules.stakes.big_bet,
        cost=options.cost,
        wagers=int(sum(row[turns.WAGERS + hand.street] for row in seats)),
        least=options.totals[0] if options.totals else 0,
        most=options.totals[-1] if options.totals else 0,
        can_fold=options.can_fold,
        tournament=notes.tournament,
    )
    profiles = _profiles(view, turn, up)
    rival = turns.main_rival(turn, seats, profiles)
    inputs, totals = [0.0] * features.input_count(turn.game), [0.0] * CHOICES
    features.write_features(inputs, turn, seats, profiles, rival)
    write_totals(totals, turn, seats, LARGEST_ALL_IN)
    return Situation(inputs, totals, rival, turn, seats)


def _seat_row(seat: SeatView, tendencies: Tendencies) -> list[float]:
    row = [0.0] * turns.SEAT_WIDTH
    row[turns.STACK], row[turns.BET], row[turns.PAID], row[turns.FOLDED] = (
        seat.stack,
        seat.bet,
        seat.paid,
        seat.folded,
    )
    row[turns.DOOR], row[turns.LATEST] = seat.board[0] >> 2, seat.board[-1] >> 2
    row[turns.DOOR_PAIRED] = of_rank(card_set(seat.board), seat.board[0] >> 2) > 1
    row[turns.FAMILIARITY] = familiarity(list(tendencies.occasions))
    row[turns.LEANINGS :] = map(tendencies.leaning, range(HABITS))
    return row


def _add_betting(seats: list[list[float]], hand: HandView) -> int:
    """Returns who acted first on this street."""
    street, wagers, opener = THIRD, 0, 0
    pot = sum(seat.paid for seat in hand.seats) - sum(e.paid for e in hand.events if isinstance(e, Acted))
    bets = [0] * len(seats)
    for event in hand.events:
        if isinstance(event, Dealt):
            street, bets = event.street, [0] * len(seats)
        elif isinstance(event, Opened):
            opener = event.actor
        elif isinstance(event, Acted):
            row = seats[event.seat]
            row[turns.ACTED] = street == hand.street
            if event.move is not Move.BRING_IN:
                turns.add_size(row, street, event.paid, max(bets) - bets[event.seat], pot)
            pot += event.paid
            bets[event.seat] += event.paid
            if event.move.is_wager:
                wagers += 1
                row[turns.WAGERS + street] += 1
                row[turns.LAST_WAGER] = wagers
            elif event.move is Move.BRING_IN:
                row[turns.BROUGHT_IN] = 1.0
            elif event.move is not Move.FOLD:
                row[(turns.CALLS if event.move is Move.CALL else turns.CHECKS) + street] += 1
    return opener


def _profiles(view: PlayerView, turn: turns.Turn, up: int) -> list[list[float]]:
    profiles = [[0.0] * p.PROFILE_WIDTH for _ in range(p.PROFILES * turn.players)]
    scratch, ours = [0.0] * SCRATCH, profiles[p.PROFILES * view.seat + p.OWN]
    p.write_profile(ours, turn.game, card_set(view.playable_cards), turn.seen, scratch)
    for seat in view.hand.live:
        cards, at = view.hand.seats[seat].board, p.PROFILES * seat
        p.write_profile(profiles[at + p.BOARD], turn.game, card_set(cards), up, scratch)
        p.write_represented(profiles[at + p.REPRESENTED], turn.game, card_set(cards), cards[0], up, scratch)
    return profiles
