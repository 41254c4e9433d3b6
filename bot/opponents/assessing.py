"""The best judgement of a spot, which the expert plays by and which hints and reviews report."""

from dataclasses import replace

from bot.opponents import general
from bot.opponents.advice import Assessment, own_options
from bot.opponents.expert import policy
from bot.opponents.levels import Level, has_expert
from bot.opponents.overbets import overbets_by_rivals
from bot.opponents.prices import contenders
from bot.opponents.rivals import TableNotes
from bot.opponents.sampling import steady_rng
from bot.opponents.styles import STYLES
from bot.poker.view import PlayerView

# The surcharge on a call with a tournament stack, as the networks were trained to value one.
_SURVIVAL = 0.13


def best_judgement(view: PlayerView, notes: TableNotes) -> Assessment:
    """The network's, within what it was trained for. It reads no clock, so a spot always gives the same."""
    hand, style, overbets = view.hand, STYLES[Level.HARD], overbets_by_rivals(view)
    if not has_expert(hand.rules.game):
        return general.assess(view, style)
    if own_options(view).cost and any(each.street == hand.street for each in overbets.values()):
        survives = notes.tournament and len(hand.seats) > 2
        return general.assess(view, replace(style, respect=_SURVIVAL * survives))
    found, against_all = policy.assess(view, notes), len(contenders(view)) + 1 == len(hand.live)
    if against_all and not overbets:
        return found
    sampled = general.estimate(view, style, steady_rng(view), hurried=False)
    return replace(found, chance=min(sampled, found.chance) if against_all else sampled)
