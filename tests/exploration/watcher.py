"""Sees every message as it is written: keeps its controls, and complains of what must never be sent."""

import logging
import re
from collections import defaultdict
from contextlib import ExitStack, contextmanager
from enum import Enum
from unittest.mock import patch

from bot.storage.audit import audit
from bot.ui.controls.control import Ack
from bot.ui.controls.questions import Confirm, ConfirmOnSeat
from bot.ui.text.refusals import DiscordReason
from tests.exploration.checks import broken_limits, raw_wording, text_in
from tests.exploration.hidden_cards import WITH_EXAMPLES, HiddenCards
from tests.exploration.offers import noting_refusals, offers_on

_FAULTS = (DiscordReason.FAULT, DiscordReason.UNKNOWN_BUTTON, DiscordReason.DAMAGED, DiscordReason.NOT_SAVED)


class Watcher:
    def __init__(self, club):
        self._club, self._backend = club, club.env.backend
        self.cards = HiddenCards(club)
        self.offers = defaultdict(list)  # by variant, oldest first
        self.latest = {}  # each message's present offers, by its id
        self.move = ""  # the command or control in use
        self.written = []  # the messages that it has led to
        self._complaints = []

    @contextmanager
    def watching(self):
        # A warning too, since that is how a message that Discord refuses is logged.
        handler = logging.Handler(logging.WARNING)
        handler.emit = self._logged
        with ExitStack() as stack:
            logging.getLogger().addHandler(handler)
            stack.callback(logging.getLogger().removeHandler, handler)
            stack.enter_context(self.cards.watching())
            self.refusals = stack.enter_context(noting_refusals())
            for name in ("commit_message", "edit_message"):
                stack.enter_context(
                    patch.object(self._backend, name, self._seen(getattr(self._backend, name)))
                )
            yield self

    def _logged(self, record):
        if record.levelno >= logging.ERROR or re.search(
            "50035|Could not (answer|offer)", record.getMessage()
        ):
            self._complaints.append(f"logged: {logging.Formatter().format(record)}")

    def _seen(self, write):
        def seen(*values, **named):
            message = write(*values, **named)
            try:
                self._see(message)
            except Exception as error:  # raised here, it would look like Discord's answer to the bot
                self._complaints.append(repr(error))
            return message

        return seen

    def _see(self, message):
        offers = self.latest[message.id] = offers_on(self._club.env.bot, message)
        self.written.append(message)
        for offer in offers:
            self.offers[self._variant(offer.control, offers)].append(offer)
        is_seat = any(each.control.ack in (Ack.SEAT, Ack.DECISION) for each in offers)
        if message.is_ephemeral and self.move in WITH_EXAMPLES and not is_seat:
            return
        if leaked := self.cards.leaked_in(message, self.reader_of(message)):
            text = text_in([{"content": message.content}, message.components])
            self._complaints.append(f"a hidden card got out: {sorted(leaked)} in\n{text}")

    def _variant(self, control, neighbours):
        """A control's name, and what else may change where it leads: its question, screen or named choice."""
        name = type(control).__name__
        if isinstance(control, Confirm | ConfirmOnSeat):
            return name, self.move
        if any(each.control.ack is Ack.SEAT for each in neighbours):
            return (name,)
        choices = (each for each in vars(control).values() if isinstance(each, Enum))
        return name, *choices, *sorted({type(each.control).__name__ for each in neighbours})

    def reader_of(self, message):
        """The one user who can see a message, or None if it is public."""
        if message.is_ephemeral:
            return int(message.interaction_metadata["user"]["id"])
        return next(
            (user for user, dm in self._backend.dm_channels.items() if dm == message.channel_id), None
        )

    def begin(self, move):
        self.move, self.written = move, []
        self.refusals.clear()

    def check(self):
        """Fails for whatever went wrong since the last check."""
        complaints = self._complaints + [f"refused as {each}" for each in self.refusals if each in _FAULTS]
        for request in self._backend.http_requests:
            if isinstance(request.json, dict):
                found = [*raw_wording(request.json), *broken_limits(request.json)]
                complaints += [f"{each} in {request.json}" for each in found]
        self._backend.http_requests.clear()
        self._backend.transcript.clear()
        assert not complaints, "\n".join(complaints)

    async def audit(self):
        found = await audit(self._club.db.reports)
        assert (found.discrepancies, found.damaged) == ([], [])
