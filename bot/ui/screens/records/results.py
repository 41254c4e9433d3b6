"""`/results`, and the recap with which a cash night ends."""

from collections.abc import Sequence

from bot.storage.records.occasions import Occasion
from bot.storage.records.results import NightRow, PlaceRow, Results
from bot.ui.controls.events import AskRunAgain
from bot.ui.controls.records import ChooseResults, DownloadResults, ShowResults
from bot.ui.screens.message import Button, Buttons, Menu, Option, Screen, screen
from bot.ui.screens.paging import page_buttons
from bot.ui.text.markup import bold, dotted, escape, heading, lines, safe_name, small
from bot.ui.text.times import moment_label
from bot.ui.text.words import Words

ROWS_A_PAGE = 20
IN_THE_MENU = 23  # and one option each for later and earlier ones


def title_of(words: Words, occasion: Occasion) -> str:
    """An occasion's title, not yet escaped."""
    if occasion.is_tournament:
        return f"🏆 {occasion.name or words('tournament')}"
    return f"🃏 {occasion.name or words('cash-night' if occasion.event_id else 'results-cash-game')}"


def _night_row(words: Words, row: NightRow) -> str:
    sums = words("results-chips", bought=row.bought_in, cashed=row.cashed_out)
    playing = words("results-on-the-table", amount=row.on_the_table) if row.on_the_table else ""
    return lines(
        f"{safe_name(words, row.player)} {bold(words.signed(row.net))}",
        small(dotted(words("hands", count=row.hands), sums, playing)),
    )


def _place_row(words: Words, row: PlaceRow) -> str:
    return dotted(
        f"{bold(str(row.place))} {safe_name(words, row.player)}",
        bold(words("results-prize", amount=row.prize)) if row.prize else "",
        words("bounties-won", amount=row.bounties) if row.bounties else "",
        words("points", count=row.points) if row.points else "",
    )


def results_screen(
    words: Words, results: Results, page: int = 0, *, others: Menu | None = None, may_repeat: bool = False
) -> Screen:
    occasion = results.occasion
    rows = [
        *(_night_row(words, each) for each in results.night),
        *(_place_row(words, each) for each in results.places),
    ]
    page = min(page, (len(rows) - 1) // ROWS_A_PAGE)
    about = dotted(
        f"<t:{occasion.began_at}:f>",
        f"<#{occasion.venue_id}>" if occasion.venue_id else "",
        words("lobby-players", count=len(rows)),
        words("hands", count=occasion.hands) if occasion.hands else "",
    )
    uncounted = not results.in_the_league and any(each.points for each in results.places)
    return screen(
        lines(heading(escape(title_of(words, occasion))), small(about)),
        lines(
            *rows[page * ROWS_A_PAGE :][:ROWS_A_PAGE], small(words("results-uncounted")) if uncounted else ""
        ),
        page_buttons(
            words,
            page,
            more=(page + 1) * ROWS_A_PAGE < len(rows),
            turn_to=lambda to: ShowResults(occasion.id, to),
        ),
        (
            Button(words("button-csv"), DownloadResults(occasion.id)),
            *(run_again_button(words, occasion.event_id) if may_repeat and occasion.event_id else ()),
        ),
        others,
    )


def run_again_button(words: Words, event_id: int) -> Buttons:
    return (Button(words("button-run-again"), AskRunAgain(event_id)),)


def occasions_menu(words: Words, near: Sequence[Occasion], shown: Occasion, zone: str) -> Menu | None:
    """A menu of the latest occasions, or of those around the one shown.

    `near` has up to `IN_THE_MENU` on each side of it.
    """
    at = near.index(shown)
    start = 0 if at < IN_THE_MENU else at - IN_THE_MENU // 2
    later, earlier = near[:start][-1:], near[start + IN_THE_MENU :][:1]
    options = (
        *(Option(words("results-later"), str(each.id)) for each in later),
        *(
            Option(title_of(words, each), str(each.id), moment_label(words, each.began_at, zone))
            for each in near[start:][:IN_THE_MENU]
        ),
        *(Option(words("results-earlier"), str(each.id)) for each in earlier),
    )
    return Menu(ChooseResults(), options, words("results-others")) if len(near) > 1 else None
