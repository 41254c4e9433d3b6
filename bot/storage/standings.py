"""Statistics, from running sums that each finished hand adds to."""

from dataclasses import dataclass
from itertools import accumulate, takewhile

from bot.poker.actions import Move
from bot.poker.events import Acted, Dealt, at_showdown, winnings
from bot.poker.games import Game
from bot.poker.record import HandRecord
from bot.storage import guilds, review, venues
from bot.storage.connection import Connection
from bot.table.outcome import FinishedHand

HOUR = 3600
CHART_POINTS = 400


@dataclass(frozen=True, slots=True)
class Totals:
    hands: int
    net: int
    entered: int  # hands in which the player chose to put chips in on the first street
    showdowns: int
    showdowns_won: int
    biggest_pot: int


def _totals(record: HandRecord) -> list[Totals]:
    """One hand's, by seat."""
    street = record.rules.game.traits.first_street
    first = takewhile(lambda event: not (isinstance(event, Dealt) and event.street > street), record.events)
    entered = {
        event.seat
        for event in first
        if isinstance(event, Acted) and event.paid and event.move is not Move.BRING_IN
    }
    contested, won = at_showdown(record.events), winnings(record.events)
    return [
        Totals(
            1,
            after - before,
            seat in entered,
            seat in contested,
            seat in contested and seat in won,
            won[seat],
        )
        for seat, (before, after) in enumerate(
            zip(record.starting_stacks, record.finishing_stacks, strict=True)
        )
    ]


async def add_hand(db: Connection, guild_id: int, hand: FinishedHand, now: float) -> None:
    season, game = await guilds.season(db, guild_id), hand.record.rules.game
    players = list(zip(hand.player_ids, _totals(hand.record), strict=True))
    await db.run_many(
        """INSERT INTO totals VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?, ?)
        ON CONFLICT (guild_id, player_id, season, game) DO UPDATE SET
            hands = totals.hands + 1,
            net = totals.net + excluded.net,
            entered = totals.entered + excluded.entered,
            showdowns = totals.showdowns + excluded.showdowns,
            showdowns_won = totals.showdowns_won + excluded.showdowns_won,
            biggest_pot = CASE WHEN excluded.biggest_pot > totals.biggest_pot
                THEN excluded.biggest_pot ELSE totals.biggest_pot END""",
        (
            (guild_id, player_id, season, game, t.net, t.entered, t.showdowns, t.showdowns_won, t.biggest_pot)
            for player_id, t in players
        ),
    )
    await db.run_many(
        """INSERT INTO hours VALUES (?, ?, ?, 1, ?)
        ON CONFLICT (guild_id, player_id, hour) DO UPDATE SET
            hands = hours.hands + 1, net = hours.net + excluded.net""",
        ((guild_id, player_id, int(now // HOUR), totals.net) for player_id, totals in players),
    )
    counted, sitting = (
        await venues.counts_in_league(db, guild_id, await guilds.policy(db, guild_id), hand.channel_id),
        (guild_id, season, hand.played_at, int(now // HOUR)),
    )
    await db.run_many(
        """INSERT INTO sittings VALUES (?, ?, ?, ?, ?, ?, 1, ?, ?)
        ON CONFLICT (guild_id, season, table_id, hour, player_id) DO UPDATE SET
            hands = sittings.hands + 1, net = sittings.net + excluded.net""",
        ((*sitting, player_id, hand.channel_id, totals.net, counted) for player_id, totals in players),
    )
    await review.add_hand(db, guild_id, season, hand)


async def by_game(
    db: Connection, guild_id: int, player_id: int, season: int | None = None
) -> dict[Game, Totals]:
    """For all time, if `season` is None."""
    rows = await db.run(
        "SELECT game, SUM(hands), SUM(net), SUM(entered), SUM(showdowns), SUM(showdowns_won),"
        " MAX(biggest_pot) FROM totals WHERE guild_id = ? AND player_id = ?"
        " AND season = COALESCE(?, season) GROUP BY game",
        guild_id,
        player_id,
        season,
    )
    totals = {game: Totals(*sums) for game, *sums in rows}
    return {game: totals[game] for game in Game if game in totals}


async def winnings_over_time(
    db: Connection, guild_id: int, player_id: int, hands: int
) -> list[tuple[float, int]]:
    """The running total, hand by hand for a short record and by the hour for a long one."""
    by_hand = "SELECT finished_at, net FROM results WHERE NOT tournament AND"
    select = by_hand if hands <= CHART_POINTS else f"SELECT hour * {HOUR}, net FROM hours WHERE"
    rows = await db.run(f"{select} guild_id = ? AND player_id = ? ORDER BY 1", guild_id, player_id)
    points = list(zip((moment for moment, _ in rows), accumulate(net for _, net in rows), strict=True))
    # Thinned from the end, so that the last point is the true total.
    return points[:: -(1 + len(points) // (CHART_POINTS + 1))][::-1]
