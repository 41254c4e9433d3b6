"""The seat: one private message for each player, which keeps itself up to date."""

import pytest

from bot.ui.delivery import seats
from bot.ui.delivery.discord_transport import TOKEN_SECONDS
from tests.club import DELAYS, alt_texts, answer, buttons, click_as_it_was, said, text
from tests.hands import HEADS_UP, THREE_HANDED


def by_bot_token(club, since):
    paths = (request.path for request in club.env.http_requests[since:])
    return [path for path in paths if not path.startswith(("/interactions", "/webhooks"))]


def is_last(club, member):
    *_, panel, seat = club.channel.history(viewer=member)
    return (panel.id, seat.id) == (club.panel().id, club.seat_of(member).id)


async def test_a_seat_shows_cards_boards_pot_the_last_action_the_turn_and_my_buttons(club):
    await club.deal(*THREE_HANDED)
    await club.tap_seat(club.bob, "Complete to 10")
    cas, ann = club.seat_of(club.cas), club.seat_of(club.ann)
    for part in ("5♠ 6♥", "Bob: 2♦", "Ann: K♦", "Bob completes to 10", "Your turn · 10 to call · ⏱"):
        assert part in text(cas)
    assert "Pot 13" in alt_texts(cas)[0]
    assert buttons(cas) == ["Call 10", "Raise to 20", "Fold", "+30 s", "More"]
    assert "Cas to act · Pot 13 · ⏱" in text(ann)
    assert buttons(ann) == ["Call 10", "Check / fold", "Fold", "More"]
    assert "Cas to act · 10 to call" in text(club.panel())


async def test_the_result_shows_the_winners_five_cards_beside_mine_and_is_recalled_next_hand(club):
    await club.deal(*HEADS_UP)
    await club.call_down()
    seen = text(club.seat_of(club.bob))
    assert (
        "Ann wins 12 with two pair, aces and kings: A♠ A♥ K♦ K♣ 9♥.\nYou had two pair, queens and twos."
        in seen
    )
    assert "Ann: A♠ A♥ K♦ K♣ 2♠ 3♠ 9♥" in seen
    assert "Q♠" not in text(club.seat_of(club.ann))  # mucked
    await club.wait(DELAYS.next_hand)
    assert "Last hand: Ann won 12 with two pair, aces and kings" in text(club.seat_of(club.bob))


async def test_the_promise_of_a_deal_goes_with_the_deal(club):
    await club.deal(*HEADS_UP)
    assert club.view().on_turn.name == "Bob"
    assert "as soon as" not in text(club.seat_of(club.ann))


async def test_each_deal_puts_everyones_only_seat_under_the_new_panel(club):
    await club.deal(*THREE_HANDED)
    for _ in range(3):
        assert all(is_last(club, member) for member in club.people[:3])
        while club.view().running:
            member = club.on_turn()
            await club.tap_seat(member, buttons(club.seat_of(member))[0])
        await club.wait(DELAYS.next_hand)


async def test_commands_and_refusals_replace_the_seat_with_one_line_on_top(club):
    await club.deal(*HEADS_UP)
    for command, line in (
        ("call", "It is not your turn: Bob is to act."),
        ("join", "You already have a seat here."),
    ):
        await club.type(club.ann, command)
        assert text(club.seat_of(club.ann)).splitlines()[:2] == [
            line,
            "-# Your hole cards: A♠ A♥ · stack 399",
        ]
    await club.type(club.bob, "call")
    assert text(club.seat_of(club.bob)).startswith("You bring in 5.\n")
    assert text(club.seat_of(club.ann)).startswith("-# Your hole cards")


async def test_refusals_without_a_seat_or_a_table_do_not_pile_up_either(club):
    for _ in range(2):
        await club.type(club.cas, "call")
        assert "There is no table" in text(club.seat_of(club.cas))
    await club.deal(*HEADS_UP)
    await club.tap(club.cas, "Bring in 5")
    assert (buttons(club.seat_of(club.cas)), "♦" in text(club.seat_of(club.cas))) == (["Join"], False)
    assert buttons(await club.tap_seat(club.cas, "Join")) == ["Deal me in", "Rebuy", "Leave"]


async def test_a_seat_costs_the_bots_budget_only_the_panels_edit_and_uploads_only_a_new_picture(club):
    await club.deal(*THREE_HANDED)
    since, picture = len(club.env.http_requests), club.seat_of(club.ann).attachments[0].id
    assert "✓ Fold" in buttons(await club.tap_seat(club.ann, "Fold"))
    assert (by_bot_token(club, since), club.seat_of(club.ann).attachments[0].id) == ([], picture)
    await club.tap_seat(club.bob, "Bring in 5")
    assert by_bot_token(club, since) == [f"/channels/{club.channel.id}/messages/{club.panel().id}"]
    assert club.seat_of(club.ann).attachments[0].id != picture


async def test_a_picture_is_uploaded_again_if_discord_will_not_keep_it(club):
    await club.deal(*HEADS_UP)
    club.env.inject_error("PATCH", "/webhooks/*/*/messages/@original", status=400, code=50035)
    seat = await club.tap_seat(club.ann, "Fold")
    assert ("✓ Fold" in buttons(seat), len(seat.attachments)) == (True, 1)


async def test_an_old_picture_is_not_uploaded_ahead_of_the_new_one(club):
    await club.deal(*THREE_HANDED)
    club.env.bot.transport.keeps_pictures, since = False, len(club.env.http_requests)
    assert "Pot 8" in alt_texts(await club.tap_seat(club.bob, "Bring in 5"))[0]
    assert not any("Pot 3" in str(request.json) for request in club.env.http_requests[since:])


async def test_a_busy_bot_moves_a_seat_only_for_what_its_player_needs(club, monkeypatch):
    await club.deal(*THREE_HANDED)
    monkeypatch.setattr(seats, "_BURST", 0)
    await club.tap_seat(club.bob, "Bring in 5")
    assert "Bob to act" in text(club.seat_of(club.ann))
    await club.tap_seat(club.cas, "Call 5")
    assert "Your turn" in text(club.seat_of(club.ann))
    await club.tap_seat(club.ann, "Call 5")
    assert "Fourth street" in text(club.seat_of(club.cas))


async def test_an_idle_seat_goes_before_its_token_does_and_any_command_brings_it_back(club):
    await club.dealer("clock", seconds=600)
    await club.deal(*HEADS_UP)
    await club.wait(TOKEN_SECONDS)
    assert club.private(club.ann) == []
    await club.type(club.ann, "balance")
    balance, seat = club.private(club.ann)
    assert ("Your wallet" in text(balance), "A♠ A♥" in text(seat)) == (True, True)


async def test_taps_on_the_panel_keep_one_seat_alive_for_longer_than_a_token_lasts(club):
    await club.dealer("clock", seconds=600)
    await club.deal(*HEADS_UP)
    while club.view().running:
        await club.wait(200)
        await club.tap(club.on_turn(), buttons(club.panel())[0])
    assert all("Ann wins 12" in text(club.seat_of(member)) for member in (club.ann, club.bob))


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
    await club.play("call")
    assert club.private(club.ann) == []
    await club.play("call")
    assert "Your turn" in text(club.seat_of(club.ann))


async def test_a_seat_that_help_has_pushed_up_comes_down_for_my_turn(club):
    await club.deal(*HEADS_UP)
    shown = answer(await club.type(club.ann, "help"))
    assert all(f"{word} is" in text(shown) for word in ("check", "call", "street", "muck"))
    await club.play("call")
    assert [each.id == shown.id for each in club.private(club.ann)] == [True, False]


async def test_a_fold_ahead_waits_for_my_turn_even_on_the_next_street(club):
    await club.deal(*THREE_HANDED)
    await club.tap_seat(club.bob, "Bring in 5")
    await club.tap_seat(club.bob, "Fold")
    await club.play("call", "call", "call")
    assert not club.view().hand.seats[0].folded
    await club.wait(2 * DELAYS.moment)
    assert "Bob folds" in text(club.panel())
    assert buttons(club.seat_of(club.bob)) == ["Sit out", "Rebuy", "Leave"]


async def test_a_fold_ahead_that_crosses_with_my_turn_is_played_at_once(club):
    await club.deal(*HEADS_UP)
    late = click_as_it_was(club, club.ann, club.seat_of(club.ann))
    await club.play("call")
    await late("Fold")
    assert "Bob wins 2" in text(club.panel())


async def test_check_fold_holds_for_the_whole_street_and_no_longer(club):
    await club.deal(*THREE_HANDED)
    await club.play("call", "call", "call")
    for member in (club.bob, club.cas):
        await club.tap_seat(member, "Check / fold")
    await club.play("call")
    await club.wait(2 * DELAYS.moment)
    await club.wait(2 * DELAYS.moment)
    assert (club.view().hand.street, buttons(club.seat_of(club.bob))[0]) == (5, "Check / fold")
    await club.tap_seat(club.bob, "Check / fold")
    await club.play("call")
    await club.wait(2 * DELAYS.moment)
    assert "✓ Check / fold" in buttons(club.seat_of(club.bob))
    await club.play("raise", "call")
    await club.wait(2 * DELAYS.moment)
    assert "Bob folds" in text(club.panel())


async def test_a_queued_call_stays_in_sight_and_can_be_undone_after_sitting_out(club):
    await club.deal(*THREE_HANDED)
    await club.play("raise")
    for label in ("Call 10", "More", "Sit out"):
        seat = await club.tap_seat(club.ann, label)
    assert "On your turn you call" in text(seat)
    assert "and then sit out" in text(await club.tap_seat(club.ann, "✓ Call 10"))


async def test_a_lapsed_call_is_told_and_unticked(club):
    await club.deal(*THREE_HANDED)
    await club.play("call")
    await club.tap_seat(club.ann, "Call 5")
    await club.play("raise")
    assert text(club.seat_of(club.ann)).startswith("The price changed, so your call was not played.")


async def test_sit_out_rebuy_and_leave_are_within_reach_on_my_turn(club):
    await club.deal(*HEADS_UP)
    assert buttons(await club.tap_seat(club.bob, "More")) == ["Sit out", "Rebuy", "Leave", "‹ Back"]
    again = click_as_it_was(club, club.bob, club.seat_of(club.bob))
    assert "Bring in 5" in buttons(await club.tap_seat(club.bob, "Rebuy"))
    await again("Rebuy")
    assert club.stacks()["Bob"] == 800


async def test_the_promise_of_a_fold_goes_once_i_have_left(club):
    await club.deal(*HEADS_UP)
    assert "You fold when" in said(await club.type(club.ann, "leave"))
    await club.play("call")
    assert "You fold when" not in text(club.seat_of(club.ann))


async def test_the_time_bank_adds_to_what_is_left_once_a_turn_and_runs_dry(club):
    await club.deal(*HEADS_UP)
    await club.wait(50)
    assert "+30 s" not in buttons(await club.tap_seat(club.bob, "+30 s"))
    await club.wait(38)
    assert club.view().on_turn.name == "Bob"
    await club.wait(3)
    assert "Bob ran out of time" in text(club.panel())
    await club.play("call", "call")
    await club.tap_seat(club.bob, "+30 s")
    await club.play("call", "call")
    assert buttons(club.seat_of(club.bob)) == ["Check", "Bet 20", "Fold", "More"]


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


@pytest.mark.parametrize(
    ("choice", "with_a_seat"),
    [(None, [True]), ("always", [False]), ("quietly", [True]), ("without-seat", [])],
)
async def test_cards_by_dm(club, choice, with_a_seat):
    def quiet():
        return [dm.flags.suppress_notifications for dm in club.dms(club.ann)]

    await club.type(club.ann, "prefs", **({"cards": choice} if choice else {}))
    await club.deal(*HEADS_UP)
    assert quiet() == with_a_seat
    await club.restart()
    assert quiet() == (with_a_seat or [False])
    await club.wait(60)
    await club.wait(60)
    await club.wait(DELAYS.next_hand)
    assert (club.view().hand_number, quiet()[-1]) == (2, False)


@pytest.mark.parametrize(("choice", "pings"), [("at-once", [1, 1]), ("late", [0, 1]), ("never", [0, 0])])
async def test_the_turn_ping(club, choice, pings):
    await club.deal(*HEADS_UP)
    await club.type(club.ann, "prefs", ping=choice)
    await club.play("call")
    soon = len(club.public()) - 1
    await club.wait(30)
    assert [soon, len(club.public()) - 1] == pings


async def test_a_queued_action_does_not_silence_a_ping_that_others_would_miss(club):
    await club.type(club.ann, "prefs", ping="at-once")
    await club.deal(*HEADS_UP)
    await club.tap_seat(club.ann, "Fold")
    await club.play("call")
    assert [user.id for user in club.public()[-1].mentions] == [club.ann.id]


async def test_an_automatic_rebuy_keeps_the_table_going_without_cutting_the_result_short(club):
    assert "Automatic rebuy: on" in said(await club.type(club.bob, "prefs", auto_rebuy=True))
    await club.dealer("game", structure="no-limit")
    await club.deal(*HEADS_UP)
    await club.play("allin", "call")
    await club.call_down()
    await club.wait(1)
    assert (club.view().hand_number, club.stacks()["Bob"], await club.wallet(club.bob)) == (1, 400, 1200)
    await club.wait(DELAYS.next_hand)
    assert club.view().hand_number == 2


async def test_someone_who_is_sat_out_is_told_and_the_notice_goes_when_they_return(club):
    await club.deal(*HEADS_UP)
    await club.wait(60)
    await club.play("call", "call")
    await club.wait(60)
    assert "so you are sitting out" in text(club.dms(club.bob)[-1])
    await club.tap_seat(club.bob, "Deal me in")
    assert "ran out of time" not in text(club.panel()) + text(club.seat_of(club.bob))


async def test_someone_who_is_removed_is_told_in_the_channel_if_their_dms_are_closed(club):
    club.env.inject_error("POST", f"/channels/{club.bob.user.dm_channel.id}/messages", status=403, code=50007)
    await club.deal(*HEADS_UP)
    await club.confirm(club.admin, await club.type(club.admin, "host kick", player=club.bob))
    assert [text(each) for each in club.public() if each.mentions] == [
        f"<@{club.bob.id}> A host has removed you from the table. You keep your chips."
    ]
