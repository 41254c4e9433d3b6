"""Greying out, for a moment, each button that would do harm if it got a tap meant for an earlier one.

A seat changes by itself, and a thumb can come down twice. Phones size buttons by their labels and wrap long
rows, so two buttons count as being in one place unless their rows and labels show that they are not.
"""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf
from typing import NamedTuple

from bot.poker.actions import Intent
from bot.table.decisions import Decision, Plan
from bot.ui.controls import table as controls
from bot.ui.controls.events import ShowStandings
from bot.ui.controls.help import ShowHandRanks
from bot.ui.controls.records import ReviewHand
from bot.ui.screens.message import Button, Buttons, Screen

# In pixels, on a phone that is 360 wide. A row that is estimated to be wider may wrap.
_ROW_WIDTH, _LETTER, _PADDING, _GAP = 280, 7, 32, 8
# A stray tap on one of these loses nothing. Every other control is guarded.
_HARMLESS = (
    controls.More,
    controls.MyCards,
    controls.AskHint,
    controls.AskAmount,
    controls.UseTime,
    controls.Invite,
    ReviewHand,
    ShowHandRanks,
    ShowStandings,
)


class Risk(NamedTuple):
    """What a tap would commit its player to."""

    kind: Hashable
    cost: float = 0
    turn: Decision | None = None

    def was_meant_by(self, aimed_at: "Risk | None") -> bool:
        """Whether someone who aimed at that other button has accepted all that this one does."""
        if aimed_at is None or self.kind != aimed_at.kind or self.cost > aimed_at.cost:
            return False
        return self.turn is None or aimed_at.turn in (None, self.turn)


class Place(NamedTuple):
    """What is certain of where a button stands. Lines count from the bottom, where a chat stands still."""

    lowest: int
    highest: int
    rows: tuple[tuple[str, ...], ...]  # the labels, from the bottom row up to its own
    column: int

    def may_overlap(self, other: "Place") -> bool:
        if self.highest < other.lowest or other.highest < self.lowest:
            return False
        if self.rows[: len(other.rows)] == other.rows[: len(self.rows)]:
            return self == other
        on_one_line = self.lowest == self.highest == other.lowest == other.highest
        shared = min(self.column, other.column) + 1
        side_by_side = self.column != other.column and self.rows[-1][:shared] == other.rows[-1][:shared]
        return not (on_one_line and side_by_side)


class Aim(NamedTuple):
    """A button that a player may be aiming at, until it has been gone for a moment."""

    place: Place | None  # None for anywhere, when the whole message moves
    risk: Risk | None
    until: float = inf


@dataclass(frozen=True, slots=True)
class Spots:
    aims: tuple[Aim, ...] = ()
    greyed_until: float = 0

    @property
    def any_live_risk(self) -> bool:
        return any(aim.risk and aim.until == inf for aim in self.aims)

    def later(self, seconds: float) -> "Spots":
        """The same after an edit that took this long, during which the old buttons still showed."""
        aims = tuple(aim._replace(until=aim.until + seconds) for aim in self.aims)
        return Spots(aims, self.greyed_until and self.greyed_until + seconds)


def risk_of(button: Button) -> Risk | None:
    match control := button.control:
        case controls.TakeAction() | controls.ConfirmAction():
            return Risk("fold" if control.intent is Intent.FOLD else "bet", button.cost, control.decision)
        case controls.QueueAction(plan=plan):
            return Risk("bet" if plan is Plan.CALL else "fold", button.cost) if plan else None
    return None if isinstance(control, _HARMLESS) else Risk(control, button.cost)


def steadied(
    screen: Screen, before: Spots, now: float, seconds: float, moving_until: float = 0
) -> tuple[Screen, Spots]:
    """Greys out each button that risks more than one which may have been in its place within `seconds`.

    While the message itself is moving, that is every button that risks anything.
    """
    leaving = (aim._replace(until=min(aim.until, now + seconds)) for aim in before.aims)
    earlier = [aim for aim in leaving if aim.until > now]
    earlier += [Aim(None, None, moving_until)] if moving_until > now else []
    at_rows = [at for at, block in enumerate(screen.blocks) if isinstance(block, tuple)][::-1]
    rows = [block for block in reversed(screen.blocks) if isinstance(block, tuple)]
    blocks, live, greyed_until = list(screen.blocks), [], 0.0
    for at, row, places in zip(at_rows, rows, _places(rows), strict=True):
        buttons = list(row)
        for button, place in zip(row, places, strict=True):
            if button.disabled:
                continue
            risk = risk_of(button)
            if until := _unsafe_until(risk, place, earlier):
                buttons[place.column], greyed_until = replace(button, disabled=True), max(greyed_until, until)
            else:
                live.append(Aim(place, risk))
        blocks[at] = tuple(buttons)
    gone = (aim for aim in earlier if Aim(aim.place, aim.risk) not in live)
    return replace(screen, blocks=tuple(blocks)), Spots((*gone, *live), greyed_until)


def _unsafe_until(risk: Risk | None, place: Place, earlier: Sequence[Aim]) -> float:
    if risk is None:
        return 0
    unmeant = (aim for aim in earlier if not risk.was_meant_by(aim.risk))
    return max((aim.until for aim in unmeant if aim.place is None or aim.place.may_overlap(place)), default=0)


def _places(rows: Sequence[Buttons]) -> Iterator[list[Place]]:
    """The places of each row's buttons. The rows come bottom first."""
    labels, highest = tuple(tuple(button.label for button in row) for row in rows), -1
    for lowest, row in enumerate(labels):
        width = sum(_LETTER * len(label) + _PADDING + _GAP for label in row) - _GAP
        highest += 1 if width <= _ROW_WIDTH else len(row)
        yield [Place(lowest, highest, labels[: lowest + 1], column) for column in range(len(row))]
