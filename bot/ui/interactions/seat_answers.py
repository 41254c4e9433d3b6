"""Answering a playing command or tap with the player's seat, and renewing the seat after any other."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager, nullcontext, suppress

from bot.poker.refusal import Refusal
from bot.sessions import members
from bot.sessions.protocols import Members
from bot.storage.connection import StorageUnavailable
from bot.storage.players import is_outdated
from bot.ui.controls.control import Control
from bot.ui.controls.table import BuyMore, JoinTable, LeaveTable, ShowHand, SitOut, SkipResult, TakeAction
from bot.ui.delivery.table.presenter import Presenters
from bot.ui.delivery.table.seat_state import Contact
from bot.ui.interactions.errors import error_text
from bot.ui.interactions.reply import Reply
from bot.ui.screens.message import Remark

_RISKY_ON_THE_PANEL = (TakeAction, SitOut, LeaveTable, JoinTable, BuyMore, SkipResult, ShowHand)


class SeatAnswers:
    def __init__(self, registry: Members, presenters: Presenters) -> None:
        self._registry, self._presenters = registry, presenters

    async def player_id(self, reply: Reply) -> int | None:
        if reply.player_id is None and (member := await members.identify(self._registry, reply.discord_user)):
            reply.player_id = member.player_id
        return reply.player_id

    async def identify(self, reply: Reply) -> None:
        """Looks the asker up, so that whatever comes next shows their present name."""
        with suppress(Refusal, StorageUnavailable):
            await self.player_id(reply)

    def is_seated(self, reply: Reply) -> bool:
        session = self._registry.find(reply.channel_id)
        return bool(session and session.view.find(reply.player_id or 0))

    def panel_is_still_from(self, channel_id: int, user_id: int) -> float:
        """When the panel will have stood still for a moment, for a user with a seat under it."""
        session = self._registry.find(channel_id)
        seat = self._presenters.seats.in_channel(channel_id).still_from(user_id)
        return max(seat, self._presenters.of(session.view).panel.still_from) if session and seat else 0

    async def turn_away_stray(self, reply: Reply, control: Control, now: float) -> bool:
        """Answers a risky tap on the panel, if that has just slid under the thumb. False for any other.

        Each seat moves the panel for its own player, so the panel cannot grey its buttons out as a seat does.
        """
        clicked = reply.interaction.message
        if not (clicked and not clicked.flags.ephemeral and isinstance(control, _RISKY_ON_THE_PANEL)):
            return False
        if now >= self.panel_is_still_from(reply.channel_id, reply.interaction.user.id):
            return False

        async def tell() -> Remark:
            return Remark(reply.words("buttons-just-moved"))

        await self.answer(reply, tell)
        return True

    def holding_turn(self, reply: Reply) -> AbstractContextManager[None]:
        session = self._registry.find(reply.channel_id)
        return session.holding_turn() if session else nullcontext()

    async def answer(
        self, reply: Reply, work: Callable[[], Awaitable[Remark | None]], *, anew: bool = True
    ) -> None:
        """Does the work, and shows its remark or its refusal on top of the seat. None leaves it as it is.

        Without `anew`, a tap on the panel that succeeds leaves the seat where it is.
        """
        if not reply.first_answer.awaits_update:
            reply.defer()
        reply.renews_seat = False
        self._lend_to_panel(reply)
        seat = self._presenters.seats.in_channel(reply.channel_id).of(reply.interaction.user.id)
        with seat.answering():
            try:
                await self._recognise(reply, seat.player_id)
                await self.player_id(reply)
                remark = await work()
            except Exception as error:
                remark, anew = Remark(error_text(reply, error), refusal=True), True
            if remark is None:
                reply.renews_seat = True
                return
            self._lend_to_panel(reply)
            contact, clicked = (
                self._contact(reply, reply.player_id or seat.player_id),
                reply.interaction.message,
            )
            if clicked is None:
                if await reply.accepted():
                    seat.answer_command(contact, remark, reply.first_answer.message_id)
            elif clicked.flags.ephemeral:
                seat.answer_private_tap(contact, remark, clicked.id, editable=reply.on_private_screen)
            else:
                seat.answer_public_tap(contact, remark, anew=anew or bool(remark.buttons))

    async def _recognise(self, reply: Reply, player_id: int | None) -> None:
        """Notes which player is asking, if the table knows them.

        An action needs no look-up if its table has its player's row, with their present name.
        """
        session = self._registry.find(reply.channel_id)
        if session and player_id and session.view.find(player_id):
            member, asking = await self._presenters.of(session.view).member(player_id), reply.discord_user
            if member.user_id == asking.user_id and not is_outdated(member, asking):
                reply.player_id = player_id

    async def refuse(self, reply: Reply, refusal: Refusal) -> None:
        async def refusing() -> Remark:
            raise refusal

        await self.answer(reply, refusing)

    async def renew(self, reply: Reply) -> None:
        with suppress(Refusal, StorageUnavailable):
            session = self._registry.find(reply.channel_id) if reply.renews_seat else None
            player_id = await self.player_id(reply) if session else None
            if session and player_id and session.view.find(player_id) and await reply.accepted():
                seat = self._presenters.seats.in_channel(reply.channel_id).of(reply.interaction.user.id)
                seat.renew(self._contact(reply, player_id), buried=reply.sent_a_message)

    def _contact(self, reply: Reply, player_id: int | None) -> Contact:
        return Contact(reply.token, reply.words, reply.can_attach, player_id)

    def _lend_to_panel(self, reply: Reply) -> None:
        """Lends a tap's token to the panel, which can then be edited at no cost to the bot's budget."""
        if session := self._registry.find(reply.channel_id):
            presenter = self._presenters.of(session.view)
            presenter.panel.allow_pictures(reply.can_attach)
            if clicked := reply.interaction.message:
                presenter.panel.offer_token(clicked.id, reply.token)
