"""The second half of `/dealer check`: really doing each thing that a game needs, and cleaning up."""

import time
from collections.abc import Awaitable, Iterable
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

import discord

from bot.ui.controls.admin import TryTap
from bot.ui.delivery.discord_transport import DiscordTransport
from bot.ui.delivery.transport import Cause, DeliveryError, Priority, nonce_for
from bot.ui.interactions.reply import Reply
from bot.ui.screens.admin.settings import trial_panel
from bot.ui.screens.message import Button, PlainMessage, Screen, Style, screen, without_pictures
from bot.ui.text.markup import escape, lines, small

T = TypeVar("T")


class LiveTrial:
    """Tries each kind of request that a game needs, in a real channel.

    Its interaction must already have an answer, or a follow-up would take the placeholder's place.
    """

    def __init__(
        self,
        reply: Reply,
        transport: DiscordTransport,
        elsewhere: discord.abc.GuildChannel | discord.Thread | None = None,
    ) -> None:
        """Makes a trial.

        With `elsewhere`, the bot's own posts and its thread go there, and not to the reply's channel.
        """
        self._reply, self._transport, self._words = reply, transport, reply.words
        self._elsewhere, self._channel_id = elsewhere, elsewhere.id if elsewhere else reply.channel_id
        self._held = (
            elsewhere.permissions_for(elsewhere.guild.me) if elsewhere else reply.interaction.app_permissions
        )
        self.could_post = self._could_show_a_seat = False
        self._report: list[str] = []

    async def run(self) -> str:
        if isinstance(self._elsewhere, discord.ForumChannel):
            await self._in_a_forum_post()
        else:
            await self._by_bot(self._channel_id)
        if not self._elsewhere:  # a token works only in its own channel
            await self._in_public_by_token()
        await self._in_private()
        await self._dm()
        if not isinstance(self._elsewhere, discord.ForumChannel):
            await self._thread()
        return lines(*self._report)

    def summary(self) -> str:
        """A short report: the steps that did not work, and a count."""
        others = [line for line in self._report if not line.startswith("✅")]
        worked = len(self._report) - len(others)
        tried = worked + sum(line.startswith("❌") for line in others)
        return lines(*others, self._words("trial-worked", worked=worked, tried=tried))

    def asking_for_a_tap(self, report: str) -> Screen:
        """The report, with a picture and a button for the one step that only a person can start."""
        if not self._could_show_a_seat:
            return screen(report)
        button = Button(self._words("button-trial-tap"), TryTap(), Style.MAIN)
        return screen(report, trial_panel(self._words, 5).picture, self._words("trial-tap-needed"), (button,))

    async def finish_with_a_tap(self) -> Screen:
        """The report that was tapped, with that step added."""
        tapped = self._reply.interaction.message
        assert tapped
        parts = discord.ui.LayoutView.from_message(tapped).walk_children()
        report = next(each.content for each in parts if isinstance(each, discord.ui.TextDisplay))
        if self._transport.pictures.attachment_of(tapped.id) is None:
            return screen(lines(report, f"⏭ {self._words('trial-tap-too-late')}"))
        await self._step("trial-tap", self._keeping_the_picture(tapped.id, self._answer_the_tap(report)))
        return screen(lines(report, *self._report))

    async def _answer_the_tap(self, report: str) -> None:
        first, token = self._reply.first_answer, self._reply.token
        waiting = screen(report, trial_panel(self._words, 5).picture, self._words("trial-running"))
        first.expect_update()
        await token.edit(None, waiting)
        if not first.was_an_update:
            raise DeliveryError(Cause.INVALID, "(the tap's own answer could not edit the message)")
        # That answer gives nothing back. An edit can name the picture only if it is still there.
        await token.edit(None, waiting)

    async def _step(self, key: str, request: Awaitable[T], *needs: str) -> T | None:
        """Makes one request, and reports how it went. `needs` are the permissions that it takes."""
        started, step = time.perf_counter(), self._words(key)
        try:
            result = await request
        except DeliveryError as failure:
            self._report.append(f"❌ {step}: {self._why(failure, needs)}")
            return None
        self._report.append(
            f"✅ {self._words('trial-time', step=step, ms=round(1000 * (time.perf_counter() - started)))}"
        )
        return result

    def _why(self, failure: DeliveryError, needs: Iterable[str]) -> str:
        words = self._words
        if failure.cause is Cause.DMS_CLOSED:
            return words("trial-dms-closed")
        missing = [
            words(f"permission-{each.replace('_', '-')}") for each in needs if not getattr(self._held, each)
        ]
        if failure.cause is Cause.REFUSED and missing:
            return words("trial-lacks", permissions=", ".join(missing))
        return escape(str(failure))

    def _needed_to_post(self) -> list[str]:
        channel = self._elsewhere or self._reply.interaction.channel
        in_thread = isinstance(channel, discord.Thread | discord.ForumChannel)
        voice = ["connect"] if isinstance(channel, discord.VoiceChannel | discord.StageChannel) else []
        return ["view_channel", *voice, "send_messages_in_threads" if in_thread else "send_messages"]

    def _nonce(self, what: str) -> str:
        return nonce_for("trial", what, self._reply.interaction.id)

    async def _in_a_forum_post(self) -> None:
        opening = self._transport.open_thread(self._channel_id, self._words("trial-thread-name"))
        if post_id := await self._step("trial-forum-post", opening, "view_channel", "send_messages"):
            await self._by_bot(post_id)
            await self._remove_thread(post_id)

    async def _by_bot(self, channel_id: int) -> None:
        transport, panel = self._transport, trial_panel(self._words, 3)
        posted = await self._step(
            "trial-post",
            transport.post(channel_id, panel, self._nonce("panel"), Priority.TABLE),
            *self._needed_to_post(),
            "attach_files",
        )
        self.could_post = bool(posted) or await self._posts_without_picture(channel_id)
        if posted:
            edited = trial_panel(self._words, 4)
            await self._step("trial-edit-by-bot", transport.edit(channel_id, posted, edited, Priority.TABLE))
            keeping = transport.edit(channel_id, posted, self._reworded(edited), Priority.TABLE)
            await self._step("trial-private-edit", self._keeping_the_picture(posted, keeping))
            await self._step("trial-delete", transport.delete(channel_id, posted))

    def _reworded(self, panel: Screen) -> Screen:
        return replace(panel, blocks=(*panel.blocks, small(self._words("trial-private-edit"))))

    async def _keeping_the_picture(self, message_id: int, edit: Awaitable[None]) -> None:
        """Tries an edit that keeps its picture.

        An edit uploads its picture again if it must, so that it worked does not show that it kept it.
        """
        before = self._transport.pictures.attachment_of(message_id)
        await edit
        if before is None or before != self._transport.pictures.attachment_of(message_id):
            raise DeliveryError(Cause.INVALID, "(the picture had to be uploaded again)")

    async def _posts_without_picture(self, channel_id: int) -> bool:
        """Whether a post goes through without its picture.

        A table does without its picture where that is all that is refused.
        """
        text, transport = without_pictures(trial_panel(self._words, 3)), self._transport
        posting = transport.post(channel_id, text, self._nonce("text"), Priority.TABLE)
        if posted := await self._step("trial-post-text", posting, *self._needed_to_post()):
            await self._step("trial-delete", transport.delete(channel_id, posted))
        return bool(posted)

    async def _in_public_by_token(self) -> None:
        token, words = self._reply.token, self._words
        if public := await self._step(
            "trial-post-by-token", token.send(trial_panel(words, 4), private=False), "attach_files"
        ):
            await self._step("trial-edit-by-token", token.edit(public, trial_panel(words, 5)))
            await self._step("trial-delete", token.delete(public))

    async def _in_private(self) -> None:
        token, words = self._reply.token, self._words
        seat = trial_panel(words, 5)
        if private := await self._step("trial-private", token.send(seat)):
            self._could_show_a_seat = True
            keeping = token.edit(private, self._reworded(seat))
            await self._step("trial-private-edit", self._keeping_the_picture(private, keeping))
            await self._step("trial-delete", token.delete(private))

    async def _dm(self) -> None:
        async def send() -> tuple[int, int]:
            channel_id = await self._transport.open_dm(self._reply.interaction.user.id, Priority.TABLE)
            message = PlainMessage(self._words("trial-message"), quiet=True)
            return channel_id, await self._transport.post(
                channel_id, message, self._nonce("dm"), Priority.TABLE
            )

        if sent := await self._step("trial-dm", send()):
            await self._step("trial-delete", self._transport.delete(*sent))

    async def _thread(self) -> None:
        interaction, transport, elsewhere = self._reply.interaction, self._transport, self._elsewhere
        if not (
            isinstance(elsewhere or interaction.channel, discord.TextChannel)
            and self._held.create_public_threads
        ):
            self._report.append(f"⏭ {self._words('trial-no-thread')}")
            return
        opening = transport.open_thread(self._channel_id, self._words("trial-thread-name"))
        if thread_id := await self._step("trial-thread", opening, "view_channel"):
            await self._remove_thread(thread_id)
            # Discord announces a thread with a message that has the thread's own id.
            with suppress(DeliveryError):
                await transport.delete(self._channel_id, thread_id)

    async def _remove_thread(self, thread_id: int) -> None:
        if self._held.manage_threads:
            await self._step("trial-delete", self._transport.delete_thread(thread_id))
        else:
            await self._step("trial-archive", self._transport.archive_thread(thread_id))
