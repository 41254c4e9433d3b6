"""What, in the application's settings in Discord's developer portal, would stop a game."""

import discord

from bot.console.wording import WORDS
from bot.ui.interactions.permissions import NEEDED_FOR_A_TABLE


def application_problems(application: discord.AppInfo) -> list[str]:
    in_servers, for_users = application.guild_integration_config, application.user_integration_config
    link = (in_servers and in_servers.oauth2_install_params) or application.install_params
    # Discord keeps the link's settings when Install Link is None, which a private bot's must be.
    link = link if application.bot_public or application.install_params else None
    adds_bot = link is not None and "bot" in link.scopes
    may_deal = link is not None and (link.permissions.administrator or link.permissions >= NEEDED_FOR_A_TABLE)
    found = {
        "application-endpoint": bool(application.interactions_endpoint_url),
        "application-code-grant": application.bot_require_code_grant,
        "application-no-guild-install": for_users is not None and in_servers is None,
        "application-user-install": for_users is not None,
        "application-link-without-bot": link is not None and not adds_bot,
        "application-link-without-permissions": adds_bot and not may_deal,
    }
    portal = f"https://discord.com/developers/applications/{application.id}"
    return [WORDS(key, portal=portal) for key, applies in found.items() if applies]
