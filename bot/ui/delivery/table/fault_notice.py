"""Saying in plain words that a fault has stopped or closed a table, when its panel cannot say so."""

from bot.sessions.background import Job
from bot.table.decisions import Decision
from bot.ui.delivery.fallbacks import suppress_lasting
from bot.ui.delivery.table.sent_messages import SentMessages
from bot.ui.delivery.transport import Priority, nonce_for
from bot.ui.screens.message import PlainMessage
from bot.ui.screens.table.panel import words_at


class FaultNotice:
    def __init__(self, sent: SentMessages) -> None:
        self._sent = sent
        self._told: tuple[Decision, bool] | None = None
        self._posting = Job(sent.background, self._post)

    def tell(self) -> None:
        """Posts the notice, once for each decision, however often the fault comes back."""
        self._posting.trigger()

    def stop(self) -> None:
        self._posting.stop()

    async def _post(self) -> None:
        sent, view = self._sent, self._sent.table.view
        moment = view.decision, view.closed
        if moment != self._told:
            closed = "fault-closed-cash" if view.format.traits.real_chips else "fault-closed"
            text = words_at(view.place, view.settings)(closed if view.closed else "paused-fault")
            with suppress_lasting():
                await sent.post(PlainMessage(text), nonce_for("fault", *moment), Priority.TABLE)
            self._told = moment
        if view.closed:
            sent.table.unreachable()  # its last panel will never be seen, and it need not wait for that
