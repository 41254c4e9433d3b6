"""The daily deal's cost, and how well it ranks players: `python -m benchmarks.daily`.

Times are CPU times of all threads, so a busy machine changes them little.
"""

import argparse
import asyncio
import random
import tempfile
import time
from collections.abc import Mapping, Sequence
from functools import partial
from itertools import permutations
from pathlib import Path
from statistics import mean, quantiles, stdev

from bot.daily import scoring
from bot.daily.attempt import nets
from bot.daily.choosing import choose_deals, prepare
from bot.daily.days import DEALS, SEAT, STACK, game_of
from bot.daily.experts import Strategy, expert, played_by
from bot.daily.views import Playing
from bot.opponents.levels import Level
from bot.opponents.strategy import decide
from bot.poker.actions import CALL, FOLD, MIN_RAISE, Action, Options
from bot.poker.record import HandRecord
from bot.poker.rules import THIRD
from bot.sessions.background import Background
from bot.sessions.clock import Delays, LoopClock
from bot.sessions.daily.playing import DailyPlay
from bot.sessions.services import Services
from bot.storage.database import Database
from bot.storage.players import DiscordUser
from bot.table.seats import Player
from bot.ui.delivery.components import for_sending
from bot.ui.screens.daily.playing import playing_screen
from bot.ui.text.words import Words

_TIMED_DAYS, _PEOPLE, _DAY_SECONDS = 12, 3, 86_400
STRATEGIES: dict[str, Strategy] = {
    "expert": expert,
    "medium": lambda view, rng: decide(view, Level.MEDIUM, rng).action,
    "always-call": lambda _view, _rng: CALL,
}
_COMPARED = (("expert", "medium"), ("medium", "always-call"))


def _any_action(options: Options, rng: random.Random) -> Action:
    """Mostly lines that nobody has played, whose replies have to be worked out."""
    fold = [FOLD] if options.can_fold and options.cost else []
    return rng.choice([CALL, CALL, CALL, *fold, *([MIN_RAISE] * 2 if options.totals else [])])


def _draw(playing: Playing) -> None:
    shown = playing_screen(Words(), playing, Player(1, "Ann"), 0, pictures=True)
    if shown.picture:
        shown.picture.drawn = shown.picture.png()
    for_sending(shown)


async def _attempt(play: DailyPlay, user: DiscordUser, rng: random.Random) -> list[float]:
    """The CPU time of each tap of one attempt: storage, the experts, the words and the picture."""
    now, taps = await play.open(user, None), []
    while len(now.nets) < DEALS and now.own:
        began, hand, named = time.process_time(), now.own.hand, (user, None, now.day.number, now.number)
        if hand.options:
            now = await play.act(*named, len(hand.events), _any_action(hand.options, rng))
        else:
            now = await play.next_deal(*named)
        _draw(now)
        taps.append(time.process_time() - began)
    return taps


async def time_taps(folder: Path) -> None:
    moment, rng, taps = [1_800_000_000.0], random.Random(1), list[float]()
    db = await Database.open(folder / "daily.sqlite3")
    services = Services(db, Background(LoopClock(lambda: moment[0]), Delays(steady=0)), random.Random(2))
    try:
        for _ in range(_TIMED_DAYS):
            moment[0] += _DAY_SECONDS
            for person in range(1, _PEOPLE + 1):
                user = DiscordUser(1, person, f"Player {person}")
                taps += await _attempt(DailyPlay(services, lambda: None), user, rng)
    finally:
        services.workers.stop()
        await db.close()
    cuts = [1000 * each for each in quantiles(taps, n=100)]
    print(
        f"{len(taps):,} taps: median {cuts[49]:.0f} ms, p99 {cuts[98]:.0f} ms, most {1000 * max(taps):.0f} ms"
    )


def _is_played(hand: HandRecord) -> bool:
    return len(hand.cards[SEAT]) > THIRD or hand.finishing_stacks[SEAT] > STACK


def _share_above(pairs: Sequence[tuple[int, int]]) -> str:
    """A tie counts as half."""
    return f"{mean((one > other) + (one == other) / 2 for one, other in pairs):.0%}"


def play_days(count: int) -> dict[str, list[int]]:
    totals: dict[str, list[int]] = {name: [] for name in STRATEGIES}
    preparing, played = [], []
    for day in range(count):
        seed, began = f"benchmark {day}", time.process_time()
        played.append(sum(map(_is_played, prepare(seed, game_of(day)).by_expert)))
        preparing.append(1000 * (time.process_time() - began))
        for name, strategy in STRATEGIES.items():
            hands = tuple(map(partial(played_by, strategy), choose_deals(seed, game_of(day))))
            totals[name].append(sum(nets(hands)))
    print(f"Preparing a day: mean {mean(preparing):.0f} ms, most {max(preparing):.0f} ms")
    print(f"The expert plays {mean(played):.1f} of {DEALS} deals past third street, or wins them there")
    return totals


def report(totals: Mapping[str, list[int]]) -> None:
    days = len(totals["expert"])
    for name, own in totals.items():
        earned = list(map(scoring.points, own, totals["expert"]))
        points = scoring.season_points(earned, days)
        print(f"{name}: {mean(own):+.0f} chips a day, {points} points in {days} days")
    for better, worse in _COMPARED:
        same = list(zip(totals[better], totals[worse], strict=True))
        apart = [
            (totals[better][one], totals[worse][other])
            for one, other in permutations(range(days), 2)
            if game_of(one) == game_of(other)
        ]
        gaps = [one - other for one, other in same]
        print(
            f"{better} over {worse}: {mean(gaps):+.0f} ± {stdev(gaps) / days**0.5:.0f} chips a day."
            f" Ahead on {_share_above(same)} of days with the same cards,"
            f" and {_share_above(apart)} with others"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--days", type=int, default=30)
    days = max(parser.parse_args().days, 6)  # two of each game
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(time_taps(Path(folder)))
    report(play_days(days))


if __name__ == "__main__":
    main()
