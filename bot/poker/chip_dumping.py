"""Who lost to whom in a hand, and losses that look like chip dumping. It reads bets, and never a card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from bot.poker.actions import Move
from bot.poker.events import Acted, Dealt
from bot.poker.record import HandRecord

# A pair is pointed out when the weights of one's odd losses to the other come to this within so many hands.
WEIGHT_TO_SHOW, HANDS_TOGETHER = 3, 10
_MIN_BETS_IN_A_BIG_BET = 4


@dataclass(frozen=True, slots=True)
class OddLoss:
    number: int
    loser_id: int
    winner_id: int
    table_id: int
    nth: int
    chips: int
    weight: int


@dataclass(frozen=True, slots=True)
class Suspicion:
    loser_id: int
    winner_id: int
    chips: int
    hands: tuple[int, ...]


def flows(record: HandRecord) -> dict[tuple[int, int], int]:
    """By the seats of loser and winner. A loss is shared among the winners by what they won."""
    nets = [
        after - before for before, after in zip(record.starting_stacks, record.finishing_stacks, strict=True)
    ]
    won = sum(net for net in nets if net > 0)
    return {
        (loser, winner): -loss * gain // won
        for loser, loss in enumerate(nets)
        for winner, gain in enumerate(nets)
        if loss < 0 < gain
    }


def oddness(record: HandRecord, seat: int) -> int:
    """0 for an ordinary loss. Honest players make a 1 now and then, and hardly ever a 3."""
    rules, lost = record.rules, record.starting_stacks[seat] - record.finishing_stacks[seat]
    big_bet = (
        _MIN_BETS_IN_A_BIG_BET * rules.stakes.min_bet if rules.structure.big_bet else rules.stakes.big_bet
    )
    raises, refused = _raises_and_price_refused(record, seat)
    # A stack can be short of twenty big bets, so most of one counts too, unless it is next to nothing.
    most_of_a_stack = 2 * lost >= record.starting_stacks[seat] and lost >= 2 * big_bet
    if refused is not None and 20 * refused <= lost and (lost >= 20 * big_bet or most_of_a_stack):
        return WEIGHT_TO_SHOW
    gave_up = (
        refused is not None
        and (lost >= 5 * big_bet or most_of_a_stack)
        and 5 * refused <= lost
        and raises >= 2 - rules.structure.big_bet
    )
    return int(gave_up or (not rules.structure.big_bet and lost >= 9 * big_bet and raises >= 4))


def _raises_and_price_refused(record: HandRecord, seat: int) -> tuple[int, int | None]:
    """How often they bet or raised, and what it would have cost to stay if they folded."""
    raises = price = own = paid = 0
    for event in record.events:
        if isinstance(event, Dealt):
            price = own = 0
        elif isinstance(event, Acted):
            if event.seat == seat and event.move is Move.FOLD:
                return raises, min(
                    price - own, record.starting_stacks[seat] - record.rules.stakes.ante - paid
                )
            price = max(price, event.total)
            if event.seat == seat:
                raises, own, paid = raises + event.move.is_wager, event.total, paid + event.paid
    return raises, None


def suspicions(losses: Iterable[OddLoss]) -> list[Suspicion]:
    """The largest first. Odd losses that go both ways are just a wild game."""
    by_pair: dict[tuple[int, int, int], list[OddLoss]] = {}
    for loss in losses:
        by_pair.setdefault((loss.loser_id, loss.winner_id, loss.table_id), []).append(loss)
    found: dict[tuple[int, int], set[OddLoss]] = {}
    for (loser_id, winner_id, table_id), own in by_pair.items():
        back = by_pair.get((winner_id, loser_id, table_id), [])
        for first in own:
            run = _from(first, own)
            if (
                sum(each.weight for each in run) - sum(each.weight for each in _from(first, back))
                >= WEIGHT_TO_SHOW
            ):
                found.setdefault((loser_id, winner_id), set()).update(run)
    listed = (
        Suspicion(*pair, sum(each.chips for each in run), tuple(sorted(each.number for each in run)))
        for pair, run in found.items()
    )
    return sorted(listed, key=lambda each: -each.chips)


def _from(first: OddLoss, losses: Sequence[OddLoss]) -> list[OddLoss]:
    return [each for each in losses if 0 <= each.nth - first.nth < HANDS_TOGETHER]
