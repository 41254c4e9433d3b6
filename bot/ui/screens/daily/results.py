"""A day's ranking: on a player's own screen, in what they share, and in the post after the day."""

from datetime import date

from babel.dates import format_skeleton

from bot.daily import scoring
from bot.daily.scoring import Score
from bot.daily.views import EXPERT_ID, Day, Results
from bot.poker.cards import label, rank_label, rank_of
from bot.ui.controls.daily import ChooseDailyDeal, ShareDaily, ShowDailyBoard, ShowDailyResults
from bot.ui.picture.game_looks import look_of
from bot.ui.screens.daily.playing import play_button
from bot.ui.screens.league.leaderboard import place_mark
from bot.ui.screens.message import Button, Menu, Option, PlainMessage, Screen, screen
from bot.ui.text.game_words import game_name
from bot.ui.text.markup import bold, dotted, from_now, heading, lines, plain_name, safe_name, small
from bot.ui.text.words import Words

ROWS_SHOWN = 10


def day_title(words: Words, day: Day) -> str:
    when = format_skeleton("MMMd", date.fromordinal(day.number), locale=words.language)
    return dotted(words("daily-title"), when, game_name(words, day.game))


def name_in(words: Words, results: Results, player_id: int, *, plain: bool = False) -> str:
    if player_id == EXPERT_ID:
        return words("computer-name", name=words("choice-level-expert"))
    return (plain_name if plain else safe_name)(words, results.names[player_id])


def results_screen(words: Words, results: Results) -> Screen:
    """The results. Its lowest row is harmless, since the last deal's buttons stood there."""
    day, own = results.day, results.own
    refresh = Button(words("button-daily-refresh"), ShowDailyResults(day.number))
    earlier = [Button(words("button-daily-earlier"), ShowDailyResults(results.earlier or 0))]
    share = [Button(words("button-share"), ShareDaily(day.number))]
    return screen(
        lines(heading(day_title(words, day)), _own_score(words, results, own) if own else ""),
        _ranking(words, results, own),
        small("" if results.over else words("daily-so-far", when=from_now(day.ends_at))),
        (*(share if own else ()), Button(words("button-daily-board"), ShowDailyBoard())),
        deals_menu(words, results),
        (play_button(words) if results.over else refresh, *(earlier if results.earlier else ())),
        accent=look_of(day.game).accent,
    )


def deals_menu(words: Words, results: Results, chosen: int | None = None) -> Menu:
    """The menu of deals. It names ranks only, since a menu would draw suits as emoji."""
    scores = [each for each in (results.own, results.expert) if each]
    options = (
        Option(
            dotted(
                words("daily-deal", number=number + 1), "-".join(rank_label(rank_of(card)) for card in start)
            ),
            str(number),
            dotted(*(_net(words, results, each, number, plain=True) for each in scores)),
            chosen=number == chosen,
        )
        for number, start in enumerate(results.starts)
    )
    return Menu(ChooseDailyDeal(results.day.number), tuple(options), words("daily-choose-deal"))


def shared_line(words: Words, results: Results, own: Score) -> PlainMessage:
    """What Share posts. It has the score only once the day is over."""
    name = bold(name_in(words, results, own.player_id))
    if results.over:
        scores = {"score": words.signed(own.total), "expert": words.signed(results.expert.total)}
        told = words("daily-shared-score", name=name, **scores)
    else:
        told = words("daily-shared", name=name)
    text = lines(dotted(told, _streak(words, results, own)), small(day_title(words, results.day)))
    return PlainMessage(text, buttons=(play_button(words),))


def day_post(words: Words, results: Results) -> PlainMessage:
    text = lines(
        heading(day_title(words, results.day)), _ranking(words, results, None), _dividing(words, results)
    )
    see = Button(words("button-daily-see"), ShowDailyResults(results.day.number))
    return PlainMessage(text, buttons=(play_button(words), see), quiet=True)


def _own_score(words: Words, results: Results, own: Score) -> str:
    points = words("points", count=scoring.points(own.total, results.expert.total))
    scores = {"score": bold(words.signed(own.total)), "expert": words.signed(results.expert.total)}
    is_listed = any(score == own for _, score in results.ranking)
    return lines(
        words("daily-own-score", **scores),
        small(words("daily-own-points", points=points) if is_listed else words("daily-unlisted")),
    )


def _ranking(words: Words, results: Results, own: Score | None) -> str:
    """The top rows and the reader's own. The expert stands where its score puts it, and takes no place."""
    shown = [row for at, row in enumerate(results.ranking) if at < ROWS_SHOWN or row[1] == own]
    marked = [(place_mark(place), score) for place, score in shown] + [("", results.expert)]
    rows = (
        dotted(
            f"{mark} {name_in(words, results, score.player_id)}".strip(),
            bold(words.signed(score.total)),
            _streak(words, results, score),
        )
        for mark, score in sorted(marked, key=lambda row: -row[1].total)
    )
    more = len(results.ranking) - len(shown)
    return lines(*rows, words("and-more", count=more) if more else "")


def _streak(words: Words, results: Results, score: Score) -> str:
    days = results.streaks.get(score.player_id, 0)
    return words("daily-streak", count=days) if days > 1 else ""


def _net(words: Words, results: Results, score: Score, number: int, *, plain: bool = False) -> str:
    return f"{name_in(words, results, score.player_id, plain=plain)} {words.signed(score.nets[number])}"


def _dividing(words: Words, results: Results) -> str:
    """The deal that divided people most. Where none did, it is the one that divided them from the expert."""
    scores = [score for _, score in results.ranking]
    if scoring.most_dividing(scores) is None:
        scores.append(results.expert)
    if (number := scoring.most_dividing(scores)) is None:
        return ""
    scores.sort(key=lambda score: -score.nets[number])
    best, worst = (_net(words, results, each, number) for each in (scores[0], scores[-1]))
    cards = label(*results.starts[number])
    return words("daily-dividing", number=number + 1, cards=cards, best=best, worst=worst)
