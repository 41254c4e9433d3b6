"""The network's inputs. Amounts appear only as bounded ratios, so that any stakes and stacks fit."""

from math import log

from bot.opponents.expert import profiles as cards
from bot.opponents.expert.card_sets import ACE, RANKS, of_rank
from bot.opponents.expert.profiles import BOARD, FACTS, OWN, PROFILES, RAZZ, REPRESENTED, STUD, beats, share
from bot.opponents.expert.rows import Row, Rows
from bot.opponents.expert.turns import (
    ACTED,
    BET,
    BROUGHT_IN,
    CALL_SIZES,
    CALLS,
    CHECKS,
    DOOR,
    DOOR_PAIRED,
    FAMILIARITY,
    FIXED_LIMIT,
    FOLDED,
    LAST_WAGER,
    LATEST,
    LEANINGS,
    NO_LIMIT,
    PAID,
    STACK,
    WAGER_SIZES,
    WAGERS,
    Turn,
    pot_in_reach,
)
from bot.opponents.rivals import HABITS

# The first inputs are our share of the pot against the main rival's board, and against what it represents.
SHARE, SHARE_IF_HONEST = 0, 1
_RANKING_INPUTS, _OTHER_INPUTS = 9 + 3 * FACTS, 4 + 28 + 2 * 18 + HABITS + 1

# They come last, and only the networks for pot limit and no limit read them.
SIZE_INPUTS = 2 * 15
_POT_SIZED = log(2)


def input_count(game: int) -> int:
    return SIZE_INPUTS + _OTHER_INPUTS + _RANKING_INPUTS * (1 if game in (STUD, RAZZ) else 2)


def write_features(out: Row, turn: Turn, seats: Rows, profiles: Rows, rival: int) -> None:
    ours = profiles[PROFILES * turn.seat + OWN]
    out[SHARE] = share(ours, profiles[PROFILES * rival + BOARD], turn.game)
    out[SHARE_IF_HONEST] = share(ours, profiles[PROFILES * rival + REPRESENTED], turn.game)
    out[2], out[3] = _log_odds(out[SHARE]), _log_odds(out[SHARE_IF_HONEST])
    at = _write_price(out, 4, turn, seats)
    at = _write_field(out, at, turn, seats, profiles, rival)
    at = _write_player(out, at, turn, seats[turn.seat])
    at = _write_player(out, at, turn, seats[rival])
    for habit in range(HABITS):
        out[at + habit] = seats[rival][LEANINGS + habit]
    out[at + HABITS] = seats[rival][FAMILIARITY]
    at += HABITS + 1
    if turn.game != RAZZ:
        at = _write_ranking(out, at, turn, seats, profiles, rival, False)
    if turn.game != STUD:
        at = _write_ranking(out, at, turn, seats, profiles, rival, True)
    _write_sizes(out, _write_sizes(out, at, turn, seats[turn.seat]), turn, seats[rival])


def _log_odds(chance: float) -> float:
    return log((chance + 0.01) / (1.01 - chance)) / 4


def _put(out: Row, at: int, values: tuple[float, ...]) -> int:
    for place in range(len(values)):
        out[at + place] = values[place]
    return at + len(values)


def _flag(holds: float) -> float:
    return 1.0 if holds else 0.0


def _write_price(out: Row, at: int, turn: Turn, seats: Rows) -> int:
    ours, covered = seats[turn.seat], 0.0
    for seat in range(turn.players):
        if seat != turn.seat and not seats[seat][FOLDED]:
            covered = max(covered, seats[seat][STACK] + seats[seat][BET] - ours[BET])
    pot = max(pot_in_reach(turn, seats) + turn.cost, 1.0)
    behind = max(min(ours[STACK], covered) - turn.cost, 0.0)
    for street in range(5):
        out[at + street] = _flag(turn.street == street + 3)
    at_risk = (ours[PAID] + turn.cost + min(behind, pot)) / (ours[PAID] + ours[STACK])
    values = (
        max(-2.0, min(log(pot / turn.unit), 4.0)) / 3,
        2 * min(turn.cost / pot, 0.6),
        _flag(turn.cost),
        _flag(turn.can_fold),
        _flag(turn.wagers),
        _flag(turn.wagers > 1),
        min(turn.wagers, 6) / 3,
        _flag(turn.least),
        min(max(turn.least - ours[BET] - turn.cost, 0.0) / pot, 1.0),
        max(pot / (pot + behind), 0.02),
        min(behind / turn.unit, 5.0) / 5,
        _flag(turn.structure != FIXED_LIMIT),
        _flag(turn.structure == NO_LIMIT),
        _flag(turn.structure == FIXED_LIMIT and turn.most > turn.least),
        at_risk if turn.tournament and turn.players > 2 else 0.0,
    )
    return _put(out, at + 5, values)


def _write_field(out: Row, at: int, turn: Turn, seats: Rows, profiles: Rows, rival: int) -> int:
    """All the rivals together, and our position among them."""
    price, board = seats[turn.seat][BET] + turn.cost, profiles[PROFILES * turn.seat + BOARD]
    place = (turn.seat - turn.opener + turn.players) % turn.players
    live = waiting = later = entered = other_wagers = all_in = best_waiting = 0.0
    for seat in range(turn.players):
        row = seats[seat]
        if seat == turn.seat or row[FOLDED]:
            continue
        live += 1
        later += _flag((seat - turn.opener + turn.players) % turn.players > place)
        entered += _flag(row[CALLS + turn.street] + row[WAGERS + turn.street])
        other_wagers += 0.0 if seat == rival else row[WAGERS + turn.street] + _flag(row[LAST_WAGER])
        if not row[STACK]:
            all_in += 1
        elif not row[ACTED] or row[BET] < price:
            waiting += 1
            best_waiting = max(best_waiting, share(profiles[PROFILES * seat + BOARD], board, turn.game))
    others = min(other_wagers, 4.0) / 2
    values = (1 / live, turn.players / 8, waiting / 4, later / live, entered / 3, others, all_in / live)
    return _put(out, _put(out, at, values), (best_waiting,))


def _write_player(out: Row, at: int, turn: Turn, row: Row) -> int:
    """What one player has done and shows."""
    for ago in range(3):
        street = turn.street - ago
        for place, column in enumerate((WAGERS, CALLS, CHECKS)):
            out[at + 3 * ago + place] = min(row[column + street], 3.0) if street >= 3 else 0.0
    wagers = 0.0
    for street in range(3, turn.street + 1):
        wagers += min(row[WAGERS + street], 3.0)
    door, latest = int(row[DOOR]), int(row[LATEST])
    shift = 0 if turn.game == STUD else 1
    values = (
        min(row[WAGERS + 3], 3.0),
        min(row[WAGERS + 4], 3.0),
        wagers / 3,
        row[BROUGHT_IN],
        (door + shift) % RANKS / ACE,
        _flag(door == ACE),
        (latest + shift) % RANKS / ACE,
        row[DOOR_PAIRED],
        of_rank(turn.seen, door) / 3,
    )
    return _put(out, at + 9, values)


def _write_sizes(out: Row, at: int, turn: Turn, row: Row) -> int:
    """How much one player has wagered and called. A minimum bet and a pot-sized one tell different tales."""
    for ago in range(3):
        street = turn.street - ago
        wagered = row[WAGER_SIZES + street] if street >= 3 else 0.0
        out[at + 3 * ago] = 3 * min(wagered, _POT_SIZED)
        out[at + 3 * ago + 1] = min(max(wagered - _POT_SIZED, 0.0), 4.0)
        out[at + 3 * ago + 2] = 2 * min(row[CALL_SIZES + street], 1.5) if street >= 3 else 0.0
    wagered = called = largest = 0.0
    for street in range(3, turn.street):
        wagered, called = wagered + row[WAGER_SIZES + street], called + row[CALL_SIZES + street]
        largest = max(largest, row[WAGER_SIZES + street])
    values = (
        min(wagered, 4.0),
        min(called, 4.0),
        2 * min(largest, 1.5),
        2 * min(row[WAGER_SIZES + 3], 1.5),
        2 * min(row[WAGER_SIZES + 4], 1.5),
        min(log(1 + row[STACK] / max(row[PAID], 1.0)), 6.0) / 2,
    )
    return _put(out, at + 9, values)


def _write_ranking(out: Row, at: int, turn: Turn, seats: Rows, profiles: Rows, rival: int, low: bool) -> int:
    """How the hands compare for high, or for low."""
    us, them = PROFILES * turn.seat, PROFILES * rival
    ours, against_all, against_next = profiles[us + OWN], 1.0, 1.0
    for seat in range(turn.players):
        if seat != turn.seat and seat != rival and not seats[seat][FOLDED]:
            against_all *= beats(ours, profiles[PROFILES * seat + BOARD], low)
            against_next = min(against_next, beats(ours, profiles[PROFILES * seat + REPRESENTED], low))
    against_board = beats(ours, profiles[them + BOARD], low)
    values = (
        against_board,
        _log_odds(against_board),
        beats(ours, profiles[them + REPRESENTED], low),
        against_all * against_board,
        against_next,
        beats(profiles[us + BOARD], profiles[them + BOARD], low),
        beats(profiles[us + REPRESENTED], profiles[them + REPRESENTED], low),
        beats(ours, profiles[us + BOARD], low),
        beats(ours, profiles[us + REPRESENTED], low),
    )
    at, facts = _put(out, at, values), cards.LOW_FACTS if low else cards.HIGH_FACTS
    for index in (us + OWN, us + BOARD, them + BOARD):
        for fact in range(FACTS):
            out[at + fact] = profiles[index][facts + fact]
        at += FACTS
    return at
