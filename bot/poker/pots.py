"""Cutting the chips into pots, and dividing one pot among the hands that contest it."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.poker.best_hand import BestHand, deciding_kicker
from bot.poker.events import Share
from bot.poker.ranking import Ranking
from bot.poker.state import Hand

ShownHands = Mapping[int, Mapping[Ranking, BestHand]]


@dataclass(frozen=True, slots=True)
class Pot:
    amount: int
    claimants: tuple[int, ...]
    capped_by: int | None


def cut_pots(hand: Hand) -> list[Pot]:
    """The main pot, then each side pot: one cut at every live all-in player's total."""
    seats, live = hand.seats, hand.live
    cuts = {seats[index].paid: index for index in reversed(live) if seats[index].stack == 0}
    most = max(seat.paid for seat in seats)
    pots: list[Pot] = []
    floor = 0
    for ceiling in sorted({*cuts, most}):
        amount = sum(min(seat.paid, ceiling) - min(seat.paid, floor) for seat in seats)
        claimants = tuple(index for index in live if seats[index].stack or seats[index].paid >= ceiling)
        if claimants:
            pots.append(Pot(amount, claimants, cuts.get(ceiling) if ceiling < most else None))
        else:
            # Only a history with unequal antes can leave folded chips above every live player.
            pots[-1] = Pot(pots[-1].amount + amount, pots[-1].claimants, None)
        floor = ceiling
    return pots


def divide(amount: int, rankings: tuple[Ranking, ...], shown: ShownHands) -> tuple[Share, ...]:
    """Share a pot between the rankings under which one of *its* players has a hand, then among ties."""
    contests = [
        {seat: held[ranking] for seat, held in shown.items() if ranking in held} for ranking in rankings
    ]
    contests = [contest for contest in contests if contest]
    parts = zip(_split(amount, len(contests)), contests, strict=True)
    return tuple(share for part, contest in parts for share in _shares(part, contest))


def _shares(amount: int, contest: Mapping[int, BestHand]) -> list[Share]:
    order = sorted(
        contest, key=lambda seat: (contest[seat].score, contest[seat].top_card, -seat), reverse=True
    )
    winners = [seat for seat in order if contest[seat].score == contest[order[0]].score]
    runner_up = contest[order[len(winners)]] if len(order) > len(winners) else None
    shares = []
    for seat, chips in zip(winners, _split(amount, len(winners)), strict=True):
        best = contest[seat]
        kicker = deciding_kicker(best, runner_up) if runner_up else None
        shares.append(Share(seat, chips, best.ranking, best.cards, kicker, best.wild))
    return shares


def _split(amount: int, ways: int) -> list[int]:
    """Equal parts, with the odd chips going one each to the first."""
    each, odd = divmod(amount, ways)
    return [each + (place < odd) for place in range(ways)]
