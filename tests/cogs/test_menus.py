"""A feature that is made of nothing but a screen, its controls and a cog."""

from dataclasses import dataclass

import discord

from bot.poker.games import Game
from bot.ui.controls.control import Control, Right
from bot.ui.controls.records import DownloadMyData
from bot.ui.interactions.router import handles
from bot.ui.screens.message import Menu, Option, ServerMenu, screen
from cogs.base import Cog
from tests.club import answer, components, text


@dataclass(frozen=True)
class PickGames(Control, id="test:games", right=Right.ANYONE):
    picked: tuple[Game, ...] = ()


@dataclass(frozen=True)
class PickChannel(Control, id="test:where", right=Right.ANYONE):
    picked: tuple[int, ...] = ()


def menus(remark, channel_id):
    options = (Option("Stud", "stud", "High hand wins", chosen=True), Option("Razz", "razz"))
    return screen(
        remark, Menu(PickGames(), options, most=2), ServerMenu(PickChannel(), "channel", chosen=(channel_id,))
    )


class Echo(Cog):
    @handles
    async def _echo(self, reply, tap: DownloadMyData | PickGames | PickChannel) -> object:
        return menus(repr(tap), reply.channel_id)


async def test_a_menu_shows_its_choice_and_hands_over_what_was_picked_as_typed_values(club):
    Echo(club.env.bot)
    await club.ann.click(answer(await club.type(club.ann, "privacy")), custom_id=DownloadMyData().custom_id)
    shown = club.private(club.ann)[-1]
    games, where = (part for part in components(shown) if isinstance(part, discord.SelectMenu))
    assert [option.default for option in games.options] == [True, False]
    assert [int(each.id) for each in where.default_values] == [club.channel.id]

    await club.ann.select(shown, ["stud", "razz"], custom_id=games.custom_id)
    assert text(club.private(club.ann)[-1]) == repr(PickGames((Game.STUD, Game.RAZZ)))
    await club.ann.select(shown, [club.channel], custom_id=where.custom_id)
    assert text(club.private(club.ann)[-1]) == repr(PickChannel((club.channel.id,)))
