"""The controls on the league's screen, and the forms that they open."""

from bot.storage.league.seasons import Season
from bot.storage.players import DiscordUser
from bot.ui.controls.league import (
    AskPointsChange,
    AskPointsTable,
    AskSeasonName,
    PointsChangeForm,
    PointsTableForm,
    SeasonNameForm,
)
from bot.ui.screens.message import Box, Button, Buttons, Form, ServerMenu
from bot.ui.text.words import Words

NAME_LENGTH = 60


def league_buttons(words: Words, season: Season) -> Buttons:
    """A closed season keeps its table of points."""
    name = Button(words("button-name-season"), AskSeasonName(season.number))
    table = Button(words("button-points-table"), AskPointsTable(season.number))
    return (name,) if season.closed else (name, table)


def whose_points(words: Words, season: Season) -> ServerMenu:
    return ServerMenu(AskPointsChange(season.number), "user", words("points-whose"))


def season_name(words: Words, season: Season) -> Form:
    box = Box(
        "name", words("box-name"), words("box-season-example"), NAME_LENGTH, season.name, required=False
    )
    return Form(SeasonNameForm(season.number), words("button-name-season"), (box,))


def points_table(words: Words, season: Season) -> Form:
    present = " ".join(map(str, season.policy.points_table))
    box = Box("points", words("box-points-table"), "25 18 15 12 10", 400, present, required=False)
    return Form(PointsTableForm(season.number), words("button-points-table"), (box,))


def points_change(words: Words, season: Season, target: DiscordUser) -> Form:
    boxes = (
        Box("points", words("box-points"), "12, -5", 12),
        Box("reason", words("box-reason"), words("box-reason-example"), 200),
    )
    control = PointsChangeForm(season.number, target.user_id, target.name)
    return Form(control, words("box-points-for", name=target.name), boxes)
