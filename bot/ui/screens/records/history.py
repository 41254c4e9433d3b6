"""`/history`: a player's recent hands, and one hand street by street."""

from collections.abc import Iterable, Mapping, Sequence

from bot.storage.records.history import Result, SeenHand
from bot.storage.records.own_hands import COUNTED, OwnHand
from bot.ui.controls.records import DownloadHands, ListHands, ShareHand, StepThrough, StepToReview, TellHand
from bot.ui.picture.game_looks import look_of
from bot.ui.screens.help.rulebook import stakes_line
from bot.ui.screens.message import Button, Divider, Screen, Style, screen
from bot.ui.screens.paging import page_buttons, paginate
from bot.ui.screens.records.proof import cut_lines, verdict
from bot.ui.text.game_words import game_name, plain_game_name
from bot.ui.text.hand_by_street import tell
from bot.ui.text.markup import bold, dotted, from_now, heading, lines, safe_name, small
from bot.ui.text.narration import game_title
from bot.ui.text.words import Words

HANDS_A_PAGE = 10
_STORY_PAGE_LENGTH = 3200


def recent_hands(
    words: Words,
    results: Sequence[Result],
    page: int,
    voided: Sequence[int] = (),
    practice: Sequence[OwnHand] = (),
) -> Screen:
    """A page of a player's recent hands.

    `results` holds one hand more than a page if there is another page.
    """
    shown = results[:HANDS_A_PAGE]
    listed = (
        dotted(
            f"#{each.number}",
            game_name(words, each.game),
            f"🏆 {words.signed(each.net)}" if each.tournament else bold(words.signed(each.net)),
            from_now(each.finished_at),
        )
        for each in shown
    )
    openers = _openers(each.number for each in shown)
    numbers = ", ".join(f"#{number}" for number in voided)
    turning = page_buttons(words, page, more=len(results) > len(shown), turn_to=lambda to: ListHands(to))
    download = Button(words("button-download"), DownloadHands(0))
    practised = (
        Button(
            f"{plain_game_name(words, each.view.rules.game)} #{each.number}",
            StepThrough(each.table_id, each.number, 0),
        )
        for each in practice
    )
    return screen(
        lines(heading(words("history-title")), *listed),
        openers[:5],
        openers[5:],
        words("fair-voided-hands", numbers=numbers) if voided else "",
        _openers(voided[:5]),
        bold(words("history-practice")) if practice else "",
        tuple(practised),
        *((Divider(), (*turning, download)) if results or voided else ()),
    )


def _openers(numbers: Iterable[int]) -> tuple[Button, ...]:
    return tuple(Button(f"#{number}", TellHand(number, 0)) for number in numbers)


def _story(
    words: Words, hand: SeenHand, names: Mapping[int, str], cuts: Sequence[str] = ()
) -> tuple[str, list[str]]:
    """A hand's title, and its pages."""
    chapters = tell(
        words, hand.view, [safe_name(words, names.get(player_id, "")) for player_id in hand.player_ids]
    )
    if cuts:
        chapters = [*chapters, (words("fair-cuts"), list(cuts))]
    pages = paginate((line for title, told in chapters for line in (bold(title), *told)), _STORY_PAGE_LENGTH)
    title = dotted(game_title(words, hand.view.rules), words("hand-number", number=str(hand.number)))
    details = dotted(stakes_line(words, hand.view.rules), f"<t:{hand.finished_at}:f>")
    return lines(heading(title), small(details)), pages


def shared_hand(words: Words, hand: SeenHand, names: Mapping[int, str], sharer: str) -> list[Screen]:
    """The public messages of a shared hand. `hand` is as an onlooker saw it."""
    title, pages = _story(words, hand, names)
    by = small(words("shared-by", name=safe_name(words, sharer)))
    return [screen(title, page, by, accent=look_of(hand.view.rules.game).accent) for page in pages]


def one_hand(
    words: Words, hand: SeenHand, names: Mapping[int, str], page: int, *, may_review: bool = False
) -> Screen:
    title, pages = _story(words, hand, names, cut_lines(words, hand.proof, names))
    page = min(page, len(pages) - 1)
    turning = page_buttons(
        words, page, more=page + 1 < len(pages), turn_to=lambda to: TellHand(hand.number, to)
    )
    others = (
        Button(words("button-my-hands"), ListHands(0)),
        Button(words("button-share"), ShareHand(hand.number)),
        Button(words("button-download"), DownloadHands(hand.number)),
    )
    study = (
        Button(words("button-step-through"), StepThrough(COUNTED, hand.number, 0), Style.MAIN),
        *([Button(words("button-review"), StepToReview(COUNTED, hand.number))] if may_review else []),
    )
    return screen(
        title,
        pages[page],
        verdict(words, hand.view, hand.proof, names),
        study if hand.view.own_seats else (),
        (*turning, *others),
        accent=look_of(hand.view.rules.game).accent,
    )
