"""Keeps every level and hint from advice that the cards in view, or the price, show to be absurd."""

from dataclasses import replace
from functools import cached_property
from itertools import islice

from bot.opponents.advice import Assessment, Motive, Play, own_options, pot_in_reach
from bot.opponents.bounds import least_share, most_share
from bot.opponents.prices import at_its_price, contested_pots, price
from bot.opponents.rest_of_betting import ends_the_betting
from bot.opponents.sampling import sampled_shares, steady_rng
from bot.poker.actions import CALL, CHECK, FOLD, Action, Intent
from bot.poker.ranking import Category, unpack
from bot.poker.view import PlayerView

_SAMPLES = 120  # heads-up, and fewer with more rivals
# However a rival bets, we are taken to win at least this part of what we would win from random cards.
_WORST_DISCOUNT = 1 / 6
# A hand that takes this share from random cards is never folded. Its chance is at least the second figure.
_NEARLY_UNBEATABLE, _ITS_CHANCE = 0.99, 0.75
# With no more than this share, a wager into a board of trips or better is not advised.
_HOPELESS = 0.1


class Certainty:
    def __init__(self, view: PlayerView, estimate: float) -> None:
        self._view, self._options, self._estimate = view, own_options(view), estimate
        self._rivals = [seat for seat in view.hand.live if seat != view.seat]
        self.least, self.most = least_share(view), most_share(view, self._rivals)

    @cached_property
    def chance(self) -> float:
        """It is 0 or 1 only where that is proved."""
        estimate = self._estimate
        if max(estimate, self.least) < _ITS_CHANCE and self._nearly_unbeatable:
            estimate = _ITS_CHANCE
        most = self._most_in_any_pot if len(contested_pots(self._view)) > 1 else self.most
        return min(max(min(estimate, 0.999), 0.001, self.least), most)

    def applied_to(self, assessment: Assessment) -> Assessment:
        plays = []
        for play in assessment.plays:
            action, motive = self.corrected(play.action, play.motive)
            plays.append(Play(action, play.frequency, motive))
        return replace(
            assessment,
            plays=tuple(plays),
            chance=self.chance,
            preferences={key: each for key, each in assessment.preferences.items() if self._allows(key)},
            close_calls=tuple(self.corrected(each, Motive.ODDS)[0] for each in assessment.close_calls),
        )

    def _allows(self, action: Action) -> bool:
        return self.corrected(action, Motive.ODDS)[0] == action

    def corrected(self, action: Action, motive: Motive) -> tuple[Action, Motive]:
        return at_its_price(self._view, *self._within_bounds(action, motive), self.chance)

    def _within_bounds(self, action: Action, motive: Motive) -> tuple[Action, Motive]:
        options, wagers = self._options, action.intent is Intent.RAISE
        if self.least == 1 and options.totals and not wagers and ends_the_betting(self._view):
            total = options.pot_sized(1) if self._view.hand.rules.structure.big_bet else options.totals[-1]
            return Action(Intent.RAISE, total), Motive.UNBEATABLE
        if action == FOLD:
            if self._call_cannot_lose():
                return CALL, Motive.SURE_SHARE
            return (CALL, Motive.TOO_GOOD_TO_FOLD) if self._too_good_to_fold() else (action, motive)
        if wagers and not self._hopeless_wager():
            return action, motive
        if not options.cost:
            return CHECK, Motive.FREE_CARD
        if options.can_fold and self._call_cannot_pay():
            return FOLD, Motive.BEATEN
        return (CALL, Motive.ODDS) if wagers else (action, motive)

    def _call_cannot_lose(self) -> bool:
        """Neither now, nor if a rival goes on to put us all-in."""
        cost, later = self._options.cost, max(self._more_from_each(), default=0)
        pot = pot_in_reach(self._view) + cost
        return self.least * pot >= cost and self.least * (pot + 2 * later) >= cost + later

    def _call_cannot_pay(self) -> bool:
        """Even if our best cards won all that the rivals have left."""
        options, seats = self._options, self._view.hand.seats
        called = seats[self._view.seat].paid + options.cost
        unmatched = sum(max(min(called - seats[seat].paid, seats[seat].stack), 0) for seat in self._rivals)
        later = 0 if ends_the_betting(self._view) else sum(self._more_from_each())
        best_pot = pot_in_reach(self._view) + options.cost + unmatched + later
        return self._most_in_any_pot * best_pot < options.cost

    def _more_from_each(self) -> list[int]:
        """What each rival could still win from us, or lose to us, after the call."""
        options, seats = self._options, self._view.hand.seats
        called, left = options.bet + options.cost, options.stack - options.cost
        return [max(min(seats[seat].stack + seats[seat].bet - called, left), 0) for seat in self._rivals]

    @cached_property
    def _most_in_any_pot(self) -> float:
        """A rival who is all-in for less has no part in the side pot."""
        seats = self._view.hand.seats
        called = seats[self._view.seat].paid + self._options.cost
        covering = [seat for seat in self._rivals if seats[seat].paid + seats[seat].stack >= called]
        return self.most if covering == self._rivals else most_share(self._view, covering)

    def _hopeless_wager(self) -> bool:
        hand = self._view.hand
        ranking = hand.rules.game.rankings[0]
        boards = (unpack(ranking, hand.holding(seat).score(ranking))[0] for seat in self._rivals)
        return self._most_in_any_pot <= _HOPELESS and not ranking.ace_low and max(boards) >= Category.TRIPS

    def _too_good_to_fold(self) -> bool:
        """For a tiny price, or with a hand that hardly any cards beat."""
        return self._nearly_unbeatable or self._wins_from_random_cards(price(self._view) / _WORST_DISCOUNT)

    @cached_property
    def _nearly_unbeatable(self) -> bool:
        return self._wins_from_random_cards(_NEARLY_UNBEATABLE)

    def _wins_from_random_cards(self, share: float) -> bool:
        """Sampling stops as soon as the answer is known, which for most hands is at once."""
        count, won, lost = 2 * _SAMPLES // (1 + len(self._rivals)), 0.0, 0.0
        if share > self.most:
            return False
        endings = sampled_shares(self._view, steady_rng(self._view), [(1.0, self._rivals)], {}, {})
        for part in islice(endings, count):
            won, lost = won + part, lost + 1 - part
            if won >= share * count or lost > (1 - share) * count:
                break
        return won >= share * count
