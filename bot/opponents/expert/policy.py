"""What the expert does in a spot, how often, and the reason that describes each action."""

import json
from functools import cache
from math import tanh

from bot.opponents.advice import Assessment, Motive, Play, own_options
from bot.opponents.draws import find_outs, is_live
from bot.opponents.expert import choices
from bot.opponents.expert.network import DATA, Network, shipped
from bot.opponents.expert.situation import Situation, read_situation
from bot.opponents.expert.turns import FAMILIARITY
from bot.opponents.rivals import TableNotes
from bot.poker.actions import CALL, CHECK, FOLD, Action, Intent
from bot.poker.games import Game
from bot.poker.rules import SEVENTH, THIRD
from bot.poker.view import PlayerView

# Of an even share of the pot.
_NOT_FAR_BEHIND = 0.7
LAST_BET_FILE = DATA / "last-bet.json"


def assess(view: PlayerView, notes: TableNotes, network: Network | None = None) -> Assessment:
    """Nothing here is sampled, so a spot always gives the same figures."""
    situation, rules = read_situation(view, notes), view.hand.rules
    outputs = (network or shipped(rules.game, big_bet=rules.structure.big_bet))(situation.inputs)
    chance = choices.chance_of(outputs)
    frequencies, totals = [0.0] * choices.CHOICES, list(situation.totals)
    choices.follow_the_odds(totals, chance, situation.turn, situation.seats)
    choices.write_frequencies(frequencies, outputs, totals, choices.RARE)
    if view.hand.street == SEVENTH and situation.turn.cost and not rules.structure.big_bet:
        chance = _chance_against_a_last_bet(rules.game, situation, outputs[choices.CHANCE])
    weighed = {
        choice: _play(view, situation, chance, choice, frequencies[choice])
        for choice, total in enumerate(situation.totals)
        if total != choices.NOT_OFFERED
    }
    plays = tuple(play for play in weighed.values() if play.frequency)
    preferences = {play.action: outputs[choice] for choice, play in weighed.items()}
    return Assessment(plays, chance, situation.rival, preferences)


def _chance_against_a_last_bet(game: Game, situation: Situation, log_odds: float) -> float:
    """The network supposes that a stranger often bluffs there. That is safe, but overrates our hand."""
    factor, addend = last_bet_corrections()[str(game)]
    known = situation.seats[situation.rival][FAMILIARITY]
    return (1 + tanh((known * log_odds + (1 - known) * (factor * log_odds + addend)) / 2)) / 2


@cache
def last_bet_corrections() -> dict[str, list[float]]:
    """Written by `training.last_bet`."""
    corrections: dict[str, list[float]] = json.loads(LAST_BET_FILE.read_bytes())
    return corrections


def _play(view: PlayerView, situation: Situation, chance: float, choice: int, frequency: float) -> Play:
    options, hand = own_options(view), view.hand
    seen = {*view.playable_cards, *hand.seen_cards}
    outs = find_outs(hand.rules.game, view.playable_cards).drawing
    drawing = is_live(outs, seen)
    if choice == choices.FOLD:
        weak = Motive.WEAK_START if hand.street == THIRD else Motive.BEHIND
        return Play(FOLD, frequency, Motive.DEAD_CARDS if outs and not drawing else weak)
    if choice == choices.STAY:
        if not options.cost:
            return Play(CHECK, frequency, Motive.FREE_CARD)
        calling = Motive.DRAW if drawing else Motive.ODDS
        return Play(CALL, frequency, calling if options.can_fold else Motive.FORCED)
    # In whole per cent, as a hint shows them.
    percent, even_share = round(100 * chance), 100 // len(hand.live)
    if percent >= even_share:
        motive = Motive.VALUE
    elif hand.street == THIRD and not situation.turn.wagers:
        motive = Motive.STEAL
    elif drawing:
        motive = Motive.SEMI_BLUFF
    else:
        motive = Motive.PRESSURE if percent >= _NOT_FAR_BEHIND * even_share else Motive.BLUFF
    # A huge stack may have been rounded on its way through the rows.
    total = max(options.totals[0], min(int(situation.totals[choice]), options.totals[-1]))
    return Play(Action(Intent.RAISE, total), frequency, motive)
