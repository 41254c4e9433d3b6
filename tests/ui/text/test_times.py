from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.poker.refusal import Refusal
from bot.ui.text.times import Doubt, read_start, zone_name, zones_like, zones_named

OSLO = ZoneInfo("Europe/Oslo")
FRIDAY = datetime(2027, 3, 26, 17, 0, tzinfo=OSLO).timestamp()  # summer time begins on Sunday


def read(typed, now=FRIDAY):
    """In Oslo's time. A question ends in a question mark."""
    reading = read_start(typed, "Europe/Oslo", now)
    starts = [datetime.fromtimestamp(each.at, OSLO).strftime("%d %b %H:%M") for each in reading.starts]
    return [*starts, "?"] if reading.doubt else starts


@pytest.mark.parametrize(
    "typed",
    [
        "20:00",
        "8pm",
        "8 PM",
        " 20.00 ",
        "20",
        "20u",
        "om 20 uur",
        "kl 20",
        "kl. 20.00",
        "friday 20:00",
        "Friday at 8pm",
        "vrijdag 20u",
        "fredag kl 20",
        "friday 20",
        "tonight at 8",
        "vanavond 20:00",
        "i kveld kl 20",
        "in 3 hours",
        "over 3 uur",
        "om 3 timer",
        "2027-03-26 20:00",
        "26 march 20:00",
        "26/3 20:00",
        "19:00 UTC",
        "friday 20:00 CET",
        "8 tonight",
        "20u vrijdag",
        "20u CET",
        "2000",
        "2000 hrs",
        "8 P.M.",
        "２０：００",  # noqa: RUF001
        "friday 8-11pm",
        "friday 20:00–23:00",
        "fra 20 til 23",
        "van 20 tot 23 uur",
        "3pm EST - 6pm EST",
        "Friday, March 26th, 2027 at 8pm",
        "fredag den 26. mars kl. 20.00",
        "vrijdagavond om acht uur",
        "vrijdag 8 uur 's avonds",
        "fredagskveld klokka åtte",
        "eight o'clock this evening",
        "fri 26 8pm",
        "the 26th 20h",
        "friday 19 UTC",
        "8pm GMT+1",
        "2pm UTC-5",
        "20:00 norsk tid",
        "20:00 Nederlandse tijd",
        "3pm New York time",
        "19:00 in London",
        "2027-03-26T19:00:00Z",
        "2027-03-26T14:00-05:00",
        "in 3 hours EST",
        "3 hours from now",
        "in 180m",
        f"<t:{FRIDAY + 10800:.0f}:F>",
    ],
)
def test_the_ways_to_say_eight_tonight(typed):
    assert read(typed) == ["26 Mar 20:00"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("in 30 min", ["26 Mar 17:30"]),
        ("om 30 min", ["26 Mar 17:30"]),
        ("over 30 minuten", ["26 Mar 17:30"]),
        ("16:00", ["27 Mar 16:00"]),
        ("friday 16:00", ["02 Apr 16:00"]),
        ("zaterdag 19u30", ["27 Mar 19:30"]),
        ("tomorrow 20:00", ["27 Mar 20:00"]),
        ("i morgen kl 20", ["27 Mar 20:00"]),
        ("kl 20 i morgen", ["27 Mar 20:00"]),
        ("at 8 tomorrow", ["27 Mar 08:00", "27 Mar 20:00"]),
        ("8:30 saturday", ["27 Mar 08:30", "27 Mar 20:30"]),
        ("20.30u", ["26 Mar 20:30"]),
        ("next friday 20:00", ["02 Apr 20:00"]),
        ("next saturday 20:00", ["27 Mar 20:00", "03 Apr 20:00"]),
        ("16:30 UTC", ["26 Mar 17:30"]),
        ("3pm ET", ["26 Mar 20:00"]),
        ("monday 20:00 CET", ["29 Mar 20:00"]),
        ("monday 20:00", ["29 Mar 20:00"]),
        ("in 48 hours", ["28 Mar 18:00"]),
        ("08:30", ["27 Mar 08:30"]),
        ("8:30", ["26 Mar 20:30", "27 Mar 08:30"]),
        ("4/5 20:00", ["05 Apr 20:00", "04 May 20:00"]),
        ("friday 20 UTC", ["26 Mar 21:00"]),
        ("friday at midnight", ["27 Mar 00:00"]),
        ("tonight at 12", ["27 Mar 00:00"]),
        ("tonight 00:30", ["27 Mar 00:30"]),
        ("saturday night 1am", ["28 Mar 01:00"]),
        ("natt til lørdag kl 1", ["27 Mar 01:00"]),
        ("lørdag natt kl 1", ["27 Mar 01:00", "28 Mar 01:00"]),
        ("saturday 00:30", ["27 Mar 00:30", "28 Mar 00:30"]),
        ("8 o'clock", ["26 Mar 20:00", "27 Mar 08:00"]),
        ("sat 8", ["27 Mar 08:00", "27 Mar 20:00"]),
        ("in half an hour", ["26 Mar 17:30"]),
        ("om en halvtime", ["26 Mar 17:30"]),
        ("over een half uur", ["26 Mar 17:30"]),
        ("in an hour and a half", ["26 Mar 18:30"]),
        ("om halvannen time", ["26 Mar 18:30"]),
        ("over 1,5 uur", ["26 Mar 18:30"]),
        ("om et kvarter", ["26 Mar 17:15"]),
        ("zat 20u tot laat", ["27 Mar 20:00"]),
        ("in 1h30", ["26 Mar 18:30"]),
        ("in 2 and a half hours", ["26 Mar 19:30"]),
        ("over drie kwartier", ["26 Mar 17:45"]),
        ("half eight tonight", ["26 Mar 20:30"]),
        ("vanavond half 8", ["26 Mar 19:30"]),
        ("halv åtte i kveld", ["26 Mar 19:30"]),
        ("half 8", ["26 Mar 19:30", "26 Mar 20:30", "27 Mar 07:30", "27 Mar 08:30"]),
        ("ti på halv ni i kveld", ["26 Mar 20:20"]),
        ("quarter to 9pm", ["26 Mar 20:45"]),
        ("5 to 8pm", ["26 Mar 19:55", "27 Mar 17:00"]),
        ("2h", ["26 Mar 19:00", "27 Mar 02:00", "27 Mar 14:00"]),
        ("4/5 kl 20", ["04 May 20:00"]),
        ("4.5. 20:00", ["04 May 20:00"]),
        ("8 april 20", ["08 Apr 20:00"]),
        ("27 march 2030", ["27 Mar 20:30"]),
        ("fredag neste uke kl 20", ["02 Apr 20:00"]),
        ("in 2 days at 8pm", ["28 Mar 20:00"]),
        ("sunday 02:30", ["28 Mar 01:30", "28 Mar 03:30"]),
    ],
)
def test_other_times_and_the_ambiguous(typed, meant):
    assert read(typed) == (meant if len(meant) == 1 else [*meant, "?"])


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("yesterday 20:00", "time-past"),
        ("today 16:00", "time-past"),
        ("<t:5>", "time-past"),
        ("31 april 20:00", "unreadable-time"),
        ("today tomorrow 20:00", "unreadable-time"),
        ("20:00 21:00", "unreadable-time"),
        ("in 2 hours 20:00", "unreadable-time"),
        ("in 1.30 hours", "unreadable-time"),
        ("tomorrow morning 8pm", "unreadable-time"),
        ("ET", "unreadable-time"),
        ("in 9999999999999999999999 days", "unreadable-time"),
        ("christmas 8pm", "unknown-time-word"),
        ("every other friday 20:00", "unknown-time-word"),
        ("8pm ET 5pm PT", "unknown-time-word"),
        ("2 hours ago", "unknown-time-word"),
        ("soonish", "unreadable-time"),
        ("25:00", "unreadable-time"),
        ("2031-01-01 20:00", "time-too-far"),
    ],
)
def test_what_is_refused(typed, reason):
    with pytest.raises(Refusal, match=reason):
        read(typed)


def test_a_weekday_that_is_not_the_dates_is_asked_about():
    assert read("friday 27 march 20:00") == ["26 Mar 20:00", "27 Mar 20:00", "?"]
    assert read_start("tomorrow sunday 20:00", "Europe/Oslo", FRIDAY).doubt is Doubt.WEEKDAY


@pytest.mark.parametrize("typed", ["tomorrow", "saturday", "27 march 2027", "morgenavond", "in 1 day"])
def test_a_day_alone_is_asked_for_a_time(typed):
    assert read_start(typed, "Europe/Oslo", FRIDAY).doubt is Doubt.NO_HOUR
    assert read(typed) == ["27 Mar 18:00", "27 Mar 19:00", "27 Mar 20:00", "27 Mar 21:00", "?"]


def test_a_reading_that_is_left_over_is_not_taken_for_granted():
    assert read("20.04") == ["26 Mar 20:04", "?"]  # or 20 April
    assert read("4/9 20:00") == ["09 Apr 20:00", "?"]  # or 4 September, which is too far


@pytest.mark.parametrize(
    ("typed", "server", "typed_at", "meant", "zone"),
    [
        ("5pm PT friday", "Europe/Oslo", "07-14 12:00", "07-16 17:00", "America/Los_Angeles"),
        ("8pm EST tonight", "America/Chicago", "07-14 12:00", "07-14 20:00", "America/New_York"),
        ("8pm IST", "Asia/Kolkata", "07-14 12:00", "07-14 20:00", "Asia/Kolkata"),
        ("8pm IST", "Europe/Dublin", "01-14 12:00", "01-14 20:00", "Europe/Dublin"),
        ("8pm MST", "America/Phoenix", "07-14 12:00", "07-14 20:00", "America/Phoenix"),
        ("tomorrow 8pm ET", "America/Los_Angeles", "07-14 22:00", "07-15 20:00", "America/New_York"),
        ("friday 8pm ET", "Europe/Oslo", "07-17 00:30", "07-16 20:00", "America/New_York"),
        ("20u CET", "UTC", "07-14 12:00", "07-14 20:00", "Europe/Brussels"),
    ],
)
def test_a_time_with_a_zone_is_on_that_zones_clock(typed, server, typed_at, meant, zone):
    def moment(wall, where):
        return datetime.fromisoformat(f"2027-{wall}").replace(tzinfo=ZoneInfo(where)).timestamp()

    reading = read_start(typed, server, moment(typed_at, server))
    assert [(each.at, each.zone) for each in reading.starts] == [(moment(meant, zone), zone)]
    assert reading.doubt is None


@pytest.mark.parametrize(
    ("typed", "server", "offered"),
    [("8pm IST", "Europe/Oslo", 3), ("8pm GMT", "Europe/London", 2), ("tomorrow 8pm PT", "UTC", 2)],
)
def test_a_zone_or_its_day_can_be_in_doubt(typed, server, offered):
    reading = read_start(typed, server, datetime(2027, 7, 14, 4, tzinfo=OSLO).timestamp())
    assert (len(reading.starts), reading.doubt) == (offered, Doubt.AMBIGUOUS)


@pytest.mark.parametrize(
    "typed", ["every friday 20:00", "fridays 8pm", "hver fredag kl 20", "elke vrijdag 20u"]
)
def test_every_is_accounted_for(typed):
    assert [each.weekly for each in read_start(typed, "Europe/Oslo", FRIDAY).starts] == [True]


def test_a_time_that_has_passed_on_the_last_day_of_a_month_is_tomorrows():
    assert read("20:00", datetime(2027, 1, 31, 21, 0, tzinfo=OSLO).timestamp()) == ["01 Feb 20:00"]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        *((each, "Europe/Oslo") for each in ("europe/oslo", " Oslo", "Norway", "Norge", "Noorwegen")),
        *((each, "UTC+1") for each in ("GMT+1", "UTC+1", "utc +01:00", "+1", "Etc/GMT-1")),
        *((each, "America/New_York") for each in ("new york", "EST", "US/Eastern", "Eastern Standard Time")),
        ("PT", "America/Los_Angeles"),
        ("utc", "UTC"),
        ("UTC\u22123", "UTC-3"),
        ("GMT+5:30", "Asia/Kolkata"),
        ("Germany", "Europe/Berlin"),
        ("København", "Europe/Copenhagen"),
        ("São Paulo", "America/Sao_Paulo"),
    ],
)
def test_a_zone_by_any_of_its_names(typed, meant):
    assert [zone_name(each) for each in zones_named(typed)] == [meant]
    assert zone_name(zones_like(typed)[0]) == meant


def test_a_part_of_a_name_is_only_suggested():
    assert (zones_named("osl"), zones_like("osl")) == ([], ["Europe/Oslo"])
    assert "Africa/Cairo" not in zones_like("PT")
    assert zones_named("UTC+15") == zones_named("Atlantis") == []
