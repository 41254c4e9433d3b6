"""The league's screen for admins, the forms that it opens, and what is said of a change of points."""

from collections.abc import Mapping, Sequence

from bot.sessions.league.season_edits import PointsChanged
from bot.sessions.league.seasons import closes_at
from bot.storage.guilds import Policy
from bot.storage.league.leaderboard import Leaderboards
from bot.storage.league.seasons import Season
from bot.storage.league.strikes import Struck
from bot.storage.players import DiscordUser
from bot.ui.controls.league import (
    AskPointsChange,
    AskPointsTable,
    AskSeasonName,
    ChooseSeason,
    PointsChangeForm,
    PointsTableForm,
    PostPodium,
    SeasonNameForm,
)
from bot.ui.screens.league.leaderboard import (
    leaders_compared,
    league_rules,
    points_basis,
    season_dates,
    season_name,
    season_title,
)
from bot.ui.screens.league.strikes import strikes_button
from bot.ui.screens.message import Block, Box, Button, Buttons, Form, Menu, Option, Screen, ServerMenu, screen
from bot.ui.text.markup import heading, lines, safe_name, small
from bot.ui.text.words import Words

NAME_LENGTH = 60


def league_text(words: Words, policy: Policy) -> str:
    podium, due = policy.podium_channel_id, closes_at(policy)
    return lines(
        "" if policy.league_channel_ids else words("league-everywhere"),
        league_rules(words, policy, points=True),
        words("league-monthly", when=f"<t:{due}:f>") if due else words("league-by-hand"),
        words("league-podium", channel=f"<#{podium}>") if podium else "",
        words("league-reset", grant=policy.starting_grant) if policy.reset_wallets else "",
    )


def league_screen(
    words: Words,
    season: Season,
    others: Sequence[Season],
    refused_podium: tuple[int, int] | None,
    remark: str = "",
) -> Screen:
    """A season's rules, as an admin sees them.

    `others` are the seasons to offer in a menu. `refused_podium` is a season and a channel.
    """
    rules = lines(
        heading(season_title(words, season)),
        small(season_dates(words, season)),
        points_basis(words, season.policy),
        words("league-closed") if season.closed else league_text(words, season.policy),
    )
    warning: list[Block] = []
    if refused_podium and not season.closed:
        number, channel_id = refused_podium
        again = Button(words("button-post-podium"), PostPodium(number))
        warning = [
            f"⚠️ {words('log-podium-refused', season=number, channel=f'<#{channel_id}>')}",
            (again,) if season.policy.podium_channel_id else (),
        ]
    return screen(
        remark,
        rules,
        (*_league_buttons(words, season), strikes_button(words)),
        _whose_points(words, season),
        _seasons_menu(words, others) if others else None,
        *warning,
    )


def _league_buttons(words: Words, season: Season) -> Buttons:
    name = Button(words("button-name-season"), AskSeasonName(season.number))
    table = Button(words("button-points-table"), AskPointsTable(season.number))
    return name, table


def _whose_points(words: Words, season: Season) -> ServerMenu:
    return ServerMenu(AskPointsChange(season.number), "user", words("points-whose"))


def _seasons_menu(words: Words, seasons: Sequence[Season]) -> Menu:
    options = (
        Option(
            words("leaderboard-season", season=each.number),
            str(each.number),
            season_name(words, each) if each.name else "",
        )
        for each in seasons
    )
    return Menu(ChooseSeason(), tuple(options), words("league-other-season"))


def season_name_form(words: Words, season: Season) -> Form:
    box = Box(
        "name", words("box-name"), words("box-season-example"), NAME_LENGTH, season.name, required=False
    )
    return Form(SeasonNameForm(season.number), words("button-name-season"), (box,))


def points_table_form(words: Words, season: Season) -> Form:
    present = " ".join(map(str, season.policy.points_table))
    box = Box("points", words("box-points-table"), "25 18 15 12 10", 400, present, required=False)
    return Form(PointsTableForm(season.number), words("button-points-table"), (box,))


def points_change_form(words: Words, season: Season, target: DiscordUser) -> Form:
    boxes = (
        Box("points", words("box-points"), "12, -5", 12),
        Box("reason", words("box-reason"), words("box-reason-example"), 200),
    )
    control = PointsChangeForm(season.number, target.user_id, target.name)
    return Form(control, words("box-points-for", name=target.name), boxes)


def table_question(
    words: Words, season: Season, before: Leaderboards, after: Leaderboards, names: Mapping[int, str]
) -> str:
    return lines(
        words("ask-points-table", season=season_title(words, season)),
        points_basis(words, season.policy),
        leaders_compared(words, before, after, names),
    )


def points_question(
    words: Words, done: PointsChanged, before: Leaderboards, after: Leaderboards, names: Mapping[int, str]
) -> str:
    name, points = safe_name(words, done.name), words.signed(done.points)
    return lines(
        words("ask-points", season=season_title(words, done.season), name=name, points=points),
        _why_unlisted(words, done),
        leaders_compared(words, before, after, names),
    )


def points_receipt(words: Words, done: PointsChanged) -> str:
    name, points = safe_name(words, done.name), words.signed(done.points)
    if done.marked and not (done.unlisted_as or done.season.closed):
        return words("points-changed", name=name, points=points)
    return lines(
        words("done-points", name=name, points=points, season=done.season.number), _why_unlisted(words, done)
    )


def _why_unlisted(words: Words, done: PointsChanged) -> str:
    if not done.unlisted_as:
        return ""
    banned_now = done.unlisted_as is Struck.BANNED and not done.season.closed
    return f"⚠️ {words('points-unlisted', why='ban' if banned_now else 'strike')}"
