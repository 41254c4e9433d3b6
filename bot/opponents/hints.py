"""A hint for one decision: the advice, its figures, and a reason that fits the spot."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.opponents.advice import Assessment, Motive, Play, own_options
from bot.opponents.assessing import best_judgement
from bot.opponents.certainty import Certainty
from bot.opponents.levels import has_expert
from bot.opponents.prices import contenders, contested_pots, price
from bot.opponents.rest_of_betting import later_streets_have_betting, others_have_to_act
from bot.opponents.rivals import TableNotes
from bot.poker.actions import Action, Intent
from bot.poker.cards import rank_of
from bot.poker.view import PlayerView

# The expert is said to mix in an action that it takes at least this often.
_MIXED = 0.15
# A chance of this many even shares would suggest a wager.
_CLEAR_LEAD = 1.3
# A wager with less than this part of an even share is a bluff.
_NOT_FAR_BEHIND = 0.7
_LIKELY = 50  # per cent
_PROVED = (Motive.UNBEATABLE, Motive.SURE_SHARE, Motive.TOO_GOOD_TO_FOLD, Motive.BEATEN)


class Outweighed(StrEnum):
    """Why the advice is not what the chance and the price alone suggest."""

    LATER_BETS = "later-bets"  # fold: the showdown costs more than this call
    OTHERS_TO_ACT = "others-to-act"  # fold: someone may yet raise
    SURVIVAL = "survival"  # fold: a tournament stack is worth more than its chips
    LATER_WINNINGS = "later-winnings"  # call: a good card wins more bets
    OTHERS_MAY_JOIN = "others-may-join"  # call: those yet to act will fold or add to the pot
    KEEPS_RIVALS_IN = "keeps-rivals-in"  # check or call with the likely best hand, with betting to come
    ONLY_BETTER_CALLS = "only-better-calls"  # likewise, as the hand's last action
    ESTIMATE = "estimate"  # nothing is left to play for, and the advice goes against its own estimate


@dataclass(frozen=True, slots=True)
class Hint:
    plays: tuple[Play, ...]  # the advice, then any action that the expert mixes in
    chance: int  # per cent of the pot, at a showdown with the contenders
    needed: int | None  # the per cent at which a call breaks even, if the advice is a call or a fold
    even_share: int | None  # per cent, if the advice is a wager against several rivals
    outweighed: Outweighed | None
    by_expert: bool  # or else by the general player
    split: bool  # the game divides its pots, or the chance takes in a side pot
    without_the_rest: bool  # the chance leaves out rivals who have yet to match the bet

    @property
    def action(self) -> Action:
        return self.plays[0].action

    @property
    def motive(self) -> Motive:
        return self.plays[0].motive


def hint(view: PlayerView, notes: TableNotes | None = None) -> Hint:
    """The same spot and notes always give the same hint."""
    notes = notes or TableNotes()
    return hint_from(view, notes, assess(view, notes))


def assess(view: PlayerView, notes: TableNotes) -> Assessment:
    found = best_judgement(view, notes)
    return Certainty(view, found.chance).applied_to(found)


def hint_from(view: PlayerView, notes: TableNotes, assessment: Assessment) -> Hint:
    options, game, players = own_options(view), view.hand.rules.game, 1 + len(contenders(view))
    chance = round(100 * assessment.chance)
    # Rounding must not make a chance look certain.
    chance = chance if assessment.chance in (0, 1) else max(1, min(chance, 99))
    plays = tuple(replace(each, motive=_fitting(view, each, chance)) for each in _usual(assessment.plays))
    intent, needed = plays[0].action.intent, None
    if intent is not Intent.RAISE and options.cost and options.can_fold:
        needed = max(1, round(100 * price(view)))
    outweighed = None if plays[0].motive in _PROVED else _outweighed(view, notes, intent, chance, needed)
    even_share = 100 // players if intent is Intent.RAISE and players > 2 else None
    split = len(game.rankings) > 1 or len(contested_pots(view)) > 1
    without_the_rest = players < len(view.hand.live)
    return Hint(plays, chance, needed, even_share, outweighed, has_expert(game), split, without_the_rest)


def _usual(plays: Sequence[Play]) -> tuple[Play, ...]:
    """Likeliest first, with every size of wager counted as the likeliest size."""
    merged = []
    for intent in dict.fromkeys(play.action.intent for play in plays):
        alike = [play for play in plays if play.action.intent is intent]
        usual = max(alike, key=lambda play: play.frequency)
        merged.append(replace(usual, frequency=sum(play.frequency for play in alike)))
    kept = sorted((play for play in merged if play.frequency >= _MIXED), key=lambda play: -play.frequency)
    whole = sum(play.frequency for play in kept)
    return tuple(replace(play, frequency=play.frequency / whole) for play in kept)


def _fitting(view: PlayerView, play: Play, chance: int) -> Motive:
    """The player's own motive, unless the figures that are shown would belie it."""
    hand, motive, even_share = view.hand, play.motive, 100 // (1 + len(contenders(view)))
    has_its_share = chance >= even_share
    if play.action.intent is Intent.RAISE and motive is not Motive.UNBEATABLE:
        if has_its_share:
            return Motive.VALUE
        if any(hand.seats[seat].all_in for seat in hand.live):
            return Motive.DRIVES_OUT
        if motive in (Motive.STEAL, Motive.SEMI_BLUFF):
            return motive
        return Motive.PRESSURE if chance >= _NOT_FAR_BEHIND * even_share else Motive.BLUFF
    if motive is Motive.TOO_GOOD_TO_FOLD and chance < _LIKELY:
        return Motive.ODDS
    paired = len(set(map(rank_of, view.cards))) < len(view.cards) and not hand.rules.game.rankings[0].ace_low
    if motive is Motive.WEAK_START and (paired or has_its_share or own_options(view).cost > hand.pot / 2):
        return Motive.BEHIND
    return motive


def _outweighed(
    view: PlayerView, notes: TableNotes, intent: Intent, chance: int, needed: int | None
) -> Outweighed | None:
    folds, later, others = intent is Intent.FOLD, later_streets_have_betting(view), others_have_to_act(view)
    if needed is not None and (chance >= needed) == folds:
        if later:
            return Outweighed.LATER_BETS if folds else Outweighed.LATER_WINNINGS
        if others:
            return Outweighed.OTHERS_TO_ACT if folds else Outweighed.OTHERS_MAY_JOIN
        survives = folds and notes.tournament and len(view.hand.seats) > 2
        return Outweighed.SURVIVAL if survives else Outweighed.ESTIMATE
    # However many play, nobody is likely ahead with less than half.
    ahead = chance >= max(100 * _CLEAR_LEAD / (1 + len(contenders(view))), _LIKELY)
    if intent in (Intent.CHECK, Intent.CALL) and own_options(view).totals and ahead:
        return Outweighed.KEEPS_RIVALS_IN if later or others else Outweighed.ONLY_BETTER_CALLS
    return None
