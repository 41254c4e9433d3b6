"""`/help`: the game at this table on one phone's screen, with a way to try it."""

from bot.poker.rules import Rules
from bot.table.settings import MIXED_GAMES
from bot.ui.controls.help import Page, ShowHandRanks, ShowHelp
from bot.ui.controls.table import Practise
from bot.ui.screens.message import Button, Screen, Style, screen
from bot.ui.text.game_words import rule_in_full
from bot.ui.text.markup import heading, lines, small
from bot.ui.text.narration import game_title
from bot.ui.text.words import Words


def help_screen(words: Words, rules: Rules) -> Screen:
    stakes, game = rules.stakes, rules.game.traits
    opening = "help-bring-in" if rules.house.bring_in else "help-no-bring-in"
    direction = "low" if game.boards.ace_low else "high"
    last = "up" if game.deal.endswith("U") else "down"
    steps = (
        words("help-deal", cards=game.first_street),
        words(opening, playing=direction, amount=stakes.bring_in),
        words("help-streets", playing=direction, up=game.deal.count("U") - 1, last=last),
    )
    limits = words(
        f"help-{rules.structure}",
        small=stakes.small_bet,
        big=stakes.big_bet,
        least=stakes.min_bet,
        cards=game.first_street + 1,
    )
    numbered = [f"{number}. {step}" for number, step in enumerate(steps, 1)]
    return screen(
        lines(heading(game_title(words, rules)), rule_in_full(words, rules.game)),
        # A home game's own rule is longer, and matters more than the steps that all games share.
        lines(*(numbered if rules.game in MIXED_GAMES else map(small, steps))),
        small(limits),
        (
            Button(words("button-practice"), Practise(), Style.MAIN),
            Button(words("button-hand-ranks"), ShowHandRanks(rules.game)),
            Button(words("button-help-players"), ShowHelp(Page.PLAYERS)),
        ),
    )
