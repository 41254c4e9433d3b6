from datetime import UTC, datetime
from zoneinfo import ZoneInfo

import discord

from tests.club import answer, buttons, components, said, text

OSLO = ZoneInfo("Europe/Oslo")


def schedules(club):
    return [each.view.event.terms.schedule for _, each in sorted(club.env.bot.registry.events.items())]


def hours(club, zone=UTC):
    return [datetime.fromtimestamp(each.starts_at, zone).strftime("%a %H:%M") for each in schedules(club)]


def menu(message):
    return next(part for part in components(message) if isinstance(part, discord.SelectMenu))


async def test_a_zone_is_read_as_people_write_it(club):
    told = said(await club.dealer("timezone", zone="GMT+1"))
    assert "read in UTC+1, where it is 01:00" in told
    assert "no summer time" in told
    assert "UTC+1" in said(await club.dealer("show"))
    assert "New" in (told := said(await club.dealer("timezone", zone="EST")))
    assert "summer" not in told
    assert "I know no time zone" in said(await club.dealer("timezone", zone="Atlantis"))

    asked = answer(await club.dealer("timezone", zone="IST"))
    assert "New" in said(await club.dealer("show"))
    await club.tap(club.admin, "Asia/Kolkata", asked)
    assert "Kolkata" in said(await club.dealer("show"))


async def test_autocomplete_shows_the_reading_with_its_zone(club):
    async def offered(command, option, typed):
        return [each["name"] for each in await club.admin.autocomplete(club.channel, command, option, typed)]

    assert await offered("dealer timezone", "zone", "UTC+1") == ["UTC+1 · 01:00 now · no summer time"]
    assert await offered("dealer timezone", "zone", "Norway") == ["Europe/Oslo · 01:00 now"]
    await club.dealer("timezone", zone="Norway")
    assert await offered("tournament create", "starts", "sat 8") == [
        "Sat 3 Jan 08:00 · Europe/Oslo",
        "Sat 3 Jan 20:00 · Europe/Oslo",
    ]
    assert await offered("host night", "starts", "fridays 8pm ET") == [
        "Fri 2 Jan 20:00 · America/New_York · every week"
    ]
    assert "“maybe”" in (await offered("host night", "starts", "8pm maybe"))[0]
    assert "Thu 1 Jan 20:00 · Europe/Oslo" in await offered("host night", "starts", "")


async def test_a_day_alone_is_asked_for_a_time(club):
    asked = answer(await club.type(club.admin, "host night", starts="tomorrow"))
    assert ("has no time of day" in text(asked), schedules(club)) == (True, [])
    await club.tap(club.admin, "Fri 2 Jan 20:00 · UTC", asked)
    assert hours(club) == ["Fri 20:00"]


async def test_a_weekly_event_keeps_the_local_time_of_the_zone_that_was_typed(club):
    await club.dealer("timezone", zone="Oslo")
    told = said(await club.type(club.admin, "tournament create", starts="friday 8pm ET", weekly=True))
    assert "keeps that local time" in told
    assert "server's zone" not in told
    (schedule,) = schedules(club)
    for _ in range(52):
        schedule = schedule.following(schedule.starts_at)
        assert (
            f"{datetime.fromtimestamp(schedule.starts_at, ZoneInfo('America/New_York')):%a %R}" == "Fri 20:00"
        )


async def test_events_made_before_the_zone_was_set_are_moved_on_request(club):
    await club.type(club.admin, "tournament create", name="Major", starts="every friday 20:00")
    await club.type(club.admin, "host night", name="Cash", starts="saturday 20:00")
    await club.type(club.admin, "host night", name="Abroad", starts="sunday 20:00 UTC")
    await club.type(club.admin, "host night", name="Soon", starts="in 3 hours")
    await club.type(club.ann, "tournament join")
    offer = answer(await club.dealer("timezone", zone="Oslo"))
    assert [each.label for each in menu(offer).options] == ["Major", "Cash"]
    assert hours(club) == ["Fri 20:00", "Sat 20:00", "Sun 20:00", "Thu 03:00"]

    await club.restart()
    await club.admin.select(offer, [menu(offer).options[0].value], custom_id=menu(offer).custom_id)
    assert hours(club) == ["Fri 19:00", "Sat 20:00", "Sun 20:00", "Thu 03:00"]
    await club.tap(club.admin, "Move it", answer(await club.dealer("timezone", zone="Oslo")))
    await club.restart()
    assert hours(club, OSLO)[:2] == ["Fri 20:00", "Sat 20:00"]
    major = schedules(club)[0]
    in_july = major.following(int(datetime(2026, 7, 1, tzinfo=UTC).timestamp()))
    assert datetime.fromtimestamp(in_july.starts_at, OSLO).hour == 20
    assert any(f"<t:{major.starts_at}:F>" in text(each) and "Ann" in text(each) for each in club.public())
    assert any(
        club.ann.mention in each.content and f"<t:{major.starts_at}:" in each.content
        for each in club.public()
    )
    listings = club.env.backend.get_guild(club.guild.id).scheduled_events.values()
    assert {int(datetime.fromisoformat(each.scheduled_start_time).timestamp()) for each in listings} == {
        each.starts_at for each in schedules(club)
    }
    assert "moved" in said(await club.dealer("log"))
    assert buttons(answer(await club.dealer("timezone", zone="Oslo"))) == []


async def test_an_event_is_not_moved_into_the_past_or_to_a_zone_that_was_given_up(club):
    await club.type(club.admin, "host night", starts="today 02:00", weekly=True)
    stale = answer(await club.dealer("timezone", zone="Oslo"))
    offer = answer(await club.dealer("timezone", zone="Tokyo"))
    await club.tap(club.admin, "Move it", stale)
    assert schedules(club)[0].zone == "UTC"
    assert "the next start stays" in text(offer)
    await club.tap(club.admin, "Move it", offer)
    (schedule,) = schedules(club)
    assert hours(club) == ["Thu 02:00"]
    assert schedule.following(0).starts_at == schedule.starts_at + (7 * 24 - 9) * 3600
