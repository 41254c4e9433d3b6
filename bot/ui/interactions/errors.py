"""The one error handler: whatever a command or a click raises is put into words for whoever asked."""

import logging

from bot import program
from bot.event.reasons import EventReason
from bot.poker.refusal import Refusal
from bot.sessions.admin.hosting import HostReason
from bot.storage.connection import DamagedRecord, StorageUnavailable
from bot.tournament.reasons import TournamentReason
from bot.ui.interactions.reply import Reply
from bot.ui.text.refusals import DiscordReason, refusal_text

log = logging.getLogger(__name__)

# After these, a form is not worth trying again.
_FINAL = (
    HostReason.NOT_A_HOST,
    DiscordReason.NOT_AN_ADMIN,
    DiscordReason.TERMS_NOT_KEPT,
    EventReason.EVENT_OVER,
    EventReason.NIGHT_OVER,
    TournamentReason.ALREADY_STARTED,
)


def refusal_for(reply: Reply, error: BaseException) -> Refusal:
    if isinstance(error, Refusal):
        return error
    if isinstance(error, DamagedRecord):
        log.warning("%s. `%s audit` lists every damaged record.", error, program.as_typed())
        return Refusal(DiscordReason.DAMAGED)
    if isinstance(error, StorageUnavailable):
        log.warning("The database refused a write or a read: %s", error)
        return Refusal(DiscordReason.NOT_SAVED)
    log.error("Interaction %d failed", reply.interaction.id, exc_info=error)
    return Refusal(DiscordReason.FAULT)


def error_text(reply: Reply, error: BaseException) -> str:
    return refusal_text(reply.words, refusal_for(reply, error))


async def explain(reply: Reply, error: BaseException) -> None:
    refusal = refusal_for(reply, error)
    await reply.refuse(refusal_text(reply.words, refusal), final=refusal.reason in _FINAL)
