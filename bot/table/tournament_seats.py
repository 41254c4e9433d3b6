"""What a tournament asks of one of its tables."""

from dataclasses import replace

from bot.table.outcome import Outcome
from bot.table.recap import after_visit
from bot.table.requests import FollowTournament, SeatPlayer, TournamentRequest, Unseat
from bot.table.seating import cash_out, with_newcomer
from bot.table.state import Table
from bot.table.status import News
from bot.table.tournament_info import Stoppage


def for_tournament(table: Table, request: TournamentRequest) -> Outcome:
    match request:
        case FollowTournament(info, settings):
            was_voting = table.tournament and table.tournament.vote
            fell_through = was_voting and info.stoppage is not Stoppage.PROPOSAL
            table = table.noting(News.NO_DEAL) if fell_through else table
            return Outcome(replace(table, tournament=info, settings=settings))
        case SeatPlayer(seat):
            table = replace(with_newcomer(table, seat), recap=after_visit(table.recap, seat.player))
            arrives = table.hand_number > 0
            return Outcome(table.noting(News.SEATED, seat.player) if arrives else table)
        case Unseat(player_id, news, detail):
            if table.in_hand(player_id):
                raise ValueError("players move only between hands")
            seat = table.seat(player_id)
            return cash_out(Outcome(table.noting(news, seat.player, detail)), seat)
