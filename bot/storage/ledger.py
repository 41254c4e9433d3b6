"""The double-entry ledger. Balances change only by transfers, which are never altered."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from bot.storage.connection import Connection, ConstraintViolated
from bot.table.accounts import Account, AccountKind, Purpose, Transfer, stack_of, wallet_of


class Overdrawn(Exception):
    """An account other than the mint would go below zero. The transaction must be rolled back."""


class KeyReused(Exception):
    """The key was posted before with other transfers. The transaction must be rolled back."""


@dataclass(frozen=True, slots=True)
class Balances:
    wallet: int
    at_tables: int

    @property
    def total(self) -> int:
        return self.wallet + self.at_tables


async def is_posted(db: Connection, guild_id: int, key: str) -> bool:
    return await db.row("SELECT 1 FROM transfers WHERE guild_id = ? AND key = ?", guild_id, key) is not None


async def post(db: Connection, guild_id: int, key: str, transfers: Sequence[Transfer], now: float) -> None:
    """Posts transfers to the ledger.

    Posting the same transfers under the same key again does nothing, so a retry is harmless.
    """
    if not transfers:
        return
    lines = [(each.source.name, each.target.name, each.amount, each.purpose) for each in transfers]
    if posted := await db.run(
        "SELECT source, target, amount, purpose FROM transfers WHERE guild_id = ? AND key = ? ORDER BY line",
        guild_id,
        key,
    ):
        if posted != lines:
            raise KeyReused(key)
        return
    changes: Counter[Account] = Counter()
    for transfer in transfers:
        changes[transfer.source] -= transfer.amount
        changes[transfer.target] += transfer.amount
    await db.run_many(
        "INSERT INTO transfers VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        ((guild_id, key, number, *line, int(now)) for number, line in enumerate(lines)),
    )
    await db.run_many(
        "INSERT INTO accounts VALUES (?, ?, ?, ?, ?, 0) ON CONFLICT DO NOTHING",
        ((guild_id, account.name, account.kind, account.player_id, account.table_id) for account in changes),
    )
    try:
        await db.run_many(
            "UPDATE accounts SET balance = balance + ? WHERE guild_id = ? AND name = ?",
            ((change, guild_id, account.name) for account, change in changes.items()),
        )
    except ConstraintViolated as error:
        raise Overdrawn(key) from error


async def balances(db: Connection, guild_id: int, player_id: int) -> Balances:
    rows = await db.run(
        "SELECT kind, SUM(balance) FROM accounts WHERE guild_id = ? AND player_id = ? GROUP BY kind",
        guild_id,
        player_id,
    )
    by_kind: dict[str, int] = dict(rows)
    return Balances(by_kind.get(AccountKind.WALLET, 0), by_kind.get(AccountKind.STACK, 0))


async def of_every_wallet(db: Connection, guild_id: int) -> dict[int, Balances]:
    """The holdings of each player who has had the starting grant and is not forgotten."""
    held = "COALESCE(SUM(CASE WHEN kind = ? THEN balance END), 0)"
    rows = await db.run(
        f"SELECT player_id, {held}, {held} FROM players LEFT JOIN accounts USING (guild_id, player_id)"
        " WHERE guild_id = ? AND granted AND user_id IS NOT NULL GROUP BY 1 ORDER BY 1",
        *(AccountKind.WALLET, AccountKind.STACK, guild_id),
    )
    return {player_id: Balances(int(wallet), int(stacks)) for player_id, wallet, stacks in rows}


async def stacks_at(db: Connection, guild_id: int, table_id: int) -> dict[int, int]:
    """Each player's stack at a table, as the ledger has it."""
    rows = await db.run(
        "SELECT player_id, balance FROM accounts"
        " WHERE guild_id = ? AND table_id = ? AND kind = ? AND balance > 0",
        guild_id,
        table_id,
        AccountKind.STACK,
    )
    return dict(rows)


async def left_with(db: Connection, guild_id: int, table_id: int, player_id: int, since: float) -> int:
    """What they last took from this table, if that was since then. Leaving broke makes no transfer."""
    return await db.number(
        "SELECT CASE WHEN purpose = ? THEN amount ELSE 0 END FROM transfers"
        " WHERE guild_id = ? AND purpose NOT IN ('bets', 'winnings')"
        " AND ? IN (source, target) AND made_at >= ?"
        " ORDER BY made_at DESC, LENGTH(key) DESC, key DESC, line DESC LIMIT 1",
        *(Purpose.CASH_OUT, guild_id, stack_of(player_id, table_id).name, int(since)),
    )


async def paid_into(db: Connection, guild_id: int, pool: Account, key: str) -> tuple[dict[str, int], int]:
    """What each account has in a pool, winnings aside, and what the pool holds. Its keys begin with `key`."""
    paid: Counter[str] = Counter()
    left = 0
    for source, target, amount, purpose in await db.run(
        "SELECT source, target, amount, purpose FROM transfers WHERE guild_id = ? AND key LIKE ?",
        guild_id,
        f"{key}%",
    ):
        other, change = (source, amount) if target == pool.name else (target, -amount)
        paid[other] += 0 if purpose in (Purpose.PRIZE, Purpose.BOUNTY) else change
        left += change
    return dict(+paid), left


async def statement(db: Connection, guild_id: int, player_id: int) -> list[tuple[int, str, int]]:
    """The time, purpose and signed amount of each of a wallet's transfers."""
    account = wallet_of(player_id)
    rows = await db.run(
        "SELECT made_at, purpose, CASE WHEN target = ? THEN amount ELSE -amount END FROM transfers"
        " WHERE guild_id = ? AND purpose NOT IN ('bets', 'winnings') AND ? IN (source, target)"
        " ORDER BY made_at",
        account.name,
        guild_id,
        account.name,
    )
    return [(made_at, purpose, amount) for made_at, purpose, amount in rows]
