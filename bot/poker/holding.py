"""One player's cards as they count towards a pot, and how a pot is shared among several players'."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.poker.best_hand import BestHand, best_hand
from bot.poker.cards import Card, Cards
from bot.poker.games import Game
from bot.poker.ranking import NO_HAND, Ranking
from bot.poker.wild_ranking import score_of
from bot.poker.wilds import Wilds, with_low_hole


class Holding(NamedTuple):
    cards: Cards  # in any order, with the common card
    hole: Cards = ()  # those of them that were dealt down
    wild: Wilds = ()  # for everyone
    low_hole_wild: bool = False

    @property
    def own_wild(self) -> Wilds:
        """What is wild in this hand. It is as secret as the hole cards."""
        return with_low_hole(self.wild, self.hole) if self.low_hole_wild else self.wild

    def adding(self, hole: Cards, up: Cards = ()) -> "Holding":
        return Holding(self.cards + up + hole, self.hole + hole, self.wild, self.low_hole_wild)

    def score(self, ranking: Ranking) -> int:
        return score_of(ranking, self._ranked(ranking), self.own_wild)

    def best_hands(self, game: Game) -> list[BestHand]:
        """One for each part of the pot for which these cards qualify."""
        hands = (best_hand(ranking, self._ranked(ranking), self.own_wild) for ranking in game.rankings)
        return [best for best in hands if best]

    def cards_that_play(self, game: Game) -> frozenset[Card]:
        return frozenset(card for best in self.best_hands(game) for card in best.cards)

    def _ranked(self, ranking: Ranking) -> Cards:
        return self.hole if ranking.hole_only else self.cards


def pot_shares(game: Game, holdings: Sequence[Holding]) -> list[float]:
    """The part of one pot that each of these finished hands wins."""
    contests = [[holding.score(ranking) for holding in holdings] for ranking in game.rankings]
    contests = [scores for scores in contests if max(scores) != NO_HAND]
    shares = [0.0] * len(holdings)
    for scores in contests:
        best = max(scores)
        part = 1 / len(contests) / scores.count(best)
        for place, score in enumerate(scores):
            if score == best:
                shares[place] += part
    return shares
