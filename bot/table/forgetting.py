"""Removing the name of someone who has left a table, and has asked to be forgotten."""

from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.table.outcome import Outcome
from bot.table.reasons import TableReason
from bot.table.seats import Player
from bot.table.state import Table


def forget(table: Table, player_id: int) -> Outcome:
    if table.find(player_id):
        raise Refusal(TableReason.STILL_SEATED, channel=f"<#{table.place.channel_id}>")

    def nameless(player: Player) -> Player:
        return replace(player, name="") if player.id == player_id else player

    deal = table.deal and replace(table.deal, players=tuple(map(nameless, table.deal.players)))
    visits = tuple(replace(visit, player=nameless(visit.player)) for visit in table.recap.visits)
    notices = tuple(replace(each, player=each.player and nameless(each.player)) for each in table.notices)
    winners = tuple(replace(each, player=nameless(each.player)) for each in table.last_winners)
    recap = replace(table.recap, visits=visits)
    return Outcome(replace(table, deal=deal, recap=recap, notices=notices, last_winners=winners))
