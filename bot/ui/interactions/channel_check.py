"""`/dealer check`: what would stop or hamper a game in this channel."""

import discord

from bot.sessions.protocols import Tables
from bot.storage import guilds, players, settings
from bot.table.views import TableView
from bot.ui.interactions.permissions import (
    is_shut_out,
    may_list_events,
    missing_for_a_table,
    require_bot_in_server,
)
from bot.ui.interactions.reply import Reply
from bot.ui.screens.admin.settings import economy_warnings
from bot.ui.text.markup import lines, safe_name


async def channel_check(reply: Reply, registry: Tables, posting_problem: str) -> str:
    require_bot_in_server(reply)
    db, words, channel = registry.db.lookups, reply.words, reply.interaction.channel
    policy = await guilds.policy(db, reply.guild_id)
    chosen = (await settings.load(db, reply.guild_id)).at(reply.place)
    session = registry.find(reply.channel_id)
    missing = missing_for_a_table(reply)
    stops = [
        posting_problem,
        words("refused-bot-lacks-permission", permissions=words.listed(missing)) if missing else "",
        ""
        if policy.allows(reply.place)
        else words("refused-wrong-channel", channels=policy.channel_mentions),
        words("refused-not-in-thread") if await is_shut_out(reply) else "",
        words("check-locked") if isinstance(channel, discord.Thread) and channel.locked else "",
        words("check-paused") if session and session.view.pause else "",
    ]
    hampers = [
        "" if reply.can_attach else words("check-no-pictures"),
        "" if may_list_events(reply) else words("check-no-listings"),
        await _closed_dms(reply, registry, session.view) if session else "",
    ]
    return lines(
        *(f"⛔ {line}" for line in stops if line),
        "" if any(stops) else f"✅ {words('check-fine')}",
        *(f"⚠️ {line}" for line in hampers if line),
        *economy_warnings(words, policy, chosen),
    )


async def _closed_dms(reply: Reply, registry: Tables, view: TableView) -> str:
    seated = await players.by_id(registry.db.lookups, reply.guild_id, [seat.player.id for seat in view.seats])
    names = ", ".join(safe_name(reply.words, member.name) for member in seated.values() if member.dms_closed)
    return reply.words("check-closed-dms", names=names) if names else ""
