"""Answering one interaction: always in time, and in private unless a command says otherwise."""

import logging
from collections.abc import Awaitable, Callable, Mapping
from functools import partial
from typing import Any

import discord

from bot.poker.refusal import Refusal
from bot.sessions.background import Background
from bot.storage.players import DiscordUser
from bot.table.place import Place
from bot.ui.controls.control import Right
from bot.ui.controls.questions import ReopenForm
from bot.ui.delivery.components import as_modal, for_sending, typed_in
from bot.ui.delivery.discord_transport import DiscordToken, DiscordTransport
from bot.ui.delivery.fallbacks import with_or_without_upload
from bot.ui.delivery.first_answer import FirstAnswer
from bot.ui.delivery.transport import Cause, DeliveryError
from bot.ui.interactions.drafts import Draft, DraftReason, Drafts
from bot.ui.screens.message import Button, Buttons, Form, PlainMessage, Screen, Style, screen, without_uploads
from bot.ui.text.markup import is_blank, one_line
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import Words, language_of

log = logging.getLogger(__name__)

_LONGEST_WAIT_SECONDS = 60  # for a rate limit, after which an answer would only puzzle


def _first_readable(*names: str | None, fallback: str) -> str:
    return next((name for each in names if not is_blank(name := one_line(each or ""))), fallback)


def discord_user_of(guild_id: int, user: discord.User | discord.Member, locale: str = "") -> DiscordUser:
    name = _first_readable(user.display_name, user.global_name, fallback=user.name)
    return DiscordUser(guild_id, user.id, name, locale)


class Reply:
    def __init__(
        self,
        interaction: discord.Interaction,
        background: Background,
        transport: DiscordTransport,
        drafts: Drafts,
    ) -> None:
        self.interaction = interaction
        self.words = Words(language_of(interaction.locale.value))
        self.player_id: int | None = None  # once it has been looked up
        self.sent_a_message = False
        self.renews_seat = True
        self.rights_required: list[Right] = []
        self.transport, self._background = transport, background
        self.first_answer = FirstAnswer(interaction, background, transport.note_own)
        self.token = DiscordToken(interaction, self.first_answer, background.clock, transport)
        self._drafts = drafts
        self._sent = self._keep_form() if interaction.type is discord.InteractionType.modal_submit else None

    def _keep_form(self) -> Draft | None:
        user_id, form_id = self.interaction.user.id, self.custom_id
        if (opened := self._drafts.find(user_id, form_id)) is None:
            return None
        sent = Draft(opened.form, self._typed)
        for key in (form_id, str(self.interaction.id)):
            self._drafts.keep(user_id, key, sent)
        return sent

    @property
    def channel_mention(self) -> str:
        return f"<#{self.channel_id}>"

    @property
    def guild_id(self) -> int:
        if self.interaction.guild_id is None:
            raise Refusal(DiscordReason.NOT_IN_A_SERVER)
        return self.interaction.guild_id

    @property
    def channel_id(self) -> int:
        if self.interaction.channel_id is None:
            raise Refusal(DiscordReason.NOT_IN_A_SERVER)
        return self.interaction.channel_id

    @property
    def discord_user(self) -> DiscordUser:
        return discord_user_of(self.guild_id, self.interaction.user, self.interaction.locale.value)

    @property
    def place(self) -> Place:
        guild, channel, locale = (
            self.interaction.guild,
            self.interaction.channel,
            self.interaction.guild_locale,
        )
        return Place(
            guild_id=self.guild_id,
            channel_id=self.channel_id,
            parent_id=channel.parent_id if isinstance(channel, discord.Thread) else None,
            server_name=guild.name if guild else "",
            channel_name=getattr(channel, "name", ""),
            locale=locale.value if locale else "",
            private=isinstance(channel, discord.Thread) and channel.is_private(),
        )

    @property
    def opened_from(self) -> int | None:
        """The parent of a thread that the bot opened."""
        channel, bot = self.interaction.channel, self.interaction.client.user
        if isinstance(channel, discord.Thread) and bot and channel.owner_id == bot.id:
            return channel.parent_id
        return None

    @property
    def _data(self) -> dict[str, Any]:
        return dict(self.interaction.data or {})

    @property
    def custom_id(self) -> str:
        return str(self._data.get("custom_id"))

    @property
    def submitted(self) -> Mapping[str, object]:
        """What was picked in a menu or typed in a form, by the names of its control's fields."""
        return {"picked": self._data["values"]} if "values" in self._data else self._typed

    @property
    def picked_person(self) -> DiscordUser:
        """The member who was chosen in a menu."""
        user_id, resolved = str(self._data["values"][0]), self._data["resolved"]
        user, member = resolved["users"][user_id], resolved.get("members", {}).get(user_id, {})
        if user.get("bot"):
            raise Refusal(DiscordReason.NOT_A_PERSON)
        name = _first_readable(member.get("nick"), user.get("global_name"), fallback=user["username"])
        return DiscordUser(self.guild_id, int(user_id), name)

    @property
    def _typed(self) -> dict[str, str]:
        return typed_in(self._data["components"]) if "components" in self._data else {}

    @property
    def changed(self) -> dict[str, str]:
        """The boxes that differ from how the form opened. The others must not undo a change made since."""
        opened = {box.id: box.value for box in self._sent.form.boxes} if self._sent else {}
        return {box: text for box, text in self._typed.items() if text.strip() != opened.get(box)}

    @property
    def try_again(self) -> Buttons:
        """The button that opens this form again as it was sent. There is none unless this is a form."""
        again = ReopenForm(self.interaction.id)
        return (Button(self.words("button-try-again"), again, Style.MAIN),) if self._sent else ()

    @property
    def can_attach(self) -> bool:
        return self.interaction.app_permissions.attach_files

    @property
    def on_private_screen(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral and message.flags.components_v2

    def make_public(self) -> None:
        """Makes the reply public. Call it first: that cannot change once Discord has an answer."""
        self.first_answer.public = True

    def defer(self) -> None:
        self.first_answer.defer()

    async def accepted(self) -> bool:
        """Defers if need be. False means that Discord told the user that the interaction failed."""
        return await self.first_answer.accepted()

    async def send(self, message: str | PlainMessage | Screen) -> None:
        """Sends a message. A failure is only logged: what was done stays done."""
        message = PlainMessage(message) if isinstance(message, str) else message
        first = self.first_answer
        self.sent_a_message, private = True, not first.public
        # An upload can be slow or refused, and must not cost the first answer.
        if first.is_given or message.picture or (isinstance(message, PlainMessage) and message.files):
            self.defer()
            thinking, first.thinking = first.thinking, False
            await self._later(
                partial(self.token.edit, None) if thinking else partial(self.token.send, private=private),
                message,
            )
        else:
            fields = for_sending(message)
            first.give(lambda: self.interaction.response.send_message(ephemeral=private, **fields))
            await self.accepted()

    async def _later(
        self,
        deliver: Callable[[PlainMessage | Screen], Awaitable[object]],
        message: PlainMessage | Screen,
        tries: int = 2,
    ) -> None:
        try:
            await with_or_without_upload(deliver, message, partial(without_uploads, self.words("no-uploads")))
        except DeliveryError as failure:
            if failure.cause is Cause.RATE_LIMITED and failure.after <= _LONGEST_WAIT_SECONDS and tries:
                background = self._background
                background.clock.call_later(
                    failure.after, lambda: background.spawn(self._later(deliver, message, tries - 1))
                )
            else:
                log.warning("Could not answer interaction %d: %s", self.interaction.id, failure)

    async def revise(self, new: Screen) -> None:
        """Changes the screen that answered a command."""
        await self._later(partial(self.token.edit, None), new)

    async def refuse(self, text: str, *, final: bool = False) -> None:
        """Sends a private refusal. `final` means that nothing else typed into a form would fare better."""
        self.first_answer.public = False
        await self.send(screen(text, self.try_again) if self.try_again and not final else text)

    async def show(self, new: Screen) -> None:
        """Shows a screen in place of the private one that was clicked, or else as a message of its own."""
        if self.on_private_screen:
            self.defer()
            await self._later(partial(self.token.edit, None), new)
        else:
            await self.send(new)

    async def open_form(self, form: Form, *, as_last_sent: bool = False) -> None:
        """Opens a form. `as_last_sent` is for a form of one turn, whose refusal has no room for a button."""
        last = self._drafts.find(self.interaction.user.id, form.control.custom_id) if as_last_sent else None
        await self._open(Draft(form, last.typed if last else {}))

    async def open_form_again(self, sent_by: str) -> None:
        if (draft := self._drafts.find(self.interaction.user.id, sent_by)) is None:
            raise Refusal(DraftReason.FORGOTTEN)
        await self._open(draft)

    async def _open(self, draft: Draft) -> None:
        if self.first_answer.is_given:
            raise Refusal(DiscordReason.MODAL_TOO_LATE)
        self.renews_seat = False
        self._drafts.keep(self.interaction.user.id, draft.form.control.custom_id, draft)
        self.first_answer.give(lambda: self.interaction.response.send_modal(as_modal(draft.filled_in)))
        await self.accepted()
