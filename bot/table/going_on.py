"""The pause between hands at dealer's choice, which ends once everyone has tapped to go on."""

from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.table.next_game import next_game
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.state import Table


def yet_to_go_on(table: Table) -> tuple[int, ...]:
    """Who has not tapped since the next game was known. Someone who has just lost all may want to rebuy."""
    game, played = next_game(table), table.deal.players if table.deal else ()
    return tuple(
        seat.player.id
        for seat in table.seats
        if seat.ready or (seat.player in played and not (seat.stack or seat.leaving))
        if seat.player.level is None and (seat.player.id, game) not in table.going_on
    )


def go_on(table: Table, player_id: int, hand: int) -> Outcome:
    table.seat(player_id)
    if hand != table.hand_number:
        raise Refusal(TableReason.STALE)
    others = (each for each in table.going_on if each[0] != player_id)
    return Outcome(replace(table, going_on=(*others, (player_id, next_game(table)))))
