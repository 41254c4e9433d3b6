"""A seat changes by itself, maybe just as a thumb comes down. That must never make the tap cost more."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from math import inf
from typing import NamedTuple

from bot.ui.screens.message import Block, Screen


class Aim(NamedTuple):
    """A button that a player may be aiming at: until it has been gone for a moment."""

    cost: float
    until: float = inf


@dataclass(frozen=True, slots=True)
class Spots:
    # By row and column. Rows count from the bottom, since that is where a chat stands still.
    aims: Mapping[tuple[int, int], Aim] = field(default_factory=dict)
    greyed_until: float = 0


def steadied(screen: Screen, before: Spots, now: float, seconds: float) -> tuple[Screen, Spots]:
    """Greys out, for `seconds`, each button that costs more than the one that was in its place."""
    leaving = {spot: Aim(aim.cost, min(aim.until, now + seconds)) for spot, aim in before.aims.items()}
    aims = {spot: aim for spot, aim in leaving.items() if aim.until > now}
    blocks: list[Block] = list(screen.blocks)
    rows = [(at, list(block)) for at, block in enumerate(blocks) if isinstance(block, tuple)]
    greyed_until = []
    for row, (at, buttons) in enumerate(reversed(rows)):
        for column, button in enumerate(buttons):
            aim = aims.get((row, column))
            if button.disabled:
                continue
            if aim and button.cost > aim.cost:
                buttons[column] = replace(button, disabled=True)
                greyed_until.append(aim.until)
            else:
                aims[row, column] = Aim(button.cost)
        blocks[at] = tuple(buttons)
    return replace(screen, blocks=tuple(blocks)), Spots(aims, max(greyed_until, default=0))
