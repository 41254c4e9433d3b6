import discord
import pytest

from tests.club import said


@pytest.mark.parametrize("may_create", [False, True])
async def test_check_says_that_manage_events_is_not_enough_for_a_listing(club, may_create):
    guild = club.env.bot.get_guild(club.guild.id)
    for role in guild.me.roles:
        held = discord.Permissions(role.permissions.value)
        held.update(administrator=False, manage_events=True, create_events=may_create)
        club.env.backend.edit_role(guild.id, role.id, {"permissions": held.value})
    await club.env.settle()
    assert ("lacks Create Events" in said(await club.dealer("check"))) is not may_create
