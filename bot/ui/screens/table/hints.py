"""Advice: a hint for a turn, and the review of a hand."""

from bot.opponents.advice import own_options
from bot.opponents.hints import Hint
from bot.opponents.levels import has_expert
from bot.opponents.review import Review
from bot.poker.actions import Action, Options
from bot.poker.cards import label
from bot.poker.games import Game
from bot.ui.screens.table.action_buttons import stay_label, wager_label
from bot.ui.text.markup import bold, dotted, lines, small
from bot.ui.text.words import Words

# Frequencies are shown in steps of this many per cent.
_STEP = 5


def hint_text(words: Words, hint: Hint, options: Options) -> str:
    why = reason_for(words, hint)
    advice = words("hint-advice", action=bold(action_label(words, hint.action, options)), why=why)
    source = _mix(words, hint, options) if hint.by_expert else words("hint-no-expert")
    return lines(advice, small(f"{_figures(words, hint)} {source or ''}".rstrip()))


def reason_for(words: Words, hint: Hint) -> str:
    return words(f"outweighed-{hint.outweighed}" if hint.outweighed else f"motive-{hint.motive}")


def review_text(words: Words, review: Review | None, game: Game, played_by: str = "") -> str:
    """A review in words. `played_by` names the player, unless that is the reader."""
    if review is None:
        return words("review-none", by=_adviser(game))
    view, options = review.view, own_options(review.view)
    spot = words(
        "review-spot",
        street=words("street", street=view.hand.street),
        cards=label(*view.playable_cards),
        board=label(*view.hand.seats[review.rival].board),
        others=len(view.hand.live) - 2,
    )
    action = bold(action_label(words, review.action, options))
    done = words("review-action", origin=review.origin, action=action, pot=options.pot)
    if played_by:
        done = words("daily-chose", name=played_by, action=action, pot=options.pot)
    instead = words("review-size" if review.size_only else "review-advice", by=_adviser(game))
    return lines(spot, f"{done} {instead}", hint_text(words, review.hint, options))


def _adviser(game: Game) -> str:
    return "expert" if has_expert(game) else "general"


def action_label(words: Words, action: Action, options: Options) -> str:
    move, total = options.resolve(action)
    if move.is_wager:
        return wager_label(words, options, total)
    return stay_label(words, options) if move is options.stay else words(f"button-{move}")


def _figures(words: Words, hint: Hint) -> str:
    chance = words("hint-share" if hint.split else "hint-chance", percent=hint.chance)
    if hint.without_the_rest:
        chance = words("hint-without-the-rest", chance=chance)
    if hint.needed is not None:
        return words("hint-odds", chance=chance, needed=hint.needed)
    if hint.even_share is not None:
        return words("hint-even-share", chance=chance, even=hint.even_share)
    return f"{chance}."


def _mix(words: Words, hint: Hint, options: Options) -> str | None:
    if len(hint.plays) == 1:
        return None
    rest = [_STEP * round(100 * play.frequency / _STEP) for play in hint.plays[1:]]
    parts = (
        words("hint-frequency", action=action_label(words, play.action, options), percent=percent)
        for play, percent in zip(hint.plays, (100 - sum(rest), *rest), strict=True)
    )
    return words("hint-mix", actions=dotted(*parts))
