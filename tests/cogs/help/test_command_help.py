import re

from discord import app_commands

from tests.club import answer, buttons, said, text


async def explained(club, member):
    """By command, from every page that `/help` leads to."""
    guide, found = answer(await club.type(member, "help")), {}
    for label in buttons(guide):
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


async def test_help_shows_people_only_what_they_may_use(club):
    role = club.guild.create_role("Hosts")
    host = club.member("Hal the host", roles=[role])
    await club.dealer("hosts", role=role)
    shown = [said(await club.type(member, "help")) for member in (club.ann, host, club.admin)]
    assert [("/host" in each, "/dealer" in each) for each in shown] == [
        (False, False),
        (True, False),
        (True, True),
    ]
    for command in club.env.bot.tree.get_commands():
        assert f"/{command.name}" in shown[-1]


async def test_help_teaches_the_game_at_this_table(club):
    await club.type(club.ann, "join", game="razz")
    shown = said(await club.type(club.bob, "help"))
    assert "The highest card showing must bet the bring-in of 5" in shown
    assert ("Low hands" in shown, "High hands" in shown) == (True, False)
