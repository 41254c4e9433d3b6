"""The remark on a seat: how long it stays, and those that no tap has asked for."""

from dataclasses import dataclass, field

from bot.table.decisions import Plan
from bot.table.status import News
from bot.table.views import TableView
from bot.table.waits import WaitKind
from bot.ui.screens.message import Remark
from bot.ui.screens.table.seat import SeatContent
from bot.ui.text.words import Words

READING_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Said:
    remark: Remark = field(default_factory=Remark)
    at: float = 0
    about: SeatContent | None = None  # the seat as it was then


def still_to_say(said: Said, content: SeatContent | None, now: float, *, unread: bool) -> Said:
    """An answer is shown once even if it was overtaken, but never its buttons."""
    if _holds(said, content, now):
        return said
    return Said(Remark(said.remark.text), now - READING_SECONDS, said.about) if unread else Said()


def _holds(said: Said, content: SeatContent | None, now: float) -> bool:
    remark, then, recent = said.remark, said.about, now - said.at < READING_SECONDS
    if content is None or then is None:
        return content is then or (recent and remark.receipt)
    if content.moment == then.moment:
        return recent or not remark.refusal or content.table.decision == then.table.decision
    overtaken = remark.buttons or content.waits_for_me or _standing(content) != _standing(then)
    return recent and (remark.receipt or not overtaken)


def _standing(content: SeatContent) -> tuple[object, ...]:
    table, seat = content.table, content.seat
    own = seat.playing, seat.leaving, seat.stack > 0, seat in table.waiting
    return table.hand_number, table.pause, table.wait and table.wait.kind is WaitKind.IDLE, own


def unasked(words: Words, shown: SeatContent, view: TableView, content: SeatContent | None) -> str:
    """What has happened to a player's chips or plan since their seat last showed, and leaves no trace."""
    if view.id != shown.table.id:
        return ""
    if content:
        return words("queue-lapsed") if _call_lapsed(shown, content) else ""
    player = shown.seat.player
    moved = any(each.news is News.MOVED and each.player == player for each in view.notices)
    amount = view.recap.cashed_by(player.id) - shown.table.recap.cashed_by(player.id)
    news = (each for each in view.notices if each.player == player and each not in shown.table.notices)
    amount -= sum(each.detail for each in news if each.news is News.STACK_CUT)
    return words("went-home", amount=amount) if amount and view.format.traits.real_chips and not moved else ""


def _call_lapsed(shown: SeatContent, content: SeatContent) -> bool:
    """A queued call went away without being played."""
    before, after = shown.private, content.private
    if not (before and after and before.plan is Plan.CALL and after.plan is None and after.table.running):
        return False
    old, new, seat = before.own.hand, after.own.hand, after.own.seat
    same_street = (before.table.hand_number, old.street) == (after.table.hand_number, new.street)
    return same_street and old.seats[seat] == new.seats[seat]
