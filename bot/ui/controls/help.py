"""The controls of the help."""

from dataclasses import dataclass
from enum import StrEnum

from bot.poker.games import Game
from bot.ui.controls.control import Ack, Control, Right


class Page(StrEnum):
    GUIDE = "guide"
    PLAYERS = "players"
    HOSTS = "hosts"
    ADMINS = "admins"


@dataclass(frozen=True)
class ShowHelp(Control, id="help:{page}", right=Right.ANYONE):
    page: Page | None = None


@dataclass(frozen=True)
class ShowHandRanks(Control, id="ranks:{game}", right=Right.ANYONE, ack=Ack.APART):
    game: Game
