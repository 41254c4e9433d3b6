"""Judging a player's decisions by what they could see then, and never by the result."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import log

from bot.opponents.advice import Assessment, own_options, pot_in_reach
from bot.opponents.hints import Hint, assess, hint_from
from bot.opponents.rivals import TableNotes
from bot.poker.actions import Action, Intent, Origin
from bot.poker.view import PastAction, PlayerView

# A wager is like an advised one if neither is more than this many times the other.
_LIKE_IN_SIZE = 2.5
# Doubts are in the units of the expert's preferences. An action that it never weighs, such as folding when a
# check is free, counts as the first figure. Any other difference counts as between the other two.
_NEVER_WEIGHED, _MOST_GAP, _LEAST_GAP = 12.0, 10.0, 2.0


@dataclass(frozen=True, slots=True)
class Review:
    view: PlayerView
    action: Action  # what the player did
    origin: Origin
    hint: Hint
    rival: int  # the seat that mattered most
    doubt: float  # how far that was from the advice, times the chips at stake in big bets; 0 if it agreed
    size_only: bool  # a wager was advised too, but one of quite another size


def judge(past: PastAction, notes: TableNotes | None = None) -> Review:
    view, action = past.view, past.action
    notes, options = notes or TableNotes(), own_options(view)
    assessment = assess(view, notes)
    advised, (move, total) = hint_from(view, notes, assessment), options.resolve(action)
    as_good = [play.action for play in assessment.plays] + list(assessment.close_calls)
    agrees = any(options.resolve(each)[0] is move for each in as_good)
    gap = 0.0 if agrees else _preference_gap(view, assessment, action)
    if agrees and move.is_wager and (times := _times_another_size(view, assessment, total)) > _LIKE_IN_SIZE:
        gap = log(times)
    doubt = min(gap, _NEVER_WEIGHED) * _at_stake(past)
    return Review(view, action, past.origin, advised, assessment.rival, doubt, size_only=agrees and doubt > 0)


def most_doubt(past: PastAction) -> float:
    """The most that `judge` can find, for a small part of its work."""
    return _NEVER_WEIGHED * _at_stake(past)


def _at_stake(past: PastAction) -> float:
    view, options = past.view, own_options(past.view)
    move, total = options.resolve(past.action)
    chips = pot_in_reach(view) + options.cost + (_raise_size(view, total) if move.is_wager else 0)
    return chips / view.hand.rules.stakes.big_bet


def review(actions: Sequence[PastAction], notes: TableNotes | None = None) -> Review | None:
    """The most doubtful decision, or else the last that the dealer made. None if there was neither."""
    judged = (judge(past, notes) for past in reversed(actions))
    telling = (each for each in judged if each.doubt or each.origin in (Origin.TIMED_OUT, Origin.AWAY))
    return max(telling, key=lambda each: each.doubt, default=None)


def _raise_size(view: PlayerView, total: int) -> int:
    """What a wager adds to the call, as far as a rival can match it."""
    hand, options = view.hand, own_options(view)
    covered = max(hand.seats[seat].bet + hand.seats[seat].stack for seat in hand.live if seat != view.seat)
    return max(min(total, covered) - options.bet - options.cost, 1)


def _times_another_size(view: PlayerView, assessment: Assessment, total: int) -> float:
    """How many times larger or smaller the wager is than the nearest that is advised."""
    if not view.hand.rules.structure.big_bet:
        return 1.0
    actions = (*(play.action for play in assessment.plays), *assessment.close_calls)
    ours, sizes = _raise_size(view, total), [_raise_size(view, each.to) for each in actions if each.to]
    return min(max(ours / size, size / ours) for size in sizes)


def _preference_gap(view: PlayerView, assessment: Assessment, action: Action) -> float:
    options, preferences = own_options(view), assessment.preferences
    if action.intent is Intent.FOLD and not options.cost:
        return _NEVER_WEIGHED
    if not preferences:
        return _LEAST_GAP
    move = options.resolve(action)[0]
    ours = [value for each, value in preferences.items() if options.resolve(each)[0] is move]
    return min(max(max(preferences.values()) - max(ours), _LEAST_GAP), _MOST_GAP) if ours else _NEVER_WEIGHED
