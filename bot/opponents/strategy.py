"""What a computer player does on its turn: wager if there is a reason to, else stay if it pays."""

import random
from dataclasses import dataclass, replace

from bot.opponents import general
from bot.opponents.advice import Advice, Motive, own_options, pot_odds
from bot.opponents.assessing import best_judgement
from bot.opponents.certainty import Certainty
from bot.opponents.equity import Equity, RunOut
from bot.opponents.expected_value import ExpectedValue, expected_value
from bot.opponents.levels import Level, has_expert
from bot.opponents.overbets import overbets_by_rivals
from bot.opponents.prices import contested_pots
from bot.opponents.rivals import TableNotes
from bot.opponents.sampling import steady_rng
from bot.opponents.sizing import wager_total
from bot.opponents.strength import log_odds
from bot.opponents.styles import STYLES, Style
from bot.poker.actions import CALL, CHECK, FOLD, Action, Intent, Options
from bot.poker.rules import THIRD
from bot.poker.view import PlayerView

# A draw that misses folds, and so pays only this part of what a made hand would later.
_DRAW_EXPOSURE = 0.5
# A check may be bet at, so a hand that checks collects only this part of its share, at worst.
_CHECKED_SHARE = 0.6
# The part of a bluff, and of a mere call of the bring-in, that is set aside for being raised off the hand.
_BLUFF_RISK, _LIMP_RISK = 0.1, 0.2
# With fewer dead outs than this, a fold is never put down to them.
_MIN_DEAD_OUTS = 2


def decide(view: PlayerView, level: Level, rng: random.Random, notes: TableNotes | None = None) -> Advice:
    """A legal action for the seat on turn. The same arguments give the same advice.

    Only the expert reads `notes`.
    """
    options, known_game = own_options(view), has_expert(view.hand.rules.game)
    style = STYLES[Level.HARD if level is Level.EXPERT else level]
    if known_game and level is Level.EXPERT:
        assessment = best_judgement(view, notes or TableNotes())
        play = assessment.pick(rng)
        chance, action, motive = assessment.chance, play.action, play.motive
    elif (overbet := overbets_by_rivals(view)) or not known_game:
        # Every level reads an overbet, so none needs a surcharge for not reading it.
        style = replace(style, respect=0.0) if overbet else style
        # The expert imagines the hands that a review will.
        imagining = steady_rng(view) if level is Level.EXPERT else rng
        chance = general.estimate(view, style, contested_pots(view), imagining)
        action, motive = general.choose(view, style, chance, rng.random())
    else:
        equity = Equity(view, style, rng)
        chance = sum(part * equity.chance_against(rivals) for part, rivals in contested_pots(view))
        action, motive = _Turn(view, options, style, equity, rng).choose()
    certainty = Certainty(view, chance)
    action, motive = certainty.corrected(action, motive)
    return Advice(action, certainty.chance, pot_odds(options), motive)


@dataclass(frozen=True, slots=True)
class _Turn:
    view: PlayerView
    options: Options
    style: Style
    equity: Equity
    rng: random.Random

    def choose(self) -> tuple[Action, Motive]:
        options = self.options
        call = options.bet + options.cost
        staying = 0.0 if self._unplayable else self._worth_of_staying(self._paying(call, self.equity.endings))
        if options.totals:
            confident = self.equity.chance * len(self.view.hand.live) > 1.2
            total = wager_total(self.view.hand, options, self.style.pot_share, confident)
            motive = self._reason_to_wager(total, staying)
            if motive:
                return Action(Intent.RAISE, total), motive
        if not options.can_fold:
            return CALL, Motive.FORCED
        if not options.cost:
            return CHECK, Motive.FREE_CARD
        if staying > 0:
            return CALL, Motive.DRAW if self.equity.has_live_draw else Motive.ODDS
        return FOLD, self._reason_to_fold()

    @property
    def _unplayable(self) -> bool:
        """A poor start is folded to avoid later bets. If nobody can raise, the pot odds alone decide."""
        options, equity = self.options, self.equity
        if not (equity.poor_start and options.cost and options.totals):
            return False
        return equity.edge < log_odds(pot_odds(options)) + self.style.choosiness

    def _paying(self, total: int, endings: list[RunOut]) -> ExpectedValue:
        return expected_value(self.view, self.equity.betting, endings, total, self.rng)

    def _worth(self, value: ExpectedValue) -> float:
        exposure = _DRAW_EXPOSURE if self.equity.has_live_draw and value.later < 0 else 1
        return value.now + self.style.foresight * exposure * value.later

    def _worth_of_staying(self, value: ExpectedValue) -> float:
        rules, cost = self.view.hand.rules, self.options.cost
        if not cost:
            return max(self._worth(value), _CHECKED_SHARE * value.now)
        opening_bet = rules.stakes.min_bet if rules.structure.big_bet else rules.stakes.small_bet
        wariness = self.style.respect if self.equity.betting.wagers else _LIMP_RISK
        return self._worth(value) - wariness * cost + self.style.curiosity * opening_bet

    def _reason_to_wager(self, total: int, staying: float) -> Motive | None:
        style, betting = self.style, self.equity.betting
        value = self._paying(total, self.equity.endings)
        lead = (value.share - value.fair_share) / (1 - value.fair_share)
        if lead >= 1 - (1 - style.value_margin) * (1 - style.raise_margin) ** betting.wagers:
            return Motive.VALUE
        risk = (_BLUFF_RISK + style.respect * betting.wagers) * (total - self.options.bet)
        if not self.options.can_fold or betting.wagers > 1 or self._worth(value) - risk <= max(staying, 0):
            return None
        motive, frequency = self._bluff_kind()
        return motive if self.rng.random() < frequency else None

    def _bluff_kind(self) -> tuple[Motive, float]:
        """What would make a wager believable without the best hand, and how often to try it."""
        betting = self.equity.betting
        shows_best = betting.shows_best(self.view.seat)
        if self.view.hand.street == THIRD and not betting.wagers and shows_best:
            return Motive.STEAL, self.style.steals
        if self.equity.has_live_draw:
            return Motive.SEMI_BLUFF, self.style.semi_bluffs
        return Motive.BLUFF, self.style.bluffs if shows_best else 0.0

    def _reason_to_fold(self) -> Motive:
        if self.equity.poor_start:
            return Motive.WEAK_START
        outs = self.equity.dead_outs
        if len(outs) >= _MIN_DEAD_OUTS:
            live = self._paying(self.options.bet + self.options.cost, self.equity.endings_with_live_outs())
            if self._worth_of_staying(live) > 0:
                return Motive.DEAD_CARDS
        return Motive.BEHIND
