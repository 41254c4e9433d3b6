"""The admin's list of games, for a rotation and for dealer's choice. Each menu saves at once."""

from bot.poker.games import Game
from bot.sessions.admin import administration
from bot.storage.settings import WHOLE_SERVER
from bot.table.place import Place
from bot.table.settings import Overrides
from bot.ui.controls.admin import ChooseGames, ChooseHandsEach, OpenGameList
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.admin.settings import settings_changed
from bot.ui.screens.message import Screen
from bot.ui.screens.table.game_menus import game_list_screen
from cogs.base import Cog, admin_action


class GameList(Cog):
    @handles
    async def _open(self, reply: Reply, tap: OpenGameList) -> Screen:
        scope = Place(reply.guild_id, tap.channel_id, tap.parent_id or None)
        return game_list_screen(reply.words, (await self.saved_settings(reply)).at(scope), scope)

    @handles
    async def _choose(self, reply: Reply, menu: ChooseGames | ChooseHandsEach) -> Screen:
        scope = Place(reply.guild_id, menu.channel_id, menu.parent_id or None)
        if isinstance(menu, ChooseGames):
            setting, chosen = "games", Overrides(games=tuple(game for game in Game if game in menu.picked))
        else:
            setting, chosen = "hands_each", Overrides(hands_each=menu.picked[0])
        logged = {setting: ",".join(map(str, menu.picked))}
        channel = None if scope.channel_id == WHOLE_SERVER else f"<#{scope.channel_id}>"
        action = admin_action(reply, "dealer game", None, **logged, channel=channel)
        done = await administration.configure(self.registry, action, scope, lambda _: chosen)
        saved = settings_changed(reply.words, done, (), scope, reply.place, await self.policy(reply))
        return game_list_screen(reply.words, done.saved.at(scope), scope, saved)
