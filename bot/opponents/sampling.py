"""Imagined endings of a hand in any game, from one seat's view and the game's own value."""

import random
from collections.abc import Iterator, Mapping, Sequence

from bot.poker.cards import DECK, Card, Cards, Face
from bot.poker.holding import Holding, pot_shares
from bot.poker.ranking import Ranking
from bot.poker.rest_of_hand import RestOfHand
from bot.poker.view import PlayerView

# Parts of the whole pot, each with the rivals who contest it.
Pots = Sequence[tuple[float, Sequence[int]]]


def unseen_cards(view: PlayerView) -> Cards:
    seen = {*view.cards, *view.hand.seen_cards}
    return tuple(card for card in DECK if card not in seen)


def steady_rng(view: PlayerView) -> random.Random:
    """Seeded by the cards in view, so that a spot always gives the same figures."""
    return random.Random(bytes(unseen_cards(view)))


def hidden_count(view: PlayerView, seat: int) -> int:
    held = view.hand.seats[seat]
    return 0 if held.shown else held.faces.count(Face.DOWN)


def sampled_shares(
    view: PlayerView,
    rng: random.Random,
    pots: Pots,
    tries: Mapping[int, int],
    ranges: Mapping[int, Sequence[Cards]],
) -> Iterator[float]:
    """Our share of the pots in one ending after another.

    A rival's hole cards are the best of up to `tries[seat]` draws from `ranges[seat]`, or else any cards.
    """
    hand, unseen, rest = view.hand, unseen_cards(view), RestOfHand(view.hand)
    game, holdings = hand.rules.game, dict.fromkeys(hand.live, view.holding)
    # Those with a range draw first, or the others would take its few cards.
    rivals = [
        (seat, hand.holding(seat), hidden_count(view, seat), tries.get(seat, 1), ranges.get(seat, ()))
        for seat in sorted(hand.live, key=lambda seat: seat not in ranges)
        if seat != view.seat
    ]
    places = [(part, [hand.live.index(seat) for seat in (view.seat, *against)]) for part, against in pots]
    while True:
        stub = list(unseen)
        for seat, board, hidden, most, holes in rivals:
            draws = [_draw(stub, hidden, holes, rng) for _ in range(rng.randint(1, most))]
            hole = _best(board, draws, rng.choice(game.rankings))
            holdings[seat] = board.adding(hole)
            for card in hole:
                stub.remove(card)
        finished = rest.deal(list(holdings.values()), rng.sample(stub, rest.cards_needed))
        yield sum([part * pot_shares(game, [finished[at] for at in seats])[0] for part, seats in places])


def _draw(stub: list[Card], hidden: int, holes: Sequence[Cards], rng: random.Random) -> Cards:
    """One of `holes`, with any cards in place of those that are taken or were dealt later."""
    drawn = rng.sample(stub, hidden)
    if not holes:
        return tuple(drawn)
    kept = [card for card in rng.choice(holes) if card in stub]
    return tuple(kept + [card for card in drawn if card not in kept])[:hidden]


def _best(board: Holding, draws: list[tuple[Card, ...]], ranking: Ranking) -> Cards:
    if len(draws) == 1:
        return draws[0]
    # An unfinished hand cannot qualify yet, but it can be the better low.
    ranking = Ranking.LOW if ranking.ace_low else ranking
    return max(draws, key=lambda hole: board.adding(hole).score(ranking))
