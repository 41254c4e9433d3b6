"""`/dealer setup`: each menu saves its choice, and the screen is drawn again from what is saved."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

import discord

from bot.poker.house_rules import BoardTie, BringInTie
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.sessions.admin import administration, policy_changes
from bot.sessions.admin.policy_changes import LeagueOptions
from bot.sessions.limits import Activity
from bot.storage.guilds import Policy
from bot.storage.settings import WHOLE_SERVER
from bot.table.configuring import StakesOptions, choose_house_rules, choose_stakes
from bot.table.own_games import still_offered
from bot.table.place import Place
from bot.table.settings import Lineup, Overrides, Settings
from bot.ui.controls.admin import OpenSetup, SetupPart, TrySetup, UseSetup
from bot.ui.delivery.transport import DeliveryError
from bot.ui.interactions.channel_check import channel_check
from bot.ui.interactions.live_trial import LiveTrial
from bot.ui.interactions.questions import Answer, Question, followed_by
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import slash
from bot.ui.screens.admin import setup as pages
from bot.ui.screens.admin.settings import economy_warnings
from bot.ui.screens.admin.time_zones import move_offer
from bot.ui.screens.message import Screen, screen
from bot.ui.screens.table.game_menus import game_list_screen
from bot.ui.text import times
from bot.ui.text.markup import lines, mentions, small
from bot.ui.text.refusals import refusal_text
from cogs.admin.time_zone import moves_to, set_zone
from cogs.base import Cog, admin_action, asking_if_dearer

_COMMAND = "dealer setup"
_TABLE_SETTINGS: dict[SetupPart, Callable[[str, Settings], Overrides]] = {
    SetupPart.GAME: lambda value, now: Overrides(lineup=still_offered(now, Lineup(value))),
    SetupPart.STAKES: lambda value, now: choose_stakes(now, StakesOptions(int(value))),
    SetupPart.CLOCK: lambda value, _: Overrides(clock=int(value)),
    SetupPart.LANGUAGE: lambda value, _: Overrides(language="" if value == pages.SERVERS_OWN else value),
    SetupPart.STRUCTURE: lambda value, _: Overrides(structure=Structure(value)),
    SetupPart.PRESET: lambda value, now: Overrides(house=choose_house_rules(now, value, {})),
    SetupPart.BRING_IN_TIE: lambda value, now: _rule(now, bring_in_tie=BringInTie(value)),
    SetupPart.BOARD_TIE: lambda value, now: _rule(now, board_tie=BoardTie(value)),
    SetupPart.TIME_BANK: lambda value, _: Overrides(time_bank=value == "yes"),
}


def _rule(now: Settings, **rules: str) -> Overrides:
    return Overrides(house=choose_house_rules(now, None, rules))


class Setup(Cog):
    @slash(_COMMAND)
    async def set_up(self, reply: Reply) -> Screen:
        return await self._open(reply, OpenSetup())

    @handles
    async def _open(self, reply: Reply, _: OpenSetup) -> Screen:
        return pages.setup_screen(reply.words, await self._choices(reply), "")

    @handles
    async def _use(self, reply: Reply, menu: UseSetup) -> Answer | None:
        """Redraws the page, and gives any question or list that follows from the choice."""
        part, words = menu.part, reply.words
        try:
            saved = await self._save(reply, menu)
        except Refusal as refusal:
            saved = f"⛔ {refusal_text(words, refusal)}"
        now = await self._redraw(reply, part, saved if isinstance(saved, str) else "")
        if isinstance(saved, Question):
            # The question is a message of its own. It expires before the token that edits the page.
            return followed_by(saved, partial(self._redraw, reply, part))
        if part is SetupPart.GAME and now.settings.lineup.follows_the_list:
            return game_list_screen(words, now.settings, Place(reply.guild_id, WHOLE_SERVER))
        if part is SetupPart.ZONE and (moves := await moves_to(self, reply, now.policy.timezone)):
            return screen(*move_offer(words, now.policy.timezone, moves))
        return None

    async def _redraw(self, reply: Reply, part: SetupPart, remark: str = "") -> pages.Choices:
        now = await self._choices(reply)
        page = pages.advanced_screen if part in pages.ON_ADVANCED_PAGE else pages.setup_screen
        await reply.show(page(reply.words, now, remark))
        return now

    async def _choices(self, reply: Reply) -> pages.Choices:
        policy, guild, names = await self.policy(reply), reply.interaction.guild, {}
        if guild:
            listed = [
                *map(guild.get_channel_or_thread, policy.channel_ids),
                guild.get_role(policy.host_role_id or 0),
            ]
            names = {each.id: each.name for each in listed if each}
        whole_server = (await self.saved_settings(reply)).at(Place(reply.guild_id, WHOLE_SERVER))
        return pages.Choices(whole_server, policy, names, self.registry.clock.now())

    async def _save(self, reply: Reply, menu: UseSetup) -> str | Question:
        """Gives the remark for the top of the screen, or what must be asked first."""
        words, part, value = reply.words, menu.part, "".join(menu.picked[:1])
        if part in (SetupPart.MAIN, SetupPart.ADVANCED) or value == pages.AS_IT_IS:
            return ""
        if value == pages.ELSEWHERE:
            return words("setup-other-zone")
        if part in _TABLE_SETTINGS:
            return await self._save_table_setting(reply, part, value)
        if part is SetupPart.ZONE:
            return await set_zone(self, reply, _COMMAND, times.zones_named(value)[0]) or small(
                words("setup-saved")
            )
        ids = tuple(map(int, menu.picked)) if part in (SetupPart.CHANNEL, SetupPart.HOSTS) else ()
        logged = mentions(ids) if part is SetupPart.CHANNEL else f"<@&{value}>" if ids else value
        action = admin_action(reply, _COMMAND, None, **{part.value: logged or "-"})

        def change(policy: Policy) -> Policy:
            if part is SetupPart.CHANNEL:
                return policy.with_channels(ids)
            if part is SetupPart.HOSTS:
                return policy.model_copy(update={"host_role_id": ids[0] if ids else None})
            if part in (SetupPart.SIT_AND_GOS, SetupPart.DAILY_POST):
                return policy.model_copy(update={part.value: value == "yes"})
            chosen = LeagueOptions(monthly=value.startswith("monthly"), reset_wallets=value.endswith("reset"))
            return policy_changes.with_league(policy, chosen, self.registry.clock.now(), reply.channel_id)

        policy = await administration.change_policy(self.registry, action, change)
        self.bot.seasons.checking.trigger()
        podium = policy.podium_channel_id if part in (SetupPart.LEAGUE, SetupPart.CHANNEL) else None
        return small(words("setup-saved-podium", channel=f"<#{podium}>") if podium else words("setup-saved"))

    async def _save_table_setting(self, reply: Reply, part: SetupPart, value: str) -> str | Question:
        scope, action = (
            Place(reply.guild_id, WHOLE_SERVER),
            admin_action(
                reply, _COMMAND, None, **{part.value: Lineup(value) if part is SetupPart.GAME else value}
            ),
        )
        configure = partial(
            administration.configure, self.registry, action, scope, partial(_TABLE_SETTINGS[part], value)
        )

        async def change(_: Reply) -> str:
            return pages.setting_saved(reply.words, part, await configure(), scope, await self.policy(reply))

        return await asking_if_dearer(reply, (await configure(trial=True)).tables, change)

    async def _poker_channel(
        self, reply: Reply, policy: Policy
    ) -> discord.abc.GuildChannel | discord.Thread | None:
        """The first poker channel that can be found. An archived thread has to be asked for."""
        if guild := reply.interaction.guild:
            for each in policy.channel_ids:
                with suppress(DeliveryError):
                    async with self.bot.transport.calling("a look at a channel", each):
                        return guild.get_channel_or_thread(each) or await guild.fetch_channel(each)
        return None

    @handles
    async def _try_it(self, reply: Reply, _: TrySetup) -> Screen:
        """Tries the poker channel, wherever the screen was opened."""
        words, now = reply.words, await self._choices(reply)
        elsewhere = None if now.policy.allows(reply.place) else await self._poker_channel(reply, now.policy)
        if elsewhere:
            found = lines(*economy_warnings(words, now.policy, now.settings))
        else:
            found = await channel_check(reply, self.registry, self.posting_problem(reply))
        with self.limited(reply, Activity.TRIAL):
            await reply.show(pages.trial_screen(words, words("trial-running")))
            trial = LiveTrial(reply, self.bot.transport, elsewhere)
            await trial.run()
        ready = "setup-ready-forum" if isinstance(elsewhere, discord.ForumChannel) else "setup-ready"
        key = ready if trial.could_post and "⛔" not in found else "setup-not-ready"
        verdict = words(key, channel=elsewhere.mention if elsewhere else reply.channel_mention)
        return pages.trial_screen(words, lines(found, trial.summary(), verdict))
