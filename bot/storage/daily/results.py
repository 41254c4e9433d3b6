"""Finished attempts, compared: a day's results, and the leaderboard of the days that are over."""

from collections import defaultdict

from bot.daily import scoring
from bot.daily.attempt import nets
from bot.daily.days import SEAT
from bot.daily.scoring import Score
from bot.daily.views import EXPERT_ID, Day, Results
from bot.poker.rules import THIRD
from bot.storage import players
from bot.storage.connection import Connection
from bot.storage.daily import days
from bot.storage.league import leaderboard
from bot.storage.league.leaderboard import Rank

_FINISHED = "FROM daily_attempts WHERE guild_id = ? AND nets IS NOT NULL"
_STREAKS_READ = 25


def read_nets(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


async def of_day(db: Connection, guild_id: int, day: Day, reader_id: int | None, now: float) -> Results:
    """A day's results, whoever asks. The ranking leaves out those who are banned, struck or forgotten."""
    rows = await db.run(f"SELECT player_id, season, nets {_FINISHED} AND day = ?", guild_id, day.number)
    scores = {player_id: Score(player_id, read_nets(text)) for player_id, _, text in rows}
    listed = await leaderboard.ranked(db, guild_id, [(row[0], row[1], 1, 0) for row in rows])
    ranking = scoring.ranking([scores[rank.player_id] for rank in listed])
    own, deals = scores.get(reader_id or 0), await days.deals_of(db, guild_id, day.number)
    shown = [score for _, score in ranking[:_STREAKS_READ]] + ([own] if own else [])
    earlier = await db.number(f"SELECT MAX(day) {_FINISHED} AND day < ?", guild_id, day.number)
    return Results(
        day=day,
        over=day.is_over(now),
        ranking=ranking,
        expert=Score(EXPERT_ID, nets(deals.by_expert)),
        starts=tuple(deal.cards[SEAT][:THIRD] for deal in deals.deals),
        own=own,
        streaks={each.player_id: await _streak(db, guild_id, each.player_id, day.number) for each in shown},
        names=await players.all_names(db, guild_id),
        earlier=earlier or None,
    )


async def _streak(db: Connection, guild_id: int, player_id: int, day: int) -> int:
    rows = await db.run(f"SELECT day {_FINISHED} AND player_id = ?", guild_id, player_id)
    return scoring.streak({each for (each,) in rows}, day)


async def scores_of(db: Connection, guild_id: int, player_id: int) -> list[tuple[int, tuple[int, ...]]]:
    """Each day that a player finished, with their net in each deal."""
    rows = await db.run(f"SELECT day, nets {_FINISHED} AND player_id = ? ORDER BY day", guild_id, player_id)
    return [(day, read_nets(text)) for day, text in rows]


async def by_points(db: Connection, guild_id: int, season: int | None, now: float) -> list[Rank]:
    """The leaderboard of a season or of all time. Only days that are over count."""
    rows = await db.run(
        "SELECT player_id, season, day, nets, experts_total"
        " FROM daily_attempts JOIN daily_days USING (guild_id, day) WHERE guild_id = ?"
        " AND season = COALESCE(?, season) AND nets IS NOT NULL AND (closed OR ends_at <= ?)",
        *(guild_id, season, int(now)),
    )
    earned, played = defaultdict(list), defaultdict(set)
    for player_id, own_season, day, text, experts_total in rows:
        earned[player_id, own_season].append(scoring.points(sum(read_nets(text)), experts_total))
        played[own_season].add(day)
    sums = [
        (player_id, own_season, len(points), scoring.season_points(points, len(played[own_season])))
        for (player_id, own_season), points in earned.items()
    ]
    return await leaderboard.ranked(db, guild_id, sums, season)
