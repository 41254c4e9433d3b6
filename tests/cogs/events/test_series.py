"""A weekly event asks its earlier players, and pauses when nobody comes."""

import json

import discord
import pytest

from bot.event.series import ASKING_SECONDS
from bot.sessions import retention
from bot.storage import ping_budget, players
from bot.ui.interactions.downloads import personal_data
from tests.club import buttons, said, text
from tests.cogs.events.test_tournaments import pinged

ASKED = "Will you play again"


@pytest.fixture(autouse=True)
def _few_looks_at_the_lobby(monkeypatch):
    monkeypatch.setattr("bot.ui.delivery.events.lobbies._SECONDS_BETWEEN_EARLY_LOOKS", 24 * 3600)


def coming(club):
    (event,) = club.directly.events()
    return event


async def now(club):
    async def on_the_bots_clock():
        return club.directly.registry.clock.now()

    return await club.directly.run(on_the_bots_clock())


async def skip_to(club, seconds_before_start):
    starts_at = coming(club).view.event.terms.schedule.starts_at
    while (left := starts_at - seconds_before_start + 1 - await now(club)) > 0:
        await club.wait(min(left + 0.1, 12 * 3600))  # simcord allows each wait five real seconds


async def a_night_with(club, *members):
    await skip_to(club, 0)
    await club.directly.seat(members)
    await club.directly.call_down()
    await club.directly.run(coming(club).close(club.directly.by_admin()))


async def test_last_weeks_players_are_asked_once_and_sign_up_or_stop_it_with_one_tap(club):
    await club.type(club.admin, "host night", starts="in 1 hour", weekly=True)
    await a_night_with(club, *club.people[:4])
    await club.directly.run(coming(club).sign_up(club.directly.user(club.people[3])))
    assert pinged(club, ASKED) == []
    await skip_to(club, ASKING_SECONDS - 600)
    await club.restart()
    await skip_to(club, 3600)
    assert pinged(club, ASKED) == [{"Ann", "Bob", "Cas"}]
    asking = next(each for each in club.public() if ASKED in text(each))
    assert "You are signed up" in said(await club.tap(club.ann, "Sign up", asking))
    assert "No weekly event" in said(await club.tap(club.bob, "Stop asking me", asking))
    await a_night_with(club, club.ann, club.people[4])
    await skip_to(club, ASKING_SECONDS - 600)
    assert pinged(club, ASKED)[1] == {"Ann", "Cas", "Dee", "Eli"}
    bob = await players.find(club.db.lookups, club.guild.id, club.bob.id)
    data = await personal_data(club.db.reports, club.directly.registry.services.workers, bob)
    assert json.loads(data)["player"]["wants_weekly_pings"] is False


async def test_nobody_is_asked_who_is_banned_forgotten_shut_out_or_pinged_enough(club):
    await club.type(club.admin, "host night", starts="in 1 hour", weekly=True)
    await a_night_with(club, *club.people[:5])
    await skip_to(club, ASKING_SECONDS + 300)
    _, banned, forgotten, shut_out, tired = club.people[:5]
    registry = club.directly.registry
    member = await players.find(club.db.lookups, club.guild.id, banned.id)
    await club.db.transaction(lambda db: players.update(db, member, banned=True))
    await retention.forget(registry, club.directly.user(forgotten))
    channel = club.env.bot.get_channel(club.channel.id)
    await channel.edit(
        overwrites={discord.Object(shut_out.id): discord.PermissionOverwrite(view_channel=False)}
    )
    moment = await now(club)
    for _ in range(ping_budget.PINGS_A_DAY):
        await club.db.transaction(lambda db: ping_budget.spend(db, club.guild.id, [tired.id], moment))
    await club.wait(900)
    assert pinged(club, ASKED) == [{"Ann"}]


async def test_a_weekly_tournament_asks_with_its_price_on_the_button(club):
    await club.type(club.admin, "tournament create", starts="in 1 hour", weekly=True)
    await club.directly.enter(event := coming(club), club.ann, club.bob)
    await club.wait(3630)
    await club.directly.call_down()
    await club.directly.leave(club.bob)
    await club.wait(60)
    assert event.view.is_over
    await skip_to(club, ASKING_SECONDS - 600)
    assert pinged(club, ASKED) == [{"Ann", "Bob"}]
    asking = next(each for each in club.public() if ASKED in text(each))
    assert "You are in" in said(await club.tap(club.bob, "Register for 100", asking))


@pytest.mark.parametrize("command", ["host night", "tournament create"])
async def test_three_empty_weeks_pause_a_series_until_a_host_resumes_it(club, command):
    await club.type(club.admin, command, starts="in 1 hour", weekly=True, name="Friday")
    first = coming(club).view.event.terms.schedule.starts_at
    for _ in range(3):
        await skip_to(club, 0)
        await club.wait(3700)
    assert (club.directly.events(), pinged(club, "series is paused")[0]) == ([], {"Admin"})
    await club.restart()
    told = next(each for each in club.public() if "Resume the series" in buttons(each))
    assert "host role" in said(await club.tap(club.ann, "Resume the series", told))
    assert f"<t:{first + 21 * 24 * 3600}:F>" in said(await club.tap(club.admin, "Resume the series", told))
    assert "resumed already" in said(await club.tap(club.admin, "Resume the series", told))
    terms = coming(club).view.event.terms
    assert (terms.name, bool(terms.schedule.weekly), terms.series.empty_weeks) == ("Friday", True, 0)
