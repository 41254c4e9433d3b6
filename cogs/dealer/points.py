"""The league's own name and points, which are set from its screen."""

from abc import abstractmethod

from bot.poker.refusal import Refusal
from bot.sessions.admin import administration
from bot.sessions.league import season_edits
from bot.sessions.league.season_edits import PointsChange
from bot.sessions.league.seasons import LeagueReason
from bot.storage.admin_log import AdminAction
from bot.storage.league import seasons
from bot.storage.players import DiscordUser
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import require_admin
from bot.ui.interactions.reply import Reply
from bot.ui.screens.league import league_forms as forms
from bot.ui.screens.league.league_forms import Control
from bot.ui.screens.league.seasons import points_question, points_receipt
from bot.ui.text.markup import is_blank, one_line
from bot.ui.text.number_lists import read_points, read_points_change
from bot.ui.text.refusals import DiscordReason
from cogs.base import admin_action
from cogs.dealer.admin_cog import AdminCog
from cogs.scheduling import cleaned_name


class Points(AdminCog):
    @abstractmethod
    async def show_league(self, reply: Reply, remark: str = "", number: int | None = None) -> None: ...

    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.router.handlers |= {Verb.ASK_LEAGUE: self._open_form, Verb.LEAGUE: self._form_sent}

    async def _open_form(self, reply: Reply, named: list[str]) -> None:
        require_admin(reply)
        number = int(named[1]) if named[1:] else None
        season, words = await seasons.find(self.db.lookups, reply.guild_id, number), reply.words
        match Control(named[0]):
            case Control.NAME:
                await reply.open_form(forms.season_name(words, season))
            case Control.TABLE:
                await reply.open_form(forms.points_table(words, season))
            case Control.CHANGE:
                await reply.open_form(forms.points_change(words, season, reply.picked_person))
            case Control.SEASON:
                await self.show_league(reply, number=await self.season_number(reply, int(reply.picked[0])))

    async def _form_sent(self, reply: Reply, named: list[str]) -> None:
        require_admin(reply)
        control, number = Control(named[0]), await self.season_number(reply, int(named[1]))
        match control:
            case Control.NAME | Control.TABLE if not reply.changed:
                await self.show_league(reply, number=number)
            case Control.NAME:
                await self._name_season(reply, number)
            case Control.TABLE:
                await self._set_table(reply, number)
            case Control.CHANGE:
                target = DiscordUser(reply.guild_id, int(named[2]), ":".join(named[3:]))
                # A menu that still shows a member does not let them be picked again.
                if reply.on_private_screen:
                    await self.show_league(reply, number=number)
                await self._change_points(reply, number, target)

    async def _name_season(self, reply: Reply, number: int) -> None:
        name = cleaned_name(reply.typed["name"])
        action = admin_action(reply, "dealer league", name, named=number)
        await season_edits.name_season(self.registry, action, number, name)
        await self.show_league(reply, number=number)

    async def _set_table(self, reply: Reply, number: int) -> None:
        if number != await self.season_number(reply):
            raise Refusal(LeagueReason.RULES_CHANGED)
        table = () if is_blank(typed := reply.typed["points"]) else read_points(typed)
        done = admin_action(reply, "dealer league", points=",".join(map(str, table)) or "formula")
        await administration.change_policy(
            self.registry, done, lambda policy: policy.model_copy(update={"points_table": table})
        )
        await self.show_league(reply)

    async def _change_points(self, reply: Reply, number: int, target: DiscordUser) -> None:
        points, reason = read_points_change(reply.typed["points"]), one_line(reply.typed["reason"])
        if is_blank(reason):
            raise Refusal(DiscordReason.NO_REASON)
        action = admin_action(reply, "dealer league", reason, points=f"{points:+}", season=number)
        await self._give_points(reply, action, PointsChange(target, number, points))

    async def _give_points(self, reply: Reply, action: AdminAction, change: PointsChange) -> None:
        words, closed = reply.words, change.season < await self.season_number(reply)

        async def give(_answer: Reply) -> str:
            return points_receipt(
                words, await season_edits.change_points(self.registry, action, change, asked=closed)
            )

        if closed:
            question = points_question(words, *await season_edits.try_points(self.registry, action, change))
            await self.ask(reply, question, words("button-do-change-season", season=change.season), give)
        else:
            await self.show_league(reply, await give(reply))
