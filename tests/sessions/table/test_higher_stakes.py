"""Nobody is dealt in at stakes far above those that they accepted, and no buy-in grows unasked."""

from dataclasses import replace

import pytest

from bot.cash_night.requests import SetChoices
from bot.cash_night.state import NightTerms
from bot.event.schedule import Schedule
from bot.poker.rules import Stakes, Structure
from bot.sessions.events.night_session import NightSession
from bot.table.configuring import StakesOptions, choose_stakes
from bot.table.price import Price
from bot.table.requests import Choose, MoveIn, SetPlaying, StartHand
from bot.table.settings import BuyIn, Overrides, Settings
from bot.table.waits import current_wait
from tests.direct_play import new_id
from tests.hands import HEADS_UP
from tests.room import DELAYS, refused, text
from tests.table.game import Game

HIGH = Settings(stakes=Stakes(1000, 5000, 10000, 20000, 5000), buy_in=BuyIn(100_000, 400_000, 1_000_000))


async def next_hand(room):
    await room.call_down()
    await room.wait(DELAYS.next_hand + 1)


@pytest.mark.parametrize(
    "rise",
    [
        {"small_bet": 10000},
        {"ante": 10},
        {"big_bet": 41},
        {"structure": "no-limit"},
        {"structure": "pot-limit"},
    ],
)
async def test_a_large_rise_deals_nobody_in_until_they_tap(room, rise):
    await room.deal(*HEADS_UP)
    await (room.settings if "structure" in rise else room.stakes)(**rise)
    assert all(seat.playing for seat in room.view().seats)
    await next_hand(room)
    await room.restart()
    await room.wait(60)
    assert (room.view().hand_number, sum(room.stacks().values())) == (1, 800)
    assert "The stakes have gone up" in text(await room.show_seat(room.ann))
    for member in (room.ann, room.bob):
        assert "gone up" in await refused(room.ante(member))
        await room.submit(member, SetPlaying, True, Price.of(room.view().settings))
    await room.wait(DELAYS.next_hand)
    assert room.view().hand_number == 2


async def test_small_rises_are_counted_from_the_last_tap(room):
    await room.deal(*HEADS_UP)
    await room.stakes(small_bet=20)
    await next_hand(room)
    assert room.view().running.rules.stakes.small_bet == 20
    await room.stakes(small_bet=24)
    await next_hand(room)
    assert not room.view().running


def test_the_bring_in_alone_counts_and_so_does_a_limit_that_replaces_no_limit():
    low = Settings(stakes=Stakes(bring_in=1))
    assert Price.of(Settings()).is_far_above(Price.of(low))
    no_limit = replace(HIGH, structure=Structure.NO_LIMIT, stakes=Stakes(small_bet=500, big_bet=1000))
    assert Price.of(replace(no_limit, structure=Structure.FIXED_LIMIT)).is_far_above(Price.of(no_limit))
    assert not Price.of(Settings()).is_far_above(Price.of(no_limit))


def test_settings_that_arrive_only_with_the_deal_deal_nobody_in():
    game = Game.of(2)
    game.do(StartHand(current_wait(game.table), 1, HIGH, ()))
    assert (game.table.deal, [seat.playing for seat in game.table.seats]) == (None, [False, False])


def test_a_move_to_a_dearer_table_arrives_sitting_out():
    there = Game(HIGH)
    there.do(MoveIn(Game.of(2).table.seats))
    assert [seat.playing for seat in there.table.seats] == [False, False]


async def test_a_button_from_before_the_rise_does_not_accept_it(room):
    await room.join(room.ann)
    seen = Price.of(room.view().settings)
    await room.host(Choose(Overrides(stakes=HIGH.stakes, buy_in=HIGH.buy_in)))
    assert "since that button was shown" in await refused(room.submit(room.ann, SetPlaying, True, seen))


@pytest.mark.parametrize(("buy_ins", "bought"), [({"buy_in": 1500}, 400), ({"min_buy_in": 1500}, 0)])
async def test_an_automatic_rebuy_takes_no_more_than_it_did_when_they_sat_down(room, buy_ins, bought):
    await room.settings(structure="no-limit")
    await room.prefer(room.bob, auto_rebuy=True)
    await room.deal(*HEADS_UP)
    await room.stakes(**buy_ins)
    await room.play("allin", "allin")
    await room.call_down()
    assert await room.wallet(room.bob) == 1600 - bought
    if not bought:
        assert "now takes at least 1,500" in await refused(room.rebuy(room.bob))
        assert await room.rebuy(room.bob, 1500) == 1500


async def night_in_an_hour(room):
    terms = NightTerms("Friday", Schedule.of(int(room.clock.now()) + 3600, "UTC", weekly=True))
    await room.run(NightSession.create(room.registry, room.by_admin(), room.channel, terms, new_id=new_id()))
    for member in room.people[:3]:
        await room.run(room.events()[0].sign_up(member))
    return room.events()[0]


@pytest.mark.parametrize("by_admin", [False, True])
@pytest.mark.parametrize(
    ("small_bet", "told", "stacks"),
    [
        (20, "Your buy-in stays", {"Ann": 800, "Bob": 400, "Cas": 400}),
        (50, "only if you press", {"Ann": 2000}),
    ],
)
async def test_a_dearer_night_tells_those_signed_up_and_takes_only_what_they_agreed(
    room, by_admin, small_bet, told, stacks
):
    night = await night_in_an_hour(room)
    chosen = choose_stakes(Settings(), StakesOptions(small_bet))
    await (
        room.stakes(small_bet=small_bet)
        if by_admin
        else room.run(night.choose(SetChoices(chosen), room.by_admin()))
    )
    await room.restart()
    await room.run(room.events()[0].sign_up(room.ann))
    assert room.pinged(told) == [{"Ann", "Bob", "Cas"}]
    await room.wait(3601)
    for member in room.people[:3]:
        tap = room.run(room.events()[0].seat(member, new_id=new_id(), deal_in=True))
        assert await tap if member.name in stacks else "more than you signed up for" in await refused(tap)
    assert room.stacks() == stacks


async def test_a_cheaper_night_pings_nobody_and_takes_less(room):
    await night_in_an_hour(room)
    await room.stakes(small_bet=4)
    await room.wait(3601)
    await room.run(room.events()[0].seat(room.ann, new_id=new_id(), deal_in=True))
    assert (room.pinged("costs more"), set(room.stacks().values())) == ([], {160})
