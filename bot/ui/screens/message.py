"""A message as a plain value. `delivery.components` turns it into Discord's components."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from enum import Enum, auto

from bot.ui.delivery.yielding import yield_to_clicks
from bot.ui.picture.chart import draw_chart
from bot.ui.picture.own_cards import draw_own_cards
from bot.ui.picture.podium import draw_podium
from bot.ui.picture.scene import ChartScene, OwnScene, PodiumScene, TableScene
from bot.ui.picture.table import draw_table

Scene = TableScene | OwnScene | ChartScene | PodiumScene
# A second thread would only trade the interpreter lock with the first, and keep clicks waiting for it.
_DRAWING_THREAD = ThreadPoolExecutor(1, "painter")


class Style(Enum):
    PLAIN = auto()
    MAIN = auto()
    GO = auto()
    DANGER = auto()


@dataclass(frozen=True, slots=True)
class Button:
    label: str
    custom_id: str
    style: Style = Style.PLAIN
    disabled: bool = False


@dataclass(slots=True)
class Picture:
    scene: Scene = field(repr=False)
    alt: str = field(repr=False)
    drawn: bytes | None = field(default=None, compare=False, repr=False)

    async def png(self) -> bytes:
        if self.drawn is None:
            self.drawn = await asyncio.get_running_loop().run_in_executor(_DRAWING_THREAD, _draw, self.scene)
            await yield_to_clicks()
        return self.drawn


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
Block = str | Picture | Buttons | Divider


@dataclass(frozen=True, slots=True)
class Screen:
    blocks: tuple[Block, ...]
    accent: int | None = None

    @property
    def picture(self) -> Picture | None:
        return next((block for block in self.blocks if isinstance(block, Picture)), None)


def screen(*blocks: Block | None, accent: int | None = None) -> Screen:
    """Leaves out empty texts and rows."""
    return Screen(tuple(block for block in blocks if block), accent)


@dataclass(frozen=True, slots=True)
class PlainMessage:
    """An ordinary message. Unlike a screen's, its text shows in a phone's notification."""

    text: str
    picture: Picture | None = None
    buttons: Buttons = ()
    pings: tuple[int, ...] = ()  # the only users whom it may notify
    quiet: bool = False  # no notification
    file: tuple[str, bytes] | None = None


@dataclass(frozen=True, slots=True)
class Remark:
    """The line on top of a seat, which answers a command or a tap."""

    text: str = ""
    buttons: tuple[Buttons, ...] = ()  # in place of the seat's own
    receipt: bool = False  # it says what was done, and so stays true when the player's turn comes


def without_pictures(shown: Screen) -> Screen:
    return Screen(tuple(block for block in shown.blocks if not isinstance(block, Picture)), shown.accent)


def without_uploads(message: Screen | PlainMessage, instead_of_file: str) -> Screen | PlainMessage:
    if isinstance(message, Screen):
        return without_pictures(message)
    return PlainMessage(instead_of_file) if message.file else replace(message, picture=None)
