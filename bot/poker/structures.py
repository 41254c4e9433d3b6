"""How much may be wagered, and what a wager does to the round, under each betting structure."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.poker.cards import known, rank_of
from bot.poker.rules import FOURTH, Structure
from bot.poker.state import Hand, Round, SeatState


@dataclass(frozen=True, slots=True)
class Limits:
    new_round: Callable[[Hand], Round]
    totals: Callable[[Hand, SeatState], Sequence[int]]
    after_wager: Callable[[Hand, int], Round]
    after_bring_in: Callable[[Round, int], Round]
    reopens: Callable[[Round, SeatState], bool]  # may a player who has acted raise again?


def _has_open_pair(hand: Hand) -> bool:
    if hand.street != FOURTH or not (hand.rules.game.has_open_pair and hand.rules.house.open_pair):
        return False
    boards = (known(hand.seats[index].board) for index in hand.live)
    return any(len(set(map(rank_of, board))) < len(board) for board in boards)


def _fixed_round(hand: Hand) -> Round:
    stakes, house = hand.rules.stakes, hand.rules.house
    uncapped = not house.heads_up_cap and len(hand.live) == 2
    return Round(
        step=stakes.small_bet if hand.rules.game.traits.has_small_bet(hand.street) else stakes.big_bet,
        double_step=stakes.big_bet if stakes.big_bet > stakes.small_bet and _has_open_pair(hand) else None,
        max_wagers=None if uncapped else 1 + house.raises,
    )


def _fixed_totals(hand: Hand, seat: SeatState) -> Sequence[int]:
    betting = hand.round
    steps = (betting.step, betting.double_step or betting.step)
    return tuple(sorted({min(betting.last_full + step, seat.bet + seat.stack) for step in steps}))


def _after_fixed_wager(hand: Hand, total: int) -> Round:
    betting = hand.round
    added = total - betting.last_full
    if 2 * added < betting.step:
        return replace(betting, price=total)
    # The half-bet rule also says whether an all-in between the two sizes counts as the bigger one.
    if betting.double_step and added > betting.step and 2 * added >= betting.double_step:
        betting = replace(betting, step=betting.double_step, double_step=None)
    return replace(betting, price=total, last_full=total, wagers=betting.wagers + 1)


def _after_fixed_bring_in(betting: Round, bring_in: int) -> Round:
    return replace(betting, price=bring_in)


def _fixed_reopens(betting: Round, seat: SeatState) -> bool:
    first_full_wager_is_new = seat.wagers_seen == 0 and betting.wagers > 0
    return first_full_wager_is_new or 2 * (betting.price - seat.bet) >= betting.step


def _big_bet_round(hand: Hand) -> Round:
    return Round(step=hand.rules.stakes.min_bet)


def _least_full_total(hand: Hand) -> int:
    betting = hand.round
    if betting.bring_in_due is not None:
        return max(betting.step, hand.rules.stakes.bring_in)
    if betting.wagers == 0 and 0 < betting.last_full == betting.price:
        # Only the bring-in stands. Doubling it is a full raise, provided that reaches the minimum bet.
        return max(2 * betting.price, betting.step)
    return betting.price + betting.step


def _no_limit_totals(hand: Hand, seat: SeatState) -> range:
    all_in = seat.bet + seat.stack
    return range(min(_least_full_total(hand), all_in), all_in + 1)


def _pot_limit_totals(hand: Hand, seat: SeatState) -> range:
    unlimited = _no_limit_totals(hand, seat)
    call = hand.round.price - seat.bet if hand.rules.house.pot_counts_call else 0
    most = max(hand.round.price + hand.pot + call, unlimited.start)
    return range(unlimited.start, min(most + 1, unlimited.stop))


def _after_big_bet_wager(hand: Hand, total: int) -> Round:
    betting = hand.round
    if total < _least_full_total(hand):
        return replace(betting, price=total)
    step = max(betting.step, total - betting.price)
    return replace(betting, price=total, last_full=total, step=step, wagers=betting.wagers + 1)


def _after_big_bet_bring_in(betting: Round, bring_in: int) -> Round:
    return replace(betting, price=bring_in, last_full=bring_in, step=max(betting.step, bring_in))


def _big_bet_reopens(betting: Round, seat: SeatState) -> bool:
    return betting.wagers > seat.wagers_seen or betting.price - seat.bet >= betting.step


_FIXED = Limits(_fixed_round, _fixed_totals, _after_fixed_wager, _after_fixed_bring_in, _fixed_reopens)
_NO_LIMIT = Limits(
    _big_bet_round, _no_limit_totals, _after_big_bet_wager, _after_big_bet_bring_in, _big_bet_reopens
)
LIMITS = {
    Structure.FIXED_LIMIT: _FIXED,
    Structure.POT_LIMIT: replace(_NO_LIMIT, totals=_pot_limit_totals),
    Structure.NO_LIMIT: _NO_LIMIT,
}
