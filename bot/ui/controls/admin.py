"""The controls of set-up and of the other screens for admins."""

from dataclasses import dataclass
from enum import StrEnum

from bot.poker.games import Game
from bot.ui.controls.control import Ack, Control, Right


class SetupPart(StrEnum):
    """A menu of set-up, or the button that turns to one of its two pages."""

    MAIN = "main"
    CHANNEL = "channel"
    GAME = "game"
    STAKES = "stakes"
    CLOCK = "clock"
    LANGUAGE = "language"
    ZONE = "zone"
    HOSTS = "hosts"
    LEAGUE = "league"
    ADVANCED = "advanced"
    STRUCTURE = "structure"
    PRESET = "preset"
    BRING_IN_TIE = "bring_in_tie"
    BOARD_TIE = "board_tie"
    TIME_BANK = "time_bank"
    SIT_AND_GOS = "open_sit_and_gos"
    DAILY_POST = "daily_post"


@dataclass(frozen=True)
class OpenSetup(Control, id="setup", right=Right.ADMIN):
    """Opens set-up from the welcome."""


@dataclass(frozen=True)
class UseSetup(Control, id="setup:{part}", right=Right.ADMIN, ack=Ack.APART):
    part: SetupPart
    picked: tuple[str, ...] = ()


@dataclass(frozen=True)
class TrySetup(Control, id="setup:trial", right=Right.ADMIN):
    """Really tries each thing that a game needs."""


@dataclass(frozen=True)
class TryTap(Control, id="trial:tap", right=Right.ADMIN, ack=Ack.FORM):
    """The live trial's last step. Like a form, its answer must be the first, so it is not deferred."""


@dataclass(frozen=True)
class OpenGameList(Control, id="games:{channel_id}:{parent_id}", right=Right.ADMIN, ack=Ack.APART):
    channel_id: int
    parent_id: int  # 0 unless it is a thread


@dataclass(frozen=True)
class ChooseGames(Control, id="games:{channel_id}:{parent_id}:games", right=Right.ADMIN):
    channel_id: int
    parent_id: int
    picked: tuple[Game, ...] = ()


@dataclass(frozen=True)
class ChooseHandsEach(Control, id="games:{channel_id}:{parent_id}:hands_each", right=Right.ADMIN):
    channel_id: int
    parent_id: int
    picked: tuple[int, ...] = ()


@dataclass(frozen=True)
class ResetChannel(Control, id="reset:{channel_id}", right=Right.ADMIN, ack=Ack.APART):
    channel_id: int


@dataclass(frozen=True)
class TurnLog(Control, id="log:{page}", right=Right.ADMIN):
    page: int


@dataclass(frozen=True)
class MoveAllEvents(Control, id="move:{zone}", right=Right.ADMIN):
    zone: str


@dataclass(frozen=True)
class MoveSomeEvents(Control, id="move:{zone}:some", right=Right.ADMIN):
    zone: str
    picked: tuple[int, ...] = ()
