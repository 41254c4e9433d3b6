"""How well the computer players play, and how long they think: `python -m benchmarks.opponents --help`."""

import argparse
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from functools import partial
from itertools import product
from statistics import median

from bot.opponents.expert.situation import GAMES
from bot.opponents.levels import Level
from bot.poker.games import Game
from bot.poker.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, Stakes, Structure
from matches.duplicate import STACK_IN_BIG_BETS, Match
from matches.options import add_game_and_jobs, map_jobs, positive
from matches.players import NAMES, load_file

SEED = 7052


@dataclass(frozen=True, slots=True)
class MatchUp:
    names: tuple[str, ...]
    deals: int
    structure: Structure = Structure.FIXED_LIMIT


# The closer the match, the more deals it takes to tell the players apart.
MATCH_UPS = (
    MatchUp(("hard", "always-call"), 300),
    MatchUp(("hard", "always-raise"), 500),
    MatchUp(("hard", "random"), 300),
    MatchUp(("hard", "medium"), 3000),
    MatchUp(("medium", "easy"), 1500),
    MatchUp(("hard", "always-all-in"), 1500, Structure.NO_LIMIT),
    MatchUp(("hard", "medium", "easy") * 2, 150),
)
_HEADER = (
    "| Game | Structure | Player | Against | Hands | Big bets/100 | 95% interval | Median ms | Max ms |",
    "|---|---|---|---|--:|--:|--:|--:|--:|",
)


@dataclass(frozen=True, slots=True)
class Result:
    player: str
    game: Game
    structure: Structure
    against: str
    hands: int
    mean: float  # big bets per 100 hands
    margin: float  # half the width of the 95% interval
    median_ms: float
    max_ms: float

    def row(self) -> str:
        cells = (
            self.game,
            self.structure,
            self.player,
            self.against,
            f"{self.hands:,}",
            f"{self.mean:+.1f}",
            f"{self.mean - self.margin:+.1f} to {self.mean + self.margin:+.1f}",
            f"{self.median_ms:.1f}",
            f"{self.max_ms:.1f}",
        )
        return f"| {' | '.join(cells)} |"


def play(args: argparse.Namespace, task: tuple[MatchUp, Game]) -> list[Result]:
    """One result for each different name at the table."""
    match_up, game = task
    names, deals = match_up.names, args.deals or match_up.deals
    rules = Rules(game, match_up.structure, Stakes(ante=args.ante))
    match = Match(rules, names, not args.raw, not args.no_notes, args.stack)
    results = []
    for name, rate in match.play(deals, args.seed).items():
        against = names[name == names[0]] if len(names) == 2 else f"table of {len(names)}"
        seconds = match.seconds[name] or [0.0]
        figures = (rate.mean, rate.margin, 1000 * median(seconds), 1000 * max(seconds))
        results.append(Result(name, game, rules.structure, against, deals * len(names), *figures))
    return results


def _line_up(text: str) -> tuple[str, ...]:
    names = tuple(text.split(","))
    if not MIN_PLAYERS <= len(names) <= MAX_PLAYERS:
        raise argparse.ArgumentTypeError(f"give {MIN_PLAYERS} to {MAX_PLAYERS} players")
    try:
        for name in names:
            if name not in NAMES:
                load_file(name)
    except ValueError as error:
        raise argparse.ArgumentTypeError(str(error)) from error
    return names


def _deals(text: str) -> int:
    if not text.isdecimal() or int(text) < 2:
        raise argparse.ArgumentTypeError("an interval takes at least 2 deals")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.opponents", description="Play duplicate deals."
    )
    parser.add_argument(
        "--match",
        type=_line_up,
        action="append",
        metavar=f"{Level.EXPERT},{Level.HARD}",
        help=f"a table to play in place of the usual ones, from {', '.join(NAMES)}, "
        "or any FILE.py that has play(view, rng); may be repeated",
    )
    add_game_and_jobs(parser)
    parser.add_argument(
        "--structure",
        type=Structure,
        choices=list(Structure),
        default=Structure.FIXED_LIMIT,
        help="for the tables given with --match",
    )
    parser.add_argument("--deals", type=_deals, help="decks for each match; each is played once per seat")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--ante", type=positive, default=Stakes().ante, help="the small bet is 10")
    parser.add_argument("--stack", type=positive, default=STACK_IN_BIG_BETS, help="in big bets")
    parser.add_argument("--raw", action="store_true", help="do not subtract the luck of the cards")
    parser.add_argument("--no-notes", action="store_true", help="the expert takes everyone for a stranger")
    parser.add_argument("--json", action="store_true", help="print a line for each player and game")
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    args = _parser().parse_args(argv)
    chosen = [MatchUp(names, 1000, args.structure) for names in args.match or ()]
    tasks = list(product(chosen or MATCH_UPS, args.game or GAMES))
    if not args.json:
        print(*_HEADER, sep="\n")
    for (match_up, _), results in zip(tasks, map_jobs(partial(play, args), tasks, args.jobs), strict=True):
        if args.json:
            lines = [json.dumps(asdict(result)) for result in results]
        else:
            # Heads-up, the second row would mirror the first.
            lines = [result.row() for result in results[: 1 if len(match_up.names) == 2 else None]]
        print(*lines, sep="\n", flush=True)


if __name__ == "__main__":
    main()
