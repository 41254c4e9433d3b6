"""The controls with which a host makes a server's own games, and the admin's switch for twists."""

from dataclasses import dataclass
from enum import StrEnum

from bot.poker.games import Game
from bot.ui.controls.control import Ack, Control, Right


class Part(StrEnum):
    """A menu of the screen on which a game is made."""

    DEAL = "deal"
    POT = "pot"
    RANKS = "ranks"
    CARDS = "cards"
    FOLLOW = "follow"
    EXTRA = "extra"


@dataclass(frozen=True)
class _Draft:
    """A game that is being made. It lives in its controls' ids, so it outlasts a restart."""

    game: Game  # without a name, which an id has no room for
    changing: int  # the key of the saved game that it is to replace, or 0


@dataclass(frozen=True)
class OpenOwnGames(Control, id="own", right=Right.HOST):
    """Lists the server's own games."""


@dataclass(frozen=True)
class StartGameFrom(Control, id="own:new", right=Right.HOST):
    picked: tuple[Game, ...] = ()


@dataclass(frozen=True)
class ChangeOwnGame(Control, id="own:change", right=Right.HOST):
    picked: tuple[int, ...] = ()


@dataclass(frozen=True)
class ChoosePart(_Draft, Control, id="own:part:{part}:{changing}:{game}", right=Right.HOST):
    part: Part
    picked: tuple[str, ...] = ()


@dataclass(frozen=True)
class TryGame(_Draft, Control, id="own:try:{changing}:{game}", right=Right.ANYONE, ack=Ack.APART):
    """Opens practice with it. The seat must not take the place of a draft that is not saved."""


@dataclass(frozen=True)
class AskGameName(_Draft, Control, id="own:name:{changing}:{game}", right=Right.HOST, ack=Ack.FORM):
    """Opens the form that saves it."""


@dataclass(frozen=True)
class GameNameForm(_Draft, Control, id="own:save:{changing}:{game}", right=Right.HOST):
    name: str = ""


@dataclass(frozen=True)
class DeleteOwnGame(Control, id="own:delete:{key}", right=Right.HOST):
    key: int


@dataclass(frozen=True)
class AllowTwists(Control, id="games:{channel_id}:{parent_id}:twists", right=Right.ADMIN):
    channel_id: int
    parent_id: int
    picked: tuple[bool, ...] = ()
