"""Dealer's choice through the whole bot."""

import discord

from bot.poker.games import Game
from tests.club import answer, components, text


async def pick(club, member, message, *values, menu=0):
    menus = [part for part in components(message) if isinstance(part, discord.SelectMenu)]
    await club.wait(0.5)
    await member.select(message, list(values), custom_id=menus[menu].custom_id)
    await club.wait(0.5)


async def test_an_admin_lists_the_games_and_the_players_choose_from_them_across_a_restart(club):
    await club.dealer("game", game="choice")
    await pick(club, club.admin, club.private(club.admin)[-1], "baseball", "razz", "soko")
    await pick(club, club.admin, club.private(club.admin)[-1], "1", menu=1)
    assert "from: Razz, Sökö, Baseball. Each lasts one hand." in text(
        answer(await club.type(club.ann, "rules"))
    )

    await club.seat([club.ann, club.bob])
    await pick(club, club.bob, club.panel(), "razz")
    assert "another player's turn to choose" in text(club.seat_of(club.bob))
    await pick(club, club.ann, club.private(club.ann)[-1], "soko", menu=1)
    assert "Ann chose Sökö" in text(club.panel())
    await club.wait(11)
    assert club.view().running.rules.game is Game.SOKO
    await club.call_down()

    await club.restart()
    await pick(club, club.bob, club.panel(), "baseball")
    await club.wait(11)
    assert club.view().running.rules.game is Game.BASEBALL
    await club.call_down()
    await club.wait(21)
    assert (club.view().hand_number, club.view().running.rules.game) == (3, Game.BASEBALL)
    assert "Baseball" in text(answer(await club.type(club.ann, "history")))
    stats = answer(await club.type(club.ann, "stats"))
    await pick(club, club.ann, stats, "soko")
    assert "Plays second street" in text(stats)


async def test_a_channel_has_a_rotation_of_its_own(club):
    await club.dealer("game", game="rotation", channel=club.channel)
    shown = club.private(club.admin)[-1]
    await pick(club, club.admin, shown, "deuces")
    assert f"<#{club.channel.id}>" in text(club.private(club.admin)[-1])
    await club.seat([club.ann, club.bob])
    assert club.view().running.rules.game is Game.DEUCES
