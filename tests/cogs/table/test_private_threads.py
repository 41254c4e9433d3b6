"""Real chips are played in a private thread only if the bot or an admin made it."""

import discord
import pytest

from bot.cash_night.state import NightTerms
from bot.event.schedule import Schedule
from bot.sessions.events import tournaments
from bot.sessions.events.night_session import NightSession
from bot.table.place import Place
from bot.tournament.state import Terms
from tests.club import answer, buttons, said
from tests.direct_play import new_id


async def thread_by(club, member, kind=discord.ChannelType.private_thread):
    made = club.env.backend.create_thread(club.channel.id, "ours", member.id, type=kind.value)
    for each in (club.env.backend.bot_user, club.admin, club.ann, club.bob):
        club.env.backend.add_thread_member(made.id, each.id)
    await club.env.settle()
    return club.thread(made.id)


async def test_join_in_a_members_thread_takes_its_people_to_one_private_table(club):
    own = await thread_by(club, club.ann)
    for member, label in ((club.ann, "Open a private table"), (club.bob, "Join the private table")):
        await club.restart()
        asked = await club.type(member, "join", own, buy_in=300)
        assert (buttons(answer(asked))[-1], await club.wallet(member)) == (label, 0)
        assert "You have a seat in" in said(await club.confirm(member, asked))
    (made,) = (each for each in club.channel.threads if each.id != own.id)
    assert (club.env.bot.get_channel(made.id).is_private(), club.directly.has_table(own)) == (True, False)
    assert [user.name for each in club.public(made) for user in each.mentions] == ["Ann", "Bob"]
    club.env.backend.add_thread_member(made.id, club.cas.id)
    await club.type(club.cas, "join", made)
    assert club.stacks(made) == {"Ann": 300, "Bob": 300, "Cas": 400}


async def test_no_event_opens_in_a_members_thread_but_practice_does(club):
    own = await thread_by(club, club.ann)
    for command, options in (("tournament create", {}), ("host night", {"starts": "20:00"})):
        assert "only if an admin or I made it" in said(await club.type(club.admin, command, own, **options))
    await club.type(club.ann, "practice", own)
    assert (club.view(own).format.traits.practice, club.directly.events()) == (True, [])


@pytest.mark.parametrize("kind", [discord.ChannelType.private_thread, discord.ChannelType.public_thread])
async def test_an_admins_private_thread_and_anyones_public_one_take_real_chips(club, kind):
    maker = club.admin if kind is discord.ChannelType.private_thread else club.ann
    thread = await thread_by(club, maker, kind)
    await club.type(club.bob, "join", thread)
    assert club.stacks(thread) == {"Bob": 400}


async def test_a_table_that_is_open_in_a_members_thread_plays_on(club):
    own = await thread_by(club, club.ann)
    await club.directly.join(club.ann, own)
    await club.type(club.bob, "join", own)
    assert club.stacks(own) == {"Ann": 400, "Bob": 400}


async def test_a_series_from_the_first_release_in_a_members_thread_ends_with_this_week(club):
    registry, directly = club.env.bot.registry, club.directly
    weekly = Schedule.of(int(registry.clock.now()) + 3600, "UTC", weekly=True)
    own, admins = await thread_by(club, club.ann), await thread_by(club, club.admin)
    public = await thread_by(club, club.ann, discord.ChannelType.public_thread)
    for thread in (own, admins, public):
        saved = (registry, directly.by_admin(), Place(club.guild.id, thread.id, club.channel.id))
        await directly.run(NightSession.create(*saved, NightTerms("Friday", weekly), new_id=new_id()))
        await directly.run(tournaments.create(*saved, Terms(schedule=weekly), new_id=new_id()))
    await club.restart()
    await club.wait(5)
    events = [each.view.event for each in club.directly.events()]
    assert [each.place.channel_id for each in events if not each.terms.schedule.weekly] == [own.id, own.id]
    assert len(events) == 6
    await club.restart()
    await club.wait(5)
    for told in (club.dms(club.admin), club.public(own)):
        assert [each.mentions for each in told if "last of its series" in each.content] == [[], []]
