"""The league's own name and points, which are set from its screen."""

from abc import abstractmethod
from dataclasses import replace

from bot.poker.refusal import Refusal
from bot.sessions import administration
from bot.sessions.seasons import LeagueReason
from bot.storage import admin_log, guilds, league, players, seasons
from bot.storage.connection import Connection
from bot.storage.players import DiscordUser
from bot.ui.interactions.custom_ids import Verb
from bot.ui.interactions.permissions import require_admin
from bot.ui.interactions.reply import Reply
from bot.ui.screens import league_forms as forms
from bot.ui.screens.league_forms import Control
from bot.ui.text.amounts import numbers_in
from bot.ui.text.markup import is_blank, one_line, safe_name
from bot.ui.text.number_lists import MOST_POINTS, ListReason, read_points
from bot.ui.text.refusals import DiscordReason
from cogs.base import admin_action
from cogs.dealer.admin_cog import AdminCog
from cogs.scheduling import cleaned_name


class Points(AdminCog):
    @abstractmethod
    async def show_league(self, reply: Reply, remark: str = "") -> None: ...

    async def cog_load(self) -> None:
        await super().cog_load()
        self.bot.router.handlers |= {Verb.ASK_LEAGUE: self._open_form, Verb.LEAGUE: self._form_sent}

    async def _open_form(self, reply: Reply, named: list[str]) -> None:
        require_admin(reply)
        season, words = await seasons.find(self.db.lookups, reply.guild_id), reply.words
        match Control(named[0]):
            case Control.NAME:
                await reply.open_form(forms.season_name(words, season))
            case Control.TABLE:
                await reply.open_form(forms.points_table(words, season))
            case Control.CHANGE:
                await reply.open_form(forms.points_change(words, season, reply.picked_person))

    async def _form_sent(self, reply: Reply, named: list[str]) -> None:
        require_admin(reply)
        control, number = Control(named[0]), int(named[1])
        if number != await guilds.season(self.db.lookups, reply.guild_id):
            raise Refusal(LeagueReason.RULES_CHANGED)
        match control:
            case Control.NAME:
                await self._name_season(reply, number)
                await self.show_league(reply)
            case Control.TABLE:
                await self._set_table(reply)
                await self.show_league(reply)
            case Control.CHANGE:
                target = DiscordUser(reply.guild_id, int(named[2]), ":".join(named[3:]))
                await self.show_league(reply, await self._change_points(reply, number, target))

    async def _name_season(self, reply: Reply, number: int) -> None:
        name = cleaned_name(reply.typed["name"])

        async def save(db: Connection) -> None:
            await seasons.rename(db, reply.guild_id, number, name)
            done = admin_action(reply, "dealer league", name, named=number)
            await admin_log.write(db, done, self.registry.clock.now())

        await self.db.transaction(save)

    async def _set_table(self, reply: Reply) -> None:
        table = () if is_blank(typed := reply.typed["points"]) else read_points(typed)
        done = admin_action(reply, "dealer league", points=",".join(map(str, table)) or "formula")
        await administration.change_policy(
            self.registry, done, lambda policy: policy.model_copy(update={"points_table": table})
        )

    async def _change_points(self, reply: Reply, number: int, target: DiscordUser) -> str:
        typed, reason = reply.typed["points"].strip(), one_line(reply.typed["reason"])
        size, takes = numbers_in(typed[1:] if typed[:1] in "+-−–" else typed), typed[:1] in "-−–"
        if len(size) != 1 or not 0 < size[0] <= MOST_POINTS:
            raise Refusal(ListReason.NOT_POINTS, most=MOST_POINTS)
        if is_blank(reason):
            raise Refusal(DiscordReason.NO_REASON)
        points = -size[0] if takes else size[0]
        done = admin_action(reply, "dealer league", reason, points=f"{points:+}", season=number)

        async def save(db: Connection) -> DiscordUser:
            if number != await guilds.season(db, reply.guild_id):
                raise Refusal(LeagueReason.RULES_CHANGED)
            member = await players.enrol(db, target)
            entry = await admin_log.write_numbered(db, done, self.registry.clock.now(), member.player_id)
            await league.change_points(db, member, number, points, entry)
            return replace(target, name=member.name)

        name = safe_name(reply.words, (await self.db.transaction(save)).name)
        return reply.words("points-changed", name=name, points=reply.words.signed(points))
