"""The admin's list of games, for a rotation and for dealer's choice. Each menu saves at once."""

from functools import partial

from bot.sessions.admin import administration
from bot.storage.settings import WHOLE_SERVER
from bot.table.own_games import still_offered
from bot.table.place import Place
from bot.table.settings import SHORT_ORBIT, Lineup, Overrides, Settings
from bot.ui.controls.admin import ChooseGames, ChooseHandsEach, OpenGameList
from bot.ui.controls.own_games import AllowTwists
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
    async def _choose(self, reply: Reply, menu: ChooseGames | ChooseHandsEach | AllowTwists) -> Screen:
        scope = Place(reply.guild_id, menu.channel_id, menu.parent_id or None)
        channel = None if scope.channel_id == WHOLE_SERVER else f"<#{scope.channel_id}>"
        action = admin_action(reply, "dealer game", None, **_logged(menu), channel=channel)
        done = await administration.configure(self.registry, action, scope, partial(_chosen, menu))
        saved = settings_changed(reply.words, done, (), scope, reply.place, await self.policy(reply))
        return game_list_screen(reply.words, done.saved.at(scope), scope, saved)


def _chosen(menu: ChooseGames | ChooseHandsEach | AllowTwists, now: Settings) -> Overrides:
    if isinstance(menu, ChooseGames):
        picked = [still_offered(now, Lineup(game)).game for game in menu.picked]
        return Overrides(games=tuple(game for game in now.every_game if game in picked))
    if isinstance(menu, AllowTwists):
        return Overrides(twists=menu.picked[0])
    return Overrides(hands_each=menu.picked[0])


def _logged(menu: ChooseGames | ChooseHandsEach | AllowTwists) -> dict[str, object]:
    if isinstance(menu, ChooseHandsEach):
        return {"hands_each": "short-orbit" if menu.picked == (SHORT_ORBIT,) else menu.picked}
    return {"games" if isinstance(menu, ChooseGames) else "twists": menu.picked}
