"""What a table remembers of past hands: the last winners, and the tally that it reports when it closes."""

from dataclasses import dataclass, replace

from bot.poker.cards import Cards
from bot.poker.events import Awarded, winnings
from bot.poker.ranking import Ranking
from bot.poker.state import Hand
from bot.poker.wild_ranking import score_of
from bot.table.seats import Player


@dataclass(frozen=True, slots=True)
class Visit:
    player: Player
    bought: int = 0
    cashed: int = 0


@dataclass(frozen=True, slots=True)
class ShownHand:
    player_id: int
    ranking: Ranking
    cards: Cards
    wild: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Recap:
    visits: tuple[Visit, ...] = ()
    hands: int = 0
    biggest_pot: int = 0
    biggest_winners: tuple[int, ...] = ()
    best_hands: tuple[ShownHand, ...] = ()  # the best high and the best low

    def cashed_by(self, player_id: int) -> int:
        return sum(visit.cashed for visit in self.visits if visit.player.id == player_id)

    def bought_by(self, player_id: int) -> int:
        return sum(visit.bought for visit in self.visits if visit.player.id == player_id)


@dataclass(frozen=True, slots=True)
class Winner:
    player: Player
    amount: int
    ranking: Ranking | None  # None if nobody called
    cards: Cards
    wild: tuple[int, ...] = ()


def winners_of(players: tuple[Player, ...], hand: Hand) -> tuple[Winner, ...]:
    """Each with all that they won, and the hand that took their first share."""
    shares = [share for event in hand.events if isinstance(event, Awarded) for share in event.shares]
    first = {share.seat: share for share in reversed(shares)}
    return tuple(
        Winner(players[seat], amount, first[seat].ranking, first[seat].cards, first[seat].wild)
        for seat, amount in winnings(hand.events).most_common()
    )


def after_visit(recap: Recap, player: Player, *, bought: int = 0, cashed: int = 0) -> Recap:
    visits = {visit.player.id: visit for visit in recap.visits}
    before = visits.get(player.id, Visit(player))
    visits[player.id] = Visit(player, before.bought + bought, before.cashed + cashed)
    return replace(recap, visits=tuple(visits.values()))


def after_hand(recap: Recap, players: tuple[Player, ...], hand: Hand) -> Recap:
    recap = replace(recap, hands=recap.hands + 1, best_hands=_best_hands(recap, players, hand))
    if hand.pot <= recap.biggest_pot:
        return recap
    won = winnings(hand.events).most_common()
    # Those who won most of it. An odd chip does not decide between equal shares.
    winners = tuple(players[seat].id for seat, amount in won if amount >= won[0][1] - 1)
    return replace(recap, biggest_pot=hand.pot, biggest_winners=winners)


def after_showing(recap: Recap, players: tuple[Player, ...], hand: Hand) -> Recap:
    return replace(recap, best_hands=_best_hands(recap, players, hand))


def _best_hands(recap: Recap, players: tuple[Player, ...], hand: Hand) -> tuple[ShownHand, ...]:
    shown = list(recap.best_hands)
    for seat in hand.live:
        for best in hand.holding(seat).best_hands(hand.rules.game) if hand.seats[seat].face_up else ():
            # Fewer than five cards make no low, though they can make four aces.
            if not best.ranking.hole_only and (len(best.cards) == 5 or not best.ranking.ace_low):
                shown.append(ShownHand(players[seat].id, best.ranking, best.cards, best.wild))
    halves = ([each for each in shown if each.ranking.ace_low is low] for low in (False, True))
    return tuple(
        max(half, key=lambda each: score_of(each.ranking, each.cards, each.wild)) for half in halves if half
    )
