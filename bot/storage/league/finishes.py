"""Tournaments that were played: the season that each counts in, and where each person finished."""

from dataclasses import dataclass

from bot.storage import guilds
from bot.storage.connection import Connection
from bot.storage.league import seasons
from bot.storage.records import occasions, venues
from bot.storage.records.occasions import Access
from bot.tournament.prizes import points_by_player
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
    bounties: int = 0


async def note_start(db: Connection, tournament: Tournament, now: float) -> None:
    guild_id = tournament.place.guild_id
    await db.run(
        "INSERT INTO played_tournaments (guild_id, event_id, season, started_at) VALUES (?, ?, ?, ?)"
        " ON CONFLICT DO NOTHING",
        *(guild_id, tournament.id, await guilds.season(db, guild_id), int(now)),
    )


async def drop_unfinished(db: Connection, guild_id: int, event_id: int) -> None:
    """Drops the record of a tournament that is refunded before it has finished."""
    key = (guild_id, event_id)
    unfinished = "DELETE FROM played_tournaments WHERE guild_id = ? AND event_id = ? AND ended_at IS NULL"
    if await db.change(unfinished, *key):
        await db.run("DELETE FROM strikes WHERE guild_id = ? AND kind = 'event' AND target_id = ?", *key)


async def save(db: Connection, tournament: Tournament, now: float) -> None:
    """Saves a tournament's places and points.

    It counts in the season in which it started, by that season's rules.
    """
    place, ranks, terms = tournament.place, tournament.ranks(), tournament.terms
    where, key = "WHERE guild_id = ? AND event_id = ?", (place.guild_id, tournament.id)
    await note_start(db, tournament, now)
    await db.run(f"UPDATE played_tournaments SET ended_at = ? {where}", int(now), *key)
    number = await db.number(f"SELECT season FROM played_tournaments {where}", *key)
    policy = (await seasons.find(db, place.guild_id, number)).policy
    await occasions.note_tournament(db, place, tournament.id, int(now), finished=True)
    counted = await venues.counts_in_league(db, place.guild_id, policy, place.channel_id)
    event = (terms.name, number, place.channel_id, place.parent_id, int(now))
    points = points_by_player(ranks, policy.points_table)
    await db.run_many(
        "INSERT INTO finishes (guild_id, event_id, player_id, name, season, channel_id, parent_id,"
        " finished_at, place, paid, prize, points, counted, people, bounties)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (
                *(*key, each.player.id, *event),
                *(ranks[each.player.id], each.entries * terms.buy_in, each.prize),
                *(points[each.player.id], counted, len(ranks), each.bounties),
            )
            for each in tournament.entrants
        ),
    )


async def of_player(
    db: Connection, guild_id: int, player_id: int, access: Access | None = None
) -> list[Finish]:
    """A player's tournament finishes: with an `access`, only those that it allows."""
    rows = await db.run(
        "SELECT event_id, name, season, finished_at, place, paid, prize, points, bounties FROM finishes"
        " WHERE guild_id = ? AND player_id = ? ORDER BY finished_at",
        guild_id,
        player_id,
    )
    allowed = await occasions.tournaments_of(db, guild_id, player_id, access) if access else None
    return [Finish(*own) for event_id, *own in rows if allowed is None or event_id in allowed]
