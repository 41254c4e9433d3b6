"""`/stats` and `/leaderboard`."""

from collections.abc import Collection, Mapping, Sequence
from datetime import UTC, datetime

from babel.dates import format_date

from bot.poker.games import Game
from bot.storage.finishes import Finish
from bot.storage.guilds import Policy
from bot.storage.rankings import Rank
from bot.storage.standings import Totals
from bot.ui.picture.scene import ChartScene, Finisher
from bot.ui.screens.lobby import podium
from bot.ui.screens.message import Picture, Screen, screen
from bot.ui.text.markup import bold, dotted, heading, lines, plain_name, safe_name, small
from bot.ui.text.words import Words

RANKS_SHOWN, _ON_A_PODIUM = 15, 6
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}


def stats_screen(
    words: Words,
    name: str,
    games: Mapping[Game, Totals],
    points: Sequence[tuple[float, int]],
    finishes: Sequence[Finish] = (),
    season: int | None = None,
) -> Screen:
    """Without points there is no chart."""
    period = words("leaderboard-season", season=season) if season else words("leaderboard-all-time")
    sections = [(words(f"game-{game}"), totals, game.traits.first_street) for game, totals in games.items()]
    if len(games) > 1:
        street, *others = {game.traits.first_street for game in games}
        sections.insert(0, (words("stats-all-games"), _summed(games.values()), 0 if others else street))
    return screen(
        lines(heading(words("stats-title", name=safe_name(words, name))), small(period)),
        _chart(words, name, points) if points else None,
        *(_section(words, *section) for section in sections),
        _tournaments(words, finishes) if finishes else "",
    )


def _tournaments(words: Words, finishes: Sequence[Finish]) -> str:
    profit = sum(each.prize - each.paid for each in finishes)
    return lines(
        dotted(bold(words("stats-tournaments")), bold(words.signed(profit))),
        words(
            "stats-finishes",
            events=len(finishes),
            wins=sum(each.place == 1 for each in finishes),
            cashes=sum(each.prize > 0 for each in finishes),
        ),
    )


def _summed(games: Collection[Totals]) -> Totals:
    counts = ("hands", "net", "entered", "showdowns", "showdowns_won")
    sums = {count: sum(getattr(totals, count) for totals in games) for count in counts}
    return Totals(**sums, biggest_pot=max(totals.biggest_pot for totals in games))


def _section(words: Words, title: str, totals: Totals, first_street: int) -> str:
    def percent(part: int, whole: int) -> int:
        return round(100 * part / whole)

    won = percent(totals.showdowns_won, totals.showdowns) if totals.showdowns else None
    return lines(
        dotted(bold(title), words("hands", count=totals.hands), bold(words.signed(totals.net))),
        words("stats-entered", street=first_street, percent=percent(totals.entered, totals.hands)),
        words("stats-showdowns", percent=percent(totals.showdowns, totals.hands)),
        "" if won is None else words("stats-showdowns-won", percent=won),
        words("stats-biggest-pot", amount=totals.biggest_pot) if totals.biggest_pot else "",
    )


def _chart(words: Words, name: str, points: Sequence[tuple[float, int]]) -> Picture:
    first, last = (
        format_date(datetime.fromtimestamp(moment, UTC), locale=words.language)
        for moment, _ in (points[0], points[-1])
    )
    totals = [0, *(total for _, total in points)]
    highest, lowest = words.signed(max(totals)), words.signed(min(totals))
    title = words("stats-chart", name=plain_name(words, name))
    alt = words(
        "stats-chart-alt",
        title=title,
        first=first,
        last=last,
        highest=highest,
        lowest=lowest,
        net=words.signed(totals[-1]),
    )
    return Picture(ChartScene(title, tuple(points), first, last, highest, lowest), alt)


def places(ranks: Sequence[Rank], asker_id: int | None) -> list[tuple[int, Rank]]:
    """The top of the list, and the asker's own row. Equal winnings share a place."""
    first_with: dict[int, int] = {}
    return [
        (place, rank)
        for row, rank in enumerate(ranks, 1)
        if (place := first_with.setdefault(rank.score, row))
        and (row <= RANKS_SHOWN or rank.player_id == asker_id)
    ]


def _score(words: Words, rank: Rank, *, points: bool) -> str:
    return words("points", count=rank.score) if points else words.signed(rank.score)


def _rows(words: Words, rows: Sequence[tuple[int, Rank]], names: Mapping[int, str], *, points: bool) -> str:
    listed = (
        dotted(
            f"{_MEDALS.get(place) or bold(str(place))} {safe_name(words, names.get(rank.player_id, ''))}",
            bold(_score(words, rank, points=points)),
            words("events" if points else "hands", count=rank.played),
        )
        for place, rank in rows
    )
    return lines(*listed) or words("leaderboard-no-events" if points else "leaderboard-empty")


def leaderboard(
    words: Words,
    title: str,
    rows: Sequence[tuple[int, Rank]],
    names: Mapping[int, str],
    *,
    points: bool = False,
    rules: str = "",
) -> Screen:
    basis = words("leaderboard-points-basis" if points else "leaderboard-basis")
    return screen(heading(title), _rows(words, rows, names, points=points), small(f"{basis} {rules}".strip()))


def league_rules(words: Words, policy: Policy, *, points: bool) -> str:
    """Those that narrow what counts."""
    channels = " ".join(f"<#{each}>" for each in policy.league_channel_ids)
    rules = (
        words("league-channels", channels=channels) if channels else "",
        words("league-best", count=policy.best_events) if points and policy.best_events else "",
    )
    return " ".join(filter(None, rules))


def season_podiums(
    words: Words,
    season: int,
    cash: Sequence[Rank],
    by_points: Sequence[Rank],
    names: Mapping[int, str],
    policy: Policy,
) -> list[Screen]:
    """One for each list that has anyone on it."""
    title = words("leaderboard-season", season=season)
    closed = lines(
        heading(words("season-closed", season=season)),
        words("season-wallets-reset", grant=policy.starting_grant) if policy.reset_wallets else "",
    )
    podiums: list[Screen] = []
    for ranks, points in ((cash, False), (by_points, True)):
        if top := places(ranks, None)[:_ON_A_PODIUM]:
            finishers = tuple(
                Finisher(place, plain_name(words, names[rank.player_id]), _score(words, rank, points=points))
                for place, rank in top
            )
            picture = podium(
                title, words("choice-board-tournaments" if points else "choice-board-cash"), finishers
            )
            podiums.append(
                screen("" if podiums else closed, picture, _rows(words, top[:3], names, points=points))
            )
    return podiums or [screen(closed)]
