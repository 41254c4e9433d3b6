import re

from discord import app_commands

from tests.club import answer, buttons, said, text


async def explained(club, member):
    """By command, from every page that `/help` leads to."""
    found = {}
    players = answer(await club.tap(member, "Commands", answer(await club.type(member, "help"))))
    assert all(f"{word} is" in text(players) for word in ("check", "call", "street", "muck"))
    for label in [None, *(each for each in buttons(players) if each != "How to play")]:
        if label:
            await club.tap(member, label, club.private(member)[-1])
        found |= dict(
            re.findall(r"^/([a-z]+(?: [a-z]+)?) ([A-Z].+)$", text(club.private(member)[-1]), re.MULTILINE)
        )
    await club.tap(member, "How to play", club.private(member)[-1])
    assert "Everyone antes" in text(club.private(member)[-1])
    return found


async def test_help_says_what_each_command_that_the_reader_may_use_is_for(club):
    role = club.guild.create_role("Hosts")
    host = club.member("Hal the host", roles=[role])
    await club.dealer("hosts", role=role)
    every = {
        each.qualified_name: each.description
        for each in club.env.bot.tree.walk_commands()
        if isinstance(each, app_commands.Command)
    }
    assert await explained(club, club.admin) == every
    assert set(await explained(club, host)) == {name for name in every if not name.startswith("dealer ")}
    for_players = set(await explained(club, club.ann))
    assert {name for name in every if " " not in name} <= for_players
    assert {name for name in for_players if " " in name} == {
        "tournament join",
        "tournament leave",
        "tournament standings",
    }

    await club.dealer("hosts", open_sit_and_gos=True)
    assert "sit-and-go" in (await explained(club, club.bob))["tournament create"]


async def test_the_guide_leads_straight_to_a_practice_hand(club):
    guide = answer(await club.type(club.ann, "help"))
    assert buttons(guide) == ["Practice", "Hand ranks", "Commands"]
    await club.tap(club.ann, "Practice", guide)
    assert "Your hole cards" in text(club.seat_of(club.ann))


async def test_help_teaches_the_game_at_this_table(club):
    await club.type(club.ann, "join", game="razz")
    guide = answer(await club.type(club.bob, "help"))
    assert "The highest card showing must bet the bring-in of 5" in text(guide)
    shown = said(await club.tap(club.bob, "Hand ranks", guide))
    assert ("Low hands" in shown, "High hands" in shown) == (True, False)
