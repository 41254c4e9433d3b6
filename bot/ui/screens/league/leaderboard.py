"""`/leaderboard`, and a closed season's podiums."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from babel.dates import format_date

from bot.sessions.league.seasons import closes_at
from bot.storage.guilds import Policy
from bot.storage.league.leaderboard import Leaderboards, Rank
from bot.storage.league.seasons import Season
from bot.ui.controls.daily import ShowDailyBoard
from bot.ui.controls.league import DownloadLeaderboard, ShowLeaderboard
from bot.ui.picture.scene import Finisher
from bot.ui.screens.events.lobby import podium
from bot.ui.screens.message import Button, Screen, screen
from bot.ui.text.markup import bold, dotted, escape, heading, lines, plain_name, safe_name, small
from bot.ui.text.words import Words

RANKS_SHOWN, _ON_A_PODIUM = 15, 6
_LEADERS_SHOWN, _MEDALLISTS_SHOWN = 5, 30
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


@dataclass(frozen=True, slots=True)
class Leaderboard:
    period: str
    season: Season
    since: int  # for tonight's
    points: bool  # from tournaments, and not cash
    ranks: list[Rank]


def all_places(ranks: Sequence[Rank]) -> list[tuple[int, Rank]]:
    """Each rank with its place, which equal scores share."""
    first_with: dict[int, int] = {}
    return [(first_with.setdefault(rank.score, row), rank) for row, rank in enumerate(ranks, 1)]


def places(ranks: Sequence[Rank], asker_id: int | None) -> list[tuple[int, Rank]]:
    """The top of the list, and the asker's own row."""
    placed = enumerate(all_places(ranks))
    return [(place, rank) for row, (place, rank) in placed if row < RANKS_SHOWN or rank.player_id == asker_id]


def place_mark(place: int) -> str:
    return _MEDALS.get(place) or bold(str(place))


def _score(words: Words, rank: Rank, *, points: bool) -> str:
    return words("points", count=rank.score) if points else words.signed(rank.score)


def _rows(words: Words, rows: Sequence[tuple[int, Rank]], names: Mapping[int, str], board: str) -> str:
    points = board != "cash"
    listed = (
        dotted(
            f"{place_mark(place)} {safe_name(words, names.get(rank.player_id, ''))}",
            bold(_score(words, rank, points=points)),
            words("daily-days" if board == "daily" else "events" if points else "hands", count=rank.played),
            f"✎ {words.signed(rank.by_admins)}" if rank.by_admins else "",
        )
        for place, rank in rows
    )
    return lines(*listed) or words("leaderboard-no-events" if points else "leaderboard-empty")


def leaderboard_title(words: Words, leaderboard: Leaderboard) -> str:
    if leaderboard.period == "season":
        return season_title(words, leaderboard.season)
    return words(f"leaderboard-{leaderboard.period}", since=f"<t:{leaderboard.since}:t>")


def leaderboard_screen(
    words: Words, leaderboard: Leaderboard, rows: Sequence[tuple[int, Rank]], names: Mapping[int, str]
) -> Screen:
    policy, points, named = (
        leaderboard.season.policy,
        leaderboard.points,
        (leaderboard.period, leaderboard.season.number),
    )
    if leaderboard.period == "all-time":
        basis = [words("leaderboard-all-points" if points else "leaderboard-basis")]
    else:
        basis = [points_basis(words, policy) if points else words("leaderboard-basis")]
        basis.append(league_rules(words, policy, points=points))
    marks = words("leaderboard-marks") if any(rank.by_admins for _, rank in rows) else ""
    other = words("choice-board-cash" if points else "choice-board-tournaments")
    return screen(
        lines(
            heading(leaderboard_title(words, leaderboard)),
            small(season_dates(words, leaderboard.season)) if leaderboard.period == "season" else "",
        ),
        _rows(words, rows, names, "tournaments" if points else "cash"),
        small(" ".join(filter(None, (*basis, marks)))),
        (
            Button(other, ShowLeaderboard(*named, not points)),
            Button(words("button-daily"), ShowDailyBoard(0 if named[0] == "all-time" else named[1])),
            *([Button(words("button-csv"), DownloadLeaderboard(*named, points))] if rows else []),
        ),
    )


def points_basis(words: Words, policy: Policy) -> str:
    if policy.points_table:
        return words("leaderboard-own-points", points=" · ".join(map(words.number, policy.points_table)))
    return words("leaderboard-points-basis")


def season_dates(words: Words, season: Season) -> str:
    """A season's dates, as far as they are known.

    A monthly one's end is midnight, which belongs to the next month.
    """
    end = season.closed_at if season.closed else closes_at(season.policy)
    first, last = f"<t:{season.began_at}:D>", f"<t:{end - 1}:D>" if end else ""
    if season.began_at:
        return words("season-dates", first=first, last=last) if last else words("season-from", when=first)
    return words("season-until", when=last) if last else ""


def league_rules(words: Words, policy: Policy, *, points: bool) -> str:
    """The league's rules that narrow what counts."""
    channels = " ".join(f"<#{each}>" for each in policy.league_channel_ids)
    rules = (
        words("league-channels", channels=channels) if channels else "",
        words("league-deleted-channels", count=len(policy.deleted_league_ids))
        if channels and policy.deleted_league_ids
        else "",
        words("league-best", count=policy.best_events) if points and policy.best_events else "",
    )
    return " ".join(filter(None, rules))


def season_name(words: Words, season: Season) -> str:
    """A season's name, not yet escaped.

    A monthly league keeps one name, so the month tells its seasons apart.
    """
    month = season.policy.season_month
    if not (season.name and month):
        return season.name or words("leaderboard-season", season=season.number)
    return dotted(season.name, format_date(date.fromisoformat(f"{month}-01"), "LLLL y", words.language))


def season_title(words: Words, season: Season) -> str:
    """A season's name and number, escaped."""
    if season.name:
        return words("season-named", name=escape(season_name(words, season)), season=season.number)
    return words("leaderboard-season", season=season.number)


def _medallists(
    words: Words, ranks: Sequence[Rank], names: Mapping[int, str], board: str, *, most: int
) -> str:
    """The rows of everyone in the first three places, however many share one."""
    top = [(place, rank) for place, rank in all_places(ranks) if place in _MEDALS]
    more = words("and-more", count=len(top) - most) if len(top) > most else ""
    return lines(_rows(words, top[:most], names, board), more)


def leaders(words: Words, leaderboards: Leaderboards, names: Mapping[int, str]) -> str:
    told = (
        lines(small(words(title)), _medallists(words, ranks, names, board, most=_LEADERS_SHOWN))
        for title, ranks, board in _in_use(leaderboards)
    )
    return lines(*told) or words("leaders-none")


def leaders_compared(
    words: Words, before: Leaderboards, after: Leaderboards, names: Mapping[int, str]
) -> str:
    return lines(
        f"\n{bold(words('leaders-now'))}",
        leaders(words, before, names),
        f"\n{bold(words('leaders-afterwards'))}",
        leaders(words, after, names),
    )


def _in_use(leaderboards: Leaderboards) -> list[tuple[str, list[Rank], str]]:
    """The leaderboards that have anyone on them."""
    boards = (
        ("choice-board-cash", leaderboards.cash, "cash"),
        ("choice-board-tournaments", leaderboards.points, "tournaments"),
        ("choice-board-daily", leaderboards.daily, "daily"),
    )
    return [each for each in boards if each[1]]


def season_podiums(
    words: Words, season: Season, leaderboards: Leaderboards, names: Mapping[int, str]
) -> list[Screen]:
    title, policy = season_name(words, season), season.policy
    closed = lines(
        heading(words("season-closed", season=season_title(words, season))),
        words("season-wallets-reset", grant=policy.starting_grant) if policy.reset_wallets else "",
    )
    podiums: list[Screen] = []
    for caption, ranks, board in _in_use(leaderboards):
        points = board != "cash"
        finishers = tuple(
            Finisher(place, plain_name(words, names[rank.player_id]), _score(words, rank, points=points))
            for row, (place, rank) in enumerate(places(ranks, None))
            if row < _ON_A_PODIUM or place in _MEDALS
        )
        named = _medallists(words, ranks, names, board, most=_MEDALLISTS_SHOWN)
        podiums.append(screen("" if podiums else closed, podium(title, words(caption), finishers), named))
    return podiums or [screen(closed)]
