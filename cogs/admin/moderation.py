"""Who may play and host, and where; who changed what; and what would stop a game."""

from dataclasses import replace
from functools import partial

import discord
from discord import app_commands

from bot.poker.refusal import Refusal
from bot.sessions.admin import administration, policy_changes
from bot.sessions.limits import Activity
from bot.sessions.reasons import ServerReason
from bot.storage import admin_log, players
from bot.table.settings import given
from bot.ui.controls.admin import TryTap, TurnLog
from bot.ui.interactions.channel_check import channel_check
from bot.ui.interactions.live_trial import LiveTrial
from bot.ui.interactions.questions import Answer, Question, are_you_sure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.interactions.slash import Reason, TableChannel, choices, slash
from bot.ui.interactions.visibility import reader_of
from bot.ui.screens.admin.admin_log import ENTRIES_A_PAGE, log_page
from bot.ui.screens.admin.health import health_lines
from bot.ui.screens.admin.host_questions import ban_question
from bot.ui.screens.admin.settings import channels_line, hosts_line
from bot.ui.screens.message import Screen, screen
from bot.ui.text.markup import bold, lines, safe_name, small
from cogs.base import Cog, admin_action


class Moderation(Cog):
    @slash("dealer channels")
    @app_commands.choices(action=choices("choice-channels", ("allow", "disallow", "anywhere")))
    async def channels(self, reply: Reply, action: str, channel: TableChannel | None = None) -> str:
        channel_id = channel.id if channel else reply.channel_id
        named = None if action == "anywhere" else f"<#{channel_id}>"
        done = admin_action(reply, "dealer channels", action=action, channel=named)
        change = partial(policy_changes.with_channel, action=action, channel_id=channel_id)
        return channels_line(reply.words, await administration.change_policy(self.registry, done, change))

    @slash("dealer hosts")
    async def hosts(
        self, reply: Reply, role: discord.Role | None = None, open_sit_and_gos: bool | None = None
    ) -> Answer:
        chosen, words = given({"open_sit_and_gos": open_sit_and_gos}), reply.words
        clears = not (role or chosen)
        named = role.mention if role else "-" if clears else None
        chosen |= {"host_role_id": role and role.id} if named else {}

        async def name_role(answer: Reply) -> str:
            done = admin_action(answer, "dealer hosts", role=named, open_sit_and_gos=open_sit_and_gos)
            return hosts_line(words, await administration.set_policy(self.registry, done, **chosen))

        if clears and (await self.policy(reply)).host_role_id:
            return are_you_sure(words("ask-no-hosts"), words("button-do-no-hosts"), name_role)
        return await name_role(reply)

    @slash("dealer ban")
    async def ban(self, reply: Reply, member: discord.User, reason: Reason | None = None) -> Question:
        target = await self.person(reply, member)
        name = safe_name(reply.words, target.name)

        async def bar(answer: Reply) -> str:
            await administration.set_banned(
                self.registry, admin_action(answer, "dealer ban", reason), target, banned=True
            )
            return answer.words("done-ban", name=name)

        known = await players.find(self.lookups, target.guild_id, target.user_id)
        if known and known.banned:
            raise Refusal(ServerReason.ALREADY_DONE)
        tables = [each.view for each in self.registry.sessions(target.guild_id)]
        events = [each.view for each in self.registry.events_in(target.guild_id)]
        question = ban_question(reply.words, name, known.player_id if known else 0, tables, events)
        return are_you_sure(question, reply.words("button-do-ban"), bar)

    @slash("dealer unban")
    async def unban(self, reply: Reply, member: discord.User) -> str:
        target = await self.person(reply, member)
        await administration.set_banned(
            self.registry, admin_action(reply, "dealer unban"), target, banned=False
        )
        return reply.words("done-unban", name=safe_name(reply.words, target.name))

    @slash("dealer log")
    async def log(self, reply: Reply) -> Screen:
        return await self._turn_log(reply, TurnLog(0))

    @handles
    async def _turn_log(self, reply: Reply, tap: TurnLog) -> Screen:
        db, guild_id = self.reports, reply.guild_id
        entries = await admin_log.latest(
            db, guild_id, limit=ENTRIES_A_PAGE + 1, skip=tap.page * ENTRIES_A_PAGE
        )
        involved = {each for entry in entries for each in (entry.actor_id, entry.target_id) if each}
        names = await players.names(db, guild_id, involved)
        reader, struck = (
            await reader_of(db, reply.interaction),
            await admin_log.struck_by(db, guild_id, entries),
        )
        seen = {entry: reader.target_as_seen(target) for entry, target in struck.items()}
        return log_page(reply.words, [reader.entry_as_seen(each) for each in entries], names, seen, tap.page)

    @slash("dealer check")
    async def check(self, reply: Reply) -> None:
        found = await channel_check(reply, self.registry, self.posting_problem(reply))
        with self.limited(reply, Activity.TRIAL):
            await reply.send(screen(lines(found, small(reply.words("trial-running")))))
            trial = LiveTrial(reply, self.bot.transport)
            report = lines(found, bold(reply.words("trial-title")), await trial.run())
            await reply.revise(self._with_health(reply, trial.asking_for_a_tap(report)))

    @handles
    async def _try_tap(self, reply: Reply, _: TryTap) -> Screen:
        return self._with_health(reply, await LiveTrial(reply, self.bot.transport).finish_with_a_tap())

    def _with_health(self, reply: Reply, report: Screen) -> Screen:
        """At the foot, apart from the list of steps, which the tap adds to."""
        health = health_lines(reply.words, self.bot.backups, on_postgres=self.bot.on_postgres)
        return replace(report, blocks=(*report.blocks, health))
