"""Advice at a practice table."""

from bot.opponents.advice import Advice
from bot.poker.actions import Move, Options
from bot.ui.screens.action_buttons import wager_label
from bot.ui.text.markup import bold, lines
from bot.ui.text.words import Words


def hint_text(words: Words, advice: Advice, options: Options) -> str:
    move, total = options.resolve(advice.action)
    action = (
        wager_label(words, options, total) if move.is_wager else words(f"button-{move}", amount=options.cost)
    )
    odds = words("hint-free")
    if options.cost:
        key = "hint-bring-in" if options.stay is Move.BRING_IN and not options.can_fold else "hint-odds"
        odds = words(key, cost=options.cost, pot=options.pot, percent=round(advice.pot_odds * 100))
    return lines(
        words("hint-chance", percent=round(advice.chance * 100)),
        odds,
        words("hint-advice", action=bold(action), why=words(f"motive-{advice.motive}")),
    )
