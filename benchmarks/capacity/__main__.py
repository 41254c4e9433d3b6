"""Measures the real process against a loopback Discord that enforces its limits."""

import argparse
import asyncio
from itertools import count, islice

from benchmarks.capacity import report, trials
from benchmarks.capacity.busy_person import disturbance
from benchmarks.capacity.chatty import chatty_table
from benchmarks.capacity.floor import floor
from benchmarks.capacity.growth import growth
from benchmarks.capacity.setup import LATENCY
from benchmarks.capacity.usage import machine
from bot.table.settings import Settings
from loopback.discord.server import REAL_LATENCY

_MOST_STEPS = 8
_FULL_SHARE = 0.97
_TOO_SLOW_SECONDS = 5  # a whole beat


async def _measure(tables: int, seconds: float, hands: int) -> None:
    tenth = max(tables // 10, 1)
    idle = await trials.do_nothing(tables, seconds)
    few, _ = await trials.steady(tenth, seconds)
    full = await trials.full_load(tables, seconds)
    report.side_by_side({"do-nothing bot": idle, f"{tenth} tables": few, f"{tables} tables": full.figures})
    report.after_a_deal("Everyone clicks", full.precedence)
    report.after_a_deal("Everyone types commands, which overdraws the budget", full.typing)
    report.verdicts(idle, few, full, tables - tenth)
    report.cost(few, full.figures, await floor(full.figures, tables, seconds))
    report.busy_person(await disturbance(tenth, seconds))
    if hands:
        report.memory(await growth(hands))


async def _compare_with_floor(tables: int, seconds: float) -> None:
    few, _ = await trials.steady(tables // 10, seconds)
    real, _ = await trials.steady(tables, seconds)
    least = await floor(real, tables, seconds)
    report.side_by_side({f"{tables // 10} tables": few, f"{tables} tables": real, "its floor": least})
    report.cost(few, real, least)


async def _play_steadily(tables: int, seconds: float) -> None:
    figures, _ = await trials.steady(tables, seconds)
    report.side_by_side({f"{tables} tables": figures})


async def _overload(full_at: int, seconds: float) -> None:
    tables = full_at * 3 // 2
    figures, _ = await trials.steady(tables, max(seconds, Settings().clock + 10))
    report.side_by_side({f"{tables} tables": figures})
    report.overload(figures)


async def _find_limit(first: int, seconds: float) -> None:
    for tables in islice(count(first, max(first // 4, 1)), _MOST_STEPS):
        figures, deals = await trials.steady(tables, seconds)
        report.side_by_side({f"{tables} tables": figures})
        report.after_a_deal("Everyone clicks", deals)
        signs = {
            "interactions are late": figures.acknowledgement.unfinished,
            "the core is full": figures.cpu > _FULL_SHARE,
            "prompts take over 5 s to show": figures.prompt.at(0.99) > _TOO_SLOW_SECONDS,
            "new hands take over 5 s to show": deals.new_panel.at(0.99) > _TOO_SLOW_SECONDS,
        }
        if broken := [sign for sign, seen in signs.items() if seen]:
            print(f"\nIt is full at {tables} tables: {', and '.join(broken)}.")
            return
    print("\nIt did not fill up.")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.capacity", description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=40, help="how long each load is measured")
    parser.add_argument("--hands", type=int, default=10_000, help="for the growth of memory; 0 skips it")
    parser.add_argument("--latency", action="store_true", help="give each request 150 to 400 ms")
    instead = parser.add_mutually_exclusive_group()
    instead.add_argument("--steady", action="store_true", help="only play --tables, with nothing beside")
    instead.add_argument("--chatty", action="store_true", help="only eight who talk, with follow-ups limited")
    instead.add_argument("--floor", action="store_true", help="only compare with a bare bot's same requests")
    instead.add_argument("--busy-person", action="store_true", help="only add one person at every limit")
    instead.add_argument("--find-limit", action="store_true", help="raise --tables until it is full")
    instead.add_argument("--overload", action="store_true", help="only play half again as many as --tables")
    asked = parser.parse_args()
    if asked.tables < 10 or asked.seconds < 25 or not (asked.hands == 0 or asked.hands >= 100):
        parser.error("it takes at least 10 tables, 25 seconds, and 100 hands or none")
    print(machine(), flush=True)
    if asked.latency:
        LATENCY.set(REAL_LATENCY)
    if asked.steady:
        asyncio.run(_play_steadily(asked.tables, asked.seconds))
    elif asked.chatty:
        report.chatty(asyncio.run(chatty_table(asked.seconds)))
    elif asked.floor:
        asyncio.run(_compare_with_floor(asked.tables, asked.seconds))
    elif asked.busy_person:
        report.busy_person(asyncio.run(disturbance(asked.tables, asked.seconds)))
    elif asked.overload:
        asyncio.run(_overload(asked.tables, asked.seconds))
    elif asked.find_limit:
        asyncio.run(_find_limit(asked.tables, asked.seconds))
    else:
        asyncio.run(_measure(asked.tables, asked.seconds, asked.hands))


if __name__ == "__main__":
    main()
