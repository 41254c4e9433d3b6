"""The general player. It plays any game by sampling, and knows nothing of one but its value."""

import random
import time
from collections import Counter
from itertools import islice
from statistics import fmean

from bot.opponents.advice import Assessment, Motive, Play, own_options, pot_in_reach
from bot.opponents.bounds import least_share
from bot.opponents.expert.choices import LARGEST_ALL_IN
from bot.opponents.overbets import narrowed_ranges, overbets_in
from bot.opponents.prices import contenders, contested_pots
from bot.opponents.rest_of_betting import later_streets_have_betting
from bot.opponents.sampling import Pots, sampled_shares, steady_rng
from bot.opponents.sizing import later_bets, wager_total
from bot.opponents.styles import Style
from bot.poker.actions import CALL, CHECK, FOLD, Action, Intent
from bot.poker.events import Acted, Dealt
from bot.poker.view import HandView, PlayerView

# Work is sized by count, so that a seed repeats. The cut-off is for a slow machine or cold caches.
_HANDS_IMAGINED, _CUT_OFF_SECONDS = 600, 0.025
_FEWEST_ENDINGS, _MOST_TRIES = 20, 7
_ERROR = 0.07  # of a sampled chance: about two standard errors
# It reads rivals less well than the players that know their game, so it wants this much more of a lead.
_CAUTION = 0.1
# Of an even share of the pot.
_NOT_FAR_BEHIND = 0.8


def assess(view: PlayerView, style: Style) -> Assessment:
    """Without a bluff. A spot always gives the same figures."""
    chance, tries = steady_estimate(view, style, contested_pots(view)), _tries(view.hand)
    action, motive = choose(view, style, chance, 1.0)
    near = (
        choose(view, style, chance + error, luck)[0] for error in (-_ERROR, 0, _ERROR) for luck in (0.0, 1.0)
    )
    rival = max(contenders(view), key=lambda seat: (view.hand.seats[seat].paid, tries.get(seat, 1)))
    return Assessment((Play(action, 1.0, motive),), chance, rival, close_calls=tuple(dict.fromkeys(near)))


def steady_estimate(view: PlayerView, style: Style, pots: Pots) -> float:
    """It reads no clock, and imagines the same endings whatever the pots."""
    return estimate(view, style, pots, steady_rng(view), hurried=False)


def estimate(
    view: PlayerView, style: Style, pots: Pots, rng: random.Random, *, hurried: bool = True
) -> float:
    deadline, shares = time.thread_time() + _CUT_OFF_SECONDS, []
    tries, ranges = _tries(view.hand) if style.reads_bets else {}, narrowed_ranges(view)
    work = sum((1 + tries.get(seat, 1)) / 2 for seat in view.hand.live)
    endings = sampled_shares(view, rng, pots, tries, ranges)
    for share in islice(endings, int(_HANDS_IMAGINED * style.effort / work)):
        shares.append(share)
        if hurried and time.thread_time() > deadline and len(shares) >= _FEWEST_ENDINGS:
            break
    return fmean(shares)


def _tries(hand: HandView) -> dict[int, int]:
    """The more and the larger a player's wagers, the more draws their hole cards are the best of.

    An overbet adds none, since it has narrowed the range that they are drawn from.
    """
    acted, weight = [event for event in hand.events if isinstance(event, Acted)], Counter[int]()
    pot, overbettors = hand.pot - sum(event.paid for event in acted), overbets_in(hand)
    for event in acted:
        pots = hand.rules.structure.big_bet * event.paid // max(pot, 1)
        if event.move.is_wager and not (pots >= LARGEST_ALL_IN and event.seat in overbettors):
            weight[event.seat] += 1 + min(pots, 4)
        pot += event.paid
    return {seat: min(1 + wagers, _MOST_TRIES) for seat, wagers in weight.items()}


def choose(view: PlayerView, style: Style, chance: float, luck: float) -> tuple[Action, Motive]:
    """`luck` is uniform from 0 to 1, and a low one makes it wager without the best of it."""
    hand, options = view.hand, own_options(view)
    players, wagers = 1 + len(contenders(view)), _wagers_on_this_street(hand)
    even = 1 / players
    lead = (chance - even) / (1 - even)
    if options.totals:
        wager = Action(Intent.RAISE, wager_total(hand, options, style.pot_share, lead > 0.4))
        wanted = 1 - (1 - _CAUTION - style.value_margin) * (1 - style.raise_margin) ** (2 * wagers)
        if lead >= wanted or (chance >= 1 / 2 and _gains_from_every_chip(view)):
            return wager, Motive.VALUE
        if not wagers and options.can_fold and chance >= _NOT_FAR_BEHIND * even and luck < style.bluffs / 2:
            return wager, Motive.VALUE if lead >= 0 else Motive.PRESSURE
    if not options.can_fold:
        return CALL, Motive.FORCED
    if not options.cost:
        return CHECK, Motive.FREE_CARD
    pot = pot_in_reach(view) + options.cost
    later = (
        min(later_bets(hand, pot), options.stack - options.cost) if later_streets_have_betting(view) else 0
    )
    gain = chance * pot - options.cost + style.foresight * later * (players * chance - 1)
    if gain + (style.curiosity - style.respect * wagers) * options.cost > 0:
        return CALL, Motive.ODDS
    return FOLD, Motive.BEHIND


def _gains_from_every_chip(view: PlayerView) -> bool:
    """With half the pot sure and several rivals to pay, a wager cannot lose, however often it is raised."""
    hand = view.hand
    payers = sum(hand.seats[seat].stack > 0 for seat in hand.live if seat != view.seat)
    return len(hand.rules.game.rankings) > 1 and payers > 1 and least_share(view) >= 1 / 2


def _wagers_on_this_street(hand: HandView) -> int:
    wagers = 0
    for event in hand.events:
        wagers = (
            0 if isinstance(event, Dealt) else wagers + (isinstance(event, Acted) and event.move.is_wager)
        )
    return wagers
