"""A rival's range: the hole cards they may hold, each weighted by how well it explains their betting."""

import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from math import exp, log

from bot.opponents.strength import log_odds, strength
from bot.poker.actions import Move
from bot.poker.cards import Card, Cards
from bot.poker.events import Acted, Anted, Dealt
from bot.poker.rules import FIFTH, FOURTH, SEVENTH, SIXTH, THIRD
from bot.poker.view import HandView

# Hands differ more as the cards come, so the line between two actions is drawn less sharply.
_BLUR = {THIRD: 0.16, FOURTH: 0.25, FIFTH: 0.33, SIXTH: 0.4, SEVENTH: 0.45}
# A call must beat the pot odds by more, the more bets are still to be paid.
_CALLING_MARGIN = {THIRD: 0.4, FOURTH: 0.45, FIFTH: 0.4, SIXTH: 0.1, SEVENTH: 0.0}
_BLUFFS, _SLOW_PLAYS, _LOOSE_CALLS = 0.15, 0.25, 0.1
_FLAT_CALLS = 0.45  # of the hands good enough to raise


def threat(boards: Sequence[float], wagers_now: int, wagers_before: int) -> float:
    """The strength that a player expects to meet, from the rivals' boards and their bets and raises."""
    return max(boards) + 0.2 * log(len(boards)) + 0.45 * min(wagers_now, 4) + 0.15 * min(wagers_before, 4)


@dataclass(frozen=True, slots=True)
class Spot:
    """A decision, as the strengths at which a player starts to call and to wager."""

    street: int
    calls_from: float
    wagers_from: float

    @classmethod
    def facing(cls, street: int, danger: float, pot: int, cost: int, added: int = 0) -> "Spot":
        """`added` is what a wager puts in beyond the call. Past the size of the pot it says no more."""
        calls_from = danger + log_odds(cost / (pot + cost or 1)) + _CALLING_MARGIN[street]
        size = min(added / (pot + cost or 1), 1.0)
        return cls(street, calls_from, danger + 0.35 * size + (0.15 if cost and street > THIRD else -0.1))

    def stays(self, held: float) -> float:
        return _LOOSE_CALLS + (1 - _LOOSE_CALLS) * self._clears(held, self.calls_from)

    def likelihood(self, move: Move, held: float) -> float:
        """How often a hand of this strength makes this check, call or wager."""
        strong = self._clears(held, self.wagers_from)
        if move is Move.CHECK:
            return 1 - (1 - _SLOW_PLAYS) * strong
        if move is Move.CALL:
            return self.stays(held) * (1 - (1 - _FLAT_CALLS) * strong)
        return _BLUFFS + (1 - _BLUFFS) * strong

    def _clears(self, held: float, line: float) -> float:
        return 1 / (1 + exp((line - held) / _BLUR[self.street]))


@dataclass(frozen=True, slots=True)
class Choice:
    """A check, call or wager that a player was free not to make."""

    move: Move
    spot: Spot


class BettingHistory:
    """The hand so far, followed from the antes as anyone at the table could."""

    def __init__(self, hand: HandView) -> None:
        self._hand = hand
        self._street, self._pot, self._price = THIRD, 0, 0
        self._wagers_now: Counter[int] = Counter()
        self._wagers_before: Counter[int] = Counter()
        self.boards: dict[int, float] = {}  # the strength that each live player shows
        self.by_seat: list[list[Choice]] = [[] for _ in hand.seats]
        for event in hand.events:
            if isinstance(event, Anted):
                self._pot = sum(event.amounts)
            elif isinstance(event, Dealt):
                self._see_deal(event)
            elif isinstance(event, Acted):
                self._see_action(event)

    @property
    def wagers(self) -> int:
        """The bets and raises on this street."""
        return self._wagers_now.total()

    def threat_to(self, seat: int, further_wagers: int = 0) -> float:
        boards = [board for other, board in self.boards.items() if other != seat]
        now = self.wagers - self._wagers_now[seat] + further_wagers
        return threat(boards, now, self._wagers_before.total() - self._wagers_before[seat])

    def shows_best(self, seat: int) -> bool:
        return self.boards[seat] == max(self.boards.values())

    def _see_deal(self, event: Dealt) -> None:
        hand = self._hand
        self._street, self._price = event.street, 0
        self._wagers_before += self._wagers_now
        self._wagers_now = Counter()
        common = hand.common_cards if event.street == SEVENTH else ()
        for seat in event.seats or tuple(self.boards):
            board = hand.seats[seat].board[: event.street - 2] + common
            self.boards[seat] = strength(hand.rules.game, board)

    def _see_action(self, event: Acted) -> None:
        if event.move is Move.FOLD:
            del self.boards[event.seat]
        elif event.move is not Move.BRING_IN:
            added = max(0, event.total - self._price)
            spot = Spot.facing(self._street, self.threat_to(event.seat), self._pot, event.paid - added, added)
            self.by_seat[event.seat].append(Choice(event.move, spot))
        self._wagers_now[event.seat] += event.move.is_wager
        self._pot += event.paid
        self._price = max(self._price, event.total)


# Some players pay no heed to their cards. Allowing for them stops heavy betting from being
# read as a strong hand when the board makes one unlikely.
# For each kind: how common it is, and how often it wagers.
_WILD_PLAYERS = ((0.06, 0.8), (0.06, 0.2))
_SENSIBLE_PLAYERS = 1 - sum(common for common, _ in _WILD_PLAYERS)
# An uncapped raising war says nothing new after a while, and each choice costs time.
_MOST_CHOICES = 12


@dataclass(frozen=True, slots=True)
class SupposedHand:
    cards: Cards  # everything that plays, in the order dealt
    hidden: int  # the face-down cards, as a bit mask of the deck
    strength: float
    weight: float
    wild: float  # the chance that whoever played these cards this way will call anything


def read_range(
    hand: HandView,
    seat: int,
    choices: Sequence[Choice],
    unseen: Sequence[Card],
    count: int,
    rng: random.Random,
) -> list[SupposedHand]:
    """A sample of `count` holdings. Without choices, all are equally likely."""
    rival, game, choices = hand.seats[seat], hand.rules.game, choices[-_MOST_CHOICES:]
    streets = {hand.street, *(choice.spot.street for choice in choices)}
    wagers = sum(choice.move.is_wager for choice in choices)
    wild = sum(
        common * rate**wagers * (1 - rate) ** (len(choices) - wagers) for common, rate in _WILD_PLAYERS
    )
    holdings = []
    for hole in _hole_cards(unseen, rival.card_count - len(rival.board), count, rng):
        cards = hole[:2] + rival.board + hole[2:] + hand.common_cards
        strengths = {street: strength(game, cards[:street]) for street in streets}
        sensible = _SENSIBLE_PLAYERS
        for choice in choices:
            sensible *= choice.spot.likelihood(choice.move, strengths[choice.spot.street])
        hidden, weight = sum([1 << card for card in hole]), sensible + wild
        holdings.append(SupposedHand(cards, hidden, strengths[hand.street], weight, wild / weight))
    return holdings


def _hole_cards(unseen: Sequence[Card], each: int, count: int, rng: random.Random) -> list[Cards]:
    """Dealt from whole shuffles, so that every unseen card turns up about equally often."""
    deck = list(unseen)
    holes: list[Cards] = []
    while len(holes) < count:
        rng.shuffle(deck)
        holes += [tuple(deck[at : at + each]) for at in range(0, len(deck) - each + 1, each)]
    return holes[:count]
