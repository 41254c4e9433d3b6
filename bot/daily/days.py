"""Which day it is on a server, and its game. A day is numbered by its date's ordinal."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from bot.poker.games import Game

DEALS, PLAYERS, STACK = 8, 4, 400  # the stack covers a capped bet on every street
SEAT = 0  # the person's
GAMES = (Game.STUD, Game.RAZZ, Game.HI_LO)


def game_of(day: int) -> Game:
    return GAMES[day % len(GAMES)]


def next_day(now: float, zone: str, latest: int) -> tuple[int, int]:
    """The number and the end of the day that begins once the `latest` is over.

    No date comes twice, even in a zone that has been moved westwards. The end is fixed here, so that a later
    change of zone neither shows a day's cards early nor opens it again.
    """
    day = max(datetime.fromtimestamp(now, ZoneInfo(zone)).toordinal(), latest + 1)
    return day, int(datetime.combine(date.fromordinal(day + 1), time(), ZoneInfo(zone)).timestamp())
