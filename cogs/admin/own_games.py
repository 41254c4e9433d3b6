"""Making, changing and deleting a server's own games."""

from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.sessions.admin.own_games import change_game
from bot.table.own_games import with_key
from bot.ui.controls.own_games import (
    AskGameName,
    ChangeOwnGame,
    ChoosePart,
    DeleteOwnGame,
    GameNameForm,
    OpenOwnGames,
    StartGameFrom,
)
from bot.ui.interactions.questions import Question, are_you_sure
from bot.ui.interactions.reply import Reply
from bot.ui.interactions.router import handles
from bot.ui.screens.admin.own_games import maker_screen, name_form, own_games_screen, with_picked
from bot.ui.screens.message import Form, Screen
from bot.ui.text.game_names import named_game
from bot.ui.text.game_words import game_name
from bot.ui.text.markup import bold, lines, small
from bot.ui.text.refusals import DiscordReason
from cogs.base import Cog


class OwnGames(Cog):
    async def _saved(self, reply: Reply, key: int) -> Game | None:
        return with_key((await self.saved_settings(reply)).own_games, key) if key else None

    @handles
    async def _open(self, reply: Reply, _: OpenOwnGames) -> Screen:
        return own_games_screen(reply.words, (await self.saved_settings(reply)).own_games)

    @handles
    async def _start_from(self, reply: Reply, menu: StartGameFrom) -> Screen:
        return maker_screen(reply.words, menu.picked[0].traits, None)

    @handles
    async def _change(self, reply: Reply, menu: ChangeOwnGame) -> Screen:
        game = with_key((await self.saved_settings(reply)).own_games, menu.picked[0])
        return maker_screen(reply.words, game.traits, game)

    @handles
    async def _choose_part(self, reply: Reply, menu: ChoosePart) -> Screen:
        traits = with_picked(menu.game.traits, menu.part, menu.picked)
        if traits is None:
            raise Refusal(DiscordReason.UNKNOWN_BUTTON)
        return maker_screen(reply.words, traits, await self._saved(reply, menu.changing))

    @handles
    async def _ask_name(self, reply: Reply, tap: AskGameName) -> Form:
        return name_form(reply.words, tap.game, await self._saved(reply, tap.changing))

    @handles
    async def _save(self, reply: Reply, form: GameNameForm) -> Screen:
        words, game = reply.words, named_game(form.game.traits, form.name)
        saved = await change_game(self.registry, reply.discord_user, form.changing, game)
        remark = lines(
            words("own-game-saved", game=bold(game_name(words, game))),
            small(words("own-game-kept-elsewhere")) if form.changing else "",
            "" if game in saved.at(reply.place).games else small(words("own-game-not-listed")),
        )
        return own_games_screen(words, saved.own_games, remark)

    @handles
    async def _ask_to_delete(self, reply: Reply, tap: DeleteOwnGame) -> Question:
        words, saved = reply.words, await self.saved_settings(reply)
        game = with_key(saved.own_games, tap.key)
        name = bold(game_name(words, game))
        in_use = any(each.lineup and each.lineup.game == game for each in saved.scopes.values())

        async def delete(answer: Reply) -> Screen:
            after = await change_game(self.registry, answer.discord_user, tap.key, None)
            return own_games_screen(words, after.own_games, words("own-game-deleted", game=name))

        asked = lines(
            words("ask-delete-game", game=name),
            words("ask-delete-game-in-use") if in_use else "",
            small(words("own-game-kept-elsewhere")),
        )
        return are_you_sure(asked, words("button-delete-game"), delete)
