"""The chance of ending with each class of high hand, given the cards that are still live.

Pairs, trips and full houses are counted exactly. Straights and flushes are estimated, and are taken to be
independent of them.
"""

from bot.opponents.expert.card_sets import ACE, CARDS, RANKS, SUITS, in_suit, of_rank, ranks_in
from bot.opponents.expert.rows import Row

# The classes, worst first. One pair and two pair each have a class for every top rank.
PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, HIGH_CLASSES = 1, 14, 27, 28, 29, 30, 31

# The scratch row holds tallies. Entry k of a tally is the number of ways to draw k cards from the ranks
# counted so far, and end with the shape that the tally is named for. Zeros stand before each tally.
_TALLY = 10
_UNPAIRED, _ONE_PAIR, _MORE_PAIRS, _ONE_SET, _UNPAIRED_ABOVE = range(3, 5 * _TALLY, _TALLY)
SCRATCH = _UNPAIRED_ABOVE + RANKS * _TALLY
# Corrects for counting a draw twice when it holds two cards of a wanted rank.
_OVERLAP = 0.87
_RECIPROCALS = (1.0, 1 / 2, 1 / 3, 1 / 4, 1 / 5, 1 / 6, 1 / 7)


def ways(pool: int, drawn: int) -> float:
    if drawn < 0 or drawn > pool:
        return 0.0
    count = 1.0
    for taken in range(drawn):
        count *= (pool - taken) * _RECIPROCALS[taken]
    return count


def write_high_odds(odds: Row, cards: int, seen: int, to_come: int, scratch: Row) -> None:
    """Fill the first `HIGH_CLASSES` of `odds`. `seen` includes `cards`."""
    _count_unpaired_above(cards, seen, to_come, scratch)
    _count_matches(odds, cards, seen, to_come, scratch)
    draws = ways(CARDS - seen.bit_count(), to_come)
    flush, straight = _flush(cards, seen, to_come) / draws, _straight(cards, seen, to_come)
    neither, below_full_house = (1 - flush) * (1 - straight) / draws, 0.0
    for kind in range(STRAIGHT):
        below_full_house += odds[kind]
        odds[kind] *= neither
    below_full_house /= draws
    odds[STRAIGHT] = below_full_house * (1 - flush) * straight
    odds[FLUSH] = below_full_house * flush
    odds[FULL_HOUSE] = 1 - below_full_house


def _count_unpaired_above(cards: int, seen: int, to_come: int, scratch: Row) -> None:
    for drawn in range(to_come + 1):
        scratch[_UNPAIRED_ABOVE + ACE * _TALLY + drawn] = 0.0 if drawn else 1.0
    for rank in range(ACE, 0, -1):
        held, above = of_rank(cards, rank), _UNPAIRED_ABOVE + rank * _TALLY
        none = 1.0 if held < 2 else 0.0
        one = 0.0 if held else SUITS - of_rank(seen, rank)
        fewer = 0.0
        for drawn in range(to_come + 1):
            scratch[above - _TALLY + drawn] = none * scratch[above + drawn] + one * fewer
            fewer = scratch[above + drawn]


def _count_matches(odds: Row, cards: int, seen: int, to_come: int, scratch: Row) -> None:
    for place in range(_UNPAIRED_ABOVE):
        scratch[place] = 0.0
    scratch[_UNPAIRED] = 1.0
    for rank in range(RANKS):
        held, live = of_rank(cards, rank), SUITS - of_rank(seen, rank)
        none, one = 1.0 if held < 2 else 0.0, 0.0 if held else float(live)
        pairing, tripling = ways(live, 2 - held), ways(live, 3 - held)
        above, back = _UNPAIRED_ABOVE + rank * _TALLY + to_come, max(0, 2 - held)
        top_of_one = top_of_two = 0.0
        # Downwards, so that each entry is made from entries that do not count this rank yet.
        for at in range(to_come, -1, -1):
            first = pairing * scratch[_UNPAIRED + at - back]
            second = pairing * (scratch[_ONE_PAIR + at - back] + scratch[_MORE_PAIRS + at - back])
            third = tripling * scratch[_UNPAIRED + at - max(0, 3 - held)]
            top_of_one += first * scratch[above - at]
            top_of_two += second * scratch[above - at]
            _extend(scratch, _UNPAIRED + at, none, one, 0.0)
            _extend(scratch, _ONE_PAIR + at, none, one, first)
            _extend(scratch, _MORE_PAIRS + at, none, one, second)
            _extend(scratch, _ONE_SET + at, none, one, third)
        odds[PAIR + rank], odds[TWO_PAIR + rank] = top_of_one, top_of_two
    odds[0], odds[TRIPS] = scratch[_UNPAIRED + to_come], scratch[_ONE_SET + to_come]


def _extend(scratch: Row, entry: int, none: float, one: float, reshaped: float) -> None:
    """Count one more rank: no card of it, one card, or cards that turn another shape into this one."""
    scratch[entry] = none * scratch[entry] + one * scratch[entry - 1] + reshaped


def _flush(cards: int, seen: int, to_come: int) -> float:
    """The number of draws that make one."""
    stub, draws = CARDS - seen.bit_count(), 0.0
    for suit in range(SUITS):
        live = RANKS - in_suit(seen, suit).bit_count()
        for hits in range(max(0, 5 - in_suit(cards, suit).bit_count()), to_come + 1):
            draws += ways(live, hits) * ways(stub - live, to_come - hits)
    return draws


def _straight(cards: int, seen: int, to_come: int) -> float:
    ranks, stub, miss = ranks_in(cards), CARDS - seen.bit_count(), 1.0
    held = ranks << 1 | ranks >> ACE
    for bottom in range(10):
        if 5 - (held >> bottom & 31).bit_count() > to_come:
            continue
        chance, gaps = 1.0, 0
        for place in range(bottom, bottom + 5):
            if not held >> place & 1:
                live = SUITS - of_rank(seen, place - 1 if place else ACE)
                chance *= live * (to_come - gaps) / (stub - gaps)
                gaps += 1
        for _ in range(to_come - gaps if gaps else 0):
            chance *= _OVERLAP
        miss *= 1 - min(chance, 1.0)
    return 1 - miss
