"""Menus of games: the chooser's at a table, and the admin's list of what is on it."""

from collections.abc import Collection, Iterable

from bot.poker.games import Game
from bot.poker.wilds import is_rank
from bot.table.place import Place
from bot.table.settings import (
    HANDS_IN_A_SHORT_ORBIT,
    MOST_HANDS_EACH,
    MOST_LISTED,
    SHORT_ORBIT,
    Lineup,
    Settings,
)
from bot.table.twists import Twist, wilds_of
from bot.table.views import TableView
from bot.ui.controls.admin import ChooseGames, ChooseHandsEach, OpenGameList
from bot.ui.controls.control import Control
from bot.ui.controls.own_games import AllowTwists, OpenOwnGames
from bot.ui.controls.table import ChooseGame, ChooseTwist
from bot.ui.screens.message import Button, Menu, Option, Screen, screen
from bot.ui.text.game_words import plain_game_name, rule_within
from bot.ui.text.markup import bold, capitalised, dotted, lines, small
from bot.ui.text.words import Words

LONGEST_DESCRIPTION = 100


def game_option(words: Words, game: Game, value: str, *, chosen: bool = False) -> Option:
    return Option(plain_game_name(words, game), value, _description(words, game), chosen)


def game_options(words: Words, games: Iterable[Game], chosen: Collection[Game] = ()) -> tuple[Option, ...]:
    return tuple(game_option(words, game, game, chosen=game in chosen) for game in games)


def _description(words: Words, game: Game) -> str:
    return rule_within(words, game, LONGEST_DESCRIPTION)


def lineup_menu(words: Words, control: Control, settings: Settings, caption: str = "") -> Menu:
    """The menu of all that a table can be set to. `caption` goes before the present choice.

    With twelve own games there is one too many, and the present choice is then shown as the placeholder.
    """
    present = caption + plain_game_name(words, settings.lineup)
    offered = list(settings.lineups)
    if len(offered) > MOST_LISTED:
        offered.remove(settings.lineup if settings.lineup in offered else Lineup.MIXED)
    options = (
        Option(present, each, chosen=True)
        if each == settings.lineup
        else Option(plain_game_name(words, each), each)
        for each in offered
    )
    return Menu(control, tuple(options), present)


def choosers_menu(words: Words, table: TableView) -> Menu | None:
    """The menu of games, while a person has the choice.

    No option is preselected, since that one could then not be picked.
    """
    if table.chooser is None or table.chooser.level:
        return None
    options = (
        Option(plain_game_name(words, listed), listed, _description(words, dealt))
        for listed, dealt in table.to_pick
    )
    placeholder = dotted(words("pick-placeholder"), table.twist and _twist_name(words, table.twist))
    return Menu(ChooseGame(table.id, table.hand_number, twist=table.twist), tuple(options), placeholder)


def twist_menu(words: Words, table: TableView) -> Menu | None:
    if not table.twists:
        return None
    options = [Option(_twist_name(words, each), each, chosen=each == table.twist) for each in table.twists]
    none = [Option(words("twist-none"), "none")] if table.twist else []
    return Menu(ChooseTwist(table.id, table.hand_number), (*none, *options), words("twist-placeholder"))


def _twist_name(words: Words, twist: Twist) -> str:
    if ranks := [*filter(is_rank, wilds_of(twist))]:
        return capitalised(words("wild-option", cards=words("rank-many", rank=ranks[0])))
    return words(f"twist-{twist}")


def own_games_button(words: Words) -> Button:
    return Button(words("button-own-games"), OpenOwnGames())


def game_list_button(words: Words, scope: Place) -> Button:
    return Button(words("button-game-list"), OpenGameList(scope.channel_id, scope.parent_id or 0))


def game_list_screen(words: Words, settings: Settings, scope: Place, remark: str = "") -> Screen:
    """The screen for choosing the list of games.

    `settings` are those in force for the scope that its menus change.
    """
    ids = scope.channel_id, scope.parent_id or 0
    lengths = {SHORT_ORBIT: words("game-list-short-orbit", most=HANDS_IN_A_SHORT_ORBIT)} | {
        hands: words("game-list-length", count=hands) for hands in range(MOST_HANDS_EACH + 1)
    }
    games, twists = settings.every_game, {True: words("twists-on"), False: words("twists-off")}
    return screen(
        lines(remark, bold(words("game-list-title"))),
        Menu(ChooseGames(*ids), game_options(words, games, settings.games), most=len(games)),
        _number_menu(ChooseHandsEach(*ids), lengths.items(), settings.hands_each),
        _number_menu(AllowTwists(*ids), twists.items(), settings.allows_twists),
        "" if settings.lineup.follows_the_list else small(words("game-list-unused")),
        (own_games_button(words),),
    )


def _number_menu(control: Control, labels: Iterable[tuple[int, str]], chosen: int) -> Menu:
    return Menu(
        control, tuple(Option(label, f"{value:d}", chosen=value == chosen) for value, label in labels)
    )
