"""Everything that can be asked of a table. Time, wallets and shuffled decks arrive inside the request."""

from dataclasses import dataclass, field

from bot.opponents.levels import Level
from bot.poker.actions import Action
from bot.poker.cards import Cards
from bot.poker.games import Game
from bot.table.decisions import Decision, Plan
from bot.table.price import Price
from bot.table.renaming_games import Erase
from bot.table.seats import Player, Seat
from bot.table.settings import Overrides, Settings
from bot.table.status import Ending, News, Pause
from bot.table.tournament_info import TournamentInfo
from bot.table.twists import Twist
from bot.table.waits import Wait


@dataclass(frozen=True, slots=True)
class Join:
    player: Player
    buy_in: int | None
    wallet: int
    left_with: int = 0  # a short while ago, where the server wants that brought back
    learning: bool = False
    usual_buy_in: int | None = None  # that they signed up for, if they are seated without a tap


@dataclass(frozen=True, slots=True)
class FollowNight:
    night_id: int
    could_be_spared: bool = False


@dataclass(frozen=True, slots=True)
class SetMoving:
    """To another of the night's tables, once they are not in a hand."""

    player_id: int
    moving: bool


@dataclass(frozen=True, slots=True)
class StayBehind:
    player_id: int


@dataclass(frozen=True, slots=True)
class MoveOut:
    seats: tuple[Seat, ...]
    channel_id: int


@dataclass(frozen=True, slots=True)
class MoveIn:
    seats: tuple[Seat, ...]


@dataclass(frozen=True, slots=True)
class StartPractice:
    player: Player
    opponents: int
    level: Level
    learning: bool = False


@dataclass(frozen=True, slots=True)
class SetLessons:
    player_id: int
    on: bool


@dataclass(frozen=True, slots=True)
class Rebuy:
    player_id: int
    amount: int | None
    wallet: int = 0
    if_stack: int | None = None  # a button names the stack that it was shown for, so a doubled tap buys once
    automatic: bool = False


@dataclass(frozen=True, slots=True)
class SettleRebuy:
    """Makes the rebuy that had to wait for the end of a hand."""

    player_id: int
    wallet: int = 0


@dataclass(frozen=True, slots=True)
class SetPlaying:
    """`/ante` and `/sitout`."""

    player_id: int
    playing: bool
    seen: Price | None = None  # the stakes that a button was shown with


@dataclass(frozen=True, slots=True)
class Leave:
    player_id: int
    kicked: bool = False
    if_waiting: bool = False


@dataclass(frozen=True, slots=True)
class Act:
    player_id: int
    action: Action
    now: float
    decision: Decision | None = None  # the one that a button names, or that stood when a command came
    typed: bool = False


@dataclass(frozen=True, slots=True)
class Queue:
    player_id: int
    plan: Plan | None  # None cancels
    hand: int
    street: int
    cost: int


@dataclass(frozen=True, slots=True)
class UseTimeBank:
    player_id: int
    decision: Decision


@dataclass(frozen=True, slots=True)
class Skip:
    player_id: int
    hand: int


@dataclass(frozen=True, slots=True)
class ShowCards:
    player_id: int
    hand: int


@dataclass(frozen=True, slots=True)
class PickGame:
    player_id: int
    game: Game
    hand: int  # the number of the hand before, which names the choice
    twist: Twist | None = None


@dataclass(frozen=True, slots=True)
class SetTwist:
    """Makes the chooser's menu offer its games with this twist."""

    player_id: int
    twist: Twist | None
    hand: int


@dataclass(frozen=True, slots=True)
class StartHand:
    wait: Wait
    number: int
    settings: Settings
    deck: Cards = field(repr=False)  # used only if the table has not sealed one already
    key: str = field(default="", repr=False)  # to seal it with


@dataclass(frozen=True, slots=True)
class SealDeck:
    deck: Cards = field(repr=False)
    key: str = field(repr=False)


@dataclass(frozen=True, slots=True)
class CutDeck:
    player_id: int
    seal: str  # the one that they saw
    text: str = field(repr=False)
    fingerprint: str | None = None  # to cut only after the very cuts that they saw


@dataclass(frozen=True, slots=True)
class PlayQueued:
    wait: Wait


@dataclass(frozen=True, slots=True)
class Expire:
    wait: Wait


@dataclass(frozen=True, slots=True)
class Configure:
    settings: Settings
    overruled: frozenset[str] = frozenset()  # settings of which the table drops its own choice


@dataclass(frozen=True, slots=True)
class Choose:
    """A host's settings, until the table closes."""

    chosen: Overrides


@dataclass(frozen=True, slots=True)
class CutStack:
    """By chips that a season's reset of the wallets takes."""

    player_id: int
    chips: int


@dataclass(frozen=True, slots=True)
class SetPause:
    pause: Pause | None


@dataclass(frozen=True, slots=True)
class Close:
    """After this hand."""


@dataclass(frozen=True, slots=True)
class Void:
    hand: int
    why: News = News.VOID_BY_HOST


@dataclass(frozen=True, slots=True)
class Abandon:
    """Close at once."""

    ending: Ending = Ending.UNREACHABLE


@dataclass(frozen=True, slots=True)
class Forget:
    player_id: int
    erase: Erase = str  # takes their name out of a game's


@dataclass(frozen=True, slots=True)
class Rename:
    player_id: int
    name: str


@dataclass(frozen=True, slots=True)
class GiveUpSeat:
    """Its player was warned that others are waiting, and did not come back."""

    player_id: int


@dataclass(frozen=True, slots=True)
class FollowTournament:
    info: TournamentInfo
    settings: Settings


@dataclass(frozen=True, slots=True)
class SeatPlayer:
    seat: Seat


@dataclass(frozen=True, slots=True)
class Unseat:
    player_id: int
    news: News
    detail: int = 0


TournamentRequest = FollowTournament | SeatPlayer | Unseat
SeatRequest = (
    Join
    | StartPractice
    | Rebuy
    | SettleRebuy
    | SetPlaying
    | SetLessons
    | Leave
    | GiveUpSeat
    | Rename
    | Forget
)
HandRequest = Act | Queue | UseTimeBank | Skip | ShowCards | PickGame | SetTwist | SealDeck | CutDeck
WaitRequest = StartHand | PlayQueued | Expire
HostRequest = Configure | Choose | CutStack | SetPause | Close | Void | Abandon
MoveRequest = FollowNight | SetMoving | StayBehind | MoveOut | MoveIn
Request = SeatRequest | MoveRequest | HandRequest | WaitRequest | HostRequest | TournamentRequest
