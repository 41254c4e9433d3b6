"""A message as a plain value. `delivery.components` turns it into Discord's components."""

from dataclasses import dataclass, field, replace
from enum import Enum, auto
from typing import Literal, TypeVar, cast

from bot.ui.controls.control import Control
from bot.ui.picture.chart import draw_chart
from bot.ui.picture.own_cards import draw_own_cards
from bot.ui.picture.podium import draw_podium
from bot.ui.picture.scene import ChartScene, OwnScene, PodiumScene, TableScene
from bot.ui.picture.table import draw_table

Scene = TableScene | OwnScene | ChartScene | PodiumScene


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    GO = auto()
    DANGER = auto()


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    control: Control
    style: Style = Style.PLAIN
    disabled: bool = False
    cost: float = field(default=0, compare=False)  # the chips that a tap commits, which a seat guards against


@dataclass(frozen=True, slots=True)
class Option:
    label: str
    value: str
    description: str = ""
    chosen: bool = False


@dataclass(frozen=True, slots=True)
class Menu:
    """Up to 25 options. The values that are picked arrive in its control's field `picked`."""

    control: Control
    options: tuple[Option, ...]
    placeholder: str = ""
    least: int = 1
    most: int = 1


@dataclass(frozen=True, slots=True)
class ServerMenu:
    """A menu that Discord fills with the server's own channels, roles or members. Its values are ids."""

    control: Control
    of: Literal["channel", "role", "user"]
    placeholder: str = ""
    chosen: tuple[int, ...] = ()
    least: int = 1
    most: int = 1


@dataclass(slots=True)
class Picture:
    scene: Scene = field(repr=False)
    alt: str = field(repr=False)
    drawn: bytes | None = field(default=None, compare=False, repr=False)  # by a worker, if it is slow

    def png(self) -> bytes:
        """The picture's file, drawn on the event loop.

        A thread would hold the interpreter lock just as long, and cost more.
        """
        return self.drawn or _draw(self.scene)


def _draw(scene: Scene) -> bytes:
    if isinstance(scene, TableScene):
        return draw_table(scene)
    if isinstance(scene, PodiumScene):
        return draw_podium(scene)
    return draw_own_cards(scene) if isinstance(scene, OwnScene) else draw_chart(scene)


@dataclass(frozen=True, slots=True)
class Divider:
    pass


Buttons = tuple[Button, ...]
Block = str | Picture | Buttons | Menu | ServerMenu | Divider


@dataclass(frozen=True, slots=True)
class Screen:
    blocks: tuple[Block, ...]
    accent: int | None = None

    @property
    def texts(self) -> list[str]:
        return [block for block in self.blocks if isinstance(block, str)]

    @property
    def picture(self) -> Picture | None:
        return next((block for block in self.blocks if isinstance(block, Picture)), None)


def screen(*blocks: Block | None, accent: int | None = None) -> Screen:
    """A screen of these blocks, without empty texts and rows."""
    return Screen(tuple(filter(None, blocks)), accent)


@dataclass(frozen=True, slots=True)
class PlainMessage:
    """An ordinary message. Unlike a screen's, its text shows in a phone's notification."""

    text: str
    picture: Picture | None = None
    buttons: Buttons = ()
    pings: tuple[int, ...] = ()  # the only users whom it may notify
    role_pings: tuple[int, ...] = ()
    quiet: bool = False  # no notification
    files: tuple[tuple[str, bytes], ...] = ()  # the name and content of each


@dataclass(frozen=True, slots=True)
class Remark:
    """The line above a seat's buttons, which answers a command or a tap."""

    text: str = ""
    buttons: tuple[Buttons, ...] = ()  # in place of the seat's own
    receipt: bool = False  # it says what was done, and so stays true when the player's turn comes
    refusal: bool = False  # it may stop being true with anyone's next action
    elsewhere: bool = False  # it points to another table, which this one's Join would seem to lead to


@dataclass(frozen=True, slots=True)
class Box:
    id: str
    label: str
    example: str
    length: int
    value: str = ""
    required: bool = True


@dataclass(frozen=True, slots=True)
class Form:
    """Discord's modal. Each box's text arrives in its control's field of that name."""

    control: Control
    title: str
    boxes: tuple[Box, ...]


M = TypeVar("M", bound=Screen | PlainMessage)


def without_pictures(message: M) -> M:
    if isinstance(message, PlainMessage):
        return cast(M, replace(message, picture=None))
    blocks = tuple(block for block in message.blocks if not isinstance(block, Picture))
    return cast(M, Screen(blocks, message.accent))


def without_uploads(instead_of_file: str, message: Screen | PlainMessage) -> Screen | PlainMessage:
    has_file = isinstance(message, PlainMessage) and message.files
    return PlainMessage(instead_of_file) if has_file else without_pictures(message)
