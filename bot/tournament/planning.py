"""A host's changes of plan: a new name or time, a week off, or no tournament at all."""

from dataclasses import replace

from bot.event.requests import EndSeries
from bot.event.schedule import check_weekly
from bot.event.stages import Conclusion, Stage
from bot.poker.refusal import Refusal
from bot.table.renaming_games import with_games_renamed
from bot.tournament import requests as ask
from bot.tournament.finishes import refund
from bot.tournament.progress import Progress
from bot.tournament.reasons import TournamentReason


def change_plans(progress: Progress, request: ask.PlanningRequest, now: int) -> Progress:
    tournament, terms = progress.tournament, progress.tournament.terms
    if (
        isinstance(request, ask.SkipWeek | ask.Edit | ask.SetRole)
        and request != ask.SetRole(None)  # a deleted role must not pass to next week's
        and tournament.stage is not Stage.REGISTERING
    ):
        raise Refusal(TournamentReason.ALREADY_STARTED)
    match request:
        case ask.Cancel():
            return refund(progress, Conclusion.CANCELLED)
        case ask.SkipWeek():
            check_weekly(terms.schedule)
            return refund(progress, Conclusion.SKIPPED)
        case EndSeries():
            once = terms.schedule and replace(terms.schedule, weekly=None)
            return progress.changing(terms=replace(terms, schedule=once))
        case ask.SetRole(role_id):
            return progress.changing(terms=replace(terms, role_id=role_id))
        case ask.Retitle(name, erase):
            threads = tuple(each.untitled for each in tournament.spare_threads)
            return progress.changing(
                terms=replace(with_games_renamed(terms, erase), name=name),
                settings=with_games_renamed(tournament.settings, erase),
                place=tournament.place.untitled,
                spare_threads=threads,
            )
        case ask.Edit(name, None):
            return progress.changing(terms=replace(terms, name=name))
        case ask.Edit(name, schedule):
            # Counted as new, so that a time under ten minutes away gets no reminder on top of the news.
            terms = replace(terms, name=name, schedule=schedule)
            return progress.changing(terms=terms, created_at=now, reminded=False)
