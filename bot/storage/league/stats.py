"""Statistics, from running sums that each finished hand adds to."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate, takewhile

from bot.poker.actions import Move
from bot.poker.events import Acted, Dealt, at_showdown, winnings
from bot.poker.games import Game
from bot.poker.record import HandRecord
from bot.storage import guilds
from bot.storage.connection import Connection, marks
from bot.storage.league import chip_dumping
from bot.storage.records import venues
from bot.table.outcome import FinishedHand

HOUR = 3600
CHART_POINTS = 400
_SUMS = ("hands", "net", "entered", "showdowns", "showdowns_won")


@dataclass(frozen=True, slots=True)
class Totals:
    hands: int
    net: int
    entered: int  # hands in which the player chose to put chips in on the first street
    showdowns: int
    showdowns_won: int
    biggest_pot: int


def _totals(record: HandRecord) -> list[Totals]:
    """What one hand adds to the statistics, by seat."""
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


async def _add_totals(
    db: Connection, table: str, key: Mapping[str, object], players: Sequence[tuple[int, Totals]]
) -> None:
    columns = (*key, "player_id", *_SUMS, "biggest_pot")
    await db.run_many(
        f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({marks(columns)})"
        f" ON CONFLICT ({', '.join(key)}, player_id) DO UPDATE SET "
        + "".join(f"{each} = {table}.{each} + excluded.{each}, " for each in _SUMS)
        + f"biggest_pot = CASE WHEN excluded.biggest_pot > {table}.biggest_pot"
        f" THEN excluded.biggest_pot ELSE {table}.biggest_pot END",
        (
            (*key.values(), player_id, *(getattr(totals, each) for each in _SUMS), totals.biggest_pot)
            for player_id, totals in players
        ),
    )


async def add_hand(db: Connection, guild_id: int, hand: FinishedHand, now: float) -> None:
    season, game = await guilds.season(db, guild_id), hand.record.rules.game
    players = list(zip(hand.player_ids, _totals(hand.record), strict=True))
    key, in_totals = {"guild_id": guild_id, "season": season, "game": game}, players
    if await venues.is_private(db, guild_id, hand.channel_id):
        await _add_totals(db, "private_totals", key | {"venue_id": hand.channel_id}, players)
        # Unlike a sum, a maximum could not be taken out again for those who may not see it.
        in_totals = [(player_id, replace(totals, biggest_pot=0)) for player_id, totals in players]
    await _add_totals(db, "totals", key, in_totals)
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
    await chip_dumping.add_hand(db, guild_id, season, hand)


async def rename_game(db: Connection, guild_id: int, old: str, new: str) -> None:
    """Moves a game's totals to another name. They are added to any that it has."""
    sums, of_game = (*_SUMS, "biggest_pot"), "WHERE guild_id = ? AND game = ?"
    for table, keys in (("totals", ("season",)), ("private_totals", ("season", "venue_id"))):
        rows = await db.run(
            f"SELECT player_id, {', '.join((*keys, *sums))} FROM {table} {of_game}", guild_id, old
        )
        for player_id, *row in rows:
            key = {"guild_id": guild_id, "game": new, **dict(zip(keys, row, strict=False))}
            await _add_totals(db, table, key, [(player_id, Totals(*row[len(keys) :]))])
        await db.run(f"DELETE FROM {table} {of_game}", guild_id, old)


async def private_threads_of(db: Connection, guild_id: int, player_id: int) -> list[int]:
    """The private threads in which a player has played cash hands."""
    own = "SELECT DISTINCT venue_id FROM private_totals WHERE guild_id = ? AND player_id = ?"
    return [venue_id for (venue_id,) in await db.run(own, guild_id, player_id)]


async def by_game(
    db: Connection, guild_id: int, player_id: int, season: int | None = None, *, without: Collection[int] = ()
) -> dict[Game, Totals]:
    """A player's statistics in each game, for a season or, if that is None, for all time.

    `without` names private threads to leave out.
    """
    own = "WHERE guild_id = ? AND player_id = ? AND season = COALESCE(?, season)"
    key, hidden = (guild_id, player_id, season), f"CASE WHEN venue_id IN ({marks(without)}) THEN 1 ELSE 0 END"
    rows = await db.run(
        f"SELECT game, {', '.join(f'SUM({each})' for each in _SUMS)}, MAX(biggest_pot) FROM ("
        f"SELECT game, {', '.join(_SUMS)}, biggest_pot FROM totals {own} UNION ALL"
        f" SELECT game, {', '.join(f'-hidden * {each}' for each in _SUMS)}, (1 - hidden) * biggest_pot"
        f" FROM (SELECT *, {hidden} AS hidden FROM private_totals {own}) AS marked"
        ") AS parts GROUP BY game HAVING SUM(hands) > 0",
        *(*key, *without, *key),
    )
    totals = {}
    for game, *sums in rows:
        with suppress(ValueError):  # a damaged row names no game
            totals[Game(game)] = Totals(*sums)
    return {game: totals[game] for game in (*Game, *sorted(totals)) if game in totals}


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
