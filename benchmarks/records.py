"""History, statistics and standings on a server with many hands: `python -m benchmarks.records`."""

import argparse
import asyncio
import random
import statistics
import time
from collections.abc import Awaitable, Callable, Iterator, Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.poker import hand as engine
from bot.poker.actions import CALL, FOLD, MIN_RAISE
from bot.poker.betting import options
from bot.poker.cards import DECK
from bot.poker.games import Game
from bot.poker.record import HandRecord, record_of
from bot.poker.rules import Rules
from bot.poker.view import Phase
from bot.sessions.limits import TABLES_FOR_A_SERVER
from bot.storage import guilds, players, tables
from bot.storage.connection import Connection
from bot.storage.database import Database
from bot.storage.league import chip_dumping, finishes, leaderboard, seasons, stats, strikes
from bot.storage.players import DiscordUser
from bot.storage.records import hands, history, occasions, results, venues, visits
from bot.table.outcome import FinishedHand, Outcome
from bot.table.place import Place
from bot.table.seats import Player
from bot.table.settings import Settings
from bot.table.state import Table
from bot.table.views import table_view
from bot.tournament.state import Entrant, Terms, Tournament
from bot.ui.screens.events.table_list import tables_screen
from bot.ui.screens.league.chip_dumping import FLOWS_SHOWN, review_screen
from bot.ui.screens.league.leaderboard import Leaderboard, all_places, leaderboard_screen, places
from bot.ui.screens.records.history import HANDS_A_PAGE, one_hand, recent_hands
from bot.ui.screens.records.results import IN_THE_MENU, occasions_menu, results_screen
from bot.ui.screens.records.stats import stats_screen
from bot.ui.text.spreadsheets import as_files, leaderboard_sheet, results_sheet
from bot.ui.text.words import Words

GUILD, MEMBERS, SEATS = 1, 200, 6
REGULAR = 1  # plays every hand, which is the worst case for their history and statistics
SECONDS_A_HAND = 120
START = 1_700_000_000
REPEATS = 15
WORDS = Words()
SLOW_QUERY = "SELECT COUNT(*) FROM results a, (SELECT net FROM results LIMIT 20) b WHERE a.net > b.net"

HANDS_TO_A_TOURNAMENT = 200
PAST_TABLES = (200, 20_000)


def random_hand(pick: random.Random) -> HandRecord:
    hand, deck = (
        engine.start(Rules(pick.choice(list(Game))), [400] * SEATS),
        tuple(pick.sample(DECK, len(DECK))),
    )
    while hand.phase is not Phase.OVER:
        if hand.actor is None:
            hand = engine.advance(hand, deck)
        else:
            offered = options(hand)
            legal = (
                [CALL] * 4
                + [FOLD] * (offered.can_fold and offered.cost > 0)
                + [MIN_RAISE] * bool(offered.totals)
            )
            hand = engine.act(hand, hand.actor, pick.choice(legal))
    return record_of(hand)


def finished_hands() -> Iterator[FinishedHand]:
    """The table's company changes every 100 hands."""
    pick = random.Random(1)
    records = [random_hand(pick) for _ in range(300)]
    for sitting in range(10**6):
        company = [REGULAR, *pick.sample(range(2, MEMBERS + 1), SEATS - 1)]
        for number in range(100 * sitting + 1, 100 * sitting + 101):
            yield FinishedHand(
                number,
                tuple(pick.sample(company, SEATS)),
                pick.choice(records),
                False,
                sitting + 1,
                1 + sitting % 3,
                number,
            )


def finished_tournament(hand: FinishedHand) -> Tournament:
    entrants = (Entrant(Player(key, ""), out=out, prize=0) for out, key in enumerate(hand.player_ids, 1))
    return Tournament(10**9 + hand.number, Place(GUILD, 1), Terms(), REGULAR, 0, entrants=tuple(entrants))


async def fill(db: Connection, source: Iterator[FinishedHand], up_to: int) -> None:
    for user_id in range(1, MEMBERS + 1):
        await players.enrol(db, DiscordUser(GUILD, user_id, f"Player {user_id}"))
    await guilds.save_policy(db, GUILD, guilds.Policy(league_channel_ids=(1, 2)))
    if not await strikes.holds(db, GUILD, strike := strikes.Strike(strikes.Struck.TABLE, 1, 1)):
        await strikes.add(db, GUILD, strike)
    for hand in source:
        now, table = (
            START + hand.number * SECONDS_A_HAND,
            Table(hand.played_at, Place(GUILD, hand.channel_id), Settings()),
        )
        await hands.save(db, GUILD, hand, now)
        await visits.add(db, Outcome(table, finished=hand), now)
        if hand.number % HANDS_TO_A_TOURNAMENT == 0:
            await finishes.save(db, finished_tournament(hand), now)
        if hand.number == up_to:
            return


async def history_page(db: Connection, page: int) -> None:
    listed = await history.results_of(db, GUILD, REGULAR, limit=HANDS_A_PAGE + 1, skip=page * HANDS_A_PAGE)
    recent_hands(WORDS, listed, page)


async def told_hand(db: Connection, number: int) -> None:
    if hand := await history.find(db, GUILD, number, REGULAR):
        one_hand(WORDS, hand, await players.names(db, GUILD, hand.player_ids), 0)


async def own_stats(db: Connection, played: int) -> None:
    games, points = (
        await stats.by_game(db, GUILD, REGULAR),
        await stats.winnings_over_time(db, GUILD, REGULAR, played),
    )
    if chart := stats_screen(WORDS, "Player 1", games, points).picture:
        chart.png()


async def show_leaderboard(db: Connection, ranks: Callable[[], Awaitable[list[leaderboard.Rank]]]) -> None:
    shown = Leaderboard("season", await seasons.with_dates(db, GUILD), 0, False, await ranks())
    rows = places(shown.ranks, REGULAR)
    leaderboard_screen(
        WORDS, shown, rows, await players.names(db, GUILD, [rank.player_id for _, rank in rows])
    )


async def leaderboard_file(db: Connection) -> None:
    placed = all_places(await leaderboard.for_season(db, GUILD, None))
    as_files(leaderboard_sheet(WORDS, placed, await players.all_names(db, GUILD), points=False), "board")


async def results_page(db: Connection, key: int | None) -> None:
    """For a reader who can see two of the three channels, and played in all."""
    access = occasions.Access(list(await venues.of_server(db, GUILD, REGULAR))[:2], REGULAR)
    if shown := await occasions.find(db, GUILD, key, access):
        near = await occasions.around(db, GUILD, shown, access, each_way=IN_THE_MENU)
        menu = occasions_menu(WORDS, near, shown, "UTC")
        results_screen(WORDS, await results.read(db, GUILD, shown), others=menu)


async def results_files(db: Connection) -> None:
    if shown := await occasions.find(db, GUILD, None, None):
        as_files(results_sheet(WORDS, await results.read(db, GUILD, shown)), "results")


async def reviewed(db: Connection) -> None:
    flows = await chip_dumping.largest_flows(db, GUILD, 1, limit=FLOWS_SHOWN)
    pairs, names = await chip_dumping.suspicions(db, GUILD, 1), await players.all_names(db, GUILD)
    review_screen(WORDS, 1, flows, pairs, names, await strikes.in_review(db, GUILD, 1))


async def listed_tables() -> None:
    views = [table_view(Table(each, Place(GUILD, each), Settings())) for each in range(TABLES_FOR_A_SERVER)]
    tables_screen(WORDS, views, [], [], 0)


async def milliseconds(work: Callable[[], Awaitable[object]], repeats: int = REPEATS) -> list[float]:
    times = []
    for _ in range(repeats):
        began = time.perf_counter()
        await work()
        times.append(1000 * (time.perf_counter() - began))
    return times


async def action(db: Database) -> None:
    """What one action asks of the database: a look-up of the player, and the table's transaction."""
    await players.find(db.lookups, GUILD, REGULAR)
    outcome = Outcome(Table(1, Place(GUILD, 1), Settings()))
    await db.transaction(lambda writer: tables.save(writer, outcome, START))


async def measure(db: Database, played: int) -> dict[str, float]:
    reports, now = db.reports, START + played * SECONDS_A_HAND
    asks: dict[str, Callable[[], Awaitable[object]]] = {
        "/history, first page": partial(history_page, reports, 0),
        "/history, last page": partial(history_page, reports, played // HANDS_A_PAGE - 1),
        "/history hand": partial(told_hand, reports, played // 2),
        "/stats with its chart": partial(own_stats, reports, played),
        "/leaderboard tonight": partial(
            show_leaderboard, reports, partial(leaderboard.tonight, reports, GUILD, now)
        ),
        "/leaderboard season": partial(
            show_leaderboard, reports, partial(leaderboard.for_season, reports, GUILD, 1)
        ),
        "/leaderboard all time": partial(
            show_leaderboard, reports, partial(leaderboard.for_season, reports, GUILD, None)
        ),
        "/leaderboard by points": partial(
            show_leaderboard, reports, partial(leaderboard.by_points, reports, GUILD, 1)
        ),
        "/leaderboard as spreadsheets": partial(leaderboard_file, reports),
        "/results, the latest": partial(results_page, reports, None),
        "/results, the oldest": partial(results_page, reports, 1),
        "/results as spreadsheets": partial(results_files, reports),
        "/dealer review": partial(reviewed, reports),
        "/tables": listed_tables,
        "an action": partial(action, db),
    }
    medians = {name: statistics.median(await milliseconds(work)) for name, work in asks.items()}
    slow = asyncio.create_task(milliseconds(partial(reports.run, SLOW_QUERY), 1))
    beside: list[float] = []
    while not slow.done():
        beside += await milliseconds(partial(action, db), 1)
    return medians | {
        "an action beside a slow query": statistics.median(beside),
        "that slow query": slow.result()[0],
    }


async def fill_tables(db: Connection, numbers: range) -> None:
    """Each has one hand, and is an evening of its own."""
    for user_id in range(1, MEMBERS + 1):
        await players.enrol(db, DiscordUser(GUILD, user_id, f"Player {user_id}"))
    for number, hand in zip(numbers, finished_hands(), strict=False):
        table = Table(number, Place(GUILD, 1 + number % 3), Settings())
        await visits.add(db, Outcome(table, finished=hand), START + number * 2 * 3600)


async def by_past_tables() -> None:
    columns, stored = [], 0
    with TemporaryDirectory() as folder:
        db = await Database.open(Path(folder, "tables.sqlite3"))
        try:
            for size in PAST_TABLES:
                await db.transaction(partial(fill_tables, numbers=range(stored + 1, size + 1)))
                stored, pages = size, {"the latest": None, "the middle": size // 2, "the oldest": 1}
                columns.append(
                    {
                        f"/results, {name}": statistics.median(
                            await milliseconds(partial(results_page, db.reports, key))
                        )
                        for name, key in pages.items()
                    }
                )
        finally:
            await db.close()
    report("past tables", PAST_TABLES, columns)


def report(what: str, sizes: Sequence[int], columns: list[dict[str, float]]) -> None:
    print(f"{f'median ms, by {what}':32}" + "".join(f"{size:>10,}" for size in sizes) + f"{'ratio':>8}")
    for name in columns[0]:
        times = [column[name] for column in columns]
        print(f"{name:32}" + "".join(f"{each:10.1f}" for each in times) + f"{times[-1] / times[0]:8.1f}")


async def main(sizes: list[int]) -> None:
    source, columns = finished_hands(), []
    with TemporaryDirectory() as folder:
        db = await Database.open(Path(folder, "records.sqlite3"))
        try:
            for size in sizes:
                await db.transaction(partial(fill, source=source, up_to=size))
                columns.append(await measure(db, size))
        finally:
            await db.close()
        megabytes = sum(file.stat().st_size for file in Path(folder).iterdir()) / 1e6  # noqa: ASYNC240
    report("hands stored", sizes, columns)
    print(f"History takes {megabytes:.0f} MB for {sizes[-1]:,} hands.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, nargs="+", default=[10_000, 100_000])
    asyncio.run(main(sorted(parser.parse_args().hands)))
    asyncio.run(by_past_tables())
