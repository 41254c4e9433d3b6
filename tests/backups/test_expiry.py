from pathlib import Path

from bot.storage.backups.expiry import DAY, unwanted
from bot.storage.backups.files import Copy, Kind
from tests.room import START


def after_backups_at(moments, kept=()):
    kept = list(kept)
    for now in moments:
        number = kept[-1].number + 1 if kept else 1
        kept.append(Copy(Path(str(number)), Kind.BACKUP, now, "series", number))
        gone = unwanted(kept, now)
        kept = [each for each in kept if each not in gone]
    return kept


def days(count, start=START):
    return [start + day * DAY for day in range(count)]


def test_daily_backups_leave_a_week_of_days_and_a_month_of_weeks():
    kept = after_backups_at(days(92))
    assert [(START + 91 * DAY - each.made_at) / DAY for each in kept] == [28, 21, 14, 7, 6, 5, 4, 3, 2, 1, 0]


def test_a_crash_loop_pushes_out_no_older_backup():
    before = after_backups_at(days(60))
    after = after_backups_at([before[-1].made_at + 10 * n for n in range(1, 2000)], before)
    assert after[:-3] == before


def test_only_the_newest_outlives_thirty_days():
    kept = after_backups_at([START, START + 1, START + 2])
    assert unwanted(kept, START + 29 * DAY) == []
    assert unwanted(kept, START + 30 * DAY) == kept[:-1]


def test_a_clock_that_is_behind_costs_no_older_backup():
    before = after_backups_at(days(20))
    after = after_backups_at([1000, 2000], before)
    assert after[:-2] == before
    assert unwanted(after, START + 19 * DAY + 60) == [after[-2]]


def test_a_backup_dated_years_ahead_still_goes_within_thirty_days():
    (ahead,) = after_backups_at([START + 3000 * DAY])
    assert ahead in after_backups_at(days(10), [ahead])
    assert ahead not in after_backups_at(days(29), [ahead])
