"""Who is at a table. These values are public, and are saved with open tables."""

from dataclasses import dataclass

from bot.opponents.levels import Level
from bot.table.price import Price

TIMEOUTS_TO_SIT_OUT = 2
# A time bank holds two uses. Each hand dealt to a player earns a tenth of one back.
TIME_BANK_SECONDS, HANDS_TO_EARN_TIME = 30, 10
FULL_TIME_BANK = 2 * HANDS_TO_EARN_TIME
SECONDS_TO_FIND_A_TABLE = 45
SECONDS_TO_COME_BACK = 300  # after a pause
TOP_UP = 0  # as the amount of a rebuy: whatever the stack lacks of the usual buy-in


@dataclass(frozen=True, slots=True)
class Player:
    """The id is ours, not Discord's. Computers have negative ids and a level."""

    id: int
    name: str
    level: Level | None = None


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    stack: int  # always what the ledger says: a running hand's bets come off only when it ends
    playing: bool = False
    leaving: bool = False
    timeouts: int = 0
    hands_missed: int = 0
    time_credit: int = FULL_TIME_BANK
    just_moved: bool = False  # moved here from another table, and has not had a turn since
    back_from_pause: bool = False  # was playing at the end of a pause, and has not had a turn since
    rejoined: bool = False  # left and sat down again since the last hand, whose cards are no longer theirs
    moving: bool = False  # has asked to go to another of the night's tables
    learning: bool = False  # their seat explains each step, until they have stayed to a showdown
    accepted: Price | None = None  # at their last tap to be dealt in; None unless the chips are real
    usual_buy_in: int | None = None  # the most that a rebuy takes unless they name its amount
    excess: int = 0  # chips above the grant at a reset of the wallets, which go once their hand is over
    rebuy_after_hand: int | None = None  # the amount that they have asked for, or `TOP_UP`

    @property
    def ready(self) -> bool:
        return self.playing and self.stack > 0 and not (self.leaving or self.moving)
