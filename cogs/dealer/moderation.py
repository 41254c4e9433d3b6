"""Who may play and host, and where; who changed what; and what would stop a game."""

import discord
from discord import app_commands

from bot.poker.refusal import Refusal
from bot.sessions.admin import administration
from bot.sessions.limits import Activity
from bot.sessions.reasons import ServerReason
from bot.storage import admin_log, players
from bot.table.settings import given
from bot.ui.interactions.channel_check import channel_check
from bot.ui.interactions.live_trial import LiveTrial
from bot.ui.interactions.permissions import require_admin
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.slash import Reason, TableChannel, choices, slash
from bot.ui.screens.admin.admin_log import ENTRIES_A_PAGE, log_page
from bot.ui.screens.admin.host_questions import ban_question
from bot.ui.screens.admin.settings import channels_line, hosts_line
from bot.ui.text.markup import bold, lines, safe_name, small
from cogs.base import admin_action
from cogs.dealer.admin_cog import AdminCog


class Moderation(AdminCog):
    @slash("dealer channels")
    @app_commands.choices(action=choices("choice-channels", ("allow", "disallow", "anywhere")))
    async def channels(
        self, interaction: discord.Interaction, action: str, channel: TableChannel | None = None
    ) -> None:
        reply = self.admin(interaction)
        channel_id = channel.id if channel else reply.channel_id
        done = admin_action(
            reply,
            "dealer channels",
            action=action,
            channel=None if action == "anywhere" else f"<#{channel_id}>",
        )
        policy = await administration.change_policy(
            self.registry, done, lambda now: administration.with_channel(now, action, channel_id)
        )
        await reply.send(channels_line(reply.words, policy))

    @slash("dealer hosts")
    async def hosts(
        self,
        interaction: discord.Interaction,
        role: discord.Role | None = None,
        open_sit_and_gos: bool | None = None,
    ) -> None:
        reply, chosen = self.admin(interaction), given({"open_sit_and_gos": open_sit_and_gos})
        clears = not (role or chosen)
        named = role.mention if role else "-" if clears else None
        chosen |= {"host_role_id": role and role.id} if named else {}

        async def name_role(answer: Reply) -> str:
            done = admin_action(answer, "dealer hosts", role=named, open_sit_and_gos=open_sit_and_gos)
            policy = await administration.change_policy(
                self.registry, done, lambda now: now.model_copy(update=chosen)
            )
            return hosts_line(answer.words, policy)

        if clears and not (policy := await self.policy(reply)).host_role_id:
            await reply.send(hosts_line(reply.words, policy))
        elif clears:
            await self.ask(reply, reply.words("ask-no-hosts"), reply.words("button-do-no-hosts"), name_role)
        else:
            await reply.send(await name_role(reply))

    @slash("dealer ban")
    async def ban(
        self, interaction: discord.Interaction, member: discord.User, reason: Reason | None = None
    ) -> None:
        reply = self.admin(interaction)
        target = await self.person(reply, member)
        name = safe_name(reply.words, target.name)

        async def bar(answer: Reply) -> str:
            await administration.set_banned(
                self.registry, admin_action(answer, "dealer ban", reason), target, banned=True
            )
            return answer.words("done-ban", name=name)

        known = await players.find(self.db.lookups, target.guild_id, target.user_id)
        if known and known.banned:
            raise Refusal(ServerReason.ALREADY_DONE)
        tables = [each.view for each in self.registry.sessions(target.guild_id)]
        events = [each.view for each in self.registry.events_in(target.guild_id)]
        question = ban_question(reply.words, name, known.player_id if known else 0, tables, events)
        await self.ask(reply, question, reply.words("button-do-ban"), bar)

    @slash("dealer unban")
    async def unban(self, interaction: discord.Interaction, member: discord.User) -> None:
        reply = self.admin(interaction)
        target = await self.person(reply, member)
        await administration.set_banned(
            self.registry, admin_action(reply, "dealer unban"), target, banned=False
        )
        await reply.send(reply.words("done-unban", name=safe_name(reply.words, target.name)))

    @slash("dealer log")
    async def log(self, interaction: discord.Interaction) -> None:
        await self.log_page(self.admin(interaction), ["0"])

    async def log_page(self, reply: Reply, named: list[str]) -> None:
        require_admin(reply)
        db, page = self.db.reports, int(named[0])
        entries = await admin_log.latest(
            db, reply.guild_id, limit=ENTRIES_A_PAGE + 1, skip=page * ENTRIES_A_PAGE
        )
        involved = {each for entry in entries for each in (entry.actor_id, entry.target_id) if each}
        names = await players.names(db, reply.guild_id, involved)
        struck = await admin_log.struck_by(db, reply.guild_id, entries)
        await reply.show(log_page(reply.words, entries, names, struck, page))

    @slash("dealer check")
    async def check(self, interaction: discord.Interaction) -> None:
        reply = self.admin(interaction)
        session = self.registry.find(reply.channel_id)
        found = await channel_check(
            reply, self.registry, self.posting_problem(reply, session) if session else ""
        )
        with self.limited(reply, Activity.TRIAL):
            await reply.send(lines(found, small(reply.words("trial-running"))))
            report = await LiveTrial(reply, self.bot.transport).run()
            await reply.revise(lines(found, bold(reply.words("trial-title")), report))
