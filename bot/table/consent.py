"""Nobody is dealt in for real chips at stakes far above those that they last accepted with a tap.

A seat is compared with the table as it stands, so it does not matter what changed the stakes, or in how
many steps.
"""

from collections.abc import Iterable
from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.table.price import Price
from bot.table.reasons import TableReason
from bot.table.seats import Seat
from bot.table.settings import Settings
from bot.table.state import Table


def must_accept(seats: Iterable[Seat], settings: Settings) -> tuple[Seat, ...]:
    """Those who would be asked again under these settings."""
    price = Price.of(settings)
    return tuple(
        [seat for seat in seats if seat.accepted and not seat.leaving and price.is_far_above(seat.accepted)]
    )


def asked_again(table: Table) -> tuple[Seat, ...]:
    """Whoever is in a hand is asked after it, so that their buttons stay where they are."""
    return tuple(
        [seat for seat in must_accept(table.everyone, table.settings) if not table.in_hand(seat.player.id)]
    )


def sit_out_the_unasked(table: Table) -> Table:
    for seat in asked_again(table):
        if seat.playing:
            table = table.with_seat(replace(seat, playing=False))
    return table


def accepting(table: Table, seat: Seat, usual_buy_in: int) -> Seat:
    """A new seat, whose player has agreed to the table's present stakes."""
    if not table.format.traits.real_chips:
        return seat
    return replace(seat, accepted=Price.of(table.settings), usual_buy_in=usual_buy_in)


def with_price_accepted(table: Table, seat: Seat, seen: Price | None) -> Seat:
    """Only a tap on something that names the stakes accepts them. `seen` is what it named, if anything."""
    price = Price.of(table.settings)
    if seen and not price.is_far_above(seen):
        return replace(seat, accepted=seen)
    if must_accept([seat], table.settings):
        raise Refusal(TableReason.STAKES_ROSE)
    return seat
