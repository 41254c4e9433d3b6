"""Each player's chance while face-up hands run out, from public cards alone."""

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import permutations
from math import perm

from bot.poker.cards import DECK, Card
from bot.poker.holding import pot_shares
from bot.poker.rest_of_hand import RestOfHand
from bot.poker.view import HandView

# Enough for a standard error of about one percentage point.
RUN_OUTS = 2000


def run_out_shares(view: HandView, most: int) -> Iterator[list[float]]:
    """The live seats' shares of the main pot after each run-out: all of them if few, else a sample."""
    held, rest = [view.holding(seat) for seat in view.live], RestOfHand(view)
    unseen, needed = sorted(set(DECK) - set(view.seen_cards)), rest.cards_needed
    run_outs: Iterable[Sequence[Card]]
    if perm(len(unseen), needed) <= most:
        run_outs = permutations(unseen, needed)
    else:
        # Seeded by what is showing, so that a redrawn panel gives the same figures.
        sampler = random.Random(bytes(unseen))
        run_outs = (sampler.sample(unseen, needed) for _ in range(most))
    for drawn in run_outs:
        yield pot_shares(view.rules.game, rest.deal(held, drawn))


def chances(view: HandView) -> dict[int, float]:
    """Each live seat's expected share of the main pot."""
    totals = [0.0] * len(view.live)
    for shares in run_out_shares(view, RUN_OUTS):
        for place, share in enumerate(shares):
            totals[place] += share
    return {index: total / sum(totals) for index, total in zip(view.live, totals, strict=True)}
