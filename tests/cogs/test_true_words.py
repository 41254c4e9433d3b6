"""Answers that are made from the state that they describe."""

from bot.poker.games import Game
from tests.club import said


async def test_a_host_who_sets_a_game_for_fewer_players_is_told_why_stud_is_dealt(club):
    for member in club.people[:7]:
        await club.directly.join(member)
    why = "Baseball is for at most 6 players, so Stud is dealt"
    assert why in said(await club.type(club.admin, "host set", game="baseball"))
    assert why in said(await club.type(club.ann, "rules"))
    await club.directly.settings(games=(Game.RAZZ, Game.BASEBALL))
    told = said(await club.type(club.admin, "host set", game="rotation"))
    assert "Baseball is for at most 6 players, so it is left out" in told
