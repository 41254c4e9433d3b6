"""Recomputing every balance from the transfers, and reading every record."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from pydantic import ValidationError

from bot.storage import tables
from bot.storage.connection import Connection
from bot.storage.damage import Damage, find_damage
from bot.storage.saved_table import SavedTable
from bot.table.accounts import AccountKind, stack_of

AccountKey = tuple[int, str]


class Evidence(StrEnum):
    """What an account's balance is held against."""

    TRANSFERS = "transfers"
    TABLE = "table"


@dataclass(frozen=True, slots=True)
class Discrepancy:
    guild_id: int
    account: str
    balance: int
    witness: Evidence
    expected: int


@dataclass(frozen=True, slots=True)
class Audit:
    hands: int
    accounts: int
    transfers: int
    discrepancies: list[Discrepancy]
    damaged: list[Damage]


async def audit(db: Connection) -> Audit:
    """One read transaction, so that a running bot cannot move chips between two queries."""
    await db.run("BEGIN")
    try:
        accounts = await db.run("SELECT guild_id, name, kind, balance FROM accounts")
        balances = {(guild_id, name): balance for guild_id, name, _, balance in accounts}
        on_tables = {
            (guild_id, name): balance
            for guild_id, name, kind, balance in accounts
            if kind in (AccountKind.STACK, AccountKind.POT)
        }
        return Audit(
            hands=await db.number("SELECT COUNT(*) FROM hands"),
            accounts=len(accounts),
            transfers=await db.number("SELECT COUNT(*) FROM transfers"),
            discrepancies=_compare(balances, await _from_transfers(db), Evidence.TRANSFERS)
            + _compare(on_tables, await _from_tables(db), Evidence.TABLE),
            damaged=await find_damage(db),
        )
    finally:
        await db.roll_back()


async def _from_transfers(db: Connection) -> dict[AccountKey, int]:
    sums: Counter[AccountKey] = Counter()
    for side, sign in (("target", 1), ("source", -1)):
        for guild_id, name, amount in await db.run(
            f"SELECT guild_id, {side}, SUM(amount) FROM transfers GROUP BY 1, 2"
        ):
            sums[guild_id, name] += sign * amount
    return sums


async def _from_tables(db: Connection) -> dict[AccountKey, int]:
    """The stacks that open tables show. Pots are empty between transactions."""
    stacks = {}
    for row in await tables.load_all(db):
        try:
            table = SavedTable.model_validate_json(row.state)
        except ValidationError:
            continue  # Its stacks then show up as chips on no table.
        for seat in table.chairs + table.waiting if table.format.traits.real_chips else ():
            if seat:
                stacks[row.guild_id, stack_of(seat.player.id, table.id).name] = seat.stack
    return stacks


def _compare(
    balances: dict[AccountKey, int], expected: dict[AccountKey, int], witness: Evidence
) -> list[Discrepancy]:
    return [
        Discrepancy(*key, balances.get(key, 0), witness, expected.get(key, 0))
        for key in sorted({*balances, *expected})
        if balances.get(key, 0) != expected.get(key, 0)
    ]
