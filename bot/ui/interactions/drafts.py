"""The forms that people have open or have just sent, so that a refusal loses nothing that they typed.

They are kept in memory only. A form that has been forgotten still works, as if every box had been changed.
"""

from collections import OrderedDict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from bot.poker.refusal import Reason
from bot.sessions.clock import Clock
from bot.ui.screens.message import Form

KEPT_SECONDS, MOST_KEPT = 3600, 2000


class DraftReason(Reason):
    FORGOTTEN = "form-forgotten"


@dataclass(frozen=True, slots=True)
class Draft:
    form: Form  # with the values that it first opened with
    typed: Mapping[str, str] = field(default_factory=dict)

    @property
    def filled_in(self) -> Form:
        boxes = (replace(box, value=self.typed.get(box.id, box.value)) for box in self.form.boxes)
        return replace(self.form, boxes=tuple(boxes))


class Drafts:
    """What was typed into forms, by user and by the id of the form or of the interaction that sent it."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._kept: OrderedDict[tuple[int, str], tuple[float, Draft]] = OrderedDict()

    def keep(self, user_id: int, key: str, draft: Draft) -> None:
        now = self._clock.now()
        self._kept[user_id, key] = (now + KEPT_SECONDS, draft)
        self._kept.move_to_end((user_id, key))
        while len(self._kept) > MOST_KEPT or next(iter(self._kept.values()))[0] <= now:
            self._kept.popitem(last=False)

    def find(self, user_id: int, key: str) -> Draft | None:
        expires_at, draft = self._kept.get((user_id, key), (0.0, None))
        return draft if expires_at > self._clock.now() else None
