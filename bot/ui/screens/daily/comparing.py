"""One deal of a day: what each player and the expert did with the same cards."""

from collections.abc import Mapping
from functools import partial

from bot.daily.days import SEAT
from bot.daily.scoring import Score
from bot.daily.views import EXPERT_ID, Results
from bot.opponents.levels import Level
from bot.opponents.rivals import TableNotes
from bot.poker.actions import Move
from bot.poker.cards import label
from bot.poker.events import Acted, Dealt
from bot.poker.view import FinishedHandView
from bot.storage.records.own_hands import OwnHand
from bot.table.seats import Player
from bot.ui.controls.daily import CompareDailyDeal, ReviewDaily, ShowDailyResults, StepThroughDaily
from bot.ui.picture.game_looks import look_of
from bot.ui.screens.daily.playing import players_with
from bot.ui.screens.daily.results import day_title, deals_menu, name_in
from bot.ui.screens.message import Button, Menu, Option, Screen, Style, screen
from bot.ui.screens.records.study import Frame
from bot.ui.text.markup import bold, dotted, heading, lines, small
from bot.ui.text.words import Words

_LINES_SHOWN, _IN_THE_MENU = 6, 23


def compared(results: Results) -> list[Score]:
    """Those whose play a deal's screen offers."""
    top = [score for _, score in results.ranking[:_IN_THE_MENU]]
    return list(dict.fromkeys(filter(None, (results.own, *top, results.expert))))


def deal_screen(
    words: Words,
    results: Results,
    number: int,
    hands: Mapping[int, FinishedHandView],
    chosen: int | None,
    *,
    may_review: bool,
) -> Screen:
    day, own_id = results.day.number, results.own.player_id if results.own else EXPERT_ID
    chosen = chosen if chosen is not None and chosen in hands else own_id
    scores = [score for score in compared(results) if score.player_id in hands]
    scores.sort(key=lambda score: -score.nets[number])
    always = (own_id, chosen, EXPERT_ID)
    rows = [
        lines(
            dotted(name_in(words, results, score.player_id), bold(words.signed(score.nets[number]))),
            small(_own_moves(words, hands[score.player_id])),
        )
        for at, score in enumerate(scores)
        if at < _LINES_SHOWN or score.player_id in always
    ]
    options = (
        Option(
            name_in(words, results, score.player_id, plain=True),
            str(score.player_id),
            words.signed(score.nets[number]),
            chosen=score.player_id == chosen,
        )
        for score in scores
    )
    more = len({score.player_id for _, score in results.ranking} | {own_id, EXPERT_ID}) - len(rows)
    step = Button(words("button-step-through"), StepThroughDaily(day, number, chosen, 0), Style.MAIN)
    review = Button(words("button-review"), ReviewDaily(day, number, chosen))
    title = dotted(words("daily-deal", number=number + 1), label(*results.starts[number]))
    return screen(
        lines(heading(title), small(day_title(words, results.day))),
        lines(*rows, words("and-more", count=more) if more else ""),
        Menu(CompareDailyDeal(day, number), tuple(options)),
        (step, review) if may_review and chosen != EXPERT_ID else (step,),
        deals_menu(words, results, number),
        (Button(words("button-back"), ShowDailyResults(day)),),
        accent=look_of(results.day.game).accent,
    )


def to_study(
    words: Words, results: Results, number: int, player_id: int, view: FinishedHandView
) -> tuple[OwnHand, Frame]:
    """One player's hand, for the screens that step through a hand and review it."""
    day, name = results.day.number, name_in(words, results, player_id)
    if player_id == EXPERT_ID:
        person = Player(player_id, words("choice-level-expert"), Level.EXPERT)
    else:
        person = Player(player_id, results.names[player_id])
    frame = Frame(
        title=dotted(words("daily-deal", number=number + 1), name),
        step=partial(StepThroughDaily, day, number, player_id),
        review=ReviewDaily(day, number, player_id),
        back=Button(words("button-back"), CompareDailyDeal(day, number, player_id)),
        played_by="" if results.own and results.own.player_id == player_id else name,
    )
    return OwnHand(day, number, players_with(person), SEAT, view, TableNotes()), frame


def _own_moves(words: Words, hand: FinishedHandView) -> str:
    """What the person did, street by street."""
    streets: list[list[str]] = []
    for event in hand.events:
        if isinstance(event, Dealt):
            streets.append([])
        elif isinstance(event, Acted) and event.seat == SEAT:
            amount = event.total if event.move.is_wager else event.paid
            key = "note-folded" if event.move is Move.FOLD else f"note-{event.move}"
            streets[-1].append(words(key, amount=amount))
    return dotted(*map(", ".join, streets))
