"""A tournament's lobby, its result and its standings."""

from collections.abc import Sequence

from bot.table.seats import Player
from bot.tournament.levels import STARTING_STACK
from bot.tournament.schedule import Schedule
from bot.tournament.state import Entrant, Tournament
from bot.tournament.views import TournamentView
from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.picture.scene import Finisher, PodiumScene
from bot.ui.screens.message import Block, Button, Buttons, Picture, Screen, Style, screen
from bot.ui.screens.paging import page_buttons
from bot.ui.screens.rulebook import stakes_line
from bot.ui.text.markup import bold, dotted, escape, from_now, heading, lines, plain_name, player_name, small
from bot.ui.text.narration import game_title
from bot.ui.text.words import Words

_NAMES_SHOWN, _LEADERS_SHOWN, _PRIZES_SHOWN, _LEVELS_SHOWN, _FINISHERS_SHOWN = 40, 5, 6, 6, 8
ROWS_A_PAGE = 15
_GOLD = 0xFFC83D


def name_of(words: Words, tournament: Tournament) -> str:
    """Not yet escaped."""
    terms = tournament.terms
    return terms.name or words(
        "practice-tournament" if terms.practice else "tournament" if terms.schedule else "sit-and-go"
    )


def start_line(words: Words, schedule: Schedule) -> str:
    starts = words("lobby-starts", at=f"<t:{schedule.starts_at}:F>", when=from_now(schedule.starts_at))
    return dotted(starts, words("lobby-weekly") if schedule.weekly else "")


def name_list(words: Words, players: Sequence[Player]) -> str:
    more = len(players) - _NAMES_SHOWN
    names = ", ".join(player_name(words, player) for player in players[:_NAMES_SHOWN])
    return f"{names} {words('and-more', count=more)}" if more > 0 else names


def tournament_lobby(words: Words, view: TournamentView, *, threads_refused: bool) -> Screen:
    tournament, terms = view.tournament, view.tournament.terms
    about = dotted(
        words(f"game-{terms.lineup}"),
        words(f"choice-structure-{terms.structure}"),
        "" if terms.practice else words("lobby-buy-in", amount=terms.buy_in),
        words("lobby-length", minutes=terms.minutes),
    )
    title = lines(heading(f"🏆 {escape(name_of(words, tournament))}"), small(about))
    if view.is_over:
        return screen(title, *_result(words, tournament), accent=_GOLD)
    state = _running(words, view, threads_refused) if view.is_running else _registering(words, tournament)
    return screen(
        title,
        *state,
        lines(_prizes(words, tournament), *_small_print(words, tournament)),
        *_buttons(words, view),
        accent=_GOLD,
    )


def _registering(words: Words, tournament: Tournament) -> list[str]:
    terms, entrants = tournament.terms, tournament.entrants
    return [
        start_line(words, terms.schedule) if terms.schedule else words("lobby-when-full", seats=terms.seats),
        lines(
            bold(words("lobby-entrants", count=len(entrants), seats=terms.seats)),
            name_list(words, [each.player for each in entrants]),
        ),
    ]


def _running(words: Words, view: TournamentView, threads_refused: bool) -> list[str]:
    tournament = view.tournament
    rules = (settings := tournament.settings_at(tournament.level)).rules_for(settings.lineup.games[0])
    left, ranks = tournament.remaining, tournament.ranks()
    average = sum(each.stack for each in left) // len(left)
    leaders = sorted(left, key=lambda each: -each.stack)[:_LEADERS_SHOWN]
    tables = (f"<#{table.channel_id}> ({len(table.player_ids)})" for table in view.tables)
    waiting = (
        "lobby-no-threads" if threads_refused else "lobby-opening" if view.threads_wanted else "lobby-no-room"
    )
    return [
        lines(
            dotted(bold(words("level", level=tournament.level)), _level_clock(words, view)),
            dotted(game_title(words, rules), stakes_line(words, rules)),
        ),
        lines(
            bold(words("lobby-left", left=len(left), count=len(tournament.entrants), average=average)),
            *(_row(words, each, ranks[each.player.id]) for each in leaders),
        ),
        lines(dotted(*tables), words(waiting) if view.tables_missing else ""),
    ]


def _level_clock(words: Words, view: TournamentView) -> str:
    tournament = view.tournament
    if tournament.rises_at:
        return words("level-rises", when=from_now(tournament.rises_at))
    if ends_at := tournament.clock.break_ends_at:
        return words("standby-break-until", when=from_now(ends_at))
    return words(
        "lobby-paused" if tournament.paused else "standby-break" if view.on_break else "level-stopped"
    )


def _prizes(words: Words, tournament: Tournament) -> str:
    prizes = tournament.prizes
    if not tournament.pool:
        return ""
    listed = [
        words("lobby-prize", place=place, amount=each) for place, each in enumerate(prizes[:_PRIZES_SHOWN], 1)
    ]
    more = words("lobby-paid", places=len(prizes)) if len(prizes) > _PRIZES_SHOWN else ""
    pool = words("lobby-pool-so-far" if tournament.entries_open else "lobby-pool", amount=tournament.pool)
    return lines(bold(pool), dotted(*listed, more))


def _small_print(words: Words, tournament: Tournament) -> list[str]:
    terms, plan = tournament.terms, tournament.plan
    first = tournament.level + 1 if tournament.fixed_plan else 1
    stakes = [plan.stakes(level) for level in range(first, first + _LEVELS_SHOWN)]
    bets = (
        words.number(each.min_bet)
        if terms.structure.big_bet
        else f"{words.number(each.small_bet)}/{words.number(each.big_bet)}"
        for each in stakes
    )
    ladder = ", ".join(bets)
    ladder = words("lobby-min-bets", bets=ladder) if terms.structure.big_bet else ladder
    length = f"{plan.level_seconds // 60}:{plan.level_seconds % 60:02}"
    late = words("lobby-re-entry" if terms.re_entry else "lobby-late-entry", level=terms.late_levels)
    notes = (
        words(
            "lobby-next-levels" if tournament.fixed_plan else "lobby-levels",
            length=length,
            bets=ladder,
            stack=STARTING_STACK,
        ),
        late if terms.late_levels and tournament.entries_open else "",
        words("lobby-breaks") if plan.breaks else "",
    )
    return [small(" ".join(filter(None, notes)))]


def _buttons(words: Words, view: TournamentView) -> list[Buttons]:
    tournament = view.tournament
    offers = (
        (tournament.entries_open, "button-register", Verb.REGISTER, Style.GO),
        (not view.is_running, "button-withdraw", Verb.WITHDRAW, Style.PLAIN),
        (not view.is_running and len(tournament.entrants) > 1, "button-start", Verb.START, Style.PLAIN),
        (view.is_running, "button-standings", Verb.STANDINGS, Style.MAIN),
    )
    return [
        tuple(
            Button(words(key), custom_id(verb, tournament.id), style) for on, key, verb, style in offers if on
        )
    ]


def _by_rank(tournament: Tournament) -> list[tuple[int, Entrant]]:
    entrants = {each.player.id: each for each in tournament.entrants}
    return [(rank, entrants[player_id]) for player_id, rank in tournament.ranks().items()]


def _row(words: Words, entrant: Entrant, rank: int) -> str:
    holds = words.number(entrant.stack) if entrant.stack and entrant.out is None else ""
    out = words("standings-out") if not entrant.stack and entrant.prize is None else ""
    won = bold(words.signed(entrant.prize)) if entrant.prize else ""
    return dotted(f"{bold(str(rank))} {player_name(words, entrant.player)}", holds, won or out)


def _result(words: Words, tournament: Tournament) -> list[Block]:
    how = words(f"concluded-{tournament.conclusion}")
    if tournament.conclusion is None or tournament.conclusion.refunds:
        return [how]
    ranked = _by_rank(tournament)
    finishers = tuple(
        Finisher(rank, plain_name(words, each.player.name), words.signed(each.prize) if each.prize else "")
        for rank, each in ranked[:_FINISHERS_SHOWN]
    )
    caption = dotted(
        words("lobby-players", count=len(ranked)),
        words("lobby-pool", amount=tournament.pool) if tournament.pool else "",
        words("level", level=tournament.level),
    )
    paid = [_row(words, each, rank) for rank, each in ranked if each.prize or rank <= 3]
    return [podium(name_of(words, tournament), caption, finishers), lines(*paid, small(how))]


def podium(title: str, caption: str, finishers: tuple[Finisher, ...]) -> Picture:
    told = (f"{each.place}. {each.name} {each.reward}".strip() for each in finishers)
    return Picture(PodiumScene(title, caption, finishers), f"{title}. {caption}. {'; '.join(told)}")


def standings_screen(words: Words, view: TournamentView, reader_id: int | None, page: int) -> Screen:
    tournament, ranked = view.tournament, _by_rank(view.tournament)
    title = heading(f"🏆 {escape(name_of(words, tournament))}")
    if not tournament.fixed_plan:
        return screen(title, *_registering(words, tournament), _prizes(words, tournament))
    page = min(page, (len(ranked) - 1) // ROWS_A_PAGE)
    mine = [_row(words, each, rank) for rank, each in ranked if each.player.id == reader_id]
    table = view.channel_of(reader_id or 0)
    return screen(
        lines(title, *mine, words("standings-your-table", channel=f"<#{table}>") if table else ""),
        lines(*(_row(words, each, rank) for rank, each in ranked[page * ROWS_A_PAGE :][:ROWS_A_PAGE])),
        _prizes(words, tournament),
        page_buttons(
            words,
            page,
            more=(page + 1) * ROWS_A_PAGE < len(ranked),
            custom_id=lambda to: custom_id(Verb.STANDINGS, tournament.id, to),
        ),
    )
