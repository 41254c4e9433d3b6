"""What a table is told about its tournament. All of it is public, and saved with the table."""

from dataclasses import dataclass, field
from enum import StrEnum


class Stoppage(StrEnum):
    """Why the next hand must wait."""

    PLAYERS = "players"
    BREAK = "break"
    HAND_FOR_HAND = "hand-for-hand"
    FINAL_TABLE = "final-table"
    ALL_ABSENT = "all-absent"
    CUT_OFF = "cut-off"  # other players have no table, or cannot see theirs
    RE_ENTRY = "re-entry"
    PROPOSAL = "proposal"


@dataclass(frozen=True, slots=True)
class Vote:
    """The vote on a prize split that would end the tournament."""

    number: int
    shares: tuple[tuple[int, int], ...]  # by player
    agreed: tuple[int, ...]
    bounty: int  # that each would keep as well
    taken_back: int = 0  # of each amount, by a reset of the wallets, in hundredths of a per cent


@dataclass(frozen=True, slots=True)
class TournamentInfo:
    id: int
    table_number: int
    lobby_channel_id: int
    level: int = 1
    rises_at: int | None = None  # None while the level clock is stopped
    # The aliases are the names under which these two are stored.
    stoppage: Stoppage | None = field(default=None, metadata={"alias": "standby"})
    stoppage_until: int | None = field(default=None, metadata={"alias": "standby_until"})
    hand_for_hand: bool = False
    entries_open: bool = False
    may_propose: bool = False  # to share the prizes
    vote: Vote | None = None
    # These two are as of the last time that a hand began or ended here.
    remaining: int = 0
    ranks: tuple[tuple[int, int], ...] = ()  # by player

    def rank_of(self, player_id: int) -> int | None:
        return dict(self.ranks).get(player_id)
