"""simcord's preview shows a still scene until it is refreshed. This one follows a game that moves by itself,
in whichever channel each page has open.

It overrides private methods, which is why simcord is pinned to one version.
"""

import asyncio
import logging
from collections.abc import Mapping
from typing import Any, Self

from simcord.builders import ChannelHandle
from simcord.interactions import command_leaves
from simcord.preview import Preview
from simcord.preview._commands import entry_for_leaf, visible_leaf
from simcord.preview._pages import _Page

from bot.demo.channel_list import ChannelList
from bot.demo.clicks import Clicks
from bot.demo.page_server import PageServer
from bot.demo.pruning import prune_history
from bot.demo.simulated_guild import SimulatedGuild
from bot.demo.toolbar import Toolbar
from bot.demo.typed_commands import Unreadable, find_command, read_options

log = logging.getLogger(__name__)

# What every action from a page carries, whatever its kind.
_ENVELOPE = (
    "protocol_version",
    "sequence",
    "request_id",
    "generation",
    "bot_generation",
    "published_revision",
)


class LivePreview(Preview):
    def __init__(self, guild: SimulatedGuild) -> None:
        super().__init__(
            guild.env,
            guild.channel,
            (guild.visitor, guild.friend, guild.admin),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale="en-US",
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=0,
        )
        self.guild = guild
        self._server = PageServer(self, self.catch_up)
        self._clicks, self._channels = Clicks(), ChannelList(guild.env, guild.handle)
        self._toolbar = Toolbar(guild)
        self._events_pruned = 0
        self._events_shown: dict[str, int] = {}  # by page
        # simcord fails an operation that overlaps another, so here they queue.
        self.lock = asyncio.Lock()

    async def __aenter__(self) -> Self:
        await super().__aenter__()
        return self

    async def catch_up(self) -> None:
        """Called only while a page is open, so the regulars stand still when nobody is watching."""
        async with self.lock:
            await self._catch_up(others_move=True)

    async def _catch_up(self, *, others_move: bool) -> None:
        try:
            await self.guild.clock.sync(self.env)
            if others_move:
                await self.guild.offer_games({page.channel_id for page in self._pages.values()})
                await self.guild.regulars.play(self.guild.bot)
            await self.env.settle()
        except TimeoutError:
            log.warning("The bot is slow to finish what it is doing; showing the table as it stands")
        # Nothing from here on waits, so the pages match the simulated Discord exactly on return.
        self.capture_time = self.env.now()
        if self.env.backend.transcript:
            self._events_pruned = self._events
            prune_history(self.env)
        self._prune_expired()
        self._events_shown = {key: self._events_shown[key] for key in self._pages}
        for page in tuple(self._pages.values()):
            if page is not self._python and self._events_shown[page.id] != self._events:
                self._publish(page, reason="refresh")

    @property
    def _events(self) -> int:
        """How much has happened. Publishing is slow, so a page that has seen it all is left alone."""
        return self._events_pruned + len(self.env.backend.transcript)

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self.lock:
            await self._catch_up(others_move=False)
            if not isinstance(body, Mapping):
                return await super()._action(context_id, body)
            page = self._get_page(context_id)
            if body.get("kind") == "toolbar":
                return await self._use_toolbar(page, body)
            body = self._clicks.brought_up_to(page.snapshot, body)
            # simcord has one channel for all pages, so it is set for each action.
            self.channel = self._channel_for(page, body)
            text = str(body.get("content")).strip()
            if body.get("kind") != "send_message" or not text.startswith("/"):
                return await super()._action(context_id, body)
            action = {key: body.get(key) for key in _ENVELOPE} | {"kind": "run_command"}
            try:
                action |= self._typed_command(page, text)
            except Unreadable as refusal:
                # simcord rejects an action that names no command, and so the page keeps the text.
                return await super()._action(context_id, action) | {"refusal": str(refusal)}
            return await super()._action(context_id, action)

    async def _use_toolbar(self, page: _Page, body: Mapping[str, Any]) -> dict[str, Any]:
        refusal = await self._toolbar.use(page.viewer.id, body)
        self._events_shown = dict.fromkeys(self._events_shown, -1)  # every page shows the toolbar
        await self._catch_up(others_move=False)
        return {"refusal": refusal}

    def _channel_for(self, page: _Page, body: Mapping[str, Any]) -> ChannelHandle:
        """A change of viewer may name a channel to go to. One that is closed to them gives the first."""
        viewer, wanted = page.viewer, page.channel_id
        if body.get("kind") == "viewer":
            viewer = next((each for each in self.viewers if str(each.id) == body.get("viewer_id")), viewer)
            wanted = body.get("channel_id", wanted)
        return self._channels.find(viewer.id, wanted) or self.guild.channel

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        plan = super()._prepare_action(page, kind, body)
        if kind == "viewer":
            page.channel_id = self.channel.id
        if kind == "select":
            # Or what the menu held when it was opened would hide the value that the bot sends next.
            page.candidate_queries.pop(body.get("control_key", ""), None)
        return plan

    def _viewer(self, viewer_id: Any) -> Any:
        """In simcord a server's member cannot act in DMs, but the user behind it can."""
        member = super()._viewer(viewer_id)
        return member if self.channel.guild else member.user

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """Our page's target is the channel that it had open. It may come amid another page's action."""
        viewer = next((each for each in self.viewers if str(each.id) == viewer_id), self.guild.visitor)
        theirs, self.channel = self.channel, self._channels.find(viewer.id, target_id) or self.guild.channel
        try:
            return super()._open_page(viewer.id)
        finally:
            self.channel = theirs

    def _typed_command(self, page: _Page, text: str) -> dict[str, Any]:
        guild = self.guild
        everything = self.env.backend.visible_commands(user_id=guild.admin.id, channel_id=guild.channel.id)
        commands = [entry_for_leaf(root, *leaf) for root in everything for leaf in command_leaves(root)]
        command, rest = find_command(text, commands)
        if visible_leaf(self, page, command["commandId"], command["path"]) is None:
            key = "demo-admins-only" if self.channel.guild else "demo-not-in-dms"
            raise Unreadable(key, command=command["invocation"])
        return {
            "command_id": command["commandId"],
            "path": command["path"],
            "schema_fingerprint": command["schemaFingerprint"],
            "options": read_options(command, rest, guild.ids_by_name),
        }

    def _publish(self, page: _Page, **how: Any) -> None:
        # The list of messages is hidden. A search that finds nothing saves summarising each of them.
        page.navigation_query = "0"
        super()._publish(page, **how)
        if page is not self._python:
            page.snapshot["demoChannels"] = self._channels.shown_in(page.viewer.id, page.channel_id)
            page.snapshot["demoToolbar"] = self._toolbar.shown_to(page.viewer.id)
        self._events_shown[page.id] = self._events
        self._clicks.remember(page.snapshot)

    def _initial_target(self, viewer: Any, channel_id: int) -> None:
        """With no message in focus, a page stays at the bottom of the channel as new ones arrive."""

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        """simcord starts a process to vet each picture, which leaves the table blank after every move.

        Only the bot can attach one here, so they go out as they are.
        """
        _, asset, content = self._authorized_asset(context_id, asset_id)
        if asset.contentType == "image/png":
            return asset.contentType, content, asset.filename
        return await super()._prepare_asset(context_id, asset_id, **how)
