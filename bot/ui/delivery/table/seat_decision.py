"""What a seat should do next, which is to be posted, be edited or wait, and what it then shows. Pure."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from bot.table.views import TableView
from bot.ui.delivery.table.seat_state import SeatDelivery, SeatMessage, Shown
from bot.ui.delivery.transport import Token
from bot.ui.screens.message import Remark, Screen
from bot.ui.screens.table.calls import pings_offer
from bot.ui.screens.table.seat import SeatContent, seat_screen, without_a_seat
from bot.ui.screens.table.seat_remarks import Said, still_to_say, unasked
from bot.ui.screens.table.steady_buttons import steadied
from bot.ui.text.markup import lines

# A seat moves to a newer token while its own can still delete it.
_RENEW_SECONDS = 5 * 60
_CLOCK_TOLERANCE_SECONDS = 2


@dataclass(frozen=True, slots=True)
class Situation:
    """The channel's table, as one person's seat finds it."""

    now: float
    view: TableView | None = None
    content: SeatContent | None = None  # None unless they are at the table
    ends_at: float = 0
    panel_id: int | None = None  # None while a new panel is on its way
    panel_awaited_until: float = 0  # a seat belongs under its panel, but a slow one must not hold it up


@dataclass(frozen=True, slots=True)
class Post:
    token: Token
    needed: bool = True


@dataclass(frozen=True, slots=True)
class Edit:
    message: SeatMessage
    needed: bool  # even on a busy bot


class Draft(NamedTuple):
    screen: Screen
    said: Said
    shown: Shown  # once it has been sent


def next_write(seat: SeatDelivery, table: Situation) -> Post | Edit | None:
    """The seat's next post or edit. None means to wait: for the table to change, or until `wakes_at`."""
    content, shown, now = table.content, seat.shown, table.now
    changed = (content and content.moment) != (shown.content and shown.content.moment)
    if changed and content and not seat.owes_answer and now < table.panel_awaited_until:
        return None
    if seat.token and now >= seat.posts_from and _must_move(seat, seat.token, table, changed=changed):
        return Post(seat.token)
    if seat.message is None or now < seat.edits_from:
        return None
    has_settled = 0 < shown.spots.greyed_until <= now
    if shown.spots.any_live_risk and (seat.moves or now < seat.still_from):
        return Edit(seat.message, needed=True)
    clock_moved = _clock_to_show(seat, table) != shown.ends_at
    if seat.owes_answer or changed or has_settled or (content and content.waits_for_me and clock_moved):
        return Edit(seat.message, needed=True)
    if content and content.private and content != shown.content:
        return Edit(seat.message, needed=False)
    return None


def wakes_at(seat: SeatDelivery, table: Situation) -> float | None:
    """The next moment at which time alone may make a write due."""
    lasting = seat.message or seat.token
    waits = (table.panel_awaited_until, seat.posts_from, seat.edits_from, seat.shown.spots.greyed_until)
    return (
        min((at for at in (lasting.expires_at, *waits) if at > table.now), default=None) if lasting else None
    )


def draft(
    seat: SeatDelivery,
    table: Situation,
    chances: Mapping[int, float],
    steady_seconds: float,
    *,
    pictures: bool,
    posts: bool = False,
) -> Draft:
    assert seat.contact, "a seat has a message or a token only after a contact"
    words, view, content, before = seat.contact.words, table.view, table.content, seat.shown.content
    said = still_to_say(seat.said, content, table.now, unread=seat.owes_answer)
    ends_at = _clock_to_show(seat, table)
    # The answer to a tap says what that tap did, but one who was already leaving did not go by this tap.
    if before and view and (not seat.owes_answer or (before.seat.leaving and not content)):
        news = unasked(words, before, view, content)
        if news and news not in said.remark.text:
            said = Said(Remark(lines(said.remark.text, news)), table.now, content)
    pictures = pictures and seat.contact.pictures
    if content:
        screen = seat_screen(words, content, said.remark, ends_at=ends_at, pictures=pictures, chances=chances)
    else:
        over = view is None or (view.closed and before is None)
        screen = without_a_seat(
            words, None if over else view, seat.contact.player_id, said.remark, pictures=pictures
        )
        if seat.offers_pings:
            screen = Screen((*screen.blocks, *pings_offer(words, "seat")))
    # A new message stands at the very bottom, where a new panel or another message may just have been.
    old = seat.message
    jumps = posts and old and (old.lifted or old.buried or old.id < (table.panel_id or 0))
    moving_until = table.now + steady_seconds if jumps or seat.moves else seat.still_from
    screen, spots = steadied(screen, seat.shown.spots, table.now, steady_seconds, moving_until)
    return Draft(screen, said, Shown(content, ends_at, spots))


def _clock_to_show(seat: SeatDelivery, table: Situation) -> float:
    """The end of the turn, as the seat should show it.

    A clock that starts a moment after it was shown is not worth another edit.
    """
    content, shown = table.content, seat.shown
    same_wait = content and shown.content and content.table.wait == shown.content.table.wait
    close = abs(table.ends_at - shown.ends_at) < _CLOCK_TOLERANCE_SECONDS
    return shown.ends_at if same_wait and close else table.ends_at


def _must_move(seat: SeatDelivery, token: Token, table: Situation, *, changed: bool) -> bool:
    message, content = seat.message, table.content
    # Discord would take a follow-up as an edit of the placeholder, so that is filled first.
    if message and message.placeholder:
        return False
    if seat.wants_bottom or (message.in_doubt if message else seat.owes_answer):
        return True
    if content is None:
        return False
    if changed and content.waits_for_me and (message is None or message.buried):
        return True
    if message and message.expires_at < min(token.expires_at, table.now + _RENEW_SECONDS):
        return True
    new_panel = table.panel_id not in (None, seat.under_panel)
    return new_panel and not (message and message.id > (table.panel_id or 0))
