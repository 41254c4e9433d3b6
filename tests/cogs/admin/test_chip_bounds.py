"""No command takes an amount out of range, or moves the chips of a running hand."""

import pytest
from simcord import interactions

from bot.table.accounts import MAX_CHIPS
from tests.club import said
from tests.hands import HEADS_UP


@pytest.fixture
async def club(club):
    await club.directly.stakes(ante=1, bring_in=2, min_buy_in=11)
    return club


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
