import discord

from bot.ui.interactions.custom_ids import Verb, custom_id
from bot.ui.screens.message import Menu, Option, ServerMenu, screen
from tests.club import answer, components, text


async def test_a_menu_shows_its_choice_and_hands_over_what_was_picked(club):
    options = (Option("Stud", "stud", "High hand wins", chosen=True), Option("Razz", "razz"))
    games = Menu(custom_id(Verb.LOG, "games"), options, most=2)
    where = ServerMenu(custom_id(Verb.LOG, "where"), "channel", "Where?", chosen=(club.channel.id,))

    async def echo(reply, named):
        await reply.show(screen(" ".join([*named, *reply.picked]), games, where))

    club.env.bot.router.handlers[Verb.MY_DATA] = club.env.bot.router.handlers[Verb.LOG] = echo
    await club.ann.click(answer(await club.type(club.ann, "privacy")), custom_id=custom_id(Verb.MY_DATA))
    shown = club.private(club.ann)[-1]
    menus = [part for part in components(shown) if isinstance(part, discord.SelectMenu)]
    assert [option.default for option in menus[0].options] == [True, False]
    assert [int(each.id) for each in menus[1].default_values] == [club.channel.id]

    await club.ann.select(shown, ["stud", "razz"], custom_id=games.custom_id)
    assert text(club.private(club.ann)[-1]) == "games stud razz"
    await club.ann.select(shown, [club.channel], custom_id=where.custom_id)
    assert text(club.private(club.ann)[-1]) == f"where {club.channel.id}"
