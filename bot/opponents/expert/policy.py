"""What the expert does in a spot, how often, and the reason that describes each action."""

from math import tanh

from bot.opponents.advice import Assessment, Motive, Play, own_options
from bot.opponents.draws import find_outs, is_live
from bot.opponents.expert import choices
from bot.opponents.expert.network import Network, shipped
from bot.opponents.expert.situation import Situation, read_situation
from bot.opponents.rivals import TableNotes
from bot.poker.actions import CALL, CHECK, FOLD, Action, Intent
from bot.poker.games import Game
from bot.poker.rules import SEVENTH, THIRD
from bot.poker.view import PlayerView

# Of an even share of the pot.
_NOT_FAR_BEHIND = 0.7
# A factor and an addend for the log-odds of our chance against a bet on seventh street, by game and by
# whether it is big bet. `training.last_bet` fits them to the shipped networks, which overrate that chance.
LAST_BET_CORRECTIONS = {
    (Game.STUD, False): (1.0, 0.0),
    (Game.STUD, True): (1.0, 0.0),
    (Game.RAZZ, False): (1.0, 0.0),
    (Game.RAZZ, True): (1.0, 0.0),
    (Game.HI_LO, False): (1.0, 0.0),
    (Game.HI_LO, True): (1.0, 0.0),
}


def assess(view: PlayerView, notes: TableNotes, network: Network | None = None) -> Assessment:
    """Nothing here is sampled, so a spot always gives the same figures."""
    situation, rules = read_situation(view, notes), view.hand.rules
    outputs = (network or shipped(rules.game, big_bet=rules.structure.big_bet))(situation.inputs)
    chance = choices.chance_of(outputs)
    frequencies, totals = [0.0] * choices.CHOICES, list(situation.totals)
    choices.follow_the_odds(totals, chance, situation.turn, situation.seats)
    choices.write_frequencies(frequencies, outputs, totals, choices.RARE)
    if view.hand.street == SEVENTH and situation.turn.cost:
        factor, addend = LAST_BET_CORRECTIONS[rules.game, rules.structure.big_bet]
        chance = (1 + tanh((factor * outputs[choices.CHANCE] + addend) / 2)) / 2
    weighed = {
        choice: _play(view, situation, chance, choice, frequencies[choice])
        for choice, total in enumerate(situation.totals)
        if total != choices.NOT_OFFERED
    }
    plays = tuple(play for play in weighed.values() if play.frequency)
    preferences = {play.action: outputs[choice] for choice, play in weighed.items()}
    return Assessment(plays, chance, situation.rival, preferences)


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
