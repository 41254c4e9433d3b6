"""The buttons for a decision. Each carries its price, and names the decision that it answers."""

from collections.abc import Sequence
from dataclasses import replace

from bot.poker.actions import CALL, FOLD, Action, Intent, Move, Options
from bot.table.decisions import Decision
from bot.ui.controls.table import AmountForm, AskAmount, ConfirmAction, MyCards, TakeAction
from bot.ui.screens.message import Box, Button, Buttons, Form, Remark, Style
from bot.ui.text.markup import bold
from bot.ui.text.words import Words

_SIZES_SHOWN, _DEEP_IN_POTS = 2, 4


def stay_button(words: Words, decision: Decision, options: Options) -> Button:
    return Button(stay_label(words, options), TakeAction.at(decision, CALL), Style.GO, cost=options.cost)


def stay_label(words: Words, options: Options) -> str:
    label = words(f"button-{options.stay}", amount=options.cost)
    return words("button-and-all-in", action=label) if options.cost == options.stack else label


def back_button(words: Words) -> Button:
    return Button(words("button-back"), MyCards())


def fold_button(words: Words, decision: Decision, options: Options) -> Button:
    # Greyed out and not left out, so that no other button ever stands in its place.
    control = TakeAction.at(decision, FOLD)
    return Button(words("button-fold"), control, Style.DANGER, disabled=not options.can_fold)


def wager_button(words: Words, decision: Decision, options: Options, total: int, label: str = "") -> Button:
    control = TakeAction.at(decision, Action(Intent.RAISE, total))
    return Button(label or wager_label(words, options, total), control, Style.MAIN, cost=total - options.bet)


def wager_label(words: Words, options: Options, total: int) -> str:
    if total == options.all_in_total:
        return words("button-all-in", amount=total)
    return words(f"button-{options.wager}", amount=total)


def suggested_wagers(words: Words, options: Options) -> dict[int, str]:
    """Labels by total: every legal one in fixed limit, else the minimum, half pot, pot and all-in."""
    totals = options.totals
    if not isinstance(totals, range):
        return {total: wager_label(words, options, total) for total in totals}
    # An opening bet of just the bring-in would be the bring-in under another name.
    least = totals[0] if totals[0] > options.cost + options.bet else min(2 * totals[0], totals[-1])
    labels = {least: wager_label(words, options, least)}
    for key, share in (("button-pot", 1.0), ("button-half-pot", 0.5)):
        total = max(options.pot_sized(share), least)
        labels.setdefault(total, words(key, amount=total))
    if totals[-1] == options.all_in_total:
        labels[totals[-1]] = wager_label(words, options, totals[-1])
    return dict(sorted(labels.items()))


def decision_rows(words: Words, decision: Decision, options: Options, spare: Buttons = ()) -> list[Buttons]:
    """The rows of every action but Fold. The sizes are on top, where they can wrap and move nothing."""
    stay, wagers = stay_button(words, decision, options), _wagers(words, decision, options)
    if not isinstance(options.totals, range) or len(options.totals) == 1:
        return [(stay, *wagers)]
    sizes = (replace(size, style=Style.PLAIN) for size in wagers[1:] if size not in spare)
    return [(*sizes, Button(words("button-amount"), AskAmount.at(decision))), (stay, *wagers[:1])]


def spare_sizes(words: Words, decision: Decision, options: Options) -> Buttons:
    """The size that a seat keeps under More if there are three: a deep all-in, or else half the pot."""
    sizes = _wagers(words, decision, options)[1:]
    if len(sizes) <= _SIZES_SHOWN:
        return ()
    return (sizes[-1] if options.all_in_total > _DEEP_IN_POTS * options.pot_sized(1.0) else sizes[0],)


def _wagers(words: Words, decision: Decision, options: Options) -> list[Button]:
    return [
        wager_button(words, decision, options, total, label)
        for total, label in suggested_wagers(words, options).items()
        if not (options.stay is Move.BRING_IN and total == options.cost)
    ]


def amount_form(words: Words, decision: Decision, options: Options) -> Form:
    label = words("form-label", least=options.totals[0], most=options.totals[-1])
    box = Box("amount", label, words("form-example"), 30)
    return Form(AmountForm.at(decision), words("form-title", move=options.wager), (box,))


def which_amount(words: Words, decision: Decision, options: Options, meant: Sequence[Action]) -> Remark:
    buttons = tuple(wager_button(words, decision, options, action.to or 0) for action in meant)
    return Remark(bold(words("ask-which-amount", count=len(meant))), (buttons, (back_button(words),)))


def wager_choices(words: Words, options: Options, typed: Sequence[int]) -> dict[int, str]:
    """The wagers for autocomplete: what has been typed, if it is legal, and then the usual sizes by name."""
    choices = {total: wager_label(words, options, total) for total in typed if total in options.totals}
    return choices | suggested_wagers(words, options)


def confirmation_for(
    words: Words, decision: Decision, options: Options, action: Action, *, big_bet: bool
) -> Remark | None:
    """The question to ask first, if this is one of the two taps that people regret."""
    move, total = options.resolve(action)
    surely = ConfirmAction.at(decision, action)
    if move is Move.FOLD and not options.cost:
        fold = Button(words("button-fold-anyway"), surely, Style.DANGER)
        return Remark(bold(words("ask-free-fold")), ((stay_button(words, decision, options), fold),))
    if big_bet and total == options.all_in_total and move is not Move.BRING_IN:
        all_in = Button(words("button-yes-all-in"), surely, Style.DANGER)
        question = words("ask-all-in", amount=options.stack)
        if move.is_wager and options.bet:
            question = words("ask-all-in-raise", total=total, bet=options.bet, amount=options.stack)
        return Remark(bold(question), ((back_button(words), all_in),))
    return None
