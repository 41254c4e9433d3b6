"""Getting a panel to its channel, also when the channel refuses it."""

import threading

from bot.ui.delivery.table import presenter
from tests.club import DELAYS, said, text
from tests.hands import HEADS_UP


def refuse_new_messages(club):
    path = f"/channels/{club.channel.id}/messages"
    club.env.inject_error("POST", path, status=403, code=50013, times=None)


async def test_a_move_that_is_refused_leaves_the_old_panel_and_the_clock_running(club):
    await club.deal(*HEADS_UP)
    await club.directly.play("raise")
    refuse_new_messages(club)
    await club.type(club.ann, "table")
    await club.wait(60)
    assert "Bob wins 2." in text(club.panel())


async def test_a_table_that_cannot_post_says_so_and_closes_in_the_end(club):
    refuse_new_messages(club)
    await club.type(club.ann, "join")
    for member, command in ((club.ann, "ante"), (club.ann, "table"), (club.admin, "dealer check")):
        assert "Discord is refusing my messages" in said(await club.type(member, command))
    await club.wait(DELAYS.idle)
    assert await club.wallet(club.ann) == 2000


async def test_freezing_the_panel_again_and_again_buys_one_more_clock_only(club):
    await club.deal(*HEADS_UP)
    await club.directly.play("raise")
    for _ in range(2):
        assert club.view().running
        club.env.inject_error("PATCH", f"/channels/*/messages/{club.panel().id}", status=400, code=50083)
        await club.wait(60)
    assert "Ann ran out of time" in text(club.panel())


async def test_a_picture_that_discord_refuses_gives_way_to_text(club):
    await club.deal(*HEADS_UP)
    club.env.inject_error("PATCH", "/channels/*/messages/*", status=403, code=50013)
    await club.directly.play("call")
    assert "▶ Ann · K♦ · stack 399" in text(club.panel())


async def test_the_chances_of_a_run_out_are_worked_out_off_the_event_loop(club, monkeypatch):
    threads, work = set(), presenter.chances

    def watched(hand):
        threads.add(threading.current_thread())
        return work(hand)

    monkeypatch.setattr(presenter, "chances", watched)
    await club.directly.settings(structure="no-limit")
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("allin", "call")
    assert threads
    assert threading.current_thread() not in threads
