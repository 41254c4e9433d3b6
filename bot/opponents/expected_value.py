"""What putting chips in is worth: who stays, what we win from them, and what later streets will cost."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from bot.opponents.equity import RunOut
from bot.opponents.ranges import BettingHistory, Spot
from bot.opponents.sizing import later_bets
from bot.poker.view import PlayerView


@dataclass(frozen=True, slots=True)
class ExpectedValue:
    now: float  # chips gained over folding, if nobody bets after this round
    later: float  # chips gained, or lost, if every later street is bet and called
    share: float  # of the pot, when a rival with chips stays
    fair_share: float  # what an average hand would then have


def expected_value(
    view: PlayerView, betting: BettingHistory, endings: Sequence[RunOut], total: int, rng: random.Random
) -> ExpectedValue:
    """The outcome of bringing our bet on this street to `total`."""
    seats, ours = view.hand.seats, view.hand.seats[view.seat]
    paying = total - ours.bet
    now = later = shares = fair_shares = 0.0
    contested = 0
    for rivals, group in _by_callers(view, betting, endings, total, rng).items():
        paid = [
            seat.paid + (max(0, min(total - seat.bet, seat.stack)) if rivals >> index & 1 else 0)
            for index, seat in enumerate(seats)
        ]
        paid[view.seat] += paying
        for amount, claimants in _pots(paid, view.seat, rivals):
            won = sum([ending.share(claimants) for ending in group])
            now += amount * won
        # The last pot is the one that further bets would go into.
        if claimants:
            players = claimants.bit_count() + 1
            behind = [seat.stack + seat.paid - put for seat, put in zip(seats, paid, strict=True)]
            covered = max(chips for index, chips in enumerate(behind) if claimants >> index & 1)
            stake = min(later_bets(view.hand, sum(paid)), behind[view.seat], covered)
            later += stake * (players * won - len(group))
            shares += won
            fair_shares += len(group) / players
            contested += len(group)
    if not contested:
        # Nobody was seen to call, so go by how we fare against them all.
        everyone = sum(1 << seat for seat in view.hand.live if seat != view.seat)
        shares = sum(ending.share(everyone) for ending in endings)
        fair_shares, contested = len(endings) / 2, len(endings)
    count = len(endings)
    return ExpectedValue(now / count - paying, later / count, shares / contested, fair_shares / contested)


def _by_callers(
    view: PlayerView, betting: BettingHistory, endings: Sequence[RunOut], total: int, rng: random.Random
) -> dict[int, list[RunOut]]:
    """The endings, grouped by the rivals whose holdings would pay `total`."""
    hand = view.hand
    pot = hand.pot + total - hand.seats[view.seat].bet
    raised = total > max(seat.bet for seat in hand.seats)
    spots: list[tuple[int, Spot | None]] = []
    for seat in hand.live:
        if seat != view.seat:
            cost = min(total - hand.seats[seat].bet, hand.seats[seat].stack)
            spot = Spot.facing(hand.street, betting.threat_to(seat, raised), pot, cost) if cost > 0 else None
            spots.append((1 << seat, spot))
    groups = defaultdict(list)
    for ending in endings:
        rivals = 0
        for (bit, spot), holding in zip(spots, ending.holdings, strict=True):
            if spot is None or rng.random() >= (1 - holding.wild) * (1 - spot.stays(holding.strength)):
                rivals |= bit
        groups[rivals].append(ending)
    return groups


def _pots(paid: Sequence[int], seat: int, rivals: int) -> list[tuple[int, int]]:
    """Each pot that `seat` can win, the main pot first, and the rivals who contest it."""
    staying = [index for index in range(len(paid)) if rivals >> index & 1]
    pots, floor = [], 0
    for ceiling in sorted({min(paid[index], paid[seat]) for index in (seat, *staying)}):
        amount = sum([min(chips, ceiling) - min(chips, floor) for chips in paid])
        pots.append((amount, sum([1 << index for index in staying if paid[index] >= ceiling])))
        floor = ceiling
    return pots
