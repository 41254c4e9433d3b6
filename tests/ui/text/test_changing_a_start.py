"""A change to a start keeps what it does not name, and a suggestion's label reads as its value."""

from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.poker.refusal import Refusal
from bot.ui.screens.admin.time_zones import zone_option
from bot.ui.screens.events.start_times import start_choices
from bot.ui.text.markup import dotted
from bot.ui.text.times import read_start, zones_like, zones_named
from bot.ui.text.words import LANGUAGES, Words

OSLO = "Europe/Oslo"


def at(written):
    return int(datetime.fromisoformat(written).replace(tzinfo=ZoneInfo(OSLO)).timestamp())


THURSDAY = at("2026-10-01 12:00")


@pytest.mark.parametrize(
    ("present", "typed", "meant"),
    [
        ("10-02 20:00", "20:30", ["10-02 20:30"]),
        ("10-02 20:00", "kl 19", ["10-02 19:00"]),
        ("10-02 20:00", "8:30", ["10-02 08:30", "10-02 20:30"]),
        ("10-02 20:00", "2pm ET", ["10-02 20:00"]),
        ("10-02 20:00", "zaterdag", ["10-03 20:00"]),
        ("10-02 20:00", "monday", ["10-05 20:00"]),
        ("10-02 10:15", "9 oct", ["10-09 10:15"]),
        ("10-02 20:00", "today 21:00", ["10-01 21:00"]),
        ("10-02 20:00", "in 2 hours", ["10-01 14:00"]),
        ("10-30 20:00", "20:30", ["10-30 20:30"]),
        ("10-30 20:00", "friday 19:00", ["10-30 19:00"]),
        ("10-30 20:00", "saturday", ["10-03 20:00", "10-31 20:00"]),
    ],
)
def test_a_change_keeps_the_day_or_the_time_that_it_does_not_name(present, typed, meant):
    reading = read_start(typed, OSLO, THURSDAY, at(f"2026-{present}"))
    assert [each.at for each in reading.starts] == [at(f"2026-{each}") for each in meant]
    assert bool(reading.doubt) == (len(meant) > 1)


def test_a_time_that_has_passed_on_the_events_day_does_not_move_it_to_another():
    with pytest.raises(Refusal, match="time-past"):
        read_start("09:00", OSLO, THURSDAY, at("2026-10-01 20:00"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "typed",
    [
        "",
        "sat 10:30",
        "friday 00:30",
        "fridays 8pm ET",
        "25 oct 02:30",
        "20:00 UTC+1",
        "8pm IST",
        "29 dec 20:00",
    ],
)
def test_a_start_times_label_reads_back_as_its_value(language, typed):
    offered = start_choices(Words(language), typed, OSLO, THURSDAY)
    starts = read_start(typed or "evening", OSLO, THURSDAY).starts
    assert [read_start(each.label, OSLO, THURSDAY).starts for each in offered] == [(each,) for each in starts]


def test_the_label_of_what_cannot_be_read_is_refused_for_the_same_cause():
    (offered,) = start_choices(Words(), "8pm maybe", OSLO, THURSDAY)
    with pytest.raises(Refusal) as raised:
        read_start(offered.label, OSLO, THURSDAY)
    assert raised.value.fields == {"typed": "maybe"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_zones_label_reads_back_as_its_value(language):
    for zone in (*zones_like(""), "Etc/GMT-1", "Etc/GMT+11"):
        option = zone_option(Words(language), zone, THURSDAY)
        assert zones_named(dotted(option.label, option.description)) == zones_named(option.value) == [zone]
