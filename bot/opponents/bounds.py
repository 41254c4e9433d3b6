"""What the cards in view prove about our share of the pot, whatever the rivals hold."""

from collections.abc import Iterator, Sequence
from itertools import combinations, groupby, permutations
from statistics import fmean

from bot.opponents.sampling import hidden_count, unseen_cards
from bot.poker.cards import ACE, Card, Cards, Face, rank_of, suit_of
from bot.poker.holding import Holding
from bot.poker.ranking import NO_HAND, Ranking
from bot.poker.view import PlayerView
from bot.poker.wilds import named, wild_cards

_HAND = 5
# Up to this many unknown cards, every draw is tried.
_FEW = 2
_MOST_HIDDEN = 3  # with extra cards beyond these, a rival's worst low is not looked for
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

    draws = combinations(unseen, _to_come(view))
    if Face.DOWN in _faces_to_come(view):
        return fmean(share(ours.adding(draw)) for draw in draws)
    return fmean(share(ours.adding((), draw)) for draw in draws)


def _to_come(view: PlayerView) -> int:
    return view.hand.rules.game.traits.last_street - view.hand.street


def _faces_to_come(view: PlayerView) -> list[Face]:
    streets = view.hand.rules.game.traits.streets
    return [face for street, faces in streets.items() if street > view.hand.street for face in faces]


def _may_change(view: PlayerView) -> bool:
    """Whether a card to come may change a wild rank or earn an extra card. Nothing is proved then."""
    game, faces = view.hand.rules.game.traits, _faces_to_come(view)
    return bool(
        (game.wild_after and Face.UP in faces)
        or (game.extra_card_for and len(faces) > 1)
        or (game.low_hole_wild and Face.DOWN in faces)
    )


def _worst_possible(view: PlayerView, seat: int, unseen: Cards) -> int:
    """Under the game's first ranking. A high hand is at least its board, and a low is spoilt by pairs."""
    board, ranking = view.hand.holding(seat), view.hand.rules.game.rankings[0]
    if not ranking.ace_low:
        return board.score(ranking)
    hidden = hidden_count(view, seat)
    if _to_come(view) or hidden > _MOST_HIDDEN:
        return NO_HAND
    # A wild card is no worse than it is printed, so the floor holds if only the board's count as wild.
    wilds = wild_cards(board.wild).intersection(board.cards)
    board = Holding(board.cards, wild=tuple(map(named, sorted(wilds))))
    ranks = {rank_of(card) for card in board.cards if card not in wilds}
    draws = {tuple(map(rank_of, draw)): draw for draw in combinations(_bad_for_low(ranks, unseen), hidden)}
    return min((board.adding(draw).score(ranking) for draw in draws.values()), default=NO_HAND)


def _bad_for_low(held: set[int], unseen: Cards) -> list[Card]:
    """The cards that pair these ranks, the highest others, and the highest pair and trips of others."""
    others = sorted((card for card in unseen if rank_of(card) not in held), key=_ace_low, reverse=True)
    groups = [list(cards) for _, cards in groupby(others, rank_of)]
    bad = {card for card in unseen if rank_of(card) in held}.union(others[:_MOST_HIDDEN])
    for size in range(2, _MOST_HIDDEN + 1):
        bad.update(next((cards[:size] for cards in groups if len(cards) >= size), ()))
    return sorted(bad)


def _best_possible(board: Holding, unknown: int, unseen: Cards, ranking: Ranking, ours: int) -> int:
    """The search stops at the first score above `ours`."""
    if board.low_hole_wild and not ranking.hole_only:
        return _with_every_unknown_wild(board, unseen[:unknown], ranking)
    best, tried = NO_HAND, set()
    for draw in _strong_draws(board, unknown, unseen, ranking):
        if draw not in tried:
            tried.add(draw)
            best = max(best, board.adding(draw).score(ranking))
        if best > ours:
            break
    return best


def _with_every_unknown_wild(board: Holding, unknown: Cards, ranking: Ranking) -> int:
    """A ceiling where the lowest hole card is wild: so may all the unknown be, and any one rank in view."""
    wild = (*board.wild, *map(named, unknown))
    return max(
        Holding(board.cards + unknown, wild=(*wild, rank_of(card))).score(ranking) for card in board.cards
    )


def _strong_draws(board: Holding, unknown: int, unseen: Cards, ranking: Ranking) -> Iterator[Cards]:
    """The best draw is among these."""
    wilds = wild_cards(board.wild)
    wild = tuple(card for card in unseen if card in wilds)[:unknown]
    natural, room = [card for card in reversed(unseen) if card not in wilds], unknown - len(wild)
    held = [rank_of(card) for card in board.cards if card not in wilds]
    if ranking.hole_only:
        yield from combinations(unseen, min(unknown, 1))
    elif not room:
        yield wild
    elif ranking.ace_low:
        new = {rank_of(card): card for card in natural if rank_of(card) not in held}
        yield wild + tuple(dict.fromkeys(sorted(new.values(), key=_ace_low) + natural))[:room]
    else:
        for wanted in _wanted_for_high(held, natural):
            yield wild + tuple(dict.fromkeys(wanted + natural[:room]))[:room]
        if room <= _FEW:
            yield from (wild + draw for draw in combinations(natural, room))


def _wanted_for_high(held: list[int], unseen: list[Card]) -> Iterator[list[Card]]:
    """The cards that each strong hand lacks, most needed first. `unseen` runs from high to low."""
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
