"""A question shows what its button will do, and a receipt what was done."""

import pytest

from tests.club import answer, buttons, said, text
from tests.hands import HEADS_UP


@pytest.mark.parametrize(
    ("by_host", "command", "by_admin", "dealt"),
    [
        ({"small_bet": 20}, "stakes", {"small_bet": 50}, lambda view: view.next_rules.stakes.small_bet == 50),
        ({"seconds": 20}, "clock", {"seconds": 60}, lambda view: view.settings.clock == 60),
        ({"game": "razz"}, "game", {"game": "hilo"}, lambda view: view.lineup == "hilo"),
    ],
)
async def test_the_latest_choice_holds_and_the_answer_says_so(club, by_host, command, by_admin, dealt):
    await club.type(club.ann, "join")
    assert "or an admin changes" in said(
        await club.type(club.admin, "host set", structure="pot-limit", **by_host)
    )
    told = said(await club.dealer(command, **by_admin))
    assert f"replaces what was chosen at the table in <#{club.channel.id}>" in told
    await club.restart()
    assert (dealt(club.view()), club.view().next_rules.structure) == (True, "pot-limit")


async def test_a_change_that_does_not_reach_a_table_leaves_its_hosts_choice(club):
    await club.dealer("clock", seconds=30, channel=club.channel)
    await club.type(club.ann, "join")
    await club.type(club.admin, "host set", seconds=20)
    assert "replaces" not in said(await club.dealer("clock", seconds=90))
    asked = await club.tap(club.admin, "Use the server's settings", answer(await club.dealer("show")))
    assert ("90 seconds" in said(asked), "replaces" in said(asked)) == (True, True)
    assert club.view().settings.clock == 20
    await club.confirm(club.admin, asked)
    assert club.view().settings.clock == 90


async def test_questions_about_a_paused_hand_show_its_chips_and_that_it_waits(club):
    await club.deal(*HEADS_UP)
    await club.play("call")
    await club.type(club.admin, "host pause")
    void = answer(await club.type(club.admin, "host void"))
    assert ("Bob 6 · Ann 1" in text(void), buttons(void)) == (True, ["Go back", "Void the hand"])
    for asked in (
        await club.type(club.admin, "host kick", player=club.bob),
        await club.dealer("ban", member=club.bob),
    ):
        assert "the 6 that they have bet stays in the pot. Their stack of 394 goes" in said(asked)
    close = await club.type(club.admin, "host close")
    assert "The table is paused, so the hand cannot end yet" in said(close)
    assert "The table is paused, so the hand cannot end yet" in said(await club.confirm(club.admin, close))


async def test_closing_between_hands_lists_the_stacks_and_says_that_it_is_closed(club):
    await club.type(club.ann, "join", buy_in=250)
    await club.type(club.admin, "host pause")
    asked = await club.type(club.admin, "host close")
    assert said(asked) == "Close the table now?\nAll stacks go back to their wallets.\nAnn 250"
    assert said(await club.confirm(club.admin, asked)) == "The table is closed."


async def test_a_question_about_wallets_shows_them_and_changes_none(club):
    await club.type(club.ann, "join")
    await club.type(club.admin, "tournament create", name="Cup", buy_in=300)
    await club.type(club.ann, "tournament join")
    assert "Ann: 1,300 → 50" in said(await club.dealer("chips", action="set", amount=50, reason="x"))
    assert "Cup: their buy-in of 300 is refunded" in said(await club.dealer("ban", member=club.ann))
    assert (await club.wallet(club.ann), "/dealer chips" in said(await club.dealer("log"))) == (1300, False)


async def test_a_refused_confirmation_takes_its_buttons_away(club):
    asked = answer(await club.dealer("chips", action="take", amount=1900, member=club.ann, reason="tax"))
    await club.type(club.ann, "join")
    await club.tap(club.admin, "Take 1,900", asked)
    assert ("holds only 1,600" in text(asked), buttons(asked)) == (True, [])
