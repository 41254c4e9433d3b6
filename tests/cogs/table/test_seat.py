"""The seat: one private message for each player, which keeps itself up to date."""

from bot.storage import players
from bot.ui.delivery.discord_transport import TOKEN_SECONDS
from tests.club import DELAYS, answer, buttons, click_as_it_was, said, text
from tests.hands import HEADS_UP, THREE_HANDED


def by_bot_token(club, since):
    paths = (request.path for request in club.env.http_requests[since:])
    return [path for path in paths if not path.startswith(("/interactions", "/webhooks"))]


def is_last(club, member):
    *_, panel, seat = club.channel.history(viewer=member)
    return (panel.id, seat.id) == (club.panel().id, club.seat_of(member).id)


async def test_the_promise_of_a_deal_goes_with_the_deal(club):
    await club.deal(*HEADS_UP)
    assert club.view().on_turn.name == "Bob"
    assert "as soon as" not in text(club.seat_of(club.ann))


async def test_each_deal_puts_everyones_only_seat_under_the_new_panel(club):
    await club.deal(*THREE_HANDED)
    for _ in range(2):
        assert all(is_last(club, member) for member in club.people[:3])
        while club.view().running:
            member = club.on_turn()
            await club.tap_seat(member, buttons(club.seat_of(member))[0])
        await club.wait(DELAYS.next_hand)
    assert all(is_last(club, member) for member in club.people[:3])


async def test_commands_and_refusals_replace_the_seat_with_one_line_of_answer(club):
    await club.deal(*HEADS_UP)
    for command, line in (
        ("call", "It is not your turn: Bob is to act."),
        ("join", "You already have a seat here."),
    ):
        await club.type(club.ann, command)
        assert text(club.seat_of(club.ann)).splitlines()[:3] == ["-# A♠ A♥ · stack 399", "Pot 2", line]
    await club.type(club.bob, "call")
    assert text(club.seat_of(club.bob)).count("You bring in 5.\n") == 1
    assert "already" not in text(club.seat_of(club.ann))


async def test_refusals_without_a_seat_or_a_table_do_not_pile_up_either(club):
    for _ in range(2):
        await club.type(club.cas, "call")
        assert "There is no table" in text(club.seat_of(club.cas))
    await club.directly.deal(*HEADS_UP)
    await club.tap(club.cas, "Bring in 5")
    assert (buttons(club.seat_of(club.cas)), "♦" in text(club.seat_of(club.cas))) == (["Join"], False)
    assert buttons(await club.tap_seat(club.cas, "Join")) == ["Deal me in", "More", "Leave"]


async def test_a_seat_costs_the_bots_budget_only_the_panels_edit_and_keeps_its_picture(club):
    await club.deal(*THREE_HANDED)
    since, picture = len(club.env.http_requests), club.seat_of(club.ann).attachments[0].id
    assert "✓ Check / fold" in buttons(await club.tap_seat(club.ann, "Check / fold"))
    assert (by_bot_token(club, since), club.seat_of(club.ann).attachments[0].id) == ([], picture)
    await club.tap_seat(club.bob, "Bring in 5")
    assert by_bot_token(club, since) == [f"/channels/{club.channel.id}/messages/{club.panel().id}"]
    assert club.seat_of(club.ann).attachments[0].id == picture


async def test_a_picture_is_uploaded_again_if_discord_will_not_keep_it(club):
    await club.deal(*HEADS_UP)
    club.env.inject_error("PATCH", "/webhooks/*/*/messages/@original", status=400, code=50035)
    seat = await club.tap_seat(club.ann, "Check / fold")
    assert ("✓ Check / fold" in buttons(seat), len(seat.attachments)) == (True, 1)


async def test_an_idle_seat_goes_before_its_token_does_and_any_command_brings_it_back(club):
    await club.directly.settings(clock=600)
    await club.deal(*HEADS_UP)
    await club.wait(TOKEN_SECONDS)
    assert club.private(club.ann) == []
    await club.type(club.ann, "balance")
    balance, seat = club.private(club.ann)
    assert ("Your wallet" in text(balance), "A♠ A♥" in text(seat)) == (True, True)


async def test_taps_on_the_panel_keep_one_seat_alive_for_longer_than_a_token_lasts(club):
    await club.directly.settings(clock=600)
    await club.deal(*HEADS_UP)
    while club.view().running:
        await club.wait(200)
        await club.tap(club.on_turn(), buttons(club.panel())[0])
    assert "You win 12" in text(club.seat_of(club.ann))
    assert "Ann wins 12" in text(club.seat_of(club.bob))


async def test_after_a_restart_a_tap_on_the_old_seat_revives_it(club):
    await club.deal(*HEADS_UP)
    old = club.seat_of(club.bob).id
    await club.restart()
    assert (await club.tap_seat(club.bob, "Bring in 5")).id == old
    await club.play("call")
    assert "Fourth street" in text(club.seat_of(club.bob))
    left_over, _ = club.private(club.ann)
    await club.tap(club.ann, "More", left_over)
    assert "Sit out" in buttons(club.seat_of(club.ann))


async def test_a_dismissed_seat_comes_back_for_my_turn(club):
    await club.deal(*THREE_HANDED)
    club.env.backend.delete_message(club.channel.id, club.seat_of(club.ann).id)
    await club.directly.play("call")
    assert club.private(club.ann) == []
    await club.directly.play("call")
    assert "Your turn" in text(club.seat_of(club.ann))


async def test_a_seat_that_help_has_pushed_up_comes_down_for_my_turn(club):
    await club.deal(*HEADS_UP)
    shown = answer(await club.type(club.ann, "help"))
    await club.directly.play("call")
    assert [each.id == shown.id for each in club.private(club.ann)] == [True, False]


async def test_a_fold_ahead_that_crosses_with_my_turn_is_played_at_once(club):
    await club.deal(*HEADS_UP)
    late = click_as_it_was(club, club.ann, club.seat_of(club.ann))
    await club.directly.play("call")
    await late("Check / fold")
    assert "Bob wins 2" in text(club.panel())


async def test_a_queued_call_stays_in_sight_and_can_be_undone_after_sitting_out(club):
    await club.deal(*THREE_HANDED)
    await club.directly.play("raise")
    for label in ("Call 10", "More", "Sit out"):
        seat = await club.tap_seat(club.ann, label)
    assert "On your turn you call" in text(seat)
    assert "and then sit out" in text(await club.tap_seat(club.ann, "✓ Call 10"))


async def test_sit_out_rebuy_and_leave_are_within_reach_on_my_turn(club):
    await club.deal(*HEADS_UP)
    assert buttons(await club.tap_seat(club.bob, "More")) == [
        "Call for players",
        "Invite",
        "Sit out",
        "Rebuy 400",
        "Leave",
        "Hand ranks",
        "‹ Back",
    ]
    again = click_as_it_was(club, club.bob, club.seat_of(club.bob))
    assert "Bring in 5" in buttons(await club.tap_seat(club.bob, "Rebuy 400"))
    await again("Rebuy 400")
    assert club.stacks()["Bob"] == 800


async def test_the_promise_of_a_fold_goes_once_i_have_left(club):
    await club.deal(*HEADS_UP)
    assert "You fold when" in said(await club.type(club.ann, "leave"))
    await club.directly.play("call")
    assert "You fold when" not in text(club.seat_of(club.ann))


async def test_the_time_bank_adds_to_what_is_left_once_a_turn_and_runs_dry(club):
    await club.deal(*HEADS_UP)
    await club.wait(50)
    assert "+30 s" not in buttons(await club.tap_seat(club.bob, "+30 s"))
    await club.wait(38)
    assert club.view().on_turn.name == "Bob"
    await club.wait(3)
    assert "Bob ran out of time" in text(club.panel())
    await club.directly.play("call", "call")
    await club.tap_seat(club.bob, "+30 s")
    await club.directly.play("call", "call")
    assert buttons(club.seat_of(club.bob)) == ["Check", "Bet 20", "More", "Fold"]


async def test_an_admin_can_turn_the_time_bank_off(club):
    await club.deal(*HEADS_UP)
    late = click_as_it_was(club, club.bob, club.seat_of(club.bob))
    assert "Time bank" not in said(await club.dealer("clock", time_bank=False))
    assert "+30 s" not in buttons(club.seat_of(club.bob))
    assert "No extra time" in said(await late("+30 s"))


async def test_chat_brings_the_panel_and_the_seats_down_at_the_next_street(club):
    await club.deal(*HEADS_UP)
    first = club.panel().id
    await club.play("call", "call", "call")
    assert club.panel().id == first
    await club.cas.send(club.channel, "chatter")
    await club.tap_seat(club.bob, "More")
    assert club.panel().id == first
    await club.play("call")
    assert [each.content for each in club.public()] == ["chatter", ""]
    assert is_last(club, club.ann)


async def test_one_tap_skips_the_computers_hand_and_my_ante_stays_lost(club):
    await club.type(club.ann, "practice")
    await club.wait(0.1)
    assert "Next hand ›" not in buttons(club.seat_of(club.ann))
    while (
        club.view().on_turn.level
        or not club.view().hand.options.cost
        or not club.view().hand.options.can_fold
    ):
        await (club.wait(1) if club.view().on_turn.level else club.type(club.ann, "call"))
    await club.type(club.ann, "fold")
    paid = club.view().hand.seats[-1].paid
    await club.tap_seat(club.ann, "Next hand ›")
    await club.wait(0.1)
    assert (club.view().hand_number, club.stacks()["Ann"]) == (2, 400 - paid)
    assert "Last hand:" in text(club.seat_of(club.ann))


async def test_someone_who_is_removed_is_told_in_the_channel_if_their_dms_are_closed(club):
    club.env.inject_error("POST", f"/channels/{club.bob.user.dm_channel.id}/messages", status=403, code=50007)
    await club.deal(*HEADS_UP)
    await club.confirm(club.admin, await club.type(club.admin, "host kick", player=club.bob))
    assert [text(each) for each in club.public() if each.mentions] == [
        f"<@{club.bob.id}> A host has removed you from the table. You keep your chips."
    ]


async def test_prefs_saves_each_choice_and_tells_them_all(club):
    assert "Automatic rebuy: on" not in said(await club.type(club.ann, "prefs"))
    told = said(await club.type(club.ann, "prefs", cards="without-seat", ping="never", auto_rebuy=True))
    assert "Automatic rebuy: on" in told
    saved = await players.find(club.db.lookups, club.guild.id, club.ann.id)
    assert (saved.cards_by_dm, saved.turn_ping, saved.auto_rebuy) == ("without-seat", "never", True)


async def test_discord_is_told_which_dms_are_quiet_and_whom_a_ping_may_notify(club):
    await club.type(club.ann, "prefs", cards="always", ping="at-once")
    await club.deal(*HEADS_UP)
    await club.type(club.ann, "prefs", cards="without-seat")  # whose pings then come in the channel
    await club.directly.play("call")
    quiet = [club.dms(member)[0].flags.suppress_notifications for member in (club.ann, club.bob)]
    assert (quiet, [user.id for user in club.public()[-1].mentions]) == ([False, True], [club.ann.id])


async def test_an_undo_that_comes_after_the_call_was_played_does_not_seem_to_work(club):
    await club.deal(*THREE_HANDED)
    await club.directly.play("raise")
    late = click_as_it_was(club, club.ann, await club.tap_seat(club.ann, "Call 10"))
    await club.directly.play("call")
    await club.wait(2 * DELAYS.moment)
    await late("✓ Call 10")
    assert "moved on" in text(club.seat_of(club.ann))
