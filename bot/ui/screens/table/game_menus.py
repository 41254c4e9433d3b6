"""Menus of games: the chooser's at a table, and the admin's list of what is on it."""

from collections.abc import Collection, Iterable

from bot.poker.games import Game
from bot.table.place import Place
from bot.table.settings import MOST_HANDS_EACH, Settings
from bot.table.views import TableView
from bot.ui.controls.admin import ChooseGames, ChooseHandsEach, OpenGameList
from bot.ui.controls.table import ChooseGame
from bot.ui.screens.message import Button, Menu, Option, Screen, screen
from bot.ui.text.game_words import plain_game_name, rule_of
from bot.ui.text.markup import bold, lines, small
from bot.ui.text.words import Words


def _options(words: Words, games: Iterable[Game], chosen: Collection[Game] = ()) -> tuple[Option, ...]:
    return tuple(
        Option(plain_game_name(words, game), game, rule_of(words, game), game in chosen) for game in games
    )


def choosers_menu(words: Words, table: TableView) -> Menu | None:
    """The menu of games, while a person has the choice.

    No option is preselected, since that one could then not be picked.
    """
    if table.chooser is None or table.chooser.level:
        return None
    return Menu(
        ChooseGame(table.id, table.hand_number), _options(words, table.playable), words("pick-placeholder")
    )


def game_list_button(words: Words, scope: Place) -> Button:
    return Button(words("button-game-list"), OpenGameList(scope.channel_id, scope.parent_id or 0))


def game_list_screen(words: Words, settings: Settings, scope: Place, remark: str = "") -> Screen:
    """The screen for choosing the list of games.

    `settings` are those in force for the scope that its menus change.
    """
    ids = scope.channel_id, scope.parent_id or 0
    lengths = (
        Option(words("game-list-length", count=hands), str(hands), chosen=hands == settings.hands_each)
        for hands in range(MOST_HANDS_EACH + 1)
    )
    return screen(
        lines(remark, bold(words("game-list-title"))),
        Menu(ChooseGames(*ids), _options(words, Game, settings.games), most=len(Game)),
        Menu(ChooseHandsEach(*ids), tuple(lengths)),
        "" if settings.lineup.follows_the_list else small(words("game-list-unused")),
    )
