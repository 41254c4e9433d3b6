import pytest

from bot.sessions.background import Job, TryAgain, for_each


async def test_a_job_that_was_told_to_wait_waits_however_it_is_triggered(room):
    began, runs = room.clock.now(), []

    async def work():
        runs.append(room.clock.now() - began)
        if len(runs) == 1:
            raise TryAgain("rate limited", after=20)

    job = Job(room.background, work)
    job.trigger()
    await room.wait(5)
    job.trigger()
    job.trigger_in(1)
    await room.wait(60)
    job.trigger()
    await room.wait(0)
    assert runs == [0, 20, 65]


async def test_one_servers_fault_is_raised_after_the_others_have_had_their_turn():
    done = []

    async def work(number):
        done.append(1 // number)

    with pytest.raises(ZeroDivisionError):
        await for_each([0, 1], work)
    assert done == [1]
