"""Each player's chance while face-up hands run out, from public cards alone."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from math import perm

from bot.poker.cards import DECK, Card
from bot.poker.games import Game
from bot.poker.ranking import NO_HAND, SCORERS
from bot.poker.rules import SEVENTH, SIXTH
from bot.poker.view import HandView

# Enough for a standard error of about one percentage point.
RUN_OUTS = 2000


def pot_shares(game: Game, hands: Sequence[Sequence[Card]]) -> list[float]:
    """The part of one pot that each of these finished hands wins."""
    contests = [[SCORERS[ranking](cards) for cards in hands] for ranking in game.rankings]
    contests = [scores for scores in contests if max(scores) != NO_HAND]
    shares = [0.0] * len(hands)
    for scores in contests:
        best = max(scores)
        part = 1 / len(contests) / scores.count(best)
        for place, score in enumerate(scores):
            if score == best:
                shares[place] += part
    return shares


def ends_with_common_card(view: HandView) -> bool:
    """Whether the deck runs short if nobody else folds."""
    dealt = sum(seat.card_count if seat.folded else SIXTH for seat in view.seats)
    return len(DECK) - dealt < len(view.live) + 2


def run_out_shares(view: HandView, most: int) -> Iterator[list[float]]:
    """The live seats' shares of the main pot after each run-out: all of them if few, else a sample."""
    held = [view.seats[index].shown + view.common_cards for index in view.live]
    unseen = sorted(set(DECK) - set(view.seen_cards))
    common = int(view.street < SEVENTH and ends_with_common_card(view))
    each = SEVENTH - view.street - common
    needed = each * len(held) + common
    run_outs: Iterable[Sequence[Card]]
    if perm(len(unseen), needed) <= most:
        run_outs = permutations(unseen, needed)
    else:
        # Seeded by what is showing, so that a redrawn panel gives the same figures.
        sampler = random.Random(bytes(unseen))
        run_outs = (sampler.sample(unseen, needed) for _ in range(most))
    for drawn in run_outs:
        shared = drawn[needed - common :]
        hands = [(*cards, *drawn[each * at : each * (at + 1)], *shared) for at, cards in enumerate(held)]
        yield pot_shares(view.rules.game, hands)


def chances(view: HandView) -> dict[int, float]:
    """Each live seat's expected share of the main pot."""
    totals = [0.0] * len(view.live)
    for shares in run_out_shares(view, RUN_OUTS):
        for place, share in enumerate(shares):
            totals[place] += share
    return {index: total / sum(totals) for index, total in zip(view.live, totals, strict=True)}
