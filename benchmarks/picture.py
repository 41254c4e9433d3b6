"""CPU time and size of each kind of picture. Run as `python -m benchmarks.picture`."""

import random
import statistics
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from io import BytesIO
from multiprocessing import get_context

from PIL import Image

from bot.poker.cards import DECK, UNKNOWN
from bot.poker.games import Game
from bot.ui.picture.chart import draw_chart
from bot.ui.picture.own_cards import draw_own_cards
from bot.ui.picture.scene import ChartScene, OwnScene, Row, Standing, TableScene
from bot.ui.picture.table import draw_table

TABLES = 400
PICTURES = 600
WARM_UP = 200

Drawing = Callable[[], bytes]


def typical_rows(chance: random.Random) -> tuple[Row, ...]:
    """Six players at one of many tables, on any street."""
    table, up, deck = chance.randrange(TABLES), chance.randint(1, 4), chance.sample(DECK, 24)
    standings = [Standing.FOLDED, *[Standing.LIVE] * 5]
    chance.shuffle(standings)
    return tuple(
        Row(
            f"Player {table}-{seat}",
            f"{chance.randrange(10_000):,}" if standing is Standing.FOLDED else "",
            "Folded" if standing is Standing.FOLDED else "",
            standing,
            () if standing is Standing.FOLDED else (UNKNOWN, UNKNOWN, *deck[4 * seat : 4 * seat + up]),
        )
        for seat, standing in enumerate(standings)
    )


def worst_rows(chance: random.Random) -> tuple[Row, ...]:
    """Eight hands shown down, with new words throughout, all of them too long."""
    rows = []
    for seat in range(8):
        cards = tuple(chance.sample(DECK, 7))
        name = "".join(chance.choices("WMÅgЖщ@&8" if seat % 4 else "محمدعليشس", k=32))
        stack, won = (f"{chance.randrange(10**9, 10**10):,}" for _ in range(2))
        standing = chance.choice((Standing.WINNER, Standing.ALL_IN, Standing.BEATEN))
        rows.append(Row(name, stack, f"Completeert naar {won}", standing, cards, frozenset(cards[1:6]), True))
    return tuple(rows)


def table(chance: random.Random, *, worst: bool) -> Drawing:
    rows = worst_rows(chance) if worst else typical_rows(chance)
    pot = f"Pot {chance.randrange(10**10):,}" if worst else ""
    common = chance.choice(DECK) if worst else None
    scene = TableScene(chance.choice(list(Game)), "Stud · Fifth street", pot, rows, common, "Common card")
    return partial(draw_table, scene)


def own_cards(chance: random.Random, *, worst: bool) -> Drawing:
    others = worst_rows(chance)[:7] if worst else tuple(row for row in typical_rows(chance) if row.cards)[:4]
    cards = tuple(chance.sample(DECK, 7 if worst else len(others[0].cards)))
    best = "a full house, queens full of sevens / 8-6-4-3-A low, or nearly" if worst else "a pair of kings"
    return partial(
        draw_own_cards, OwnScene(Game.HI_LO, "Your cards", cards, "Hidden", best, others, whole_rows=worst)
    )


def chart(chance: random.Random, *, worst: bool) -> Drawing:
    total, points = 0, []
    for hand in range(400 if worst else 60):
        total = chance.randint(500, 1000) * (-1) ** hand if worst else total + chance.randint(-50, 50)
        points.append((hand + chance.random(), total))
    return partial(draw_chart, ChartScene("Net winnings", tuple(points), "3 Nov", "25 Dec", "+1,000", "-250"))


def timed(draw: Drawing) -> tuple[float, bytes]:
    start = time.thread_time()
    png = draw()
    return (time.thread_time() - start) * 1000, png


def as_rgb_png(image: Image.Image) -> bytes:
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


def report(name: str, runs: list[tuple[float, bytes]]) -> None:
    times = sorted(spent for spent, _ in runs)
    median = statistics.median(times)
    images = (Image.open(BytesIO(png)).convert("RGB") for _, png in runs[:20])
    plain = statistics.median(timed(partial(as_rgb_png, image))[0] for image in images)
    largest = max(len(png) for _, png in runs) / 1000
    slow = times[len(times) * 99 // 100]
    print(f"{name:24}{median:10.2f}{slow:8.2f}{largest:12.1f}{plain:8.1f}{median / plain:8.2f}")


def main() -> None:
    print(f"{'':24}{'median ms':>10}{'p99 ms':>8}{'largest kB':>12}{'RGB ms':>8}{'ratio':>8}")
    chance = random.Random(1)
    for kind in (table, own_cards, chart):
        for case, worst in (("typical", False), ("worst", True)):
            runs = [timed(kind(chance, worst=worst)) for _ in range(WARM_UP + PICTURES)]
            report(f"{kind.__name__}, {case}", runs[WARM_UP:])
        with ProcessPoolExecutor(1, get_context("spawn")) as fresh:
            report(f"{kind.__name__}, first call", [fresh.submit(timed, kind(chance, worst=False)).result()])
    print("RGB is the time merely to encode the finished picture as a plain RGB PNG; ratio is median / RGB.")


if __name__ == "__main__":
    main()
