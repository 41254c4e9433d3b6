"""Recomputing every balance from the transfers, and reading every record."""

from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from enum import StrEnum

from pydantic import ValidationError

from bot.event.stages import Stage
from bot.storage import events, tables
from bot.storage.connection import Connection
from bot.storage.damage import Damage, find_damage
from bot.storage.saved_table import SavedTable
from bot.table.accounts import AccountKind, pool_of, stack_of
from bot.tournament.state import Tournament

AccountKey = tuple[int, str]


class Evidence(StrEnum):
    """What an account's balance is held against."""

    TRANSFERS = "transfers"
    TABLE = "table"
    TOURNAMENT = "tournament"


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
    """Audits the ledger.

    It reads in one transaction, so that a running bot cannot move chips between two queries.
    """
    await db.run("BEGIN")
    try:
        return await audit_in_transaction(db)
    finally:
        await db.roll_back()


async def audit_in_transaction(db: Connection) -> Audit:
    accounts = await db.run("SELECT guild_id, name, kind, balance FROM accounts")
    balances = {(guild_id, name): balance for guild_id, name, _, balance in accounts}
    on_tables = {
        (guild_id, name): balance
        for guild_id, name, kind, balance in accounts
        if kind in (AccountKind.STACK, AccountKind.POT)
    }
    pools = {
        (guild_id, name): balance for guild_id, name, kind, balance in accounts if kind == AccountKind.POOL
    }
    open_tables, tournaments = await _open_tables(db), await _tournaments(db)
    prizes_due = {(each.place.guild_id, pool_of(each.id).name): each.still_in_pool for each in tournaments}
    return Audit(
        hands=await db.number("SELECT COUNT(*) FROM hands"),
        accounts=len(accounts),
        transfers=await db.number("SELECT COUNT(*) FROM transfers"),
        discrepancies=_compare(balances, await _from_transfers(db), Evidence.TRANSFERS)
        + _compare(on_tables, _from_tables(open_tables), Evidence.TABLE)
        + _compare(pools, prizes_due, Evidence.TOURNAMENT)
        + [found for each in tournaments for found in _check_chips(each, open_tables)],
        damaged=await find_damage(db),
    )


async def _from_transfers(db: Connection) -> dict[AccountKey, int]:
    sums: Counter[AccountKey] = Counter()
    for side, sign in (("target", 1), ("source", -1)):
        for guild_id, name, amount in await db.run(
            f"SELECT guild_id, {side}, SUM(amount) FROM transfers GROUP BY 1, 2"
        ):
            sums[guild_id, name] += sign * amount
    return sums


async def _open_tables(db: Connection) -> list[SavedTable]:
    """The open tables that can be read.

    The stacks of one that cannot be read show up as chips on no table.
    """
    found = []
    for row in await tables.load_all(db):
        with suppress(ValidationError):
            found.append(SavedTable.model_validate_json(row.state))
    return found


async def _tournaments(db: Connection) -> list[Tournament]:
    found = []
    for row in await events.load_all(db):
        with suppress(ValidationError, KeyError):
            found.append(row.read())
    return [each for each in found if isinstance(each, Tournament)]


def _from_tables(open_tables: list[SavedTable]) -> dict[AccountKey, int]:
    """The stacks that open tables show. Pots are empty between transactions."""
    return {
        (table.place.guild_id, stack_of(seat.player.id, table.id).name): seat.stack
        for table in open_tables
        for seat in table.chairs + table.waiting
        if seat and table.format.traits.real_chips
    }


def _check_chips(tournament: Tournament, open_tables: list[SavedTable]) -> list[Discrepancy]:
    """Compares a tournament's chips, at its tables and between them, with those that were handed out."""
    own = (table for table in open_tables if table.tournament and table.tournament.id == tournament.id)
    seats = [seat for table in own for seat in table.chairs if seat]
    seated = {seat.player.id for seat in seats}
    found = sum(seat.stack for seat in seats) + sum(
        each.stack for each in tournament.entrants if each.player.id not in seated
    )
    issued = tournament.chips_in_play
    key = (tournament.place.guild_id, f"tournament-chips:{tournament.id}")
    return (
        _compare({key: found}, {key: issued}, Evidence.TOURNAMENT)
        if tournament.stage is Stage.RUNNING
        else []
    )


def _compare(
    balances: dict[AccountKey, int], expected: dict[AccountKey, int], witness: Evidence
) -> list[Discrepancy]:
    return [
        Discrepancy(*key, balances.get(key, 0), witness, expected.get(key, 0))
        for key in sorted({*balances, *expected})
        if balances.get(key, 0) != expected.get(key, 0)
    ]
