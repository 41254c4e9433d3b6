"""All that a session and its presenter know of each other. Only what is `async` may block."""

from typing import Literal, Protocol

from bot.cash_night.view import NightView
from bot.table.seats import Player
from bot.table.views import PrivateView, TableView
from bot.table.waits import Wait
from bot.tournament.views import TournamentView

# Someone has sat down where the player waits, they have been moved here, or their practice has closed.
Ping = Literal["company", "arrived", "practice-closed"]


class Feed(Protocol):
    """A session as its presenter knows it: it publishes views, and hears only whether they were seen."""

    @property
    def view(self) -> TableView: ...

    def private_view(self, player_id: int) -> PrivateView | None: ...

    def ends_at(self) -> float:
        """When the present wait ends, supposing that it starts now if it has not yet."""

    def seen(self, view: TableView, *, publicly: bool = True) -> None:
        """Notes that this view was seen: on the panel, or else privately by the player on turn."""

    def unseen(self) -> None:
        """Notes that the players cannot see the table just now, so its clock must start afresh."""

    def unreachable(self) -> None:
        """Notes that the channel is lost for good."""

    def failed(self) -> None:
        """Notes that a fault of ours keeps one of the table's messages from being made."""


class Subscriber(Protocol):
    def update(self) -> None:
        """Tells the subscriber that there is a new view."""

    def redraw(self) -> None:
        """Shows the table again although nothing changed, and reports whether it was seen."""

    def announce_fault(self) -> None:
        """Says in plain words that a fault has stopped or closed the table."""

    def remind(self, wait: Wait, late: bool) -> None:
        """Reminds the player of a turn that has started, or has gone on for a while."""

    def ping(self, player_id: int, why: Ping, channel_id: int, rival: Player | None = None) -> None: ...

    def stop(self) -> None: ...


EventView = TournamentView | NightView


class EventFeed(Protocol):
    @property
    def view(self) -> EventView: ...

    async def add_thread(self, thread_id: int, name: str) -> None:
        """Notes that a thread which the view wants has been opened."""

    async def set_channel_lost(self, lost: bool) -> None:
        """Notes that a post in the lobby's channel was refused, or has gone through."""

    def end_seen(self) -> None:
        """Notes that the event is over, and nothing more will be said of it."""

    def unreachable(self) -> None: ...


class EventSubscriber(Protocol):
    def update(self) -> None: ...

    def redraw(self) -> None:
        """Shows the lobby again, in case it was deleted."""

    def stop(self) -> None: ...


class Audience(Protocol):
    def subscribe(self, table: Feed) -> Subscriber: ...
    def subscribe_lobby(self, event: EventFeed) -> EventSubscriber: ...
    def forget_member(self, guild_id: int, player_id: int) -> None: ...
