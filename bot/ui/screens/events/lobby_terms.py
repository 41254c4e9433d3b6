"""What a tournament's lobby promises: prizes, levels and entries. All of it is read from the rules."""

from collections.abc import Sequence

from babel.numbers import format_percent

from bot.event.stages import Stage
from bot.poker.rules import MIN_PLAYERS
from bot.tournament.state import MAX_ENTRIES_EACH, Tournament
from bot.ui.screens.events.taken_back import from_prizes
from bot.ui.screens.table.game_lines import lineup_title
from bot.ui.text.markup import bold, dotted, lines
from bot.ui.text.words import Words

_PRIZES_SHOWN, _LEVELS_SHOWN = 10, 8


def about(words: Words, tournament: Tournament) -> str:
    terms = tournament.terms
    return dotted(
        lineup_title(words, terms.lineup, terms.games),
        words(f"choice-structure-{terms.structure}"),
        "" if terms.practice else words("lobby-buy-in", amount=terms.buy_in),
        "" if tournament.conclusion else words("lobby-length", minutes=tournament.likely_minutes),
    )


def percent(words: Words, hundredths: int) -> str:
    return format_percent(hundredths / 10_000, locale=words.language, decimal_quantization=False)


def _by_place(words: Words, amounts: Sequence[int | str]) -> str:
    shown = enumerate(amounts[:_PRIZES_SHOWN], 1)
    more = words("lobby-paid", places=len(amounts)) if len(amounts) > _PRIZES_SHOWN else ""
    return dotted(*(words("lobby-prize", place=place, amount=each) for place, each in shown), more)


def prize_lines(words: Words, tournament: Tournament) -> str:
    terms, pool = tournament.terms, tournament.pool
    now = lines(
        bold(words("lobby-pool-so-far" if tournament.entries_open else "lobby-pool", amount=pool)),
        _by_place(words, tournament.prizes),
    )
    return lines(
        now if pool else "",
        _prizes_to_come(words, tournament) if tournament.entries_open and terms.pool_of(1) else "",
        words("lobby-bounty", amount=terms.bounty) if terms.bounty else "",
        from_prizes(words, tournament.share_taken_back),
    )


def _prizes_to_come(words: Words, tournament: Tournament) -> str:
    terms, seats = tournament.terms, tournament.terms.seats
    if terms.winner_takes_all:
        return words("lobby-winner-takes-all")
    if terms.payouts:
        return words(
            "lobby-payouts", shares=_by_place(words, [percent(words, each) for each in terms.payouts[:seats]])
        )
    if terms.schedule or tournament.stage is not Stage.REGISTERING:
        entries = tournament.entries + tournament.free_seats
        most_paid = len(terms.prizes_for(terms.pool_of(entries), entries=entries, people=seats))
        return words("lobby-more-places") if most_paid > len(tournament.prizes) else ""
    full = terms.prizes_for(terms.pool_of(seats), entries=seats, people=seats)
    return words("lobby-prizes-when-full", prizes=_by_place(words, full))


def small_print(words: Words, tournament: Tournament) -> str:
    breaks = words("lobby-breaks") if tournament.level_plan.breaks else ""
    return " ".join(filter(None, (*_levels(words, tournament), *_entries(words, tournament), breaks)))


def _levels(words: Words, tournament: Tournament) -> list[str]:
    terms, plan, started = tournament.terms, tournament.level_plan, tournament.fixed_plan is not None
    first = tournament.level + 1 if started else 1
    ladder = ", ".join(
        words.number(each.min_bet)
        if terms.structure.big_bet
        else f"{words.number(each.small_bet)}/{words.number(each.big_bet)}"
        for each in map(plan.stakes, range(first, first + _LEVELS_SHOWN))
    )
    ladder = words("lobby-min-bets", bets=ladder) if terms.structure.big_bet else ladder
    minutes, seconds = divmod(plan.level_seconds, 60)
    length = f"{minutes}:{seconds:02}" if seconds else minutes
    if started:
        return [words("lobby-next-levels", length=length, bets=ladder)]
    open_part = "length" if terms.stack and terms.level_minutes else "first" if terms.level_minutes else "all"
    return [
        words("lobby-levels", length=length, bets=ladder, stack=terms.starting_stack),
        words("lobby-levels-depend", what=open_part, count=tournament.expected_entries),
    ]


def _entries(words: Words, tournament: Tournament) -> list[str]:
    terms, level = tournament.terms, tournament.terms.late_levels
    if not (level and tournament.entries_open):
        return []
    # A sit-and-go starts by itself only when it is full, and no tournament starts with fewer than two.
    when = "early" if tournament.stage is Stage.REGISTERING and not terms.schedule else "free"
    late = tournament.free_seats > 0 and terms.seats > MIN_PLAYERS
    return [
        words("lobby-late-entry", level=level, when=when) if late else "",
        words("lobby-re-entry", level=level, most=MAX_ENTRIES_EACH - 1) if terms.re_entry else "",
    ]
