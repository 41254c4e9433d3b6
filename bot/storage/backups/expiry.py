"""Which copies of the database are deleted. Pure."""

from collections.abc import Sequence

from bot.storage.backups.files import Copy

DAY = 24 * 3600
WEEK = 7 * DAY
LATEST_KEPT = 3
# The privacy policy's 30 days, less a margin for the time between two looks.
LONGEST_KEPT = 30 * DAY - 2 * 3600


def is_too_old(copy: Copy, now: float) -> bool:
    return now - copy.made_at >= LONGEST_KEPT


def unwanted(series: Sequence[Copy], now: float) -> list[Copy]:
    """The backups to delete from a series, which is in the order in which it was made.

    A day and a week each keep their first backup, so no number of later ones can push it out.
    """
    kept = set(series[-LATEST_KEPT:])
    for period, how_long in ((DAY, WEEK), (WEEK, LONGEST_KEPT)):
        firsts = {each.made_at // period: each for each in reversed(series)}
        kept.update(each for each in firsts.values() if now - each.made_at < how_long)
    return [
        each
        for index, each in enumerate(series[:-1], 1)
        if each not in kept or is_too_old(each, now) or _was_dated_ahead(each, series[index:], now)
    ]


def _was_dated_ahead(copy: Copy, later: Sequence[Copy], now: float) -> bool:
    """Whether a fast clock dated it, weeks ago. Only the backups made after it can tell its age."""
    return copy.made_at > now and any(now - each.made_at >= 3 * WEEK for each in later)
