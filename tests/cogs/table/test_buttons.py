"""Playing by taps."""

import discord
import pytest

from tests.club import DELAYS, alt_texts, answer, buttons, click_as_it_was, components, said, text
from tests.hands import HEADS_UP, THREE_HANDED

ALWAYS = ["My cards", "Join", "Fold"]


async def no_limit(club, *hands, **options):
    await club.directly.settings(structure="no-limit")
    await club.directly.deal(*hands, **options)


async def test_buttons_carry_the_price(club):
    await club.directly.deal(*HEADS_UP)
    assert buttons(club.panel()) == ["Bring in 5", "Complete to 10", "My cards", "Join"]
    await club.tap(club.bob, "Complete to 10")
    assert buttons(club.panel()) == ["Call 10", "Raise to 20", *ALWAYS]
    await club.tap(club.ann, "Call 10")
    assert buttons(club.panel()) == ["Check", "Bet 10", "Bet 20", *ALWAYS]
    assert "anyone may bet or raise the double bet of 20" in text(club.panel())


async def test_a_table_is_joined_and_left_by_buttons(club):
    joined = await club.type(club.ann, "join")
    await club.tap(club.ann, "Deal me in", answer(joined))
    await club.tap(club.bob, "Join")
    await club.tap(club.bob, "Deal me in")
    await club.wait(0.1)
    await club.directly.play("call", "fold")
    await club.tap(club.ann, "Sit out")
    await club.tap(club.bob, "Leave")
    assert [(seat.player.name, seat.playing) for seat in club.view().seats] == [("Ann", False)]


async def test_a_foreign_click_is_explained_and_changes_nothing(club):
    await club.directly.deal(*HEADS_UP)
    before = club.view()
    assert "not your turn" in said(await club.tap(club.ann, "Bring in 5"))
    assert "not seated" in said(await club.tap(club.cas, "Bring in 5"))
    assert club.view() == before


async def test_folding_for_free_asks_once_more(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("call", "call")
    asked = answer(await club.tap(club.ann, "Fold"))
    assert "You can check for free" in text(asked)
    assert club.view().on_turn.name == "Ann"
    await club.tap(club.ann, "Fold anyway", asked)
    assert "Bob wins 12." in text(club.panel())


async def test_big_bet_sizes_and_an_all_in_that_asks_once_more(club):
    await no_limit(club, *HEADS_UP)
    assert buttons(club.panel())[:4] == ["All-in 399", "Amount…", "Bring in 5", "Bet 10"]
    await club.directly.play("call")
    assert buttons(club.panel()) == [
        "½ pot 11",
        "Pot 17",
        "All-in 399",
        "Amount…",
        "Call 5",
        "Raise to 10",
        *ALWAYS,
    ]
    asked = answer(await club.tap(club.ann, "All-in 399"))
    assert club.view().on_turn.name == "Ann"
    await club.tap(club.ann, "Yes, all-in", asked)
    assert "Go all-in with your last 394?" in said(await club.tap(club.bob, "Call 394 (all-in)"))


async def test_autocomplete_offers_the_minimum_half_pot_pot_and_all_in(club):
    await no_limit(club, *HEADS_UP)
    await club.directly.play("call")
    for command, option in (("raise", "to"), ("bet", "amount")):
        offered = await club.ann.autocomplete(club.channel, command, option, "")
        assert [choice["value"] for choice in offered] == [10, 11, 17, 399]
    assert (await club.ann.autocomplete(club.channel, "raise", "to", "50"))[0]["value"] == 50
    assert await club.bob.autocomplete(club.channel, "raise", "to", "") == []


@pytest.mark.parametrize(
    ("typed", "expected"),
    [("1.000", "Ann 990 · Raise 1,000"), ("1k", "Ann 990 · Raise 1,000"), ("pot", "Ann 1,820 · Raise 170")],
)
async def test_the_amount_box(club, typed, expected):
    await club.directly.stakes(small_bet=100)
    await no_limit(club, *HEADS_UP)
    await club.directly.play("call")
    await club.ann.submit_modal(await club.tap(club.ann, "Amount…"), {"amount": typed})
    assert expected in text(club.panel())


async def test_the_amount_box_asks_or_explains_and_works_after_a_restart(club):
    await club.directly.stakes(small_bet=100)
    await no_limit(club, *HEADS_UP)
    await club.directly.play("call")

    async def give(typed):
        return await club.ann.submit_modal(await club.tap(club.ann, "Amount…"), {"amount": typed})

    assert 'cannot read "lots"' in said(await give("lots"))
    assert "from 100 to 1,990" in said(await give("99"))
    assert "Go all-in" in said(await give("All in"))
    form = await club.tap(club.ann, "Amount…")
    await club.restart()
    asked = answer(await club.ann.submit_modal(form, {"amount": "1.500k"}))
    assert buttons(asked) == ["Raise to 1,500", "‹ Back"]
    await club.tap(club.ann, "Raise to 1,500", asked)
    assert "Ann 490 · Raise 1,500" in text(club.panel())


async def test_a_player_can_act_from_the_private_view(club):
    await club.directly.deal(*HEADS_UP)
    own = answer(await club.tap(club.bob, "My cards"))
    await club.tap(club.bob, "Bring in 5", own)
    assert "You bring in 5." in text(own)
    assert "Ann to act" in text(club.panel())


async def queue(club, member, label):
    own = answer(await club.tap(member, "My cards"))
    await club.tap(member, label, own)
    return own


async def test_a_queued_call_that_crosses_with_a_raise_pays_nothing(club):
    await club.deal(*THREE_HANDED)
    await club.directly.play("call", "call")
    await club.directly.play("call", "raise 10")
    late = click_as_it_was(club, club.cas, club.seat_of(club.cas))
    await club.directly.play("raise 20")
    assert "The price has changed to 20" in said(await late("Call 10"))
    assert club.view().on_turn.name == "Cas"


async def test_a_queued_action_can_be_undone(club):
    await club.directly.deal(*HEADS_UP)
    await club.tap(club.ann, "✓ Check / fold", await queue(club, club.ann, "Check / fold"))
    await club.directly.play("call")
    await club.wait(2 * DELAYS.moment)
    assert club.view().on_turn.name == "Ann"


async def test_the_waiting_list_fills_a_free_seat_in_order(club):
    for member in club.people[:8]:
        await club.directly.join(member)
    ida, jon = club.people[8:]
    assert "number 1 on the waiting list" in said(await club.type(ida, "join"))
    await club.directly.join(jon)
    assert "Waiting list: Ida, Jon" in text(club.panel())
    await club.directly.leave(club.bob)
    assert "Ida gets a seat" in text(club.panel())
    assert [user.id for user in club.public()[-1].mentions] == [ida.id]
    await club.directly.leave(jon)
    assert (club.view().waiting, await club.wallet(jon)) == ((), 2000)


async def test_table_moves_the_panel_to_the_bottom_without_resetting_the_clock(club):
    await club.directly.deal(*HEADS_UP)
    await club.cas.send(club.channel, "chatter")
    await club.wait(10)
    await club.type(club.cas, "table")
    assert "once in 5 seconds" in said(await club.cas.slash(club.channel, "table"))
    chatter, panel = club.public()
    assert (chatter.content, buttons(panel)[0]) == ("chatter", "Bring in 5")
    await club.wait(49)
    assert "Bob ran out of time" in text(club.panel())


async def test_an_all_in_runs_out_street_by_street_with_chances(club):
    await no_limit(club, *HEADS_UP)
    await club.directly.play("allin", "call")
    seen = []
    while club.view().running:
        (alt,) = alt_texts(club.panel())
        seen.append(alt.split(".")[0].split(" · ")[1])
        assert "Bob: Q♠ Q♥ 2♦" in alt
        assert alt.count("%") == 2
        await club.wait(DELAYS.run_out)
    assert seen == ["Third street", "Fourth street", "Fifth street", "Sixth street"]
    assert "Ann wins 800" in text(club.panel())
    assert "Out of chips: Bob" in text(club.panel())
    assert "no chips at this table" in said(await club.type(club.bob, "ante"))
    assert "out of chips" in said(await club.tap(club.ann, "Rebuy"))
    await club.tap(club.bob, "Rebuy")
    await club.wait(0.1)
    assert club.view().hand_number == 2


async def test_only_an_uncalled_winner_can_show_cards(club):
    await club.directly.deal(*HEADS_UP)
    await club.directly.play("call", "fold")
    assert "Only a winner" in said(await club.tap(club.ann, "Show cards"))
    assert "Q♠" not in text(club.panel())
    await club.tap(club.bob, "Show cards")
    await club.restart()
    assert "Q♠ Q♥ 2♦" in text(club.panel())
    assert "Bob shows Q♠ Q♥ 2♦" in said(await club.type(club.ann, "history", hand=1))


async def test_folded_up_cards_are_listed_only_if_an_admin_wants(club):
    await club.directly.deal(*THREE_HANDED)
    await club.directly.play("call", "fold", "call")
    assert "7♦" not in text(club.panel())
    await club.dealer("rules", list_folded=True)
    assert "Folded up-cards: 7♦" in text(club.panel())


async def test_without_attach_files_the_game_goes_on_in_text(club):
    no_files = {club.env.bot.user: discord.PermissionOverwrite(attach_files=False)}
    club.channel = club.guild.create_text_channel("plain", overwrites=no_files)
    await club.deal(*HEADS_UP)
    await club.tap(club.bob, "Bring in 5")
    assert "Bob · 2♦ · stack 394 · Bring-in 5\n▶ Ann · K♦ · stack 399" in text(club.panel())
    own = answer(await club.tap(club.ann, "My cards"))
    assert "A♠ A♥" in text(own)
    assert not any(
        isinstance(part, discord.MediaGalleryComponent) for part in components(own) + components(club.panel())
    )


async def test_a_prompt_hand_by_buttons_costs_its_dms_and_at_most_three_requests(club):
    players = club.people[:6]
    for member in players:
        await club.type(member, "join")
    for member in players[1:]:
        await club.tap(member, "Deal me in")
    for deal in (club.tap(club.ann, "Deal me in"), club.wait(DELAYS.next_hand)):
        before, dms_before = len(club.env.http_requests), sum(len(club.dms(member)) for member in players)
        await deal
        await club.wait(0.1)
        while club.view().running:
            await club.tap(club.on_turn(), buttons(club.panel())[0])
        paths = [request.path for request in club.env.http_requests[before:]]
        spent = [path for path in paths if not path.startswith(("/interactions", "/webhooks"))]
        dms = sum(len(club.dms(member)) for member in players) - dms_before
        assert dms == 12
        assert len(spent) - dms <= 3


async def test_someone_sitting_out_can_be_dealt_in_from_a_running_panel(club):
    await club.directly.deal(*HEADS_UP)
    await club.tap(club.cas, "Join")
    await club.tap(club.cas, "Deal me in")
    assert "In from the next hand: Cas" in text(club.panel())
    assert "Deal me in" not in buttons(club.panel())


async def test_a_button_of_an_earlier_table_opens_and_joins_nothing(club):
    await club.type(club.ann, "practice")
    await club.wait(0.1)
    practice_panel = club.panel()
    club.env.inject_error("PATCH", f"/channels/*/messages/{practice_panel.id}", status=503, times=None)
    await club.type(club.ann, "leave")
    assert "no table" in said(await club.tap(club.bob, "Join", practice_panel))
    await club.type(club.ann, "join")
    assert "out of date" in said(await club.tap(club.bob, "Join", practice_panel))
    assert club.stacks() == {"Ann": 400}
