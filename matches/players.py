"""The players that the opponents benchmark can seat: the levels, simple baselines, and outside files."""

import importlib.util
import random
import sys
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path

from bot.opponents.advice import own_options
from bot.opponents.levels import Level
from bot.opponents.rivals import TableNotes
from bot.opponents.strategy import decide
from bot.poker.actions import CALL, FOLD, Action, Intent
from bot.poker.view import PlayerView
from matches.exploiters import EXPLOITERS

Player = Callable[[PlayerView, random.Random], Action]


def _always_wager(size: int, view: PlayerView, rng: random.Random) -> Action:
    totals = own_options(view).totals
    return Action(Intent.RAISE, totals[size]) if totals else CALL


def _at_random(view: PlayerView, rng: random.Random) -> Action:
    """Each kind of action equally often, but never a fold when checking is free."""
    options = own_options(view)
    actions = [CALL]
    if options.can_fold and options.cost:
        actions.append(FOLD)
    if options.totals:
        actions.append(Action(Intent.RAISE, rng.choice(options.totals)))
    return rng.choice(actions)


BASELINES: dict[str, Player] = {
    "always-call": lambda view, rng: CALL,
    "always-raise": partial(_always_wager, 0),
    "always-all-in": partial(_always_wager, -1),
    "random": _at_random,
    **EXPLOITERS,
}
NAMES = (*Level, *BASELINES)


@cache
def load_file(name: str) -> Player:
    """Runs the file, once. Raises ValueError if it is missing or has no `play`."""
    spec = importlib.util.spec_from_file_location(f"outside_player_{len(sys.modules)}", name)
    if spec is None or spec.loader is None or not Path(name).is_file():
        raise ValueError(f"{name} is neither a Python file nor one of {', '.join(NAMES)}")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    # As when it is run as a script, it may import the files beside it.
    sys.path.append(str(Path(name).resolve().parent))
    spec.loader.exec_module(module)
    play: Player | None = getattr(module, "play", None)
    if not callable(play):
        raise ValueError(f"{name} has no play(view, rng)")
    return play


def choose(name: str, view: PlayerView, rng: random.Random, notes: TableNotes) -> Action:
    if name in tuple(Level):
        return decide(view, Level(name), rng, notes).action
    return (BASELINES.get(name) or load_file(name))(view, rng)
