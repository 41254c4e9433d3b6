"""What follows a fault at a table: a pause that is announced, and that ends even if the fault stays."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass

from bot.poker.refusal import Refusal
from bot.sessions.background import Background, Job
from bot.storage.connection import StorageUnavailable


@dataclass(frozen=True, slots=True)
class Remedies:
    """From the mildest to the last resort."""

    pause: Callable[[], Awaitable[object]]
    announce: Callable[[], None]  # for a pause that could not be saved, and so is on no panel
    give_up: Callable[[], Awaitable[None]]


class FaultPause:
    def __init__(self, background: Background, remedies: Remedies) -> None:
        self._background = background
        self._remedies = remedies
        self._give_up_at: float | None = None
        self._applying = Job(background, self._apply)

    @property
    def is_due(self) -> bool:
        """True until the pause is saved. The table must make no move of its own meanwhile."""
        return self._give_up_at is not None

    def begin(self) -> None:
        if not self.is_due:
            self._give_up_at = self._background.clock.now() + self._background.delays.longest_pause
            self._applying.trigger()

    def give_up(self) -> None:
        self._give_up_at = self._background.clock.now()
        self._applying.trigger()

    def stop(self) -> None:
        self._applying.stop()

    async def _apply(self) -> None:
        if self._give_up_at is None:
            return
        remedies, deadline = self._remedies, self._give_up_at
        try:
            await (remedies.give_up if self._background.clock.now() >= deadline else remedies.pause)()
        except Refusal:
            pass  # it has closed meanwhile
        except Exception as error:
            if isinstance(error, StorageUnavailable) and self._background.clock.now() < deadline:
                # An outage is no fault of this table's, so it does not count towards the last resort.
                self._give_up_at = self._background.clock.now() + self._background.delays.longest_pause
            remedies.announce()
            raise
        self._give_up_at = None
