"""Past nights and tournaments, with a row for each person."""

from dataclasses import dataclass

from bot.storage import players
from bot.storage.connection import Connection
from bot.storage.records import occasions
from bot.storage.records.occasions import Occasion


@dataclass(frozen=True, slots=True)
class NightRow:
    player: str  # empty for one who is forgotten
    hands: int
    bought_in: int
    cashed_out: int
    net: int

    @property
    def on_the_table(self) -> int:
        return self.bought_in + self.net - self.cashed_out


@dataclass(frozen=True, slots=True)
class PlaceRow:
    place: int
    player: str
    paid: int
    prize: int
    bounties: int
    points: int

    @property
    def net(self) -> int:
        return self.prize + self.bounties - self.paid


@dataclass(frozen=True, slots=True)
class Results:
    occasion: Occasion
    night: tuple[NightRow, ...] = ()
    places: tuple[PlaceRow, ...] = ()
    in_the_league: bool = True  # whether the points count


async def of_event(db: Connection, guild_id: int, event_id: int) -> Results | None:
    """An event's results, for a message in its own channel."""
    found = await occasions.find(db, guild_id, event_id, None)
    return await read(db, guild_id, found) if found else None


async def read(db: Connection, guild_id: int, occasion: Occasion) -> Results:
    return await (_tournament if occasion.is_tournament else _night)(db, guild_id, occasion)


async def _night(db: Connection, guild_id: int, occasion: Occasion) -> Results:
    sums = await db.run(
        "SELECT player_id, SUM(hands), SUM(bought), SUM(cashed), SUM(net), SUM(moved) FROM visits"
        " WHERE guild_id = ? AND table_id IN"
        " (SELECT table_id FROM cash_tables WHERE guild_id = ? AND occasion_id = ?)"
        " GROUP BY 1 HAVING SUM(hands) > 0 ORDER BY 5 DESC, 1",
        *(guild_id, guild_id, occasion.id),
    )
    names, rows = await players.names(db, guild_id, [row[0] for row in sums]), []
    for player_id, hands, bought, cashed, net, moved in (map(int, row) for row in sums):
        brought = max(moved, 0)  # a stack from a table of some other occasion is a buy-in to this one
        rows.append(NightRow(names[player_id], hands, bought + brought, cashed + brought, net))
    return Results(occasion, night=tuple(rows))


async def _tournament(db: Connection, guild_id: int, occasion: Occasion) -> Results:
    key = (guild_id, occasion.id)
    rows = await db.run(
        "SELECT counted, place, player_id, paid, prize, bounties, points FROM finishes"
        " WHERE guild_id = ? AND event_id = ? ORDER BY place, player_id",
        *key,
    )
    struck = await db.row(
        "SELECT 1 FROM strikes WHERE guild_id = ? AND kind = 'event' AND target_id = ?", *key
    )
    names = await players.names(db, guild_id, [row[2] for row in rows])
    places = tuple(PlaceRow(place, names[player_id], *own) for _, place, player_id, *own in rows)
    return Results(occasion, places=places, in_the_league=not struck and all(row[0] for row in rows))
