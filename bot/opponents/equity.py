"""A player's share of the pot, estimated by dealing the hand out a bounded number of times."""

import random
import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from bot.opponents.draws import find_outs, is_live
from bot.opponents.ranges import BettingHistory, SupposedHand, read_range
from bot.opponents.strength import strength
from bot.opponents.styles import Style
from bot.poker.cards import DECK, Card, Cards
from bot.poker.ranking import NO_HAND, SCORERS
from bot.poker.rest_of_hand import ends_with_common_card
from bot.poker.rules import SEVENTH, SIXTH, THIRD
from bot.poker.view import PlayerView


@dataclass(frozen=True, slots=True)
class RunOut:
    """One simulated ending: a holding for each rival, and the cards still to come.

    Sets of seats are bit masks, so that one ending can be settled among any players who stay.
    """

    holdings: tuple[SupposedHand, ...]  # the live rivals', in seat order
    # For each ranking: whether we qualify, then the rivals who beat us and those who tie.
    contests: list[tuple[bool, int, int]]

    def share(self, rivals: int) -> float:
        """Our part of a pot that these rivals contest."""
        won, parts = 0.0, 0
        for qualified, better, level in self.contests:
            if better & rivals:
                parts += 1
            elif qualified:
                parts += 1
                won += 1 / (1 + (level & rivals).bit_count())
        return won / parts


def run_outs(
    view: PlayerView,
    ranges: Mapping[int, Sequence[SupposedHand]],
    unseen: Cards,
    count: int,
    rng: random.Random,
    revived: Cards = (),
) -> Iterator[RunOut]:
    """`revived` are dead cards that we, and only we, may catch after all.

    Rivals may be dealt the same card as each other: eight full hands do not fit in the deck, and how
    rivals fare among themselves hardly matters to us.
    """
    hand, ours = view.hand, view.playable_cards
    scorers = [SCORERS[ranking] for ranking in hand.rules.game.rankings]
    to_come, our_stub = SEVENTH - hand.street, unseen + revived
    # Any earlier, someone will nearly always fold before the deck runs short.
    common = hand.street == SIXTH and ends_with_common_card(hand) and not revived
    picks = [rng.choices(held, [holding.weight for holding in held], k=count) for held in ranges.values()]
    for holdings in zip(*picks, strict=True):
        taken = 0
        for holding in holdings:
            taken |= holding.hidden
        caught, taken = _draw(our_stub, taken, to_come, rng)
        theirs = [
            holding.cards + (caught if common else _draw(unseen, taken, to_come, rng)[0])
            for holding in holdings
        ]
        contests = []
        for score in scorers:
            mine, better, level = score(ours + caught), 0, 0
            for seat, cards in zip(ranges, theirs, strict=True):
                other = score(cards)
                better |= (other > mine) << seat
                level |= (other == mine) << seat
            contests.append((mine != NO_HAND, better, level))
        yield RunOut(holdings, contests)


def _draw(stub: Cards, taken: int, count: int, rng: random.Random) -> tuple[Cards, int]:
    """Several times faster than `rng.sample`, and this is where the thinking time goes."""
    drawn: tuple[Card, ...] = ()
    while len(drawn) < count:
        card = stub[int(rng.random() * len(stub))]
        if not taken >> card & 1:
            taken |= 1 << card
            drawn += (card,)
    return drawn, taken


# Work is sized by count, so that a seed repeats. Both counts are spread over the players.
_HOLDINGS, _RUN_OUTS = 480, 1200
# Scoring a kind of hand for the first time is some thirty times slower, so scores have a limit of their own.
_SCORES = 1200
# The backstop for a slow machine or cold caches. It leaves time to finish within 50 ms.
_CUT_OFF_SECONDS = 0.03
_RUN_OUTS_PER_CLOCK_CHECK = 8
# The strength that a starting hand needs if it has neither a pair nor a draw.
_FAIR_START = 0.3


class Equity:
    def __init__(self, view: PlayerView, style: Style, rng: random.Random) -> None:
        self._deadline = time.thread_time() + _CUT_OFF_SECONDS
        self._view, self._rng = view, rng
        hand = view.hand
        seen = {*view.playable_cards}
        seen.update(
            card for seat in hand.seats if style.remembers_folds or not seat.folded for card in seat.board
        )
        self._unseen = tuple(card for card in DECK if card not in seen)
        self.betting = BettingHistory(hand)

        rivals = [seat for seat in hand.live if seat != view.seat]
        effort = style.effort / (len(rivals) + 3)
        self._ranges = {}
        for seat in rivals:
            choices = self.betting.by_seat[seat] if style.reads_bets else []
            self._ranges[seat] = read_range(hand, seat, choices, self._unseen, int(_HOLDINGS * effort), rng)
        self._count = min(
            int(_RUN_OUTS * effort), _SCORES // (len(hand.live) * len(hand.rules.game.rankings))
        )
        self.endings = self._simulate(self._count)
        self.chance = self.chance_against(rivals)

        outs = find_outs(hand.rules.game, view.playable_cards)
        self.has_live_draw = is_live(outs.drawing, seen)
        self.dead_outs: Cards = tuple(sorted((outs.drawing | outs.matching) & seen))
        held = strength(hand.rules.game, view.playable_cards)
        self.edge = held - self.betting.threat_to(view.seat)
        self.poor_start = hand.street == THIRD and held < _FAIR_START and not (outs.drawing or outs.matching)

    def chance_against(self, rivals: Sequence[int]) -> float:
        seats = sum(1 << seat for seat in rivals)
        return sum([ending.share(seats) for ending in self.endings]) / len(self.endings)

    def endings_with_live_outs(self) -> list[RunOut]:
        """As if none of the cards we need had been dealt to someone else."""
        return self._simulate(self._count // 2, self.dead_outs)

    def _simulate(self, count: int, revived: Cards = ()) -> list[RunOut]:
        endings = []
        for ending in run_outs(self._view, self._ranges, self._unseen, count, self._rng, revived):
            endings.append(ending)
            if len(endings) % _RUN_OUTS_PER_CLOCK_CHECK == 0 and time.thread_time() > self._deadline:
                break
        return endings
