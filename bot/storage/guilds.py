"""What is kept for each server as a whole."""

import logging
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from bot.storage.connection import Connection
from bot.table.place import Place

log = logging.getLogger(__name__)


class Policy(BaseModel):
    model_config = ConfigDict(frozen=True)

    starting_grant: int = 2000
    top_up: int = 400
    host_role_id: int | None = None
    channel_ids: tuple[int, ...] = ()  # where tables may open; empty means anywhere
    timezone: str = "UTC"
    open_sit_and_gos: bool = False  # to everyone, and not to hosts alone
    return_with_stack: bool = False
    league_channel_ids: tuple[int, ...] = ()  # empty means that every channel counts
    deleted_league_ids: tuple[int, ...] = ()  # taken off that list, but their results count this season
    best_events: int = 0  # how many of a player's tournaments count in a season; 0 for all
    points_table: tuple[int, ...] = ()  # by place; empty for the formula
    season_month: str | None = None  # with monthly seasons, the one under way, as in "2027-01"
    podium_channel_id: int | None = None
    podium_follows: bool = False  # the poker channel, since no admin has named one for it
    reset_wallets: bool = False
    daily_post: bool = True  # the results of the daily deal, after each day on which it was played

    @property
    def counted_ids(self) -> tuple[int, ...]:
        """The channels whose results count. Empty means all."""
        return self.league_channel_ids and (*self.league_channel_ids, *self.deleted_league_ids)

    def counts(self, channel_id: int) -> bool:
        """Whether play in this channel counts in the league.

        Anyone can open a side thread, so a channel does not bring its threads.
        """
        return not self.counted_ids or channel_id in self.counted_ids

    def allows(self, place: Place) -> bool:
        return (
            not self.channel_ids
            or place.channel_id in self.channel_ids
            or place.parent_id in self.channel_ids
        )

    def with_channels(self, channel_ids: tuple[int, ...]) -> "Policy":
        """This policy with other poker channels, and the podium in one of them if it follows them."""
        podium = self.podium_channel_id
        if self.podium_follows and channel_ids and podium not in channel_ids:
            podium = channel_ids[0]
        return self.model_copy(update={"channel_ids": channel_ids, "podium_channel_id": podium})

    @property
    def channel_mentions(self) -> str:
        return " ".join(f"<#{channel_id}>" for channel_id in self.channel_ids)


async def ensure(db: Connection, guild_id: int) -> None:
    await db.run("INSERT INTO guilds (guild_id) VALUES (?) ON CONFLICT DO NOTHING", guild_id)


async def policy(db: Connection, guild_id: int) -> Policy:
    row = await db.row("SELECT policy FROM guilds WHERE guild_id = ?", guild_id)
    try:
        return Policy.model_validate_json(row[0]) if row else Policy()
    except ValidationError:
        log.warning("The policy of server %d is damaged. The defaults hold until an admin sets it.", guild_id)
        return Policy()


async def save_policy(db: Connection, guild_id: int, new: Policy) -> None:
    await ensure(db, guild_id)
    await db.run("UPDATE guilds SET policy = ? WHERE guild_id = ?", new.model_dump_json(), guild_id)


async def season(db: Connection, guild_id: int) -> int:
    return await db.number("SELECT season FROM guilds WHERE guild_id = ?", guild_id) or 1


async def last_hand(db: Connection, guild_id: int) -> int:
    return await db.number("SELECT last_hand FROM guilds WHERE guild_id = ?", guild_id)


async def count_up(
    db: Connection, guild_id: int, counter: Literal["season", "last_hand", "last_player"]
) -> int:
    await ensure(db, guild_id)
    await db.run(f"UPDATE guilds SET {counter} = {counter} + 1 WHERE guild_id = ?", guild_id)
    return await db.number(f"SELECT {counter} FROM guilds WHERE guild_id = ?", guild_id)


async def removal_times(db: Connection) -> dict[int, int | None]:
    """When the bot was removed from each server: None for one that it was still in when it last looked."""
    return dict(await db.run("SELECT guild_id, removed_at FROM guilds"))


async def set_removed_at(db: Connection, guild_id: int, moment: int | None) -> None:
    await db.run("UPDATE guilds SET removed_at = ? WHERE guild_id = ?", moment, guild_id)


async def erase(db: Connection, guild_id: int) -> None:
    """Deletes everything about a server, found by the id that each of its rows carries."""
    for name, column in await db.run(db.COLUMNS):
        if column == "guild_id":
            await db.run(f"DELETE FROM {name} WHERE guild_id = ?", guild_id)
