"""The line on a seat that says where its player stands, and what was done for them without their tap."""

from bot.poker.events import Acted
from bot.table.seats import TIMEOUTS_TO_SIT_OUT, Seat
from bot.table.status import VOIDS, News, Notice
from bot.table.views import PrivateView, TableView
from bot.ui.screens.help.rulebook import stakes_line
from bot.ui.screens.table.panel_text import last_action
from bot.ui.text.markup import bold, lines, small
from bot.ui.text.words import Words

_TO_ALL = (*VOIDS, News.NO_DEAL)
_OF_THE_STACK = (News.REFILLED, News.REBOUGHT, News.STACK_CUT)


def status(words: Words, table: TableView, seat: Seat, private: PrivateView | None) -> str:
    offer = small(words("move-offered")) if table.offers_a_move and not seat.leaving else ""
    move = words("status-moving") if seat.moving else offer
    return lines(*_news(words, table, seat), _standing(words, table, seat, private), move)


def timed_out(table: TableView, seat: Seat) -> bool:
    """Whether the clock made this player's last move in the running or last hand."""
    return seat.timeouts > 0 and any(
        Notice(news, seat.player) in table.notices for news in (News.TIMED_OUT, News.SAT_OUT)
    )


def _news(words: Words, table: TableView, seat: Seat) -> list[str]:
    told = [bold(words(f"news-{each.news}")) for each in table.notices if each.news in _TO_ALL]
    told += (
        [words("told-could-not-move")] if Notice(News.COULD_NOT_MOVE, seat.player) in table.notices else []
    )
    own = (each for each in table.notices if each.player == seat.player and each.news in _OF_THE_STACK)
    return [*told, *(bold(words(f"told-{each.news}", amount=each.detail)) for each in own)]


def _standing(words: Words, table: TableView, seat: Seat, private: PrivateView | None) -> str:
    """Where the player stands, with the step that changes it."""
    in_hand = private is not None and table.running is not None
    folded = private is not None and private.own.hand.seats[private.own.seat].folded
    away = seat.timeouts >= TIMEOUTS_TO_SIT_OUT
    if seat.leaving:
        return words("status-leaving")
    if seat in table.waiting:
        place = words("status-waiting", position=table.waiting.index(seat) + 1)
        return f"{place} {words('anted-waiting' if seat.playing else 'status-waiting-to-ante')}"
    if not seat.stack:
        return bold(words("status-broke"))
    if seat.player.id in table.asked_again:
        return words("status-stakes-rose", stakes=stakes_line(words, table.next_rules))
    if table.tournament and not seat.playing:
        if in_hand and not (away or folded):
            return words("status-absent-next-hand")
        return lines(
            words("told-timed-out-twice") if timed_out(table, seat) else "", bold(words("status-absent"))
        )
    if not (seat.playing or (private and private.plan)):
        return words(
            "told-sat-out" if away else "status-last-hand" if in_hand and not folded else "status-sitting-out"
        )
    if private and private.plan:
        return small(words(f"queued-{private.plan}"))
    if seat.timeouts:
        return _after_a_timeout(words, table, seat, private)
    if in_hand and folded:
        latest = last_action(table.running) if table.running else None
        told_already = private and latest and latest.seat == private.own.seat
        return "" if told_already else small(words("own-folded"))
    return words("anted") if table.running and not in_hand else ""


def _after_a_timeout(words: Words, table: TableView, seat: Seat, private: PrivateView | None) -> str:
    if private is None or not timed_out(table, seat):
        return small(words("status-timed-out-before"))
    own = private.own
    moves = [each.move for each in own.hand.events if isinstance(each, Acted) and each.seat == own.seat]
    return words("told-timed-out", move=moves[-1].value)
