"""The lines that tell a player which game this is, wherever their cards are shown."""

from bot.poker.games import Game
from bot.poker.view import HandView
from bot.table.settings import Lineup
from bot.ui.text.markup import bold, small
from bot.ui.text.narration import wild_line
from bot.ui.text.words import Words


def rule_line(words: Words, game: Game, *, new: bool) -> str:
    """Stressed when the game has just changed. The casino games of `mixed` need no reminder after that."""
    name, aim = words(f"game-{game}"), words(f"aim-{game}")
    if new:
        return bold(words("game-changed", game=name, aim=aim))
    return "" if game in Lineup.MIXED.games else small(aim[0].upper() + aim[1:])


def changing_wilds(words: Words, hand: HandView) -> str:
    """What is wild now, in a game whose rule alone cannot say."""
    return bold(f"🃏 {wild_line(words, hand.wild)}") if hand.rules.game.traits.wild_after else ""
