"""The league's own name and points, which are set from its screen."""

from bot.poker.refusal import Refusal
from bot.sessions.admin import administration
from bot.sessions.league import season_edits
from bot.sessions.league.season_edits import PointsChange
from bot.storage.league import seasons
from bot.storage.players import DiscordUser
from bot.ui.controls.league import (
    AskPointsChange,
    AskPointsTable,
    AskSeasonName,
    PointsChangeForm,
    PointsTableForm,
    SeasonNameForm,
)
from bot.ui.interactions.questions import Question, are_you_sure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.league.league_screen import (
    points_change_form,
    points_question,
    points_receipt,
    points_table_form,
    season_name_form,
    table_question,
)
from bot.ui.screens.message import Form, Screen
from bot.ui.text.markup import is_blank, one_line
from bot.ui.text.number_lists import read_points, read_points_change
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog, admin_action
from cogs.events.scheduling import cleaned_name
from cogs.league.seasons import league_page


class Points(Cog):
    @handles
    async def _open_form(self, reply: Reply, tap: AskSeasonName | AskPointsTable | AskPointsChange) -> Form:
        season = await seasons.find(self.lookups, reply.guild_id, tap.season)
        if isinstance(tap, AskPointsChange):
            return points_change_form(reply.words, season, reply.picked_person)
        return (season_name_form if isinstance(tap, AskSeasonName) else points_table_form)(
            reply.words, season
        )

    @handles
    async def _name_season(self, reply: Reply, form: SeasonNameForm) -> Screen:
        number, name = await self.season_number(reply, form.season), cleaned_name(form.name)
        if reply.changed:
            action = admin_action(reply, "dealer league", name, named=number)
            await season_edits.name_season(self.registry, action, number, name)
        return await league_page(self, reply, number)

    @handles
    async def _set_table(self, reply: Reply, form: PointsTableForm) -> Screen | Question:
        number = await self.season_number(reply, form.season)
        if reply.changed:
            table = () if is_blank(form.points) else read_points(form.points)
            if number < await self.season_number(reply):
                return await self._ask_to_mend(reply, number, table)
            done = admin_action(reply, "dealer league", points=_logged(table))
            await administration.set_policy(self.registry, done, points_table=table)
        return await league_page(self, reply, number)

    async def _ask_to_mend(self, reply: Reply, number: int, table: tuple[int, ...]) -> Question:
        async def mend(answer: Reply) -> Screen:
            done = admin_action(answer, "dealer league", points=_logged(table), season=number)
            await season_edits.mend_table(self.registry, done, number, table)
            return await league_page(self, answer, number)

        tried = await season_edits.try_table(self.registry, reply.guild_id, number, table)
        question = table_question(reply.words, *tried, await self.all_names(reply))
        return are_you_sure(question, reply.words("button-do-change-season", season=number), mend)

    @handles
    async def _change_points(self, reply: Reply, form: PointsChangeForm) -> Question | None:
        number, words = await self.season_number(reply, form.season), reply.words
        if reply.on_private_screen:  # whose menu, while it shows a member, does not let them be picked again
            await reply.show(await league_page(self, reply, number))
        points, reason = read_points_change(form.points), one_line(form.reason)
        if is_blank(reason):
            raise Refusal(DiscordReason.NO_REASON)
        action = admin_action(reply, "dealer league", reason, points=f"{points:+}", season=number)
        change = PointsChange(DiscordUser(reply.guild_id, form.user_id, form.user_name), number, points)
        closed = number < await self.season_number(reply)

        async def give(_: Reply) -> str:
            return points_receipt(
                words, await season_edits.change_points(self.registry, action, change, asked=closed)
            )

        if closed:
            question = points_question(words, *await season_edits.try_points(self.registry, action, change))
            return are_you_sure(question, words("button-do-change-season", season=number), give)
        await reply.show(await league_page(self, reply, number, await give(reply)))
        return None


def _logged(table: tuple[int, ...]) -> str:
    return ",".join(map(str, table)) or "formula"
