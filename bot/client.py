"""The Discord client: connects the packages, and follows the state of the gateway."""

import logging
import math
import random
import time
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

import discord
from discord import app_commands
from discord.ext import commands

from bot.config import USUAL_REQUEST_LIMIT
from bot.discord_internals import ReconnectingBot, rate_limit_trace, watch_last_messages
from bot.fair.sealed_deck import Shuffle, shuffled
from bot.sessions.background import Background, Job
from bot.sessions.backups import Backups
from bot.sessions.calls.open_calls import OpenCalls
from bot.sessions.clock import Clock, Delays, LoopClock
from bot.sessions.league.seasons import Seasons
from bot.sessions.recovery import recover
from bot.sessions.registry import Registry
from bot.sessions.retention import Retention
from bot.sessions.services import Services
from bot.sessions.workers import Workers
from bot.shards import EVERY_SERVER, Shards
from bot.storage.backups.files import Folders
from bot.storage.connection import FILE_NAME
from bot.storage.database import Database
from bot.table.views import TableView
from bot.ui.delivery.discord_transport import DiscordTransport
from bot.ui.delivery.overload import Overload
from bot.ui.delivery.owner_alerts import OwnerAlerts
from bot.ui.delivery.podiums import Podiums
from bot.ui.delivery.rate_limiter import RateLimiter
from bot.ui.delivery.table.calls import CallPresenter
from bot.ui.delivery.table.outage_notices import OutageNotices
from bot.ui.delivery.table.presenter import Presenters
from bot.ui.interactions.command_registration import register_commands
from bot.ui.interactions.errors import explain
from bot.ui.interactions.members_threads import end_series_there
from bot.ui.interactions.permissions import INVITE_PERMISSIONS
from bot.ui.interactions.router import Router, reply_to
from bot.ui.interactions.seat_answers import SeatAnswers
from bot.ui.interactions.slash import Translator
from bot.ui.interactions.venue_watcher import VenueWatcher

log = logging.getLogger(__name__)

_FROM_COMPONENTS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class Tree(app_commands.CommandTree["StudBot"]):
    async def interaction_check(self, interaction: discord.Interaction["StudBot"], /) -> bool:
        return interaction.type is discord.InteractionType.autocomplete or await self.client.router.admit(
            interaction
        )

    async def on_error(
        self, interaction: discord.Interaction["StudBot"], error: app_commands.AppCommandError, /
    ) -> None:
        if interaction.type is discord.InteractionType.autocomplete:
            log.warning("Could not offer choices: %s", type(error).__name__)
        else:
            await explain(reply_to(interaction), error)


class StudBot(ReconnectingBot):
    # From `setup_hook` on.
    registry: Registry
    presenters: Presenters
    seat_answers: SeatAnswers
    router: Router
    seasons: Seasons
    calls: OpenCalls

    def __init__(
        self,
        data_dir: Path,
        *,
        db: Database | None = None,
        shards: Shards | None = None,
        backup_folders: Folders | None = None,
        contact: str = "",
        request_limit: int = USUAL_REQUEST_LIMIT,
        delays: Delays | None = None,
        clock: Clock | None = None,
        rng: random.Random | None = None,
        shuffle: Callable[[random.Random], Shuffle] = shuffled,
        simulated: bool = True,
    ) -> None:
        """A simulated Discord has a clock of its own, no rate limit and no gateway that could fall silent."""
        clock = clock or LoopClock((lambda: discord.utils.utcnow().timestamp()) if simulated else time.time)
        self._simulated, self._db, self._own_shards = simulated, db, shards or EVERY_SERVER
        steady = LoopClock(time.monotonic)
        self._overload = Overload(steady)
        share = self._own_shards.share * request_limit / USUAL_REQUEST_LIMIT
        self._rate_limiter = (
            RateLimiter(clock, burst=math.inf)
            if simulated
            else RateLimiter(steady, overloaded=self._overload, share=share)
        )
        self.trace = rate_limit_trace(self._rate_limiter.back_off)
        super().__init__(
            command_prefix=commands.when_mentioned,
            help_command=None,
            tree_cls=Tree,
            intents=discord.Intents(guilds=True),
            max_messages=None,
            http_trace=self.trace,
            allowed_mentions=discord.AllowedMentions.none(),
            allowed_contexts=app_commands.AppCommandContext(guild=True),
            allowed_installs=app_commands.AppInstallationType(guild=True),
        )
        if shards:
            self.shard_count, self.shard_ids = shards.count, list(shards.ids)
        self.data_dir = data_dir
        self.contact = contact
        self.on_postgres = db is not None
        self.backups: Backups | None = None
        self._backup_folders = backup_folders
        self._background = Background(clock, delays or Delays())
        self._rng = rng or random.SystemRandom()
        self._shuffle = shuffle
        self._retention: Retention | None = None
        self.transport = DiscordTransport(self, self._rate_limiter, clock)
        self.outage_notices = OutageNotices(self.transport, self._background, self._open_tables)

    @property
    def invite_link(self) -> str:
        return discord.utils.oauth_url(self.application_id or 0, permissions=INVITE_PERMISSIONS)

    def owner_of_application(self) -> int | None:
        """The user id of the application's owner. For a team, Discord names a user who is no person."""
        if (application := self.application) is None:
            return None
        return application.team.owner_id if application.team else application.owner.id

    async def setup_hook(self) -> None:
        db = self._db or await Database.open(self.data_dir / FILE_NAME)
        self.presenters = Presenters(self.transport, db, self._background, self._overload)
        self.transport.around_post = self.presenters.seats.around_post
        services = Services(db, self._background, self._rng, shuffle=self._shuffle, shards=self._own_shards)
        self._alerts = OwnerAlerts(
            self.transport, db, self._background, self.owner_of_application, self.data_dir
        )
        if not self._simulated:
            services = replace(services, on_missed=self._alerts.note_missed)
            self._overload.watch()
            services = replace(services, workers=Workers(processes=True), hears_from=self.hears_from)
        self.registry = Registry(services, self.presenters)
        self.calls = OpenCalls(
            self.registry, services, partial(CallPresenter, self.transport, self._background)
        )
        self.registry.watchers.append(self.calls.check_soon)
        self.seat_answers = SeatAnswers(self.registry, self.presenters)
        self.router = Router(self._background, self.transport, db, self.seat_answers)
        watch_last_messages(self, self._note_last_message)
        self._retention = Retention(self.registry, services, self._servers)
        self._podiums = Podiums(self.transport, db, self._background, self._locales).posting
        self.seasons = Seasons(self.registry, self._background, self._servers, self._podiums)
        self._venues = VenueWatcher(self, self.transport, db, self._background)
        await self.presenters.load()
        await recover(self.registry)
        await self.calls.load()
        if self._backup_folders:
            self.backups = Backups(self._backup_folders, db, self._background, self._alerts.set_troubles)
            self.backups.checking.trigger()
        await self.load_extension("cogs")
        translator = Translator()
        await self.tree.set_translator(translator)
        # By one process only, and in the background, since running tables should not wait for it.
        if 0 in self._own_shards.ids:
            Job(self._background, lambda: register_commands(self.tree, translator, db)).trigger()

    async def close(self) -> None:
        retention, self._retention = self._retention, None
        if retention is None:
            return await super().close()
        try:
            retention.checking.stop()
            self.seasons.checking.stop()
            self._venues.stop()
            self._alerts.telling.stop()
            await self.router.close()
            self.calls.stop()
            await self.registry.stop()
            await self.presenters.save()
            if self.backups:
                await self.backups.stop()
            return await super().close()
        finally:
            await self.registry.services.db.close()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if self.registry.find(interaction.channel_id or 0):
            self._venues.played_in(interaction.channel)
        if interaction.type in _FROM_COMPONENTS:
            await self.router.route(interaction)

    def _note_last_message(self, channel_id: int, message_id: int) -> None:
        if (session := self.registry.find(channel_id)) and not self.transport.is_own(message_id):
            self.presenters.of(session.view).note_chat(message_id)

    async def on_ready(self) -> None:
        log.info("Ready, in %d server(s)", len(self.guilds))
        Job(self._background, lambda: self.presenters.announce_set_aside(self._locales())).trigger()
        self._podiums.trigger()  # in case a season closed just before a crash
        self._venues.catching_up.trigger()
        self.calls.start()
        Job(self._background, lambda: end_series_there(self, self.transport, self.registry)).trigger()
        self._check_servers()

    def _open_tables(self) -> list[TableView]:
        return [session.view for session in self.registry.sessions()] if self.is_ready() else []

    def _locales(self) -> dict[int, str]:
        return {guild.id: guild.preferred_locale.value for guild in self.guilds}

    async def on_guild_join(self, _guild: discord.Guild) -> None:
        self._check_servers()

    async def on_guild_remove(self, _guild: discord.Guild) -> None:
        self._check_servers()

    def _check_servers(self) -> None:
        if self._retention:
            self._retention.checking.trigger()
            self.seasons.checking.trigger()

    def _servers(self) -> set[int] | None:
        """None until every shard has reported its servers."""
        return {guild.id for guild in self.guilds} if self.is_ready() else None

    async def on_shard_connect(self, shard_id: int) -> None:
        self._set_connected(shard_id, connected=True)

    async def on_shard_resumed(self, shard_id: int) -> None:
        self._set_connected(shard_id, connected=True)

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._set_connected(shard_id, connected=False)

    def _set_connected(self, shard_id: int, *, connected: bool) -> None:
        count = self.shard_count or 1
        self.registry.set_connected(
            lambda guild_id: (guild_id >> 22) % count == shard_id, connected=connected
        )

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        self._venues.changed(before, after)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        self._venues.note(channel)
        await self.registry.abandon(channel.guild.id, channel.id)
        await self.calls.abandon(channel.guild.id, channel.id)

    async def on_raw_thread_delete(self, thread: discord.RawThreadDeleteEvent) -> None:
        await self.registry.abandon(thread.guild_id, thread.thread_id)
        await self.calls.abandon(thread.guild_id, thread.thread_id)
