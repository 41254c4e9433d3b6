"""`/dealer setup`: each menu saves its choice, and the screen is drawn again from what is saved."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from bot.poker.house_rules import BoardTie, BringInTie
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.sessions.admin import administration
from bot.sessions.league import seasons
from bot.sessions.limits import Activity
from bot.storage import settings
from bot.storage.guilds import Policy
from bot.storage.settings import WHOLE_SERVER
from bot.table.configuring import StakesOptions, choose_house_rules, choose_stakes
from bot.table.place import Place
from bot.table.settings import Lineup, Overrides, Settings
from bot.ui.delivery.transport import DeliveryError
from bot.ui.interactions.channel_check import channel_check
from bot.ui.interactions.confirmations import Question
from bot.ui.interactions.live_trial import LiveTrial
from bot.ui.interactions.permissions import require_admin
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import slash
from bot.ui.screens.admin import setup as pages
from bot.ui.screens.admin.settings import economy_warnings, settings_reach
from bot.ui.screens.admin.setup import Control
from bot.ui.screens.admin.time_zones import move_offer
from bot.ui.screens.message import screen
from bot.ui.text import times
from bot.ui.text.markup import lines, mentions, small
from bot.ui.text.refusals import refusal_text
from cogs.base import admin_action
from cogs.dealer.game_list import GameList
from cogs.dealer.time_zone import TimeZone

_COMMAND = "dealer setup"
_TABLE_SETTINGS: dict[Control, Callable[[str, Settings], Overrides]] = {
    Control.GAME: lambda value, _: Overrides(lineup=Lineup(value)),
    Control.STAKES: lambda value, now: choose_stakes(now, StakesOptions(int(value))),
    Control.CLOCK: lambda value, _: Overrides(clock=int(value)),
    Control.LANGUAGE: lambda value, _: Overrides(language="" if value == pages.SERVERS_OWN else value),
    Control.STRUCTURE: lambda value, _: Overrides(structure=Structure(value)),
    Control.PRESET: lambda value, now: Overrides(house=choose_house_rules(now, value, {})),
    Control.BRING_IN_TIE: lambda value, now: _rule(now, bring_in_tie=BringInTie(value)),
    Control.BOARD_TIE: lambda value, now: _rule(now, board_tie=BoardTie(value)),
    Control.TIME_BANK: lambda value, _: Overrides(time_bank=value == "yes"),
}


def _rule(now: Settings, **rules: str) -> Overrides:
    return Overrides(house=choose_house_rules(now, None, rules))


class Setup(TimeZone, GameList):
    @slash(_COMMAND)
    async def set_up(self, interaction: discord.Interaction) -> None:
        await self.setup_used(self.admin(interaction), [])

    async def setup_used(self, reply: Reply, named: list[str]) -> None:
        require_admin(reply)
        control, words = Control(named[0] if named else Control.MAIN), reply.words
        if control is Control.TRIAL:
            return await self._try_it(reply)
        try:
            saved = await self._save(reply, control)
        except Refusal as refusal:
            saved = f"⛔ {refusal_text(words, refusal)}"
        choices = await self._choices(reply)
        page = pages.advanced_screen if control in pages.ON_ADVANCED_PAGE else pages.setup_screen
        await reply.show(page(words, choices, saved if isinstance(saved, str) else ""))
        if isinstance(saved, Question):
            return await self.bot.confirmations.send(reply, saved)
        if control is Control.GAME and choices.settings.lineup.follows_the_list:
            await self.send_game_list(reply, Place(reply.guild_id, WHOLE_SERVER))
        zone = choices.policy.timezone
        if control is Control.ZONE and (moves := self.moves(reply, zone)):
            await reply.send(screen(*move_offer(words, zone, moves)))
        return None

    async def _choices(self, reply: Reply) -> pages.Choices:
        saved, policy = await settings.load(self.db.lookups, reply.guild_id), await self.policy(reply)
        guild, role_id = reply.interaction.guild, policy.host_role_id
        listed = (
            [*map(guild.get_channel_or_thread, policy.channel_ids), guild.get_role(role_id or 0)]
            if guild
            else []
        )
        whole_server = saved.at(Place(reply.guild_id, WHOLE_SERVER))
        return pages.Choices(
            whole_server, policy, {each.id: each.name for each in listed if each}, self.registry.clock.now()
        )

    async def _save(self, reply: Reply, control: Control) -> str | Question:
        """Gives the remark for the top of the screen, or what must be asked first."""
        words, value = reply.words, "".join(reply.picked[:1])
        if control in (Control.MAIN, Control.ADVANCED) or value == pages.AS_IT_IS:
            return ""
        if value == pages.ELSEWHERE:
            return words("setup-other-zone")
        if control in _TABLE_SETTINGS:
            return await self._save_table_setting(reply, control, value)
        if control is Control.ZONE:
            question = await self.set_zone(reply, _COMMAND, times.zones_named(value)[0])
            return question or small(words("setup-saved"))
        ids = tuple(map(int, reply.picked)) if control in (Control.CHANNEL, Control.HOSTS) else ()
        logged = mentions(ids) if control is Control.CHANNEL else f"<@&{value}>" if ids else value
        action = admin_action(reply, _COMMAND, None, **{control.value: logged or "-"})
        change = partial(self._changed_policy, reply, control, ids, value)
        policy = await administration.change_policy(self.registry, action, change)
        self.bot.seasons.checking.trigger()
        podium = policy.podium_channel_id if control in (Control.LEAGUE, Control.CHANNEL) else None
        return small(words("setup-saved-podium", channel=f"<#{podium}>") if podium else words("setup-saved"))

    def _changed_policy(
        self, reply: Reply, control: Control, ids: tuple[int, ...], value: str, policy: Policy
    ) -> Policy:
        if control is Control.CHANNEL:
            return policy.with_channels(ids)
        if control is Control.HOSTS:
            return policy.model_copy(update={"host_role_id": ids[0] if ids else None})
        if control is Control.SIT_AND_GOS:
            return policy.model_copy(update={"open_sit_and_gos": value == "yes"})
        monthly = value.startswith("monthly")
        if monthly and not (policy.season_month or policy.podium_channel_id):
            # Otherwise a season would close with no word to the players.
            podium = next(iter(policy.channel_ids), reply.channel_id)
            policy = policy.model_copy(update={"podium_channel_id": podium, "podium_follows": True})
        month = policy.season_month or seasons.month_of(policy, self.registry.clock.now())
        league = {"season_month": month if monthly else None, "reset_wallets": value.endswith("reset")}
        return policy.model_copy(update=league)

    async def _save_table_setting(self, reply: Reply, control: Control, value: str) -> str:
        words, scope = reply.words, Place(reply.guild_id, WHOLE_SERVER)
        action = admin_action(reply, _COMMAND, None, **{control.value: value})
        done = await administration.configure(
            self.registry, action, scope, partial(_TABLE_SETTINGS[control], value)
        )
        apart = [
            place.channel_id
            for place, own in done.saved.scopes.items()
            if place != scope and own.chosen.keys() & done.chosen.chosen.keys()
        ]
        warnings = economy_warnings(words, await self.policy(reply), done.saved.at(scope))
        said = [
            words("saved-for-server"),
            settings_reach(words, done),
            words("setup-channels-apart", channels=mentions(apart[:5])) if apart else "",
            *(warnings[:1] if control is Control.STAKES else []),
        ]
        return lines(*map(small, lines(*said).splitlines()))

    async def _poker_channel(
        self, reply: Reply, policy: Policy
    ) -> discord.abc.GuildChannel | discord.Thread | None:
        """The first that can be found. An archived thread has to be asked for."""
        if guild := reply.interaction.guild:
            for each in policy.channel_ids:
                with suppress(DeliveryError):
                    async with self.bot.transport.calling("a look at a channel", each):
                        return guild.get_channel_or_thread(each) or await guild.fetch_channel(each)
        return None

    async def _try_it(self, reply: Reply) -> None:
        """In the poker channel, wherever the screen was opened."""
        words, choices = reply.words, await self._choices(reply)
        policy = choices.policy
        elsewhere = None if policy.allows(reply.place) else await self._poker_channel(reply, policy)
        if elsewhere:
            found = lines(*economy_warnings(words, policy, choices.settings))
        else:
            session = self.registry.find(reply.channel_id)
            found = await channel_check(
                reply, self.registry, self.posting_problem(reply, session) if session else ""
            )
        with self.limited(reply, Activity.TRIAL):
            await reply.show(pages.trial_screen(words, words("trial-running")))
            trial = LiveTrial(reply, self.bot.transport, elsewhere)
            await trial.run()
        channel = f"<#{elsewhere.id if elsewhere else reply.channel_id}>"
        blocked = not trial.could_post or "⛔" in found
        ready = "setup-ready-forum" if isinstance(elsewhere, discord.ForumChannel) else "setup-ready"
        verdict = words("setup-not-ready" if blocked else ready, channel=channel)
        await reply.show(pages.trial_screen(words, lines(found, trial.summary(), verdict)))
