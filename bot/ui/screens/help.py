"""`/help`: the game at this table in a minute."""

from bot.poker.rules import Rules
from bot.ui.screens.message import Divider, Screen, screen
from bot.ui.screens.rulebook import stakes_line
from bot.ui.text.markup import bold, heading, lines, small
from bot.ui.text.narration import game_title
from bot.ui.text.words import Words

PLAYER_COMMANDS = {
    "seat": ("join", "ante", "sitout", "rebuy", "leave", "practice", "prefs"),
    "hand": ("call", "check", "raise", "bet", "allin", "fold", "cards", "table"),
    "events": ("tables", "tournament"),
    "chips": ("balance", "topup", "history", "stats", "leaderboard"),
    "about": ("help", "rules", "fair", "privacy"),
}


def help_screen(words: Words, rules: Rules, staff_commands: dict[str, list[str]]) -> Screen:
    """`staff_commands` holds the subcommands of each group that the reader may use."""
    stakes, low = rules.stakes, rules.game.rankings[0].ace_low
    opening = "help-bring-in" if rules.house.bring_in else "help-no-bring-in"
    direction = "low" if low else "high"
    steps = (
        words("help-deal"),
        words(opening, playing=direction, amount=stakes.bring_in),
        words("help-streets", playing=direction),
        words(f"help-{rules.structure}", small=stakes.small_bet, big=stakes.big_bet, least=stakes.min_bet),
    )
    rankings = [words("help-high-hands"), words("help-low-hands")]
    groups = [
        f"{bold(words(f'help-group-{group}'))} {' '.join(f'`/{name}`' for name in names)}"
        for group, names in PLAYER_COMMANDS.items()
    ]
    groups += [
        f"{bold(words(f'help-group-{group}'))} `/{group}` {', '.join(names)}"
        for group, names in staff_commands.items()
    ]
    return screen(
        lines(
            heading(game_title(words, rules)),
            small(stakes_line(words, rules)),
            words(f"help-aim-{rules.game}"),
        ),
        lines(*(f"{number}. {step}" for number, step in enumerate(steps, 1))),
        words("help-terms"),
        words("help-start"),
        Divider(),
        *(reversed(rankings) if low else rankings),
        Divider(),
        lines(*groups),
    )
