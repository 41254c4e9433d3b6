"""The controls on the league's screen, and the forms that they open."""

from enum import StrEnum

from bot.storage.league.seasons import Season
from bot.storage.players import DiscordUser
from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.screens.message import Box, Button, Buttons, Form, ServerMenu
from bot.ui.text.words import Words

NAME_LENGTH = 60


class Control(StrEnum):
    NAME = "name"
    TABLE = "table"
    CHANGE = "change"
    SEASON = "season"


def league_buttons(words: Words, season: Season) -> Buttons:
    """A closed season keeps its table of points."""
    name = Button(words("button-name-season"), _asking(Control.NAME, season))
    table = Button(words("button-points-table"), _asking(Control.TABLE, season))
    return (name,) if season.closed else (name, table)


def whose_points(words: Words, season: Season) -> ServerMenu:
    return ServerMenu(_asking(Control.CHANGE, season), "user", words("points-whose"))


def _asking(control: Control, season: Season) -> str:
    return custom_id(Verb.ASK_LEAGUE, control, season.number)


def season_name(words: Words, season: Season) -> Form:
    box = Box(
        "name", words("box-name"), words("box-season-example"), NAME_LENGTH, season.name, required=False
    )
    return Form(custom_id(Verb.LEAGUE, Control.NAME, season.number), words("button-name-season"), (box,))


def points_table(words: Words, season: Season) -> Form:
    present = " ".join(map(str, season.policy.points_table))
    box = Box("points", words("box-points-table"), "25 18 15 12 10", 400, present, required=False)
    return Form(custom_id(Verb.LEAGUE, Control.TABLE, season.number), words("button-points-table"), (box,))


def points_change(words: Words, season: Season, target: DiscordUser) -> Form:
    boxes = (
        Box("points", words("box-points"), "12, -5", 12),
        Box("reason", words("box-reason"), words("box-reason-example"), 200),
    )
    named = custom_id(Verb.LEAGUE, Control.CHANGE, season.number, target.user_id, target.name)
    return Form(named, words("box-points-for", name=target.name), boxes)
