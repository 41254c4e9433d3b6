"""The admin's list of games, for a rotation and for dealer's choice. Each menu saves at once."""

from bot.poker.games import Game
from bot.sessions.admin import administration
from bot.storage import settings
from bot.storage.settings import WHOLE_SERVER
from bot.table.place import Place
from bot.table.settings import Overrides
from bot.ui.interactions.permissions import require_admin
from bot.ui.interactions.reply import Reply
from bot.ui.screens.admin.settings import settings_changed
from bot.ui.screens.table.game_menus import game_list_screen
from cogs.base import admin_action
from cogs.dealer.admin_cog import AdminCog


class GameList(AdminCog):
    async def game_list_used(self, reply: Reply, named: list[str]) -> None:
        require_admin(reply)
        channel_id, parent_id, *setting = named
        scope = Place(reply.guild_id, int(channel_id), int(parent_id) or None)
        if not setting:
            return await self.send_game_list(reply, scope)
        if setting == ["games"]:
            chosen = Overrides(games=tuple(game for game in Game if game in reply.picked))
        else:
            chosen = Overrides(hands_each=int(reply.picked[0]))
        channel = None if scope.channel_id == WHOLE_SERVER else f"<#{scope.channel_id}>"
        action = admin_action(
            reply, "dealer game", None, **{setting[0]: ",".join(reply.picked)}, channel=channel
        )
        done = await administration.configure(self.registry, action, scope, lambda _: chosen)
        saved = settings_changed(reply.words, done, (), scope, reply.place, await self.policy(reply))
        return await reply.show(game_list_screen(reply.words, done.saved.at(scope), scope, saved))

    async def send_game_list(self, reply: Reply, scope: Place, remark: str = "") -> None:
        saved = await settings.load(self.db.lookups, reply.guild_id)
        await reply.send(game_list_screen(reply.words, saved.at(scope), scope, remark))
