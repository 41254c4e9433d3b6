"""All that is known of one person's seat in one channel, and how each event changes that. Pure."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from bot.ui.delivery.transport import Cause, DeliveryError, Token
from bot.ui.screens.message import Screen
from bot.ui.screens.table.seat import SeatContent
from bot.ui.screens.table.seat_remarks import Said
from bot.ui.screens.table.steady_buttons import Spots
from bot.ui.text.words import Words

MOST_HANDLES, MOST_STALE = 4, 20


@dataclass(frozen=True, slots=True)
class Contact:
    """What one interaction gives a seat."""

    token: Token
    words: Words
    pictures: bool
    player_id: int | None


class Handle(NamedTuple):
    """A token that can change a message, and its name for it: None for the token's original."""

    token: Token
    name: int | None = None


@dataclass(frozen=True, slots=True)
class SeatMessage:
    id: int
    handles: tuple[Handle, ...]  # newest last. A tap that came too late has a token that never works.
    placeholder: bool = False
    in_doubt: bool = False  # an edit timed out, and may yet land on top of a newer one
    buried: bool = False  # under another answer to its player
    lifted: bool = False  # by a message of the bot's, which may still lie under it
    screen: Screen | None = field(default=None, repr=False)  # what it holds, if that is certain

    @property
    def expires_at(self) -> float:
        return self.handles[-1].token.expires_at


@dataclass(frozen=True, slots=True)
class Shown:
    content: SeatContent | None = None
    ends_at: float = 0
    spots: Spots = field(default_factory=Spots)


@dataclass(frozen=True, slots=True)
class SeatDelivery:
    """What one player's seat message shows and owes, and the tokens that can change it."""

    contact: Contact | None = None  # the latest
    token: Token | None = None  # for the next post
    message: SeatMessage | None = None
    stale: tuple[SeatMessage, ...] = ()  # to be deleted
    shown: Shown = field(default_factory=Shown)
    said: Said = field(default_factory=Said)
    owes_answer: bool = False  # the seat must be shown, whatever it holds
    offers_pings: bool = False  # for later games, now that the player's first is over
    wants_bottom: bool = False
    under_panel: int | None = None  # the last that it was posted under
    moves: int = 0  # messages under it that are being posted or deleted
    still_from: float = 0  # a moment after the last of those
    # Discord has refused each of these until then.
    posts_from: float = 0
    edits_from: float = 0
    uploads_from: float = 0


def contacted(seat: SeatDelivery, contact: Contact) -> SeatDelivery:
    return replace(seat, contact=contact, token=contact.token)


def commanded(seat: SeatDelivery, token: Token, placeholder_id: int) -> SeatDelivery:
    """The state after a command, whose own placeholder becomes the seat."""
    placeholder = SeatMessage(placeholder_id, (Handle(token),), placeholder=True)
    return replace(_retiring(seat, seat.message), message=placeholder, wants_bottom=False, edits_from=0)


def tapped(seat: SeatDelivery, token: Token, clicked_id: int, *, editable: bool) -> SeatDelivery:
    """The state after a tap on one of the player's private messages."""
    message, clicked = seat.message, SeatMessage(clicked_id, (Handle(token),))
    if message and message.id == clicked_id:
        # The first is the last that is known to work.
        first, *later = *message.handles, Handle(token)
        handles = (first, *later[1 - MOST_HANDLES :])
        return replace(seat, message=replace(message, handles=handles), edits_from=0)
    if message is None and editable and all(old.id != clicked_id for old in seat.stale):
        return replace(seat, message=clicked, edits_from=0)
    return replace(_retiring(seat, clicked), wants_bottom=True)


def renewed(seat: SeatDelivery, *, buried: bool) -> SeatDelivery:
    """The state after an interaction that was answered elsewhere."""
    if seat.message is None:
        return replace(seat, owes_answer=True)
    return replace(seat, message=replace(seat.message, buried=True)) if buried else seat


def moving(seat: SeatDelivery) -> SeatDelivery:
    """The state as a message is about to come or go under the seat."""
    return replace(seat, moves=seat.moves + 1, message=seat.message and replace(seat.message, lifted=True))


def moved(seat: SeatDelivery, still_from: float) -> SeatDelivery:
    return replace(seat, moves=seat.moves - 1, still_from=still_from)


def aged(seat: SeatDelivery, now: float) -> SeatDelivery:
    """The state as its tokens expire.

    A message is deleted at its last chance. Left there, it would go stale beside the next one.
    """
    if seat.token and seat.token.expires_at <= now:
        seat = replace(seat, token=None)
    if seat.message and seat.message.expires_at <= now:
        return replace(_retiring(seat, seat.message), message=None, owes_answer=True)
    return seat


def writing(seat: SeatDelivery, said: Said, *, posts: bool, panel_id: int | None) -> SeatDelivery:
    """The state as a request leaves. Whatever is asked of the seat from now on needs another."""
    seat = replace(seat, said=said, owes_answer=False)
    return replace(seat, wants_bottom=False, under_panel=panel_id) if posts else seat


def posted(
    seat: SeatDelivery, new: SeatMessage, instead_of: SeatMessage | None, shown: Shown
) -> SeatDelivery:
    if seat.message and not _is_still(seat, instead_of):
        return _retiring(seat, new)  # a command's answer has taken its place meanwhile
    return replace(_retiring(seat, seat.message), message=new, shown=shown, edits_from=0)


def edited(seat: SeatDelivery, target: SeatMessage, screen: Screen, shown: Shown) -> SeatDelivery:
    if not (seat.message and _is_still(seat, target)):
        return seat
    handles, used = seat.message.handles, target.handles[-1]
    if used in handles and screen != target.screen:  # otherwise no request was made, and nothing is proved
        handles = handles[handles.index(used) :]
    certain = None if seat.message.in_doubt else screen
    return replace(
        seat, message=replace(seat.message, handles=handles, placeholder=False, screen=certain), shown=shown
    )


def post_failed(seat: SeatDelivery, token: Token, failure: DeliveryError, now: float) -> SeatDelivery:
    if failure.cause is Cause.TOKEN_EXPIRED:
        return _without(replace(seat, wants_bottom=True), token)
    if failure.cause is Cause.RATE_LIMITED:
        return replace(seat, wants_bottom=True, posts_from=now + max(failure.after, 1))
    # It may have arrived, and a follow-up has no nonce, so another try could leave two seats.
    return replace(seat, token=None) if seat.token is token else seat


def edit_failed(seat: SeatDelivery, target: SeatMessage, failure: DeliveryError, now: float) -> SeatDelivery:
    if not (seat.message and _is_still(seat, target)):
        return seat
    cause, message = failure.cause, replace(seat.message, screen=None)
    if cause is Cause.TOKEN_EXPIRED:
        return _without(seat, target.handles[-1].token)
    if cause is Cause.RATE_LIMITED:
        return replace(seat, edits_from=now + max(failure.after, 1))
    if cause.is_temporary:
        return replace(seat, message=replace(message, in_doubt=message.in_doubt or cause is Cause.NO_ANSWER))
    return replace(_retiring(seat, None if cause is Cause.MESSAGE_GONE else message), message=None)


def deleted(seat: SeatDelivery, old: SeatMessage) -> SeatDelivery:
    return replace(seat, stale=tuple(each for each in seat.stale if each is not old))


def _is_still(seat: SeatDelivery, message: SeatMessage | None) -> bool:
    return seat.message is not None and message is not None and seat.message.id == message.id


def _retiring(seat: SeatDelivery, old: SeatMessage | None) -> SeatDelivery:
    return replace(seat, stale=(*seat.stale, old)[-MOST_STALE:]) if old else seat


def _without(seat: SeatDelivery, dead: Token) -> SeatDelivery:
    """The state without a dead token, whose place an earlier token of the message takes."""
    handles = tuple(each for each in seat.message.handles if each.token is not dead) if seat.message else ()
    message = replace(seat.message, handles=handles) if seat.message and handles else None
    fallback = handles[-1].token if handles else None
    return replace(seat, message=message, token=fallback if seat.token is dead else seat.token)
