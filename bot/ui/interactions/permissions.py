"""Who may do what, and what the bot itself needs in a channel."""

import discord

from bot.poker.refusal import Refusal
from bot.storage.guilds import Policy
from bot.ui.delivery.transport import DeliveryError, Priority
from bot.ui.interactions.reply import Reply
from bot.ui.text.refusals import DiscordReason

INVITE_PERMISSIONS = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    embed_links=True,
    attach_files=True,
    read_message_history=True,
    create_public_threads=True,
    create_private_threads=True,
    create_events=True,
)
NEEDED_FOR_A_TABLE = discord.Permissions(view_channel=True, send_messages=True)


def require_bot_in_server(reply: Reply) -> None:
    """Discord's own install link can add the commands alone. No setting of a channel helps then."""
    asked = reply.interaction
    if asked.client.get_guild(reply.guild_id) is None:
        link = discord.utils.oauth_url(
            asked.application_id, permissions=INVITE_PERMISSIONS, guild=discord.Object(reply.guild_id)
        )
        raise Refusal(DiscordReason.BOT_NOT_INVITED, link=link)


def missing_for_a_table(reply: Reply) -> list[str]:
    """The permissions that the bot lacks for a table here, as the reader's Discord names them."""
    in_thread = isinstance(reply.interaction.channel, discord.Thread)
    needed = ["view_channel", "send_messages_in_threads" if in_thread else "send_messages"]
    if isinstance(reply.interaction.channel, discord.VoiceChannel | discord.StageChannel):
        needed.append("connect")
    held = reply.interaction.app_permissions
    return [reply.words(f"permission-{name.replace('_', '-')}") for name in needed if not getattr(held, name)]


def why_no_threads(reply: Reply) -> str:
    """Why the bot cannot open threads here, or empty if it can."""
    if not isinstance(reply.interaction.channel, discord.TextChannel) or reply.interaction.channel.is_news():
        return reply.words("threads-not-here")
    held, needed = reply.interaction.app_permissions, ("create_public_threads", "send_messages_in_threads")
    missing = [
        reply.words(f"permission-{name.replace('_', '-')}") for name in needed if not getattr(held, name)
    ]
    return reply.words("threads-not-allowed", permissions=reply.words.listed(missing)) if missing else ""


def may_list_events(reply: Reply) -> bool:
    """Whether the bot may create scheduled events.

    An interaction may leave Create Events out of the bot's permissions, so its roles are asked too.
    """
    guild = reply.interaction.guild
    by_role = guild is not None and guild.me is not None and guild.me.guild_permissions.create_events
    return reply.interaction.app_permissions.create_events or by_role


async def is_shut_out(reply: Reply) -> bool:
    return reply.place.private and not await reply.transport.can_enter(reply.channel_id)


async def require_table_permissions(reply: Reply) -> None:
    require_bot_in_server(reply)
    if missing := missing_for_a_table(reply):
        raise Refusal(DiscordReason.BOT_LACKS_PERMISSION, permissions=reply.words.listed(missing))
    if await is_shut_out(reply):
        raise Refusal(DiscordReason.NOT_IN_THREAD)


async def is_a_members_thread(reply: Reply) -> bool:
    """Whether this is a private thread that neither the bot nor an admin made.

    Its maker could end a hand by removing a rival, or the bot. Making a public thread or a forum post gives
    no such power.
    """
    thread, asked = reply.interaction.channel, reply.interaction
    if not (isinstance(thread, discord.Thread) and thread.is_private()) or reply.opened_from:
        return False
    if thread.owner_id == asked.user.id:
        return not is_admin(reply)
    try:
        async with reply.transport.calling("a look at a member", reply.guild_id, Priority.PROMPT):
            maker = await thread.guild.fetch_member(thread.owner_id)
    except DeliveryError:
        return True
    return not maker.guild_permissions.manage_guild


async def require_a_place_for_real_chips(reply: Reply) -> None:
    require_bot_in_server(reply)
    if await is_a_members_thread(reply):
        raise Refusal(DiscordReason.MEMBERS_THREAD)
    await require_table_permissions(reply)


def may_speak(reply: Reply) -> bool:
    held, in_thread = reply.interaction.permissions, isinstance(reply.interaction.channel, discord.Thread)
    return held.send_messages_in_threads if in_thread else held.send_messages


def may_ping_role(reply: Reply, role_id: int) -> bool:
    """Whether both the member and the bot may ping this role.

    Nobody may ping through the bot whom they could not ping themselves.
    """
    asked = reply.interaction
    role = asked.guild.get_role(role_id) if asked.guild else None
    both_may = asked.permissions.mention_everyone and asked.app_permissions.mention_everyone
    return role is not None and not role.is_default() and (role.mentionable or both_may)


def is_admin(reply: Reply) -> bool:
    held = reply.interaction.permissions
    return held.manage_guild or held.administrator


def is_host(reply: Reply, policy: Policy) -> bool:
    user, role_id = reply.interaction.user, policy.host_role_id
    if is_admin(reply) or role_id == reply.guild_id:  # @everyone has the server's own id
        return True
    return role_id is not None and isinstance(user, discord.Member) and user.get_role(role_id) is not None
