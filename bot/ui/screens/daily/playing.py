"""The daily deal while it is played: the seat's picture, words and buttons, with no table behind them.

Next deal stands where the seat has More, and is greyed out during a hand. So it never appears under a
betting button, and no betting button appears under it.
"""

from dataclasses import replace

from bot.daily.days import DEALS, PLAYERS, SEAT
from bot.daily.views import Playing
from bot.opponents.levels import Level
from bot.poker.actions import Move, Options
from bot.poker.events import Acted
from bot.poker.view import PlayerView
from bot.table.decisions import Decision
from bot.table.seating import COMPUTER_NAMES
from bot.table.seats import Player
from bot.ui.controls.daily import DailyAction, NextDailyDeal, PlayDaily, ShowDailyResults
from bot.ui.controls.help import ShowHandRanks
from bot.ui.controls.table import TakeAction
from bot.ui.screens.message import Button, Buttons, Screen, Style, screen
from bot.ui.screens.table.action_buttons import decision_rows, fold_button
from bot.ui.screens.table.pictured import actions_this_street
from bot.ui.screens.table.seat_hand import betting_lines, cards_block, opening_line, own_line, result_lines
from bot.ui.text.markup import bold, dotted, from_now, lines, player_name, small
from bot.ui.text.narration import Narrator
from bot.ui.text.words import Words

_WARNING_SECONDS = 1800  # before the day's end


def players_with(person: Player) -> tuple[Player, ...]:
    """The players of a deal, by seat."""
    experts = [Player(-at, name, Level.EXPERT) for at, name in enumerate(COMPUTER_NAMES[: PLAYERS - 1], 1)]
    return (*experts[:SEAT], person, *experts[SEAT:])


def play_button(words: Words) -> Button:
    return Button(words("button-daily-play"), PlayDaily(), Style.GO)


def playing_screen(words: Words, playing: Playing, person: Player, now: float, *, pictures: bool) -> Screen:
    own, players = playing.own, players_with(person)
    options = own.hand.options if own else None
    foot = (_next_button(words, playing), Button(words("button-hand-ranks"), ShowHandRanks(playing.day.game)))
    if own is None:
        return screen(_progress(words, playing, now), foot)
    cards = cards_block(words, own, players, {}, my_turn=options is not None, pictures=pictures)
    meanwhile = _meanwhile(words, own, players)
    if options is None:
        result = (*result_lines(words, own.hand, SEAT, players), small(_net_of_a_win(words, playing, own)))
        return screen(cards, lines(small(meanwhile), *result, _progress(words, playing, now)), foot)
    is_first = not playing.number and not any(each.seat == SEAT for each in _actions(own))
    pot = bold(words("pot", amount=own.hand.pot))
    told = lines(
        small(words("daily-introduction", deals=DEALS)) if is_first else "",
        own_line(words, own, own.hand.seats[SEAT].stack),
        small(meanwhile),
        *(betting_lines(words, own, players, my_turn=True) if actions_this_street(own.hand) else (pot,)),
        "" if meanwhile else small(opening_line(words, own)),
        dotted(bold(words("own-your-turn")), _progress(words, playing, now)),
        words("daily-too-quick") if playing.too_quick else "",
    )
    *bets, fold = _betting_buttons(words, playing, len(own.hand.events), options)
    return screen(cards, told, tuple(bets), (*foot, fold))


def day_over_screen(words: Words, day: int) -> Screen:
    """In place of an attempt that the day's end has cut short."""
    results = Button(words("button-daily-see"), ShowDailyResults(day))
    return screen(words("refused-daily-is-over"), (play_button(words), results))


def _progress(words: Words, playing: Playing, now: float) -> str:
    ends_at = playing.day.ends_at
    ends_soon = len(playing.nets) < DEALS and ends_at - now < _WARNING_SECONDS
    return lines(
        dotted(
            words("daily-deal-of", number=playing.number + 1, deals=DEALS),
            words("daily-score", score=words.signed(sum(playing.nets))) if playing.nets else "",
        ),
        words("daily-ends-soon", at=f"<t:{ends_at}:t>", when=from_now(ends_at)) if ends_soon else "",
    )


def _net_of_a_win(words: Words, playing: Playing, own: PlayerView) -> str:
    """A win is told as the pot, but the score moves by less."""
    net = playing.nets[playing.number]
    return words("daily-net", net=net, paid=own.hand.seats[SEAT].paid) if net > 0 else ""


def _actions(own: PlayerView) -> list[Acted]:
    return [event for event in own.hand.events if isinstance(event, Acted)]


def _meanwhile(words: Words, own: PlayerView, players: tuple[Player, ...]) -> str:
    """What the others did after the player's last action, as far as the picture no longer shows it."""
    hand, actions = own.hand, _actions(own)
    last = max((at for at, each in enumerate(actions) if each.seat == SEAT), default=None)
    if last is None or actions[last].move is Move.FOLD:
        return ""
    shown = len(actions_this_street(hand)) if hand.options else 0
    narrator = Narrator(words, hand.rules, [player_name(words, each) for each in players])
    told = dotted(*map(narrator.acted, actions[last + 1 : len(actions) - shown]))
    if not (told and hand.options):
        return told
    return words("daily-earlier-street", street=words("street", street=hand.street - 1), actions=told)


def _next_button(words: Words, playing: Playing) -> Button:
    day, waits = playing.day.number, len(playing.nets) == playing.number
    is_last = playing.number + 1 == DEALS
    return Button(
        words("button-daily-results" if is_last else "button-daily-next"),
        ShowDailyResults(day) if is_last else NextDailyDeal(day, playing.number),
        Style.PLAIN if waits else Style.MAIN,
        disabled=waits,
    )


def _betting_buttons(words: Words, playing: Playing, turn: int, options: Options) -> Buttons:
    """The seat's own betting buttons, with Fold last. It is greyed out while a check is free."""
    day, number = playing.day.number, playing.number
    decision = Decision(day, number, turn)
    fold = replace(fold_button(words, decision, options), disabled=not (options.can_fold and options.cost))
    return tuple(
        replace(button, control=DailyAction(day, number, turn, button.control.intent, button.control.total))
        for row in (*decision_rows(words, decision, options), (fold,))
        for button in row
        if isinstance(button.control, TakeAction)
    )
