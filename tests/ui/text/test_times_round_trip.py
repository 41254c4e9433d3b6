"""A moment written in any supported way, in any zone, reads back as itself or a question that offers it."""

import random
from contextlib import suppress
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo, available_timezones

import pytest
from babel.dates import format_datetime

from bot.poker.refusal import Refusal
from bot.ui.screens.events.start_times import start_choices
from bot.ui.text.times import read_start, zone_name, zones_like, zones_named
from bot.ui.text.words import LANGUAGES, Words

ZONES = sorted(
    each for each in available_timezones() if each.startswith(("Am", "As", "Au", "Eu", "Af", "Pa"))
)
NICKNAMES = {
    "America/New_York": ("ET", "EST", "EDT", "eastern time", "New York time"),
    "America/Los_Angeles": ("PT", "PST", "pacific"),
    "Europe/Oslo": ("CET", "CEST", "norsk tid", "Oslo"),
    "Europe/London": ("BST", "UK time"),
    "Asia/Kolkata": ("IST", "UTC+5:30"),
    "Etc/GMT-2": ("GMT+2", "UTC+02:00", "+0200"),
    "Etc/GMT+7": ("UTC-7", "GMT -7"),
    "UTC": ("UTC", "utc"),
}
# Unicode's date patterns, so that the names of days and months come from outside the reader.
CLOCKS = {
    "en": ("HH:mm", "H:mm", "h:mma", "'at' h.mm a", "h:mm", "HHmm"),
    "no": ("'kl' H:mm", "'kl.' HH.mm", "HH:mm", "'klokka' HHmm"),
    "nl": ("H'u'mm", "'om' H.mm 'uur'", "HH:mm", "H:mm'u'"),
}
WHOLE_HOURS = {"en": ("ha", "'at' H", "h 'o''clock'"), "no": ("'kl' H",), "nl": ("H'u'", "'om' h 'uur'")}
HALF_HOURS = {"en": "half past {0}", "no": "halv {1}", "nl": "half {1}"}
DATES = {
    "en": ("d MMMM", "MMM d", "EEEE, MMMM d, y", "M/d", "d/M/y", "y-MM-dd", "EEE d MMM"),
    "no": ("d. MMMM", "d.M.", "dd.MM.y", "EEEE 'den' d. MMMM", "EEE d. MMM"),
    "nl": ("d MMMM", "d-M", "dd-MM-yy", "EEEE d MMMM y", "EEE d MMM"),
}
NEAR_DAYS = {"en": ("today", "tomorrow"), "no": ("i dag", "i morgen"), "nl": ("vandaag", "morgen")}
LENGTHS = {"en": "in {} hours and {} min", "no": "om {} timer og {} minutter", "nl": "over {} uur {} minuten"}


def written(rng, now, moment, server, zone):
    language = rng.choice(("en", "no", "nl"))
    local, here = (
        datetime.fromtimestamp(moment, ZoneInfo(zone)),
        datetime.fromtimestamp(now, ZoneInfo(server)),
    )
    if rng.random() < 0.08:
        return LENGTHS[language].format(*divmod((moment - now) // 60, 60))
    if rng.random() < 0.04:
        return rng.choice((f"<t:{moment}:R>", local.astimezone(ZoneInfo("Etc/GMT+4")).isoformat()))

    def spelled(pattern):
        return format_datetime(local, pattern, locale=language)

    clock = spelled(rng.choice(CLOCKS[language] + (WHOLE_HOURS[language] if local.minute == 0 else ())))
    if local.hour == 0 and clock.startswith(("12", "om 12")) and not clock.endswith("M"):
        clock = spelled("HH:mm")  # twelve is noon, unless "am" says otherwise
    if local.minute == 30 and 1 <= local.hour % 12 <= 10 and rng.random() < 0.3:
        clock = HALF_HOURS[language].format(local.hour % 12, local.hour % 12 + 1)
    days = [spelled(rng.choice(DATES[language]))]
    if moment - now < 6 * 86400:
        days += [spelled("EEEE"), spelled("EEE")]
    if moment - now < 22 * 3600:
        days.append("")
    if 0 <= (ahead := (local.date() - here.date()).days) <= 1:
        days.append(NEAR_DAYS[language][ahead])
    parts = rng.sample([rng.choice(days), clock], 2)
    if zone != server:
        parts.insert(rng.choice((parts.index(clock) + 1, 2)), rng.choice(NICKNAMES.get(zone, (zone,))))
    return rng.choice((str, str.lower, str.upper))(" ".join(parts))


def cases(seed, count):
    rng = random.Random(seed)
    for _ in range(count):
        server = rng.choice(rng.choice((ZONES, list(NICKNAMES))))
        zone = rng.choice((server, server, rng.choice(ZONES), rng.choice(list(NICKNAMES))))
        # Often just before a change of summer time or of the year.
        start = rng.choice(("2027-03-12", "2027-03-26", "2027-10-29", "2027-11-05", "2027-12-29", None))
        day = datetime.fromisoformat(f"{start or '2027-01-01'}T00:00Z")
        now = int((day + timedelta(minutes=rng.randrange(3000 if start else 525_600))).timestamp())
        step = rng.choice((60, 1800, 3600))
        moment = (now + rng.randrange(rng.choice((1, 6, 85)) * 86400)) // step * step + step
        yield written(rng, now, moment, server, zone), server, now, moment


@pytest.mark.parametrize("seed", range(3))
def test_a_moment_reads_back(seed):
    asked = 0
    for case in cases(seed, 300):
        typed, server, now, moment = case
        reading = read_start(typed, server, now)
        offered = [each.at for each in reading.starts]
        assert moment in offered if reading.doubt else offered == [moment], case
        asked += reading.doubt is not None
    assert asked < 130  # or asking every time would pass


def test_a_suggestion_means_what_it_shows():
    """Discord sends a picked choice's value, or its label if the host goes back to edit it."""
    for typed, server, now, _ in cases("suggestions", 150):
        words = Words(LANGUAGES[now % len(LANGUAGES)])
        starts = read_start(typed, server, now).starts
        for start, choice in zip(starts, start_choices(words, typed, server, now), strict=True):
            for sent in (choice.value, choice.label):
                assert start.at in [each.at for each in read_start(sent, server, now).starts], (typed, sent)


def test_a_stray_word_is_never_passed_over():
    rng = random.Random(1)
    for typed, server, now, _ in cases("stray", 100):
        words = typed.split()
        words.insert(rng.randrange(len(words) + 1), rng.choice(("maybe", "not", "eller", "niet", "🎲", "#")))
        with pytest.raises(Refusal):
            read_start(" ".join(words), server, now)


def test_no_jumble_of_known_words_is_a_fault():
    rng = random.Random(2)
    known = [word for typed, *_ in cases("jumble", 200) for word in typed.split()]
    known += [
        "-",
        "+",
        "next",
        "week",
        "days",
        "half",
        "night",
        "0",
        "00",
        "99",
        "9999",
        "0/0",
        "every",
        "²",
        "٨",
    ]
    for _ in range(500):
        with suppress(Refusal):
            reading = read_start(" ".join(rng.sample(known, rng.randint(1, 4))), rng.choice(ZONES), 1.8e9)
            assert all(each.at > 1.8e9 for each in reading.starts)
            assert len(reading.starts) == 1 or reading.doubt


def test_every_suggested_zone_is_read_back_by_its_name():
    for zone in zones_like(""):
        assert zones_named(zone_name(zone)) == [zone]
