"""The chance of ending with each class of low hand, given the cards that are still live."""

from bot.opponents.expert.card_sets import CARDS, RANKS, SUITS, ace_low, of_rank, rank_from_low, ranks_in
from bot.opponents.expert.rows import Row

# The classes, worst first: no low, then a low to the king, to the queen, and so on to the five.
EIGHT_LOW, SIX_LOW, LOW_CLASSES = 6, 8, 10


def write_low_odds(odds: Row, at: int, cards: int, seen: int, to_come: int, worst: int, scratch: Row) -> None:
    """Fill `LOW_CLASSES` of `odds` from `at`. `worst` is the highest card that a low may hold."""
    held, stub = ace_low(ranks_in(cards)), CARDS - seen.bit_count()
    have = wanted = outs = 0
    better = 0.0
    for low_rank in range(RANKS):
        if held >> low_rank & 1:
            have += 1
        else:
            live = SUITS - of_rank(seen, rank_from_low(low_rank))
            wanted += 1 if live else 0
            outs += live
        if low_rank >= 4:
            made = better
            if low_rank < worst:
                made = max(better, _catch(5 - have, wanted, outs, stub, to_come, scratch))
            odds[at + RANKS - low_rank] = made - better
            better = made
    odds[at] = 1 - better


def _catch(needed: int, wanted: int, outs: int, stub: int, to_come: int, caught: Row) -> float:
    """Catching `needed` of `wanted` ranks, as if the outs were spread evenly over those ranks."""
    if needed <= 0:
        return 1.0
    if needed > min(wanted, to_come):
        return 0.0
    for count in range(needed + 1):
        caught[count] = 0.0 if count else 1.0
    for drawn in range(to_come):
        each = outs / (wanted * (stub - drawn))
        for count in range(min(drawn, needed - 1), -1, -1):
            moved = caught[count] * min(1.0, each * (wanted - count))
            caught[count] -= moved
            caught[count + 1] += moved
    return caught[needed]
