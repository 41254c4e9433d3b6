import pickle
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.poker.refusal import Refusal
from bot.ui.text.times import start_times, zones_like

OSLO = ZoneInfo("Europe/Oslo")
FRIDAY = datetime(2027, 3, 26, 17, 0, tzinfo=OSLO).timestamp()  # summer time begins on Sunday


def read(typed):
    return [
        datetime.fromtimestamp(each, OSLO).strftime("%d %b %H:%M")
        for each in start_times(typed, "Europe/Oslo", FRIDAY)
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


def test_a_zone_by_its_name_or_its_city():
    assert [zones_like(each) for each in ("europe/oslo", " Oslo", "new york", "utc")] == [
        *(["Europe/Oslo"], ["Europe/Oslo"], ["America/New_York"], ["UTC"])
    ]
