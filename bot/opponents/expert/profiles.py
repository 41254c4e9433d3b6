"""A profile describes some cards: the odds of each final hand, and a few facts about what is held now.

Each seat has three: of its own cards, of its board with any hole cards, and of its board with the hole cards
that it represents by playing, which are a pair of the door card for high, and two small cards for low.
"""

from bot.opponents.expert import card_sets as sets
from bot.opponents.expert.card_sets import RANKS, SUITS
from bot.opponents.expert.high_odds import FLUSH, HIGH_CLASSES, STRAIGHT, TRIPS, TWO_PAIR, write_high_odds
from bot.opponents.expert.low_odds import EIGHT_LOW, LOW_CLASSES, SIX_LOW, write_low_odds
from bot.opponents.expert.rows import Row

STUD, RAZZ, HI_LO = range(3)
OWN, BOARD, REPRESENTED, PROFILES = range(4)
# Where each part of a profile starts.
FACTS = 9
LOW_ODDS = HIGH_CLASSES
HIGH_FACTS = LOW_ODDS + LOW_CLASSES
LOW_FACTS = HIGH_FACTS + FACTS
_BEATEN = LOW_FACTS + FACTS  # for each class, the chance of a worse one, plus half its own
PROFILE_WIDTH = _BEATEN + HIGH_FACTS


def write_profile(profile: Row, game: int, cards: int, seen: int, scratch: Row) -> None:
    to_come = 7 - cards.bit_count()
    if game != RAZZ:
        write_high_odds(profile, cards, seen, to_come, scratch)
        _write_high_facts(profile, cards)
    if game != STUD:
        write_low_odds(profile, LOW_ODDS, cards, seen, to_come, RANKS if game == RAZZ else 8, scratch)
        _write_low_facts(profile, cards)
    _write_beaten(profile, game)


def write_represented(profile: Row, game: int, board: int, door: int, seen: int, scratch: Row) -> None:
    """Only the odds are written."""
    if game != RAZZ:
        hole = sets.unseen_of_rank(seen, door >> 2)
        write_high_odds(profile, board | hole, seen | hole, 7 - (board | hole).bit_count(), scratch)
    if game != STUD:
        hole = 0
        for low_rank in (2, 5, 3, 4, 1, 0, 6):
            rank = sets.rank_from_low(low_rank)
            if hole.bit_count() < 2 and not sets.of_rank(board, rank):
                hole |= sets.unseen_of_rank(seen, rank)
        to_come, worst = 7 - (board | hole).bit_count(), RANKS if game == RAZZ else 8
        write_low_odds(profile, LOW_ODDS, board | hole, seen | hole, to_come, worst, scratch)
    _write_beaten(profile, game)


def _write_beaten(profile: Row, game: int) -> None:
    below = 0.0
    for kind in range(LOW_ODDS if game == RAZZ else 0, LOW_ODDS if game == STUD else HIGH_FACTS):
        below = 0.0 if kind == LOW_ODDS else below
        profile[_BEATEN + kind] = below + profile[kind] / 2
        below += profile[kind]


def beats(ours: Row, theirs: Row, low: bool) -> float:
    """The chance of the better class of hand. The same class counts as half."""
    wins = 0.0
    # Two loops with fixed bounds compile to much faster code than one.
    if low:
        for kind in range(LOW_ODDS, HIGH_FACTS):
            wins += ours[kind] * theirs[_BEATEN + kind]
    else:
        for kind in range(LOW_ODDS):
            wins += ours[kind] * theirs[_BEATEN + kind]
    return wins


def share(ours: Row, theirs: Row, game: int) -> float:
    """The expected part of a pot between two hands."""
    if game != HI_LO:
        return beats(ours, theirs, game == RAZZ)
    no_low = ours[LOW_ODDS] * theirs[LOW_ODDS]
    return (beats(ours, theirs, False) * (1 + no_low) + beats(ours, theirs, True) - no_low / 2) / 2


def _total(profile: Row, start: int, stop: int) -> float:
    total = 0.0
    for kind in range(start, stop):
        total += profile[kind]
    return total


def _mean_class(profile: Row, start: int, count: int) -> float:
    mean = 0.0
    for kind in range(count):
        mean += kind * profile[start + kind]
    return mean / count


def _write_high_facts(profile: Row, cards: int) -> None:
    ranks, paired = sets.ranks_in(cards), sets.ranks_paired(cards)
    suited = 0
    for suit in range(SUITS):
        suited = max(suited, sets.in_suit(cards, suit).bit_count())
    top = paired.bit_length()
    profile[HIGH_FACTS] = _mean_class(profile, 0, HIGH_CLASSES)
    profile[HIGH_FACTS + 1] = _total(profile, TWO_PAIR, HIGH_CLASSES)
    profile[HIGH_FACTS + 2] = _total(profile, TRIPS, HIGH_CLASSES)
    profile[HIGH_FACTS + 3] = profile[STRAIGHT] + profile[FLUSH]
    profile[HIGH_FACTS + 4] = _total(profile, FLUSH, HIGH_CLASSES)
    profile[HIGH_FACTS + 5] = (top + 4) / 17 if top else 0.0
    profile[HIGH_FACTS + 6] = (paired & ~(1 << top >> 1)).bit_length() / RANKS
    profile[HIGH_FACTS + 7] = (ranks & ~paired).bit_length() / RANKS
    profile[HIGH_FACTS + 8] = suited / 4


def _write_low_facts(profile: Row, cards: int) -> None:
    ranks = sets.ace_low(sets.ranks_in(cards))
    profile[LOW_FACTS] = _mean_class(profile, LOW_ODDS, LOW_CLASSES)
    profile[LOW_FACTS + 1] = _total(profile, LOW_ODDS + SIX_LOW, HIGH_FACTS)
    profile[LOW_FACTS + 2] = _total(profile, LOW_ODDS + EIGHT_LOW, HIGH_FACTS)
    profile[LOW_FACTS + 3] = min((ranks & 0xFF).bit_count(), 5) / 4
    for place in range(5):
        lowest = ranks & -ranks
        profile[LOW_FACTS + 4 + place] = (lowest.bit_length() if lowest else 15) / RANKS
        ranks ^= lowest
