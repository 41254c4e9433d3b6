"""Where each person finished in each tournament."""

from dataclasses import dataclass

from bot.storage import guilds
from bot.storage.connection import Connection
from bot.tournament.prizes import points_for
from bot.tournament.state import Tournament


@dataclass(frozen=True, slots=True)
class Finish:
    name: str
    season: int
    finished_at: int
    place: int
    paid: int
    prize: int
    points: int


async def save(db: Connection, tournament: Tournament, now: float) -> None:
    place, ranks, terms = tournament.place, tournament.ranks(), tournament.terms
    event = (terms.name, await guilds.season(db, place.guild_id), place.channel_id, place.parent_id, int(now))
    counted = (await guilds.policy(db, place.guild_id)).counts(place.channel_id)
    await db.run_many(
        "INSERT INTO finishes VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (
                *(place.guild_id, tournament.id, each.player.id, *event),
                *(ranks[each.player.id], each.entries * terms.buy_in, each.prize),
                points_for(ranks[each.player.id], len(ranks)),
                counted,
            )
            for each in tournament.entrants
        ),
    )


async def of_player(db: Connection, guild_id: int, player_id: int) -> list[Finish]:
    rows = await db.run(
        "SELECT name, season, finished_at, place, paid, prize, points FROM finishes"
        " WHERE guild_id = ? AND player_id = ? ORDER BY finished_at",
        guild_id,
        player_id,
    )
    return [Finish(*row) for row in rows]


async def latest_events(db: Connection, guild_id: int, *, limit: int) -> list[tuple[int, str, int]]:
    """The id, name and end of each, newest first."""
    rows = await db.run(
        "SELECT DISTINCT event_id, name, finished_at FROM finishes WHERE guild_id = ? AND place = 1"
        " ORDER BY finished_at DESC LIMIT ?",
        *(guild_id, limit),
    )
    return [(event_id, name, finished_at) for event_id, name, finished_at in rows]
