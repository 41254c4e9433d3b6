"""Teaching from the expert's play: a hint for one decision, and a review of a hand's decisions."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.opponents.advice import Motive
from bot.opponents.expert import choices
from bot.opponents.expert.policy import Assessment, Play, assess
from bot.opponents.expert.situation import own_options
from bot.opponents.rivals import TableNotes
from bot.poker.actions import Action, Intent, Move
from bot.poker.rules import SEVENTH
from bot.poker.view import PlayerView

# The expert is said to mix in an action that it takes at least this often.
_MIXED = 0.15
# A chance of this many even shares would suggest a wager.
_CLEAR_LEAD = 1.3
# The expert never weighs folding when a check is free, so that is ranked as this far below checking.
_NEEDLESS_FOLD = 12.0
# For an action that the network likes, but that the pot odds rule out.
_LEAST_GAP = 2.0


class Outweighed(StrEnum):
    """Why the advice is not what the chance and the price alone suggest."""

    LATER_BETS = "later-bets"  # fold: the showdown costs more than this call
    OTHERS_TO_ACT = "others-to-act"  # fold: someone may yet raise
    SURVIVAL = "survival"  # fold: a tournament stack is worth more than its chips
    LATER_WINNINGS = "later-winnings"  # call: a good card wins more bets
    OTHERS_MAY_JOIN = "others-may-join"  # call: those yet to act will fold or add to the pot
    KEEPS_RIVALS_IN = "keeps-rivals-in"  # check or call with the likely best hand
    ESTIMATE = "estimate"  # nothing is left to play for, and the expert goes against its own estimate


@dataclass(frozen=True, slots=True)
class Hint:
    plays: tuple[Play, ...]  # the advice, then any action that the expert mixes in
    chance: int  # per cent of the pot, if everyone still in stays to the showdown
    needed: int | None  # the per cent at which a call breaks even, if the advice is a call or a fold
    even_share: int | None  # per cent, if the advice is a wager against several rivals
    outweighed: Outweighed | None

    @property
    def action(self) -> Action:
        return self.plays[0].action

    @property
    def motive(self) -> Motive:
        return self.plays[0].motive


@dataclass(frozen=True, slots=True)
class Review:
    view: PlayerView
    action: Action  # what the player did
    hint: Hint
    rival: int  # the seat that mattered most


def hint(view: PlayerView, notes: TableNotes | None = None) -> Hint:
    """The same spot and notes always give the same hint."""
    notes = notes or TableNotes()
    return _hint(view, notes, assess(view, notes))


def review(decisions: Sequence[tuple[PlayerView, Action]], notes: TableNotes | None = None) -> Review | None:
    """The decision furthest from the expert's, weighted by the pot. A wager's size is not judged."""
    notes, worst, found = notes or TableNotes(), 0.0, None
    for view, action in decisions:
        assessment, options = assess(view, notes), own_options(view)
        advised, (move, _) = _hint(view, notes, assessment), options.resolve(action)
        if any(options.resolve(play.action)[0] is move for play in advised.plays):
            continue
        difference = _preference_gap(assessment, move) * (assessment.situation.pot + options.cost)
        if found is None or difference > worst:
            worst, found = difference, Review(view, action, advised, assessment.situation.rival)
    return found


def _preference_gap(assessment: Assessment, move: Move) -> float:
    offered, made = assessment.preferences, choices.FOLD if move is Move.FOLD else choices.STAY
    ours = [
        value for choice, value in offered.items() if (choice > made if move.is_wager else choice == made)
    ]
    gap = max(offered.values()) - max(ours, default=offered[choices.STAY] - _NEEDLESS_FOLD)
    return max(gap, _LEAST_GAP)


def _hint(view: PlayerView, notes: TableNotes, assessment: Assessment) -> Hint:
    options, plays, live = own_options(view), _usual_plays(assessment.plays), len(view.hand.live)
    intent, chance = plays[0].action.intent, round(100 * assessment.chance)
    needed = outweighed = None
    if intent is not Intent.RAISE and options.cost and options.can_fold:
        needed = round(100 * options.cost / (assessment.situation.pot + options.cost))
    if needed is not None and (chance >= needed) == (intent is Intent.FOLD):
        outweighed = _against_the_odds(view, notes, folds=intent is Intent.FOLD)
    elif intent in (Intent.CHECK, Intent.CALL) and options.totals and chance >= _ahead(live):
        outweighed = Outweighed.KEEPS_RIVALS_IN
    return Hint(
        plays, chance, needed, 100 // live if intent is Intent.RAISE and live > 2 else None, outweighed
    )


def _ahead(live: int) -> float:
    """In per cent. However many play, nobody is likely ahead with less than half."""
    return max(100 * _CLEAR_LEAD / live, 50)


def _usual_plays(plays: Sequence[Play]) -> tuple[Play, ...]:
    """Likeliest first, with every size of wager counted as the likeliest size."""
    merged = [play for play in plays if play.action.intent is not Intent.RAISE]
    wagers = [play for play in plays if play.action.intent is Intent.RAISE]
    if wagers:
        usual = max(wagers, key=lambda play: play.frequency)
        merged.append(Play(usual.action, sum(play.frequency for play in wagers), usual.motive))
    kept = sorted((play for play in merged if play.frequency >= _MIXED), key=lambda play: -play.frequency)
    whole = sum(play.frequency for play in kept)
    return tuple(Play(play.action, play.frequency / whole, play.motive) for play in kept)


def _against_the_odds(view: PlayerView, notes: TableNotes, *, folds: bool) -> Outweighed:
    hand, options = view.hand, own_options(view)
    rivals = [hand.seats[seat] for seat in hand.live if seat != view.seat]
    called = options.bet + options.cost
    covered = any(rival.stack + rival.bet > called and rival.stack for rival in rivals)
    if hand.street < SEVENTH and options.stack > options.cost and covered:
        return Outweighed.LATER_BETS if folds else Outweighed.LATER_WINNINGS
    if any(rival.stack and rival.bet < called for rival in rivals):
        return Outweighed.OTHERS_TO_ACT if folds else Outweighed.OTHERS_MAY_JOIN
    return Outweighed.SURVIVAL if folds and notes.tournament and len(hand.seats) > 2 else Outweighed.ESTIMATE
