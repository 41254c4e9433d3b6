"""The best judgement of a spot, which the expert plays by and which hints and reviews report."""

from dataclasses import replace

from bot.opponents import general
from bot.opponents.advice import Assessment, own_options
from bot.opponents.expert import policy
from bot.opponents.levels import Level, has_expert
from bot.opponents.overbets import overbets_by_rivals
from bot.opponents.prices import contested_pots
from bot.opponents.rivals import TableNotes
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
    found, pots = policy.assess(view, notes), contested_pots(view)
    one_pot = [(1.0, [seat for seat in hand.live if seat != view.seat])]
    if pots == one_pot and not overbets:
        return found
    # The network's chance is against every rival. Sampling tells how much better it is against fewer.
    sampled = general.steady_estimate(view, style, one_pot)
    gain = 0.0 if pots == one_pot else general.steady_estimate(view, style, pots) - sampled
    return replace(found, chance=gain + (min(sampled, found.chance) if overbets else found.chance))
