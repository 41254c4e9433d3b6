"""Past nights and tournaments, with a row for each person."""

from dataclasses import dataclass, replace

from bot.storage import players
from bot.storage.connection import Connection, marks

# A channel's tables are one night unless it had none for this long, or a new cash night began.
HOURS_BETWEEN_NIGHTS = 4


@dataclass(frozen=True, slots=True)
class Occasion:
    """A night or a tournament."""

    id: int  # a night's is that of its first table
    channel_id: int  # 0 if it was not stored
    began_at: int
    ended_at: int
    event_id: int | None = None
    name: str = ""
    table_ids: tuple[int, ...] = ()  # only a night has any
    hands: int = 0

    def goes_by(self, key: int) -> bool:
        """Its event's id, or that of any of its tables."""
        return key == self.event_id or key in self.table_ids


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


async def occasions(db: Connection, guild_id: int) -> list[Occasion]:
    """The latest first."""
    tournaments = await db.run(
        "SELECT event_id, MAX(COALESCE(parent_id, channel_id)), MAX(finished_at), MAX(name) FROM finishes"
        " WHERE guild_id = ? AND place = 1 GROUP BY event_id",
        guild_id,
    )
    played = [Occasion(key, channel_id, end, end, key, name) for key, channel_id, end, name in tournaments]
    return sorted(played + await _nights(db, guild_id), key=lambda each: (-each.ended_at, -each.id))


async def _nights(db: Connection, guild_id: int) -> list[Occasion]:
    names: dict[int | None, str] = dict(
        await db.run("SELECT event_id, name FROM past_events WHERE guild_id = ?", guild_id)
    )
    nights: list[Occasion] = []
    for table_id, channel_id, began_at, ended_at, night_id, hands in await db.run(
        "SELECT table_id, channel_id, began_at, ended_at, night_id, hands FROM cash_tables"
        " WHERE guild_id = ? ORDER BY channel_id, began_at, table_id",
        guild_id,
    ):
        new = Occasion(table_id, channel_id, began_at, ended_at, night_id, "", (table_id,), hands)
        if nights and _goes_on(nights[-1], new):
            new = _joined(nights.pop(), new)
        nights.append(new)
    return [replace(each, name=names.get(each.event_id, "")) for each in nights if each.hands]


def _goes_on(night: Occasion, table: Occasion) -> bool:
    if night.channel_id != table.channel_id or table.began_at > night.ended_at + 3600 * HOURS_BETWEEN_NIGHTS:
        return False
    return table.event_id in (None, night.event_id) or (
        not night.event_id and table.began_at <= night.ended_at
    )


def _joined(night: Occasion, table: Occasion) -> Occasion:
    return replace(
        night,
        ended_at=max(night.ended_at, table.ended_at),
        event_id=night.event_id or table.event_id,
        table_ids=night.table_ids + table.table_ids,
        hands=night.hands + table.hands,
    )


async def of_event(db: Connection, guild_id: int, event_id: int) -> Results | None:
    found = next((each for each in await occasions(db, guild_id) if each.event_id == event_id), None)
    return await read(db, guild_id, found) if found else None


async def read(db: Connection, guild_id: int, occasion: Occasion) -> Results:
    names = await players.all_names(db, guild_id)
    if occasion.table_ids:
        sums = await db.run(
            "SELECT player_id, SUM(hands), SUM(bought), SUM(cashed), SUM(net) FROM visits WHERE guild_id = ?"
            f" AND table_id IN ({marks(occasion.table_ids)})"
            " GROUP BY 1 HAVING SUM(hands) > 0 ORDER BY 5 DESC, 1",
            *(guild_id, *occasion.table_ids),
        )
        return Results(occasion, night=tuple(NightRow(names[key], *map(int, own)) for key, *own in sums))
    key = (guild_id, occasion.id)
    rows = await db.run(
        "SELECT counted, place, player_id, paid, prize, bounties, points FROM finishes"
        " WHERE guild_id = ? AND event_id = ? ORDER BY place, player_id",
        *key,
    )
    struck = await db.row(
        "SELECT 1 FROM strikes WHERE guild_id = ? AND kind = 'event' AND target_id = ?", *key
    )
    places = tuple(PlaceRow(place, names[player_id], *own) for _, place, player_id, *own in rows)
    return Results(occasion, places=places, in_the_league=not struck and all(row[0] for row in rows))


async def servers(db: Connection) -> list[int]:
    """Those that have any results."""
    rows = await db.run(
        "SELECT guild_id FROM cash_tables WHERE hands > 0 UNION SELECT guild_id FROM finishes ORDER BY 1"
    )
    return [guild_id for (guild_id,) in rows]
