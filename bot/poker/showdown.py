"""The end of a hand: who shows, who mucks, and who is paid."""

from collections.abc import Sequence
from dataclasses import replace

from bot.poker.best_hand import BestHand
from bot.poker.cards import UNKNOWN
from bot.poker.events import Awarded, Mucked, Returned, Share, Shown
from bot.poker.pots import Pot, ShownHands, cut_pots, divide
from bot.poker.ranking import Ranking
from bot.poker.refusal import ChipError
from bot.poker.state import Hand
from bot.poker.view import Phase


def show(hand: Hand, index: int) -> Hand:
    """Turn one player's cards face up."""
    seat = hand.seats[index]
    seats = hand.seats_with(index, replace(seat, face_up=True))
    return replace(hand, seats=seats, events=(*hand.events, Shown(index, seat.cards)))


def show_down(hand: Hand, conceded: Sequence[int] = ()) -> Hand:
    """Show in order and pay. `conceded` is for histories: players who threw their hands away, in order."""
    hand = _return_unmatched_ante(hand)
    pots = cut_pots(hand)
    contesting = [index for index in hand.live if index not in conceded]
    if len(contesting) == 1 and not _lies_open(hand, contesting[0]):
        contesting = []  # the others gave up, so this hand wins unseen
    shown: dict[int, dict[Ranking, BestHand]] = {}
    for index in hand.clockwise_from(hand.round.shows_first):
        if index in conceded:
            hand = hand.announcing(Mucked(index))
        elif index in contesting:
            held = _best_hands(hand, index)
            must_show = hand.seats[index].face_up or hand.rules.house.everyone_shows
            if must_show or _can_win(index, held, shown, pots):
                shown[index] = held
                hand = show(hand, index)
            else:
                hand = hand.announcing(Mucked(index))
    return _pay(hand, [_award(hand, pot, shown, conceded) for pot in pots])


def _return_unmatched_ante(hand: Hand) -> Hand:
    """When everyone else was short of the ante, the rest of it was never at stake, and is no side pot."""
    paid = [seat.paid for seat in hand.seats]
    matched, top = sorted(paid)[-2:]
    index = paid.index(top)
    seat = hand.seats[index]
    if top == matched or seat.folded:
        return hand
    seat = replace(seat, stack=seat.stack + top - matched, paid=matched)
    return replace(hand, seats=hand.seats_with(index, seat)).announcing(Returned(index, top - matched))


def award_uncontested(hand: Hand) -> Hand:
    winner = hand.live[0]
    return _pay(hand, [Awarded(hand.pot, (winner,), None, (Share(winner, hand.pot),))])


def _lies_open(hand: Hand, index: int) -> bool:
    return hand.seats[index].face_up and UNKNOWN not in hand.cards_of(index)


def _best_hands(hand: Hand, index: int) -> dict[Ranking, BestHand]:
    return {best.ranking: best for best in hand.holding(index).best_hands(hand.rules.game)}


def _can_win(index: int, held: dict[Ranking, BestHand], shown: ShownHands, pots: list[Pot]) -> bool:
    """Whether this hand beats or ties everything shown so far, for some part of some pot."""
    for pot in pots:
        if index in pot.claimants:
            rivals = [shown[seat] for seat in pot.claimants if seat in shown]
            for ranking, best in held.items():
                if all(best.score >= rival[ranking].score for rival in rivals if ranking in rival):
                    return True
    return False


def _award(hand: Hand, pot: Pot, shown: ShownHands, conceded: Sequence[int]) -> Awarded:
    # If every claimant concedes, the pot was already the last one's when they did.
    left = [seat for seat in pot.claimants if seat not in conceded] or [
        max(pot.claimants, key=conceded.index)
    ]
    contesting = {seat: shown[seat] for seat in left if seat in shown}
    if len(pot.claimants) == 1 or not contesting:
        shares: tuple[Share, ...] = (Share(left[0], pot.amount),)
    else:
        shares = divide(pot.amount, hand.rules.game.rankings, contesting)
    return Awarded(pot.amount, pot.claimants, pot.capped_by, shares)


def _pay(hand: Hand, awards: list[Awarded]) -> Hand:
    stacks = list(hand.stacks)
    for award in awards:
        for share in award.shares:
            stacks[share.seat] += share.amount
    if sum(stacks) != sum(hand.starting_stacks):
        raise ChipError(f"a hand that began with {hand.starting_stacks} would end with {stacks}")
    seats = tuple(replace(seat, stack=stack) for seat, stack in zip(hand.seats, stacks, strict=True))
    return replace(hand, seats=seats, phase=Phase.OVER, events=(*hand.events, *awards))
