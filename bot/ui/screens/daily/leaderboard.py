"""The daily deal's leaderboard."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.daily import scoring
from bot.storage.league.leaderboard import Rank
from bot.storage.league.seasons import Season
from bot.ui.controls.daily import DownloadDailyBoard
from bot.ui.screens.daily.playing import play_button
from bot.ui.screens.league.leaderboard import place_mark, places, season_dates, season_title
from bot.ui.screens.message import Button, Screen, screen
from bot.ui.text.markup import bold, dotted, heading, lines, safe_name, small
from bot.ui.text.words import Words


@dataclass(frozen=True, slots=True)
class DailyBoard:
    season: Season | None  # None for all time
    ranks: list[Rank]
    names: Mapping[int, str]


def board_title(words: Words, board: DailyBoard) -> str:
    period = season_title(words, board.season) if board.season else words("leaderboard-all-time")
    return dotted(words("daily-title"), period)


def board_screen(words: Words, board: DailyBoard, asker_id: int | None) -> Screen:
    rows = [
        dotted(
            f"{place_mark(place)} {safe_name(words, board.names[rank.player_id])}",
            bold(words("points", count=rank.score)),
            words("daily-days", count=rank.played),
        )
        for place, rank in places(board.ranks, asker_id)
    ]
    basis = words(
        "daily-board-basis", level=scoring.LEVEL_POINTS, chips=scoring.CHIPS_A_POINT, most=scoring.MOST_POINTS
    )
    missed = words(
        "daily-board-missed",
        points=words("points", count=scoring.MISSED_DAY_POINTS),
        days=scoring.DAYS_TO_MISS_ONE,
    )
    download = Button(words("button-csv"), DownloadDailyBoard(board.season.number if board.season else 0))
    return screen(
        lines(
            heading(board_title(words, board)),
            small(season_dates(words, board.season) if board.season else ""),
        ),
        lines(*rows) or words("daily-board-empty"),
        small(f"{basis} {missed}"),
        (play_button(words), download) if rows else (play_button(words),),
    )
