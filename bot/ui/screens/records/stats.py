"""`/stats`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Final

from babel.dates import format_date

from bot.poker.games import Game
from bot.storage.league.finishes import Finish
from bot.storage.league.stats import Totals
from bot.ui.controls.records import ChooseStats, FindLeaks
from bot.ui.picture.scene import ChartScene
from bot.ui.screens.message import Button, Menu, Option, Picture, Screen, screen
from bot.ui.screens.table.game_menus import LONGEST_DESCRIPTION
from bot.ui.text.game_words import game_name, plain_game_name, rule_within
from bot.ui.text.markup import bold, dotted, heading, lines, plain_name, safe_name, small
from bot.ui.text.words import Words

ALL_GAMES: Final = "all"
_GAMES_IN_MENU = 24  # beside the totals. Made games can come to any number.


@dataclass(frozen=True, slots=True)
class StatsAsked:
    player_id: int = 0
    season: int | None = None
    game: Game | None = None  # None for the totals


_ALL_TIME = StatsAsked()


def stats_screen(
    words: Words,
    name: str,
    games: Mapping[Game, Totals],
    points: Sequence[tuple[float, int]],
    finishes: Sequence[Finish] = (),
    asked: StatsAsked = _ALL_TIME,
    *,
    leaks: bool = False,
) -> Screen:
    """The totals, or the game that was picked from its menu. Without points there is no chart."""
    season, picked = asked.season, asked.game if asked.game in games else None
    period = words("leaderboard-season", season=season) if season else words("leaderboard-all-time")
    return screen(
        lines(heading(words("stats-title", name=safe_name(words, name))), small(period)),
        _section(words, {picked: games[picked]} if picked else games) if games else "",
        _tournaments(words, finishes) if finishes and not picked else "",
        _chart(words, name, points) if points else None,
        _menu(words, asked, games) if len(games) > 1 else None,
        (Button(words("button-leaks"), FindLeaks()),) if leaks else (),
    )


def _menu(words: Words, asked: StatsAsked, games: Mapping[Game, Totals]) -> Menu:
    def option(title: str, value: Game | str, totals: Totals) -> Option:
        summary = dotted(words("hands", count=totals.hands), words.signed(totals.net))
        if isinstance(value, Game) and value.is_made:  # two made games can have the same name
            summary += " · "
            summary += rule_within(words, value, LONGEST_DESCRIPTION - len(summary))
        return Option(title, value, summary, chosen=value == (asked.game or ALL_GAMES))

    most_played = sorted(games, key=lambda game: (game != asked.game, -games[game].hands))[:_GAMES_IN_MENU]
    options = (
        option(words("stats-all-games"), ALL_GAMES, _summed(games.values())),
        *(
            option(plain_game_name(words, game), game, totals)
            for game, totals in games.items()
            if game in most_played
        ),
    )
    return Menu(ChooseStats(asked.player_id, asked.season), options)


def _tournaments(words: Words, finishes: Sequence[Finish]) -> str:
    profit = sum(each.prize + each.bounties - each.paid for each in finishes)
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


def _section(words: Words, games: Mapping[Game, Totals]) -> str:
    def percent(part: int, whole: int) -> int:
        return round(100 * part / whole)

    (game, *more), totals = games, _summed(games.values())
    title = words("stats-all-games") if more else game_name(words, game)
    street, *others = {each.traits.first_street for each in games}
    won = percent(totals.showdowns_won, totals.showdowns) if totals.showdowns else None
    return lines(
        dotted(bold(title), words("hands", count=totals.hands), bold(words.signed(totals.net))),
        words("stats-entered", street=0 if others else street, percent=percent(totals.entered, totals.hands)),
        words("stats-showdowns", percent=percent(totals.showdowns, totals.hands)),
        "" if won is None else words("stats-showdowns-won", percent=won),
        words("stats-biggest-pot", amount=totals.biggest_pot) if totals.biggest_pot else "",
        small(words("stats-entered-means")),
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
