"""A post that nobody heard back from may still be in the channel. It must not end up below the live panel."""

import asyncio

import pytest

from bot.poker.actions import CALL, FOLD
from bot.table.requests import Act
from bot.ui.delivery.transport import Cause, DeliveryError
from tests.simulation import world as worlds
from tests.simulation.people import CHANNELS, People

CHANNEL = CHANNELS[0]


@pytest.fixture
def play(monkeypatch):
    """Runs a script on a newly dealt hand in place of the storm. Returns the panels then in the channel."""

    def play(script):
        panels = []

        async def storm(world, registry):
            world.mishap = lambda _chance: False
            if not world.monitor.tables:
                people = People(world, registry)
                await asyncio.gather(*(people.join(CHANNEL, user) for user in world.users[:2]))
                await asyncio.sleep(1)
                await script(world, registry.at(CHANNEL))
            await asyncio.sleep(15)
            panels.extend(world.discord.panels(CHANNEL))
            assert panels[-1] == world.presenters.of(registry.at(CHANNEL).view).record.panel_id

        monkeypatch.setattr(worlds.World, "_storm", storm)
        worlds.simulate(1)
        return panels

    return play


def next_post(world, instead):
    post = world.discord.post

    async def once(*request):
        world.discord.post = post
        return await instead(lambda: post(*request))

    world.discord.post = once


async def act(world, session, action):
    await session.submit(Act(session.view.on_turn.id, action, world.now))


async def by_command(world, session):
    world.presenters.of(session.view).move_to_bottom()


async def by_freezing(world, session):
    world.discord.frozen.add(world.presenters.of(session.view).record.panel_id)
    await act(world, session, CALL)


@pytest.mark.parametrize("replace_panel", [by_command, by_freezing])
def test_a_replacement_posted_just_before_a_crash_is_taken_up(play, replace_panel):
    async def script(world, session):
        async def crash_after(post):
            await post()
            world.discord.frozen.clear()
            world.process.crash()

        next_post(world, crash_after)
        await replace_panel(world, session)

    assert len(play(script)) == 1


def test_a_replacement_that_lands_after_the_next_deal_makes_no_second_panel(play):
    async def script(world, session):
        async def land_late(post):
            await asyncio.sleep(10)
            assert session.view.hand_number == 2
            world.process.call_later(5, lambda: late.append(asyncio.create_task(post())))
            raise DeliveryError(Cause.NO_ANSWER)

        late = []
        await act(world, session, CALL)
        await act(world, session, FOLD)
        await asyncio.sleep(3)
        next_post(world, land_late)
        world.presenters.of(session.view).move_to_bottom()
        await asyncio.sleep(10)

    assert len(play(script)) == 1


def test_a_move_that_is_refused_leaves_the_old_panel_in_use_and_is_not_tried_again(play):
    async def script(world, session):
        async def refuse(_post):
            raise DeliveryError(Cause.REFUSED)

        before = world.discord.panels(CHANNEL)
        next_post(world, refuse)
        world.presenters.of(session.view).move_to_bottom()
        await asyncio.sleep(1)
        await act(world, session, CALL)
        await asyncio.sleep(1)
        assert world.discord.panels(CHANNEL) == before

    assert len(play(script)) == 1


def test_a_move_waits_for_a_locked_disk_and_the_turn_starts_afresh(play):
    async def script(world, session):
        before, decision = world.discord.panels(CHANNEL), session.view.decision
        world.disk.locked_until = world.now + 70
        world.presenters.of(session.view).move_to_bottom()
        await asyncio.sleep(60)
        assert world.discord.panels(CHANNEL) == before
        await asyncio.sleep(50)
        assert world.discord.panels(CHANNEL) != before
        assert session.view.decision == decision

    assert len(play(script)) == 1
