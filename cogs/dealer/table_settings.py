"""What tables deal: for the whole server, or for one channel."""

from collections.abc import Callable
from dataclasses import asdict

import discord
from discord import app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread, Choice, Range

from bot.poker.house_rules import MAX_RAISES, PRESETS, BoardTie, BringInTie
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.sessions.admin import administration
from bot.sessions.reasons import ServerReason
from bot.storage import guilds, settings
from bot.storage.settings import WHOLE_SERVER
from bot.table.configuring import MAX_CLOCK, MIN_CLOCK, StakesOptions, choose_house_rules, choose_stakes
from bot.table.place import Place
from bot.table.settings import Lineup, Overrides, Settings, given
from bot.ui.interactions.permissions import require_admin
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import Chips, ChipsOrZero, TableChannel, choices, slash, worded
from bot.ui.screens.admin.host_questions import higher_stakes_question
from bot.ui.screens.admin.settings import settings_changed, settings_overview, settings_reset
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import LANGUAGES, Words
from cogs.base import admin_action
from cogs.dealer.game_list import GameList

_SERVERS_OWN = "server"
_LANGUAGE_CHOICES = [
    Choice(name=worded("choice-language-server"), value=_SERVERS_OWN),
    *(Choice(name=Words(language)("language-name"), value=language) for language in LANGUAGES),
]


def scope_of(reply: Reply, channel: AppCommandChannel | AppCommandThread | None) -> Place:
    if channel is None:
        return Place(reply.guild_id, WHOLE_SERVER)
    return Place(
        reply.guild_id, channel.id, channel.parent_id if isinstance(channel, AppCommandThread) else None
    )


class TableSettings(GameList):
    @slash("dealer stakes")
    async def stakes(
        self,
        interaction: discord.Interaction,
        small_bet: Chips | None = None,
        big_bet: Chips | None = None,
        ante: ChipsOrZero | None = None,
        bring_in: Chips | None = None,
        min_bet: Chips | None = None,
        min_buy_in: Chips | None = None,
        buy_in: Chips | None = None,
        max_buy_in: Chips | None = None,
        channel: TableChannel | None = None,
    ) -> None:
        options = StakesOptions(small_bet, big_bet, ante, bring_in, min_bet, min_buy_in, buy_in, max_buy_in)
        await self._change(
            interaction, "stakes", channel, asdict(options), lambda now: choose_stakes(now, options)
        )

    @slash("dealer game")
    @app_commands.choices(game=choices("game", Lineup), structure=choices("choice-structure", Structure))
    async def game(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        structure: str | None = None,
        channel: TableChannel | None = None,
    ) -> None:
        chosen = Overrides(Lineup(game) if game else None, Structure(structure) if structure else None)
        await self._change(
            interaction, "game", channel, {"game": game, "structure": structure}, lambda _: chosen
        )

    @slash("dealer rules")
    @app_commands.choices(
        preset=choices("choice-preset", PRESETS),
        bring_in_tie=choices("choice-bring-in-tie", BringInTie),
        board_tie=choices("choice-board-tie", BoardTie),
    )
    async def rules(
        self,
        interaction: discord.Interaction,
        preset: str | None = None,
        raises: Range[int, 1, MAX_RAISES] | None = None,
        heads_up_cap: bool | None = None,
        bring_in: bool | None = None,
        bring_in_tie: str | None = None,
        board_tie: str | None = None,
        open_pair: bool | None = None,
        pot_counts_call: bool | None = None,
        everyone_shows: bool | None = None,
        list_folded: bool | None = None,
        channel: TableChannel | None = None,
    ) -> None:
        single = given(
            {
                "raises": raises,
                "heads_up_cap": heads_up_cap,
                "bring_in": bring_in,
                "bring_in_tie": bring_in_tie and BringInTie(bring_in_tie),
                "board_tie": board_tie and BoardTie(board_tie),
                "open_pair": open_pair,
                "pot_counts_call": pot_counts_call,
                "everyone_shows": everyone_shows,
            }
        )

        def choose(now: Settings) -> Overrides:
            house = choose_house_rules(now, preset, single) if preset or single else None
            return Overrides(house=house, list_folded=list_folded)

        await self._change(
            interaction, "rules", channel, {"preset": preset, **single, "list_folded": list_folded}, choose
        )

    @slash("dealer clock")
    async def clock(
        self,
        interaction: discord.Interaction,
        seconds: Range[int, MIN_CLOCK, MAX_CLOCK] | None = None,
        channel: TableChannel | None = None,
        time_bank: bool | None = None,
    ) -> None:
        await self._change(
            interaction,
            "clock",
            channel,
            {"seconds": seconds, "time_bank": time_bank},
            lambda _: Overrides(clock=seconds, time_bank=time_bank),
        )

    @slash("dealer language")
    @app_commands.choices(language=_LANGUAGE_CHOICES)
    async def language(
        self, interaction: discord.Interaction, language: str, channel: TableChannel | None = None
    ) -> None:
        chosen = Overrides(language="" if language == _SERVERS_OWN else language)
        await self._change(interaction, "language", channel, {"language": language}, lambda _: chosen)

    @slash("dealer show")
    async def show(self, interaction: discord.Interaction, channel: TableChannel | None = None) -> None:
        reply = self.admin(interaction)
        saved_settings = await settings.load(self.db.lookups, reply.guild_id)
        policy = await guilds.policy(self.db.lookups, reply.guild_id)
        place = scope_of(reply, channel) if channel else reply.place
        session = self.registry.find(place.channel_id)
        await reply.send(
            settings_overview(reply.words, saved_settings, place, policy, session.view if session else None)
        )

    async def reset(self, reply: Reply, named: list[str]) -> None:
        require_admin(reply)
        places, channel_id = (await settings.load(self.db.lookups, reply.guild_id)).scopes, int(named[0])
        scope = next((each for each in places if each.channel_id == channel_id), None)
        if scope is None:
            raise Refusal(ServerReason.ALREADY_DONE)

        async def clear(answer: Reply, *, trial: bool = False) -> str:
            action = admin_action(answer, "dealer show", reset=f"<#{channel_id}>")
            done = await administration.configure(self.registry, action, scope, None, trial=trial)
            return settings_reset(answer.words, done, scope, asking=trial)

        await self.ask(reply, await clear(reply, trial=True), reply.words("button-do-reset"), clear)

    async def _change(
        self,
        interaction: discord.Interaction,
        command: str,
        channel: AppCommandChannel | AppCommandThread | None,
        options: dict[str, object],
        choose: Callable[[Settings], Overrides],
    ) -> None:
        reply = self.admin(interaction)
        if not given(options):
            raise Refusal(DiscordReason.NOTHING_CHOSEN)
        scope = scope_of(reply, channel)
        done = admin_action(reply, f"dealer {command}", None, **options, channel=channel and channel.mention)

        async def change(answer: Reply) -> str:
            require_admin(answer)
            changed = await administration.configure(self.registry, done, scope, choose)
            policy = await guilds.policy(self.db.lookups, answer.guild_id)
            return settings_changed(answer.words, changed, given(options), scope, answer.place, policy)

        trial = await administration.configure(self.registry, done, scope, choose, trial=True)
        if asked := higher_stakes_question(reply.words, trial.tables):
            await self.bot.confirmations.ask(reply, asked, reply.words("button-do-raise-stakes"), change)
        elif trial.chosen.lineup and trial.chosen.lineup.follows_the_list:
            await self.send_game_list(reply, scope, await change(reply))
        else:
            await reply.send(await change(reply))
