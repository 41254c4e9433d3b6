"""Accounts and transfers: the parts of the double-entry ledger."""

from dataclasses import dataclass
from enum import StrEnum

from bot.poker.refusal import Refusal
from bot.table.reasons import TableReason

# The most that can be typed as an amount, and the most that a grant may bring a player to.
MAX_CHIPS = 1_000_000_000


class AccountKind(StrEnum):
    MINT = "mint"
    WALLET = "wallet"
    STACK = "stack"
    POT = "pot"
    POOL = "pool"  # a tournament's, whose id stands as the table's


@dataclass(frozen=True, slots=True)
class Account:
    kind: AccountKind
    player_id: int | None = None
    table_id: int | None = None

    @classmethod
    def named(cls, name: str) -> "Account":
        """The mint or a wallet."""
        kind, _, player_id = name.partition(":")
        return cls(AccountKind(kind), int(player_id) if player_id else None)

    @property
    def name(self) -> str:
        return ":".join(str(part) for part in (self.kind, self.table_id, self.player_id) if part is not None)


MINT = Account(AccountKind.MINT)


def wallet_of(player_id: int) -> Account:
    return Account(AccountKind.WALLET, player_id)


def stack_of(player_id: int, table_id: int) -> Account:
    return Account(AccountKind.STACK, player_id, table_id)


def pot_of(table_id: int) -> Account:
    return Account(AccountKind.POT, table_id=table_id)


def pool_of(tournament_id: int) -> Account:
    return Account(AccountKind.POOL, table_id=tournament_id)


class Purpose(StrEnum):
    GRANT = "grant"
    TOP_UP = "top-up"
    ADJUSTMENT = "adjustment"
    FORGOTTEN = "forgotten"
    BUY_IN = "buy-in"
    CASH_OUT = "cash-out"
    MOVE = "move"  # a stack on its way from one table to another, by the wallet
    BETS = "bets"
    WINNINGS = "winnings"
    ENTRY = "entry"
    ADDED = "added"
    PRIZE = "prize"
    BOUNTY = "bounty"
    NEW_SEASON = "new-season"
    REFUND = "refund"


@dataclass(frozen=True, slots=True)
class Transfer:
    source: Account
    target: Account
    amount: int
    purpose: Purpose


def check_range(option: str, value: int, least: int, most: int = MAX_CHIPS) -> int:
    if not least <= value <= most:
        raise Refusal(TableReason.AMOUNT_RANGE, option=option, least=least, most=most)
    return value
