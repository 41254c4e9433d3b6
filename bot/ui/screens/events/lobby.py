"""A tournament's lobby, result and standings, and the names and lines that a cash night's lobby shares."""

from collections.abc import Sequence

from bot.cash_night.state import Night
from bot.cash_night.view import NightView
from bot.event.schedule import Schedule
from bot.event.series import EMPTY_WEEKS_TO_PAUSE
from bot.event.stages import Conclusion
from bot.sessions.feed import EventView
from bot.table.seats import Player
from bot.tournament.proposals import why_no_proposal
from bot.tournament.state import Entrant, Tournament
from bot.tournament.timing import SIT_AND_GO_SECONDS
from bot.tournament.views import TournamentView
from bot.ui.controls.events import (
    LeaveTournament,
    Manage,
    ProposeSplit,
    Register,
    ResumeSeries,
    ShowStandings,
    StartTournament,
    TurnStandings,
)
from bot.ui.controls.records import ShowResults
from bot.ui.controls.table import PlayAgain
from bot.ui.picture.scene import Finisher, PodiumScene
from bot.ui.screens.events.lobby_terms import about, prize_lines, small_print
from bot.ui.screens.events.taken_back import from_prizes, from_refunds
from bot.ui.screens.help.rulebook import stakes_line
from bot.ui.screens.message import Block, Button, Buttons, Picture, Screen, Style, screen
from bot.ui.screens.paging import page_buttons
from bot.ui.screens.records.results import run_again_button
from bot.ui.screens.table.game_lines import lineup_rule
from bot.ui.text.markup import bold, dotted, escape, from_now, heading, lines, plain_name, player_name, small
from bot.ui.text.narration import game_title
from bot.ui.text.words import Words

_NAMES_SHOWN, _LEADERS_SHOWN, _FINISHERS_SHOWN, _PAID_SHOWN = 40, 5, 8, 40
ROWS_A_PAGE = 15
_GOLD = 0xFFC83D


def name_of(words: Words, tournament: Tournament) -> str:
    """A tournament's name, not yet escaped."""
    terms = tournament.terms
    return terms.name or words(
        "practice-tournament" if terms.practice else "tournament" if terms.schedule else "sit-and-go"
    )


def night_name(words: Words, night: Night) -> str:
    """A cash night's name, not yet escaped."""
    return night.terms.name or words("cash-night")


def event_name(words: Words, view: EventView) -> str:
    """An event's name, not yet escaped."""
    if isinstance(view, NightView):
        return night_name(words, view.event)
    return name_of(words, view.tournament)


def bold_name(words: Words, tournament: Tournament) -> str:
    return bold(escape(name_of(words, tournament)))


def manage_button(words: Words, event_id: int) -> Button:
    return Button(words("button-manage"), Manage(event_id))


def series_paused(words: Words) -> str:
    return words("series-paused", weeks=EMPTY_WEEKS_TO_PAUSE)


def resume_button(words: Words, event_id: int) -> Button:
    return Button(words("button-resume-series"), ResumeSeries(event_id), Style.MAIN)


def if_paused(words: Words, event: Night | Tournament) -> list[Block]:
    """What the last lobby of a series that has paused ends with."""
    return [series_paused(words), (resume_button(words, event.id),)] if event.series_after.is_paused else []


def start_line(words: Words, schedule: Schedule) -> str:
    starts = words("lobby-starts", at=f"<t:{schedule.starts_at}:F>", when=from_now(schedule.starts_at))
    return dotted(starts, words("lobby-weekly") if schedule.weekly else "")


def name_list(words: Words, players: Sequence[Player]) -> str:
    more = len(players) - _NAMES_SHOWN
    names = ", ".join(player_name(words, player) for player in players[:_NAMES_SHOWN])
    return f"{names} {words('and-more', count=more)}" if more > 0 else names


def tournament_lobby(words: Words, view: TournamentView, *, threads_refused: bool) -> Screen:
    tournament = view.tournament
    title = lines(heading(f"🏆 {escape(name_of(words, tournament))}"), small(about(words, tournament)))
    if view.is_over:
        return screen(
            title,
            *_result(words, tournament),
            _again(words, tournament),
            *if_paused(words, tournament),
            accent=_GOLD,
        )
    state = _running(words, view, threads_refused) if view.is_running else _registering(words, tournament)
    return screen(
        lines(title, lineup_rule(words, tournament.terms.lineup)),
        *state,
        lines(prize_lines(words, tournament), small(small_print(words, tournament))),
        words("lobby-cannot-post") if tournament.channel_lost else "",
        *_buttons(words, view),
        accent=_GOLD,
    )


def _registering(words: Words, tournament: Tournament) -> list[str]:
    terms, entrants = tournament.terms, tournament.entrants
    lapses = from_now(tournament.created_at + SIT_AND_GO_SECONDS)
    return [
        start_line(words, terms.schedule)
        if terms.schedule
        else words("lobby-when-full", seats=terms.seats, when=lapses),
        lines(
            bold(words("lobby-entrants", count=len(entrants), seats=terms.seats)),
            name_list(words, [each.player for each in entrants]),
        ),
    ]


def _running(words: Words, view: TournamentView, threads_refused: bool) -> list[str]:
    tournament = view.tournament
    rules = tournament.settings_at(tournament.level).first_rules
    left, ranks = tournament.remaining, tournament.ranks()
    average = sum(each.stack for each in left) // len(left)
    leaders = sorted(left, key=lambda each: -each.stack)[:_LEADERS_SHOWN]
    tables = (f"<#{table.channel_id}> ({len(table.player_ids)})" for table in view.tables)
    waiting = (
        "lobby-no-threads" if threads_refused else "lobby-opening" if view.threads_wanted else "lobby-no-room"
    )
    ends_at = tournament.re_entry_ends_at
    last_call = words("stoppage-re-entry", when=from_now(ends_at)) if ends_at else ""
    return [
        lines(
            dotted(bold(words("level", level=tournament.level)), level_clock(words, view)),
            dotted(game_title(words, rules), stakes_line(words, rules)),
        ),
        lines(
            bold(words("lobby-left", left=len(left), count=len(tournament.entrants), average=average)),
            *(_row(words, each, ranks[each.player.id]) for each in leaders),
        ),
        lines(dotted(*tables), words(waiting) if view.tables_missing else "", last_call),
    ]


def level_clock(words: Words, view: TournamentView) -> str:
    tournament = view.tournament
    if tournament.rises_at:
        return words("level-rises", when=from_now(tournament.rises_at))
    if ends_at := tournament.clock.break_ends_at:
        return words("stoppage-break-until", when=from_now(ends_at))
    return words(
        "lobby-paused" if tournament.paused else "stoppage-break" if view.on_break else "level-stopped"
    )


def _buttons(words: Words, view: TournamentView) -> list[Buttons]:
    tournament = view.tournament
    full = view.is_running and not tournament.free_seats
    offers = (
        (tournament.entries_open, "button-re-enter" if full else "button-register", Register, Style.GO),
        (not view.is_running, "button-withdraw", LeaveTournament, Style.PLAIN),
        (not view.is_running and len(tournament.entrants) > 1, "button-start", StartTournament, Style.PLAIN),
        (view.is_running, "button-standings", ShowStandings, Style.MAIN),
        (not why_no_proposal(tournament), "button-propose", ProposeSplit, Style.PLAIN),
        (not view.is_running, "button-manage", Manage, Style.PLAIN),
    )
    return [tuple(Button(words(key), kind(tournament.id), style) for on, key, kind, style in offers if on)]


def _by_rank(tournament: Tournament) -> list[tuple[int, Entrant]]:
    entrants = {each.player.id: each for each in tournament.entrants}
    return [(rank, entrants[player_id]) for player_id, rank in tournament.ranks().items()]


def _row(words: Words, entrant: Entrant, rank: int) -> str:
    holds = words.number(entrant.stack) if entrant.stack and entrant.out is None else ""
    out = words("standings-out") if not entrant.stack and entrant.prize is None else ""
    return dotted(f"{bold(str(rank))} {player_name(words, entrant.player)}", holds, out, _won(words, entrant))


def _won(words: Words, entrant: Entrant) -> str:
    """What an entrant has won: once it is final, one amount and what it is made of."""
    if entrant.prize is None:
        return words("bounties-won", amount=entrant.bounties) if entrant.bounties else ""
    parts = words("won-parts", prize=entrant.prize, amount=entrant.bounties) if entrant.bounties else ""
    return f"{bold(words.number(entrant.won))} {parts}".strip() if entrant.won else ""


def how_it_ended(words: Words, tournament: Tournament) -> str:
    conclusion, terms = tournament.conclusion, tournament.terms
    person = next((each for each in tournament.entrants if not each.player.level), None)
    if terms.practice and person and (place := tournament.place_of(person)):
        name = player_name(words, person.player)
        return words("practice-place", name=name, place=place, count=len(tournament.entrants))
    refunded = conclusion and conclusion.refunds and terms.buy_in and tournament.entrants
    weekly = terms.schedule and terms.schedule.weekly
    ranks = tournament.ranks()
    conceded = any(each.quit and ranks[each.player.id] == 2 for each in tournament.entrants)
    parts = (
        words("last-rival-left" if conclusion is Conclusion.WON and conceded else f"concluded-{conclusion}"),
        words("refund-done") if refunded else "",
        from_refunds(words, tournament) if refunded else "",
        words("ends-the-series") if weekly and conclusion and conclusion.ends_a_series else "",
    )
    return " ".join(filter(None, parts))


def _result(words: Words, tournament: Tournament) -> list[Block]:
    how = how_it_ended(words, tournament)
    if tournament.conclusion is None or tournament.conclusion.refunds:
        return [how]
    if tournament.terms.practice and tournament.conclusion is not Conclusion.WON:
        return [bold(how)]  # the computers who are left have not played for their places
    ranked = _by_rank(tournament)
    finishers = tuple(
        Finisher(rank, plain_name(words, each.player.name), words.number(each.won) if each.won else "")
        for rank, each in ranked[:_FINISHERS_SHOWN]
    )
    bounties = sum(each.bounties for each in tournament.entrants)
    caption = dotted(
        words("lobby-players", count=len(ranked)),
        words("lobby-pool", amount=tournament.pool) if tournament.pool else "",
        words("lobby-bounties", amount=bounties) if bounties else "",
        words("level", level=tournament.level),
    )
    paid = [_row(words, each, rank) for rank, each in ranked if each.won or rank <= 3]
    more = words("and-more", count=len(paid) - _PAID_SHOWN) if len(paid) > _PAID_SHOWN else ""
    return [
        podium(name_of(words, tournament), caption, finishers),
        lines(*paid[:_PAID_SHOWN], more, from_prizes(words, tournament.share_taken_back), small(how)),
    ]


def _again(words: Words, tournament: Tournament) -> Buttons:
    computers = [each.player.level for each in tournament.entrants if each.player.level]
    if tournament.conclusion and tournament.conclusion.refunds and not computers:
        return ()
    if not computers:
        results = Button(words("button-results"), ShowResults(tournament.id))
        return (results, *run_again_button(words, tournament.id))
    again = PlayAgain(tournament.terms.lineup, len(computers), computers[0])
    return (Button(words("button-play-again"), again, Style.GO),)


def podium(title: str, caption: str, finishers: tuple[Finisher, ...]) -> Picture:
    told = (f"{each.place}. {each.name} {each.reward}".strip() for each in finishers)
    return Picture(PodiumScene(title, caption, finishers), f"{title}. {caption}. {'; '.join(told)}")


def standings_screen(words: Words, view: TournamentView, reader_id: int | None, page: int) -> Screen:
    tournament, ranked = view.tournament, _by_rank(view.tournament)
    title = heading(f"🏆 {escape(name_of(words, tournament))}")
    if tournament.conclusion and tournament.conclusion.refunds:
        return screen(title, how_it_ended(words, tournament))
    if not tournament.fixed_plan:
        return screen(title, *_registering(words, tournament), prize_lines(words, tournament))
    page = min(page, (len(ranked) - 1) // ROWS_A_PAGE)
    mine = [_row(words, each, rank) for rank, each in ranked if each.player.id == reader_id]
    table = view.channel_of(reader_id or 0)
    return screen(
        lines(title, *mine, words("standings-your-table", channel=f"<#{table}>") if table else ""),
        lines(*(_row(words, each, rank) for rank, each in ranked[page * ROWS_A_PAGE :][:ROWS_A_PAGE])),
        prize_lines(words, tournament),
        page_buttons(
            words,
            page,
            more=(page + 1) * ROWS_A_PAGE < len(ranked),
            turn_to=lambda to: TurnStandings(tournament.id, to),
        ),
    )
