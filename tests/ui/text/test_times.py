import pickle
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.poker.refusal import Refusal
from bot.ui.text.times import start_times, zones_like

OSLO = ZoneInfo("Europe/Oslo")
FRIDAY = datetime(2027, 3, 26, 17, 0, tzinfo=OSLO).timestamp()  # summer time begins on Sunday


def read(typed, now=FRIDAY):
    return [
        datetime.fromtimestamp(each, OSLO).strftime("%d %b %H:%M")
        for each in start_times(typed, "Europe/Oslo", now)
    ]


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
        ("next saturday 20:00", ["27 Mar 20:00"]),
        ("16:30 UTC", ["26 Mar 17:30"]),
        ("3pm ET", ["26 Mar 20:00"]),
        ("monday 20:00 CET", ["29 Mar 20:00", "29 Mar 21:00"]),
        ("monday 20:00", ["29 Mar 20:00"]),
        ("in 48 hours", ["28 Mar 18:00"]),
        ("08:30", ["27 Mar 08:30"]),
        ("8:30", ["26 Mar 20:30", "27 Mar 08:30"]),
        ("4/5 20:00", ["05 Apr 20:00", "04 May 20:00"]),
        ("sunday 02:30", ["28 Mar 01:30", "28 Mar 03:30"]),
    ],
)
def test_other_times_and_the_ambiguous(typed, meant):
    assert read(typed) == meant


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("yesterday 20:00", "time-past"),
        ("today 16:00", "time-past"),
        ("<t:5>", "time-past"),
        ("saturday", "unreadable-time"),
        ("soonish", "unreadable-time"),
        ("25:00", "unreadable-time"),
        ("2031-01-01 20:00", "time-too-far"),
    ],
)
def test_what_is_refused_also_from_a_worker_process(typed, reason):
    with pytest.raises(Refusal, match=reason) as refused:
        read(typed)
    assert pickle.loads(pickle.dumps(refused.value)).fields == refused.value.fields


def test_a_time_that_has_passed_on_the_last_day_of_a_month_is_tomorrows():
    assert read("20:00", datetime(2027, 1, 31, 21, 0, tzinfo=OSLO).timestamp()) == ["01 Feb 20:00"]


def test_a_zone_by_its_name_or_its_city():
    assert [zones_like(each) for each in ("europe/oslo", " Oslo", "new york", "utc")] == [
        *(["Europe/Oslo"], ["Europe/Oslo"], ["America/New_York"], ["UTC"])
    ]
