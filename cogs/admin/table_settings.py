"""What tables deal: for the whole server, or for one channel."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial

from discord import app_commands
from discord.app_commands import AppCommandChannel, AppCommandThread, Choice, Range

from bot.poker.house_rules import MAX_RAISES, PRESETS, BoardTie, BringInTie
from bot.poker.refusal import Refusal
from bot.poker.rules import Structure
from bot.sessions.admin import administration
from bot.sessions.reasons import ServerReason
from bot.storage.settings import WHOLE_SERVER
from bot.table.configuring import MAX_CLOCK, MIN_CLOCK, StakesOptions, choose_house_rules, choose_stakes
from bot.table.place import Place
from bot.table.settings import Overrides, Settings, given
from bot.ui.controls.admin import ResetChannel
from bot.ui.interactions.questions import Answer, Question, are_you_sure, followed_by
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import Chips, ChipsOrZero, TableChannel, choices, slash, worded
from bot.ui.screens.admin.host_questions import higher_stakes_question
from bot.ui.screens.admin.settings import settings_changed, settings_overview, settings_reset
from bot.ui.screens.message import Screen
from bot.ui.screens.table.game_menus import game_list_screen
from bot.ui.text.markup import lines
from bot.ui.text.refusals import DiscordReason
from bot.ui.text.words import LANGUAGES, Words
from cogs.base import Cog, admin_action, asking_if_dearer
from cogs.game_option import lineup_meant, suggest_games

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


class TableSettings(Cog):
    @slash("dealer stakes")
    async def stakes(
        self,
        reply: Reply,
        small_bet: Chips | None = None,
        big_bet: Chips | None = None,
        ante: ChipsOrZero | None = None,
        bring_in: Chips | None = None,
        min_bet: Chips | None = None,
        min_buy_in: Chips | None = None,
        buy_in: Chips | None = None,
        max_buy_in: Chips | None = None,
        channel: TableChannel | None = None,
    ) -> Answer:
        options = StakesOptions(small_bet, big_bet, ante, bring_in, min_bet, min_buy_in, buy_in, max_buy_in)
        return await self._change(
            reply, "stakes", channel, asdict(options), lambda now: choose_stakes(now, options)
        )

    @slash("dealer game")
    @app_commands.autocomplete(game=suggest_games)
    @app_commands.choices(structure=choices("choice-structure", Structure))
    async def game(
        self,
        reply: Reply,
        game: str | None = None,
        structure: str | None = None,
        channel: TableChannel | None = None,
    ) -> Answer:
        lineup = await lineup_meant(reply.interaction, game)
        chosen = Overrides(lineup, Structure(structure) if structure else None)
        return await self._change(
            reply, "game", channel, {"game": lineup, "structure": structure}, lambda _: chosen
        )

    @slash("dealer rules")
    @app_commands.choices(
        preset=choices("choice-preset", PRESETS),
        bring_in_tie=choices("choice-bring-in-tie", BringInTie),
        board_tie=choices("choice-board-tie", BoardTie),
    )
    async def rules(
        self,
        reply: Reply,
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
    ) -> Answer:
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

        return await self._change(
            reply, "rules", channel, {"preset": preset, **single, "list_folded": list_folded}, choose
        )

    @slash("dealer clock")
    async def clock(
        self,
        reply: Reply,
        seconds: Range[int, MIN_CLOCK, MAX_CLOCK] | None = None,
        channel: TableChannel | None = None,
        time_bank: bool | None = None,
    ) -> Answer:
        return await self._change(
            reply,
            "clock",
            channel,
            {"seconds": seconds, "time_bank": time_bank},
            lambda _: Overrides(clock=seconds, time_bank=time_bank),
        )

    @slash("dealer language")
    @app_commands.choices(language=_LANGUAGE_CHOICES)
    async def language(self, reply: Reply, language: str, channel: TableChannel | None = None) -> Answer:
        chosen = Overrides(language="" if language == _SERVERS_OWN else language)
        return await self._change(reply, "language", channel, {"language": language}, lambda _: chosen)

    @slash("dealer show")
    async def show(self, reply: Reply, channel: TableChannel | None = None) -> Screen:
        return await self._overview(reply, scope_of(reply, channel) if channel else reply.place)

    async def _overview(self, reply: Reply, place: Place) -> Screen:
        saved, policy = await self.saved_settings(reply), await self.policy(reply)
        session = self.registry.find(place.channel_id)
        return settings_overview(reply.words, saved, place, policy, session.view if session else None)

    @handles
    async def _reset(self, reply: Reply, tap: ResetChannel) -> Question:
        places = (await self.saved_settings(reply)).scopes
        scope = next((each for each in places if each.channel_id == tap.channel_id), None)
        if scope is None:
            raise Refusal(ServerReason.ALREADY_DONE)

        async def clear(answer: Reply, *, trial: bool = False) -> str:
            action = admin_action(answer, "dealer show", reset=f"<#{tap.channel_id}>")
            done = await administration.configure(self.registry, action, scope, None, trial=trial)
            dearer = higher_stakes_question(answer.words, done.tables) if trial else ""
            return lines(settings_reset(answer.words, done, scope, asking=trial), dearer)

        async def redraw() -> None:
            await reply.show(await self._overview(reply, scope))

        question = are_you_sure(await clear(reply, trial=True), reply.words("button-do-reset"), clear)
        return followed_by(question, redraw)

    async def _change(
        self,
        reply: Reply,
        command: str,
        channel: AppCommandChannel | AppCommandThread | None,
        options: dict[str, object],
        choose: Callable[[Settings], Overrides],
    ) -> Answer:
        if not given(options):
            raise Refusal(DiscordReason.NOTHING_CHOSEN)
        scope, words = scope_of(reply, channel), reply.words
        action = admin_action(
            reply, f"dealer {command}", None, **options, channel=channel and channel.mention
        )
        configure = partial(administration.configure, self.registry, action, scope, choose)

        async def change(_: Reply) -> Answer:
            done = await configure()
            receipt = settings_changed(
                words, done, given(options), scope, reply.place, await self.policy(reply)
            )
            if done.chosen.lineup and done.chosen.lineup.follows_the_list:
                return game_list_screen(words, done.saved.at(scope), scope, receipt)
            return receipt

        return await asking_if_dearer(reply, (await configure(trial=True)).tables, change)
