"""A table whose DMs, panel, channel or saved state is lost."""

import pytest

from tests.club import DELAYS, said, text
from tests.hands import HEADS_UP
from tests.sessions.test_recovery import rewrite_state


@pytest.fixture
async def club(club):
    await club.directly.stakes(ante=1, bring_in=2, min_buy_in=11)
    return club


@pytest.mark.parametrize("status", [403, 400])
@pytest.mark.parametrize("street", [3, 7])
async def test_closed_dm_is_told_once_and_play_goes_on(club, status, street):
    def close():
        path = f"/channels/{club.ann.user.dm_channel.id}/messages"
        club.env.inject_error("POST", path, status=status, code=50007, times=None)

    if street == 3:
        close()
    await club.deal(*HEADS_UP)
    close()
    await club.directly.call_down()
    assert "A♠ A♥ 9♥" in said(await club.type(club.ann, "cards"))
    await club.restart()
    await club.wait(DELAYS.next_hand)
    assert club.view().hand_number == 2
    told = {each.path for each in club.env.http_requests if "cannot send you direct" in str(each.json)}
    assert told
    assert all(path.startswith("/webhooks") for path in told)
    assert not any(
        "cannot send you direct" in text(each) for each in [*club.public(), *club.private(club.ann)]
    )
    attempts = [each for each in club.env.http_requests if str(club.ann.user.dm_channel.id) in each.path]
    assert len(attempts) == (1 if street == 3 else 2)


async def test_old_message_that_cannot_be_edited_gets_a_fresh_panel_and_clock(club):
    await club.directly.deal(*HEADS_UP)
    old = club.panel()
    club.env.inject_error("PATCH", f"/channels/*/messages/{old.id}", status=429, code=30046, times=None)
    await club.directly.play("call")
    assert club.panel().id != old.id
    await club.wait(59)
    assert "Ann to act" in text(club.panel())


async def test_deleted_panel_comes_back_and_nobody_times_out_unseen(club):
    await club.directly.deal(*HEADS_UP)
    club.env.backend.delete_message(club.channel.id, club.panel().id)
    await club.wait(119)
    assert "Bob to act" in text(club.panel())
    assert "ran out of time" not in text(club.panel())


async def test_deleted_channel_voids_the_hand_and_stacks_go_home(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("raise", "raise")
    club.env.backend.delete_channel(club.channel.id)
    await club.env.settle()
    assert [await club.wallet(member) for member in (club.ann, club.bob)] == [2000, 2000]
    assert await club.db.lookups.run("SELECT * FROM tables") == []


async def test_an_unreadable_table_sends_its_stacks_home_and_logs_no_card(club, logged_errors):
    await club.directly.deal(*HEADS_UP)
    await rewrite_state(club, lambda state: state.replace('"deck":[', '"deck":["damaged",'))
    await club.restart()
    assert "damaged" not in str(logged_errors.pop().exc_info[1])
    assert "could not be read after a restart" in text(club.public()[-1])
    await club.restart()
    assert sum("could not be read" in text(each) for each in club.public()) == 1
    assert [await club.wallet(member) for member in (club.ann, club.bob)] == [2000, 2000]
    await club.directly.deal(*HEADS_UP)
    assert club.view().running
