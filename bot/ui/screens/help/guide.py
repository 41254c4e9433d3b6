"""`/help`: the game at this table in a minute."""

from collections.abc import Sequence

from bot.poker.rules import Rules
from bot.ui.screens.help.hand_ranks import rank_lists
from bot.ui.screens.help.rulebook import stakes_line
from bot.ui.screens.message import Divider, Screen, screen
from bot.ui.text.markup import bold, heading, lines, small
from bot.ui.text.narration import game_title
from bot.ui.text.words import Words

PLAYER_COMMANDS = {
    "seat": ("join", "ante", "sitout", "rebuy", "leave", "practice", "prefs"),
    "hand": ("call", "check", "raise", "bet", "allin", "fold", "cards", "table"),
    "events": ("tables", "tournament"),
    "chips": ("balance", "topup", "history", "stats", "leaderboard", "results"),
    "about": ("help", "rules", "fair", "privacy"),
}


def help_screen(
    words: Words, rules: Rules, staff_commands: dict[str, list[str]], wild: Sequence[int] = ()
) -> Screen:
    """The guide to how a game is played.

    `staff_commands` holds the subcommands of each group that the reader may use.
    """
    stakes, game = rules.stakes, rules.game.traits
    opening = "help-bring-in" if rules.house.bring_in else "help-no-bring-in"
    direction = "low" if game.boards.ace_low else "high"
    steps = (
        words("help-deal", cards=game.first_street),
        words(opening, playing=direction, amount=stakes.bring_in),
        words("help-streets", playing=direction, cards=game.last_street),
        words(
            f"help-{rules.structure}",
            small=stakes.small_bet,
            big=stakes.big_bet,
            least=stakes.min_bet,
            cards=game.first_street + 1,
        ),
    )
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
        *rank_lists(words, game, wild),
        Divider(),
        lines(*groups),
    )
