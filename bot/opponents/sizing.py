"""How much to wager, and how much the rest of the hand is likely to cost."""

from bot.poker.actions import Options
from bot.poker.view import HandView

# Later big-bet streets are reckoned at this share of the present pot each.
_LATER_BET = 0.8


def wager_total(hand: HandView, options: Options, pot_share: float, confident: bool) -> int:
    """In big-bet games the size never depends on the cards, so it gives nothing away."""
    if not hand.rules.structure.big_bet:
        # There is a choice only when an open pair allows the double bet.
        return options.totals[-1 if confident else 0]
    total = options.pot_sized(pot_share)
    # A stack too small to fold with afterwards may as well go in now.
    if options.all_in_total - total <= total // 2 and options.all_in_total in options.totals:
        return options.all_in_total
    return total


def later_bets(hand: HandView, pot: int) -> float:
    """One bet on each street after this one."""
    stakes, game = hand.rules.stakes, hand.rules.game.traits
    streets = range(hand.street + 1, game.last_street + 1)
    if hand.rules.structure.big_bet:
        return len(streets) * max(stakes.min_bet, _LATER_BET * pot)
    return sum(stakes.small_bet if game.has_small_bet(street) else stakes.big_bet for street in streets)
