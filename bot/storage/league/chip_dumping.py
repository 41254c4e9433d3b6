"""Running sums of who has won from whom, and the hands that look like chip dumping."""

from dataclasses import astuple, dataclass

from bot.poker import chip_dumping
from bot.poker.chip_dumping import OddLoss, Suspicion
from bot.storage.connection import Connection
from bot.table.outcome import FinishedHand


@dataclass(frozen=True, slots=True)
class Flow:
    winner_id: int
    loser_id: int
    chips: int
    hands: int  # in which chips passed between them


async def add_hand(db: Connection, guild_id: int, season: int, hand: FinishedHand) -> None:
    ids, flows = hand.player_ids, chip_dumping.flows(hand.record)
    await db.run_many(
        """INSERT INTO flows VALUES (?, ?, ?, ?, 1, ?)
        ON CONFLICT (guild_id, season, low_id, high_id) DO UPDATE SET
            hands = flows.hands + 1, net = flows.net + excluded.net""",
        (
            (
                guild_id,
                season,
                *sorted((ids[loser], ids[winner])),
                chips if ids[winner] < ids[loser] else -chips,
            )
            for (loser, winner), chips in flows.items()
        ),
    )
    largest = {
        loser: (winner, chips) for (loser, winner), chips in sorted(flows.items(), key=lambda each: each[1])
    }
    for loser, (winner, chips) in largest.items():
        if weight := chip_dumping.oddness(hand.record, loser):
            loss = OddLoss(hand.number, ids[loser], ids[winner], hand.played_at, hand.nth, chips, weight)
            await db.run(
                "INSERT INTO odd_losses VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", guild_id, season, *astuple(loss)
            )


async def largest_flows(db: Connection, guild_id: int, season: int, *, limit: int) -> list[Flow]:
    rows = await db.run(
        "SELECT low_id, high_id, net, hands FROM flows WHERE guild_id = ? AND season = ? AND net != 0"
        " ORDER BY ABS(net) DESC LIMIT ?",
        *(guild_id, season, limit),
    )
    return [
        Flow(low, high, net, hands) if net > 0 else Flow(high, low, -net, hands)
        for low, high, net, hands in rows
    ]


async def suspicions(db: Connection, guild_id: int, season: int) -> list[Suspicion]:
    """The pairs of players whose hands look like chip dumping.

    Only pairs with enough weight at one table are read.
    """
    rows = await db.run(
        """SELECT number, loser_id, winner_id, table_id, nth, chips, weight FROM (
            SELECT *, SUM(weight) OVER (
                PARTITION BY table_id, loser_id + winner_id, ABS(loser_id - winner_id)
            ) AS total
            FROM odd_losses WHERE guild_id = ? AND season = ?
        ) AS weighed WHERE total >= ?""",
        *(guild_id, season, chip_dumping.WEIGHT_TO_SHOW),
    )
    return chip_dumping.suspicions(OddLoss(*row) for row in rows)
