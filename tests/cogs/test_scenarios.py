"""Faults that poker bots are known for. The `club` fixture checks that the chips add up after each."""

import pytest
from simcord import interactions

from bot.table.accounts import MAX_CHIPS
from tests.club import DELAYS, answer, click_as_it_was, said, text
from tests.hands import HEADS_UP, THREE_HANDED
from tests.sessions.test_recovery import rewrite_state


@pytest.fixture
async def club(club):
    await club.directly.stakes(ante=1, bring_in=2, min_buy_in=11)
    return club


async def test_allin_calls_when_nobody_could_call_a_raise(club):
    await club.directly.settings(structure="no-limit")
    await club.directly.deal(*HEADS_UP, buy_ins=(400, 100))
    await club.directly.play("allin")
    assert said(await club.type(club.ann, "allin")).startswith("You call 99.")


async def test_completion_makes_a_pot_of_63_everywhere(club):
    await club.directly.deal(*THREE_HANDED)
    await club.directly.play("call", "raise", "raise", "call", "call")
    assert text(club.panel()).count("Pot 63") == 1
    await club.directly.call_down()
    assert "Cas wins 63" in text(club.panel())
    assert "Cas wins 63" in said(await club.type(club.bob, "history", hand=1))


async def test_seventh_card_is_the_same_in_dm_showdown_and_history(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.call_down()
    assert "Your hole cards: A♠ A♥ 9♥ · Showing: K♦ K♣ 2♠ 3♠" in text(club.dms(club.ann)[-1])
    assert "Ann: A♠ A♥ K♦ K♣ 2♠ 3♠ 9♥" in text(club.panel())
    assert "Ann shows A♠ A♥ K♦ K♣ 2♠ 3♠ 9♥" in said(await club.type(club.bob, "history", hand=1))


async def test_leaving_out_of_turn_folds_at_the_turn_and_the_bets_stay(club):
    await club.directly.deal(*THREE_HANDED)
    await club.directly.play("raise", "call", "call")
    assert "when this hand ends" in said(await club.type(club.cas, "leave"))
    assert not club.view().hand.seats[1].folded
    await club.directly.play("call", "call")
    assert club.view().hand.seats[1].folded
    await club.directly.play("raise", "fold")
    assert "Ann wins 33." in text(club.panel())
    assert (club.stacks().keys(), await club.wallet(club.cas)) == ({"Ann", "Bob"}, 1989)


async def test_leak_an_uncontested_pot_shows_no_hole_card_to_anyone_else(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("raise", "fold")
    seen = [text(message) for message in club.public()]
    for onlooker in (club.cas, club.admin):
        told = answer(await club.type(onlooker, "history", hand=1))
        file = answer(await club.tap(onlooker, "Download", told)).attachments[0]
        seen += [text(told), (await file.read()).decode()]
    assert "????2d" in seen[-1]
    assert not [card for card in ("A♠", "A♥", "Q♠", "Q♥", "AsAh", "QsQh") if card in " ".join(seen)]
    assert "Q♠" not in said(await club.type(club.ann, "history", hand=1))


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


async def test_double_click_by_the_player_who_closes_a_street_and_opens_the_next(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("call")
    again = click_as_it_was(club, club.ann, club.panel())
    await club.tap(club.ann, "Call 2")
    assert "out of date" in said(await again("Call 2"))
    assert "less than a second ago" in said(await club.ann.slash(club.channel, "call"))
    assert (club.view().hand.street, club.view().on_turn.name) == (4, "Ann")


async def test_moving_price_is_not_paid_by_an_old_button(club):
    await club.directly.deal(*THREE_HANDED)
    await club.directly.play("raise")
    late = click_as_it_was(club, club.ann, club.panel())
    await club.directly.play("raise")
    assert "out of date" in said(await late("Call 10"))
    assert club.view().hand.seats[2].bet == 0


async def test_escape_nothing_moves_the_chips_in_a_running_hand(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("raise", "call")
    hand = club.view().hand
    await club.dealer("chips", action="give", amount=500, member=club.ann, reason="gift")
    await club.confirm(
        club.admin, await club.dealer("chips", action="set", amount=0, member=club.bob, reason="fine")
    )
    await club.confirm(club.admin, await club.dealer("stakes", small_bet=50))
    await club.dealer("game", game="razz")
    await club.type(club.bob, "leave")
    assert club.view().hand == hand
    await club.tap(club.ann, "Bet 10")
    assert (club.stacks(), await club.wallet(club.bob)) == ({"Ann": 411}, 389)


AMOUNT_FIELDS = [
    ("join", "buy_in", {}),
    ("rebuy", "amount", {}),
    ("raise", "to", {}),
    ("bet", "amount", {}),
    ("dealer chips", "amount", {"action": "give", "reason": "why not"}),
    ("dealer clock", "seconds", {}),
    *(("dealer stakes", field, {}) for field in ("small_bet", "big_bet", "bring_in", "min_bet")),
    *(("dealer stakes", field, {}) for field in ("min_buy_in", "buy_in", "max_buy_in")),
]
FIELDS_THAT_TAKE_ZERO = [
    ("dealer stakes", "ante", {}),
    *(("dealer economy", f, {}) for f in ("starting_grant", "top_up")),
]


async def test_amounts_out_of_range_are_refused_even_if_discord_lets_them_through(club, monkeypatch):
    await club.directly.deal(*HEADS_UP)
    build, forced = interactions.build_options, {}

    def unchecked(*arguments, **options):
        built, resolved = build(*arguments, **options)
        return [each | {"value": forced.get(each["name"], each["value"])} for each in built], resolved

    monkeypatch.setattr(interactions, "build_options", unchecked)
    before = club.view(), await club.db.lookups.run("SELECT * FROM admin_log")
    for fields, amounts in ((AMOUNT_FIELDS, (-5, 0, 2**53)), (FIELDS_THAT_TAKE_ZERO, (-5, 2**53))):
        for command, field, others in fields:
            member = club.admin if command.startswith(("dealer", "join")) else club.bob
            for amount in amounts:
                forced = {field: amount}
                refusal = said(await member.slash(club.channel, command, **others, **{field: 20}))
                assert " to " in refusal, (command, field, amount, refusal)
            await club.wait(1)
    assert (club.view(), await club.db.lookups.run("SELECT * FROM admin_log")) == before


async def test_amounts_a_grant_at_the_maximum_balance(club):
    asked = await club.dealer("chips", action="set", amount=MAX_CHIPS, member=club.ann, reason="rich")
    await club.confirm(club.admin, asked)
    refused = await club.dealer("chips", action="give", amount=1, member=club.ann, reason="richer")
    assert "more than the maximum of 1,000,000,000" in said(refused)
    assert await club.wallet(club.ann) == MAX_CHIPS


async def test_timer_race_a_click_on_the_last_instant_is_one_action(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("call")
    late = click_as_it_was(club, club.ann, club.panel())
    await club.wait(60)
    assert "out of date" in said(await late("Call 2"))
    assert text(club.panel()).count("ran out of time") == 1
    assert club.stacks() == {"Ann": 399, "Bob": 401}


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
