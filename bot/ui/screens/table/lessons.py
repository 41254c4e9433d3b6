"""What a beginner's seat teaches: one line for the moment, made from the hand's own rules."""

from bot.poker.cards import Face
from bot.poker.events import Acted, at_showdown
from bot.poker.view import Phase, PlayerView
from bot.ui.text.game_words import aim_of
from bot.ui.text.words import Words


def lesson(words: Words, own: PlayerView) -> str:
    hand = own.hand
    rules, game = hand.rules, hand.rules.game.traits
    if hand.phase is Phase.OVER:
        if at_showdown(hand.events):
            return words("lesson-showdown", aim=aim_of(words, rules.game))
        return words("lesson-no-showdown")
    if hand.seats[own.seat].folded:
        return words("lesson-folded")
    if hand.options is None:
        return words("lesson-run-out")
    if hand.street == game.first_street:
        return _opening(words, own)
    street = words("street", street=hand.street)
    if hand.street == game.last_street:
        hidden = hand.seats[own.seat].faces[-1] is Face.DOWN and hand.common is None
        return words("lesson-last-street", street=street, face="down" if hidden else "up")
    doubled = hand.street == game.first_street + 2 and rules.stakes.big_bet > rules.stakes.small_bet
    if doubled and not rules.structure.big_bet:
        return words("lesson-big-bets", street=street, amount=rules.stakes.big_bet)
    return words("lesson-street", street=street)


def _opening(words: Words, own: PlayerView) -> str:
    """The lesson on how a hand opens.

    The ante is told with the bring-in too, since the first turn may come before anything was read.
    """
    hand, rules = own.hand, own.hand.rules
    if any(isinstance(each, Acted) and each.seat == own.seat for each in hand.events):
        return words("lesson-round")
    ante = words("lesson-ante", amount=rules.stakes.ante)
    if hand.options is None or hand.options.seat != own.seat:
        return ante
    if not rules.house.bring_in:
        return f"{ante} {words('lesson-no-bring-in')}"
    who = "other" if hand.options.can_fold else "you"
    return f"{ante} {words('lesson-bring-in', amount=rules.stakes.bring_in, who=who)}"
