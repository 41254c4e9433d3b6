"""What a call or a wager costs beside the pot, and the actions that those prices rule out."""

from itertools import pairwise

from bot.opponents.advice import Motive, own_options, pot_in_reach
from bot.opponents.overbets import overbets_by_rivals
from bot.opponents.sampling import Pots
from bot.poker.actions import CALL, CHECK, FOLD, Action, Intent
from bot.poker.view import PlayerView

# After a call of this part of a stack, too little is left for later bets to make up for a poor price.
_MUCH_OF_A_STACK = 1 / 3
# Nobody folds at pot odds below these: to any wager, having bet already, and as one of several who have paid.
_NO_FOLD, _NO_FOLD_TO_A_RAISE, _NO_FOLD_BY_SEVERAL = 0.03, 0.06, 0.125


def price(view: PlayerView) -> float:
    """The share of the pot at which a call breaks even."""
    cost = own_options(view).cost
    return cost / (pot_in_reach(view) + cost) if cost else 0.0


def is_big_call(view: PlayerView) -> bool:
    """Whether a call takes much of our stack, meets an all-in of some size, or pays an overbettor."""
    hand, options = view.hand, own_options(view)
    if not (options.cost and options.can_fold):
        return False
    bettors = (seat for seat in hand.seats if seat.bet >= options.bet + options.cost)
    all_in = options.cost >= hand.rules.stakes.big_bet and all(seat.all_in for seat in bettors)
    return all_in or options.cost >= _MUCH_OF_A_STACK * options.stack or bool(overbets_by_rivals(view))


def contenders(view: PlayerView) -> list[int]:
    """The rivals against whom our chance is reckoned.

    A big call is held to its price, and so leaves out those whose chips are not in that price yet.
    """
    hand, options = view.hand, own_options(view)
    rivals = [seat for seat in hand.live if seat != view.seat]
    called = options.bet + options.cost
    paid = [seat for seat in rivals if hand.seats[seat].all_in or hand.seats[seat].bet >= called]
    return paid if paid and paid != rivals and is_big_call(view) else rivals


def contested_pots(view: PlayerView) -> Pots:
    """For a big call, side pots are told apart: a rival who is all-in for little must not decide it."""
    against = contenders(view)
    if not is_big_call(view):
        return [(1.0, against)]
    paid = [seat.paid for seat in view.hand.seats]
    paid[view.seat] += own_options(view).cost
    levels = sorted({0, *(min(paid[seat], paid[view.seat]) for seat in against)})
    chips = {level: sum(min(each, level) for each in paid) for level in levels}
    return [
        ((chips[top] - chips[bottom]) / chips[levels[-1]], [seat for seat in against if paid[seat] >= top])
        for bottom, top in pairwise(levels)
    ]


def at_its_price(view: PlayerView, action: Action, motive: Motive, chance: float) -> tuple[Action, Motive]:
    """Replaces a bluff that cannot work, and a big call at worse than the pot's price."""
    options, overpriced = own_options(view), chance < price(view) and is_big_call(view)
    if action.intent is Intent.RAISE:
        # In whole per cent, as a hint shows them.
        has_its_share = round(100 * chance) >= 100 // (1 + len(contenders(view)))
        if (has_its_share and not overpriced) or may_win_at_once(view, action):
            return action, motive
        if not options.can_fold:
            return CALL, Motive.FORCED
        if not options.cost:
            return CHECK, Motive.FREE_CARD
        return (CALL, Motive.ODDS) if chance >= price(view) else (FOLD, Motive.BEHIND)
    return (FOLD, Motive.BEHIND) if action == CALL and overpriced else (action, motive)


def may_win_at_once(view: PlayerView, wager: Action) -> bool:
    """Whether the rivals could sensibly all fold, and leave us a pot or a side pot."""
    hand, options = view.hand, own_options(view)
    rivals, called = [hand.seats[seat] for seat in hand.live if seat != view.seat], options.bet + options.cost
    reach = max((seat.bet + seat.stack for seat in rivals if seat.stack), default=0)
    added = min(options.resolve(wager)[1], reach) - called
    all_in = [seat.paid for seat in rivals if seat.all_in]
    if added <= 0 or (all_in and max(all_in) >= max(seat.paid for seat in rivals)):
        return False
    invested = sum(seat.bet > hand.rules.stakes.bring_in for seat in rivals)
    least = (_NO_FOLD, _NO_FOLD_TO_A_RAISE, _NO_FOLD_BY_SEVERAL)[min(invested, 2)]
    return added / (pot_in_reach(view) + options.cost + 2 * added) >= least
