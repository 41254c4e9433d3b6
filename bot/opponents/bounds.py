"""What the cards in view prove about our share of the pot, whatever the rivals hold."""

from collections.abc import Iterator, Sequence
from itertools import combinations, permutations
from statistics import fmean

from bot.opponents.sampling import hidden_count, unseen_cards, with_hole
from bot.poker.cards import ACE, Card, Cards, Face, rank_of, suit_of
from bot.poker.holding import Holding
from bot.poker.ranking import NO_HAND, Ranking
from bot.poker.view import PlayerView

_HAND = 5
# Up to this many unknown cards, every draw is tried.
_FEW = 2
_RUNS = tuple(
    tuple(rank if rank > 1 else ACE for rank in range(top, top - _HAND, -1)) for top in range(ACE, 4, -1)
)


def least_share(view: PlayerView) -> float:
    """What the hand that we hold now wins if every rival makes the best hand that is still possible."""
    ours, hand, unseen = view.holding, view.hand, unseen_cards(view)
    if _may_change(view):
        return 0.0
    rivals = [
        (hand.holding(seat), hidden_count(view, seat) + _to_come(view))
        for seat in hand.live
        if seat != view.seat
    ]
    parts = []
    for ranking in hand.rules.game.rankings:
        # A low of fewer than five cards can still get worse.
        score = NO_HAND if ranking.ace_low and len(ours.cards) < _HAND else ours.score(ranking)
        best = [_best_possible(board, unknown, unseen, ranking, score) for board, unknown in rivals]
        if max(best) > score:
            parts.append(0.0)
        elif score != NO_HAND:
            parts.append(1 / (1 + best.count(score)))
    return fmean(parts)


def most_share(view: PlayerView, rivals: Sequence[int]) -> float:
    """What we win on average, over our cards to come, if each of these rivals has the worst possible hand."""
    ours, rankings, unseen = view.holding, view.hand.rules.game.rankings, unseen_cards(view)
    if _may_change(view) or _to_come(view) > _FEW or not rivals:
        return 1.0
    floor = max(_worst_possible(view, seat, unseen) for seat in rivals)
    if ours.score(rankings[0]) >= floor:
        return 1.0

    def share(held: Holding) -> float:
        if held.score(rankings[0]) >= floor:
            return 1.0
        others = sum(held.score(ranking) != NO_HAND for ranking in rankings[1:])
        return others / (1 + others)

    return fmean(share(with_hole(ours, draw)) for draw in combinations(unseen, _to_come(view)))


def _to_come(view: PlayerView) -> int:
    return view.hand.rules.game.traits.last_street - view.hand.street


def _may_change(view: PlayerView) -> bool:
    """Whether an up-card to come may change the wild rank or earn an extra card. Nothing is proved then."""
    game = view.hand.rules.game.traits
    more_up = any(Face.UP in faces for street, faces in game.streets.items() if street > view.hand.street)
    return more_up and bool(game.wild_after or game.extra_card_for)


def _worst_possible(view: PlayerView, seat: int, unseen: Cards) -> int:
    """Under the game's first ranking. A high hand is at least its board, and a low is spoilt by pairs."""
    board, ranking = view.hand.holding(seat), view.hand.rules.game.rankings[0]
    if not ranking.ace_low:
        return board.score(ranking)
    if _to_come(view):
        return NO_HAND
    hidden, ranks = hidden_count(view, seat), {rank_of(card) for card in board.cards}
    others = sorted((card for card in unseen if rank_of(card) not in ranks), key=_ace_low)
    bad = [card for card in unseen if rank_of(card) in ranks] + others[-hidden:]
    return min(with_hole(board, draw).score(ranking) for draw in combinations(bad, hidden))


def _best_possible(board: Holding, unknown: int, unseen: Cards, ranking: Ranking, ours: int) -> int:
    """The search stops at the first score above `ours`."""
    best = NO_HAND
    for draw in _strong_draws(board, unknown, unseen, ranking):
        best = max(best, with_hole(board, draw).score(ranking))
        if best > ours:
            break
    return best


def _strong_draws(board: Holding, unknown: int, unseen: Cards, ranking: Ranking) -> Iterator[Cards]:
    """The best draw is among these."""
    if ranking.hole_only:
        yield from combinations(unseen, min(unknown, 1))
    elif ranking.ace_low:
        held = {rank_of(card) for card in board.cards}
        new = {rank_of(card): card for card in unseen if rank_of(card) not in held}
        yield tuple(sorted(new.values(), key=_ace_low)[:unknown])
    else:
        wild = tuple(card for card in unseen if rank_of(card) in board.wild)[:unknown]
        natural, room = [card for card in reversed(unseen) if card not in wild], unknown - len(wild)
        for wanted in _wanted_for_high(board, natural):
            yield wild + tuple(dict.fromkeys(wanted + natural[:room]))[:room]
        if room <= _FEW:
            yield from (wild + draw for draw in combinations(natural, room))


def _wanted_for_high(board: Holding, unseen: list[Card]) -> Iterator[list[Card]]:
    """The cards that each strong hand lacks, most needed first. `unseen` runs from high to low."""
    held = [rank_of(card) for card in board.cards if rank_of(card) not in board.wild]
    by_rank = {rank: [card for card in unseen if rank_of(card) == rank] for rank in range(ACE, 1, -1)}
    yield from by_rank.values()
    for suit in range(4):
        suited = [card for card in unseen if suit_of(card) == suit]
        yield suited
        yield from ([card for card in suited if rank_of(card) in run] for run in _RUNS)
    for run in _RUNS:
        yield [card for rank in run if rank not in held for card in by_rank[rank][:1]]
    for three, two in permutations(by_rank, 2):
        yield by_rank[three][: max(3 - held.count(three), 0)] + by_rank[two]


def _ace_low(card: Card) -> int:
    return rank_of(card, ace_low=True)
