from dataclasses import replace

import pytest

from bot.poker import redaction
from bot.sessions.table import session
from bot.sessions.table.countdown import Countdown
from bot.storage import ledger, saved_table
from bot.table import turns, views
from bot.ui.delivery.table import seat_writer
from bot.ui.delivery.table.dms import Dms
from bot.ui.delivery.table.panel_writer import PanelWriter
from bot.ui.delivery.table.seat_decision import Edit
from tests.simulation.world import BrokenPromise, simulate


@pytest.mark.parametrize("first", [0, *(pytest.param(each, marks=pytest.mark.long) for each in (20, 40))])
def test_seeded_play_with_faults_keeps_every_promise(first):
    tallies = [simulate(seed) for seed in range(first, first + 20)]
    for happened in ("hands", "crashes", "confirmed clicks", "taps on a seat"):
        assert sum(tally[happened] for tally in tallies) > 5


@pytest.mark.parametrize("stride", [41, pytest.param(1, marks=pytest.mark.long)])
def test_a_crash_before_and_after_every_commit_and_every_send(stride):
    # Any change of timing reshuffles the seeds' stories, so this takes the first with enough play in it.
    stories = ((seed, simulate(seed, deeds=25, crash_at=0)) for seed in range(8, 40))
    seed, whole = next(story for story in stories if story[1]["confirmed clicks"] > 5)
    for point in range(1, whole["crash points"] + 1, stride):
        assert simulate(seed, deeds=25, crash_at=point)["crashes"] == 1


def test_a_seed_always_runs_the_same():
    assert simulate(7) == simulate(7)


def turn_hole_cards_up_on_fifth_street(monkeypatch):
    def leaky(hand):
        seats = tuple(replace(seat, face_up=True) for seat in hand.seats)
        return redaction.public_view(replace(hand, seats=seats) if hand.street == 5 else hand)

    monkeypatch.setattr(views, "public_view", leaky)


def ignore_which_decision_a_button_names(monkeypatch):
    check = turns.check_turn
    monkeypatch.setattr(turns, "check_turn", lambda table, player_id, _: check(table, player_id, None))


def forget_the_last_action_when_saving(monkeypatch):
    save = saved_table._saved_deal

    def forgetful(deal):
        events = deal.hand.events
        return save(
            replace(
                deal, hand=replace(deal.hand, events=events[:-1] if events[-1].kind == "acted" else events)
            )
        )

    monkeypatch.setattr(saved_table, "_saved_deal", forgetful)


def leave_stacks_behind(monkeypatch):
    post = ledger.post

    async def lossy(db, guild_id, key, transfers, now):
        await post(db, guild_id, key, [each for each in transfers if each.purpose != "cash-out"], now)

    monkeypatch.setattr(ledger, "post", lossy)


def run_the_clock_unseen(monkeypatch):
    follow = Countdown.follow

    def hasty(self, wait, *, early=None):
        follow(self, wait, early=early)
        self.seen(wait)

    monkeypatch.setattr(Countdown, "follow", hasty)


def skip_drawing_results(monkeypatch):
    draw = PanelWriter.draw

    async def lazy(self, view):
        if view.running or not view.hand:
            await draw(self, view)

    monkeypatch.setattr(PanelWriter, "draw", lazy)


def show_the_next_players_seat(monkeypatch):
    view_of = views.private_view

    def neighbours(table, public, player_id):
        own = view_of(table, public, player_id)
        return own and replace(own, own=replace(own.own, cards=table.deal.hand.seats[own.own.seat - 1].cards))

    monkeypatch.setattr(session, "private_view", neighbours)
    monkeypatch.setattr(Dms, "_owed", lambda self, player_id: None)


def leave_a_placeholder_unfilled(monkeypatch):
    async def forget_to_edit(write, screen):
        return write.message.id if isinstance(write, Edit) else await write.token.send(screen)

    monkeypatch.setattr(seat_writer, "_send", forget_to_edit)


def send_no_hole_cards(monkeypatch):
    monkeypatch.setattr(Dms, "_owed", lambda self, player_id: None)


@pytest.mark.parametrize(
    ("plant", "complaint"),
    [
        (turn_hole_cards_up_on_fifth_street, "a hidden card got out"),
        (ignore_which_decision_a_button_names, "a decision was taken twice"),
        (forget_the_last_action_when_saving, "did not come back as it was saved"),
        (leave_stacks_behind, "the audit found a discrepancy"),
        (run_the_clock_unseen, "without a full clock in sight"),
        (skip_drawing_results, "a result was never shown"),
        (show_the_next_players_seat, "a hidden card got out"),
        (leave_a_placeholder_unfilled, "a seat never caught up"),
        (send_no_hole_cards, "never caught up"),
    ],
)
def test_a_planted_fault_is_caught_and_its_seed_named(monkeypatch, plant, complaint):
    plant(monkeypatch)

    def failure_of(seed):
        try:
            simulate(seed)
        except BrokenPromise as failure:
            return str(failure)
        return ""

    assert any(
        failure.startswith(f"seed {seed},") and complaint in failure
        for seed in range(40)
        if (failure := failure_of(seed))
    )
