"""The controls of a table's panel and of a player's seat."""

from dataclasses import dataclass
from typing import Literal, Self

from bot.opponents.levels import Level
from bot.poker.actions import Action, Intent
from bot.poker.games import Game
from bot.poker.rules import Structure
from bot.table.decisions import Decision, Plan
from bot.table.price import Price
from bot.table.settings import Lineup
from bot.table.twists import Twist
from bot.ui.controls.control import Ack, Control, Right


@dataclass(frozen=True)
class _Decision:
    """The fields of a control that answers one turn of one hand, which fixes its price."""

    table_id: int
    hand: int
    turn: int

    @classmethod
    def at(cls, decision: Decision) -> Self:
        return cls(decision.table_id, decision.hand, decision.turn)

    @property
    def decision(self) -> Decision:
        return Decision(self.table_id, self.hand, self.turn)


@dataclass(frozen=True)
class _Action:
    table_id: int
    hand: int
    turn: int
    intent: Intent
    total: int  # 0 unless it is a wager

    @classmethod
    def at(cls, decision: Decision, action: Action) -> Self:
        return cls(decision.table_id, decision.hand, decision.turn, action.intent, action.to or 0)

    @property
    def decision(self) -> Decision:
        return Decision(self.table_id, self.hand, self.turn)

    @property
    def action(self) -> Action:
        return Action(self.intent, self.total or None)


@dataclass(frozen=True)
class TakeAction(
    _Action, Control, id="act:{table_id}:{hand}:{turn}:{intent}:{total}", right=Right.ANYONE, ack=Ack.DECISION
):
    """Calls, checks, folds or wagers. A tap that people tend to regret is asked about first."""


@dataclass(frozen=True)
class ConfirmAction(
    _Action,
    Control,
    id="sure:{table_id}:{hand}:{turn}:{intent}:{total}",
    right=Right.ANYONE,
    ack=Ack.DECISION,
):
    """The yes to that question. It names its decision, and so needs no question kept in memory."""


@dataclass(frozen=True)
class AskAmount(_Decision, Control, id="ask:{table_id}:{hand}:{turn}", right=Right.ANYONE, ack=Ack.FORM):
    """Opens the form for a wager's size."""


@dataclass(frozen=True)
class AmountForm(
    _Decision, Control, id="amount:{table_id}:{hand}:{turn}", right=Right.ANYONE, ack=Ack.DECISION
):
    amount: str = ""


@dataclass(frozen=True)
class UseTime(_Decision, Control, id="time:{table_id}:{hand}:{turn}", right=Right.ANYONE, ack=Ack.DECISION):
    """Uses the time bank."""


@dataclass(frozen=True)
class QueueAction(
    Control, id="queue:{table_id}:{hand}:{street}:{cost}:{plan}", right=Right.ANYONE, ack=Ack.DECISION
):
    table_id: int
    hand: int
    street: int
    cost: int
    plan: Plan | None  # None takes it back


@dataclass(frozen=True)
class MyCards(Control, id="cards:{spot}", right=Right.ANYONE, ack=Ack.SEAT):
    """Shows the seat as it is."""

    spot: str | None = None  # tells greyed-out buttons apart, since a message's ids must differ


@dataclass(frozen=True)
class More(Control, id="more", right=Right.ANYONE, ack=Ack.SEAT):
    """Shows the seat's other buttons."""


@dataclass(frozen=True)
class AskHint(Control, id="hint", right=Right.ANYONE, ack=Ack.SEAT):
    """Gives the expert's advice, at practice."""


@dataclass(frozen=True)
class SkipResult(Control, id="skip:{table_id}:{hand}", right=Right.ANYONE, ack=Ack.UNMOVED_SEAT):
    table_id: int
    hand: int


@dataclass(frozen=True)
class ShowHand(Control, id="show:{table_id}:{hand}", right=Right.ANYONE, ack=Ack.UNMOVED_SEAT):
    table_id: int
    hand: int


@dataclass(frozen=True)
class ChooseGame(Control, id="pick:{table_id}:{hand_before}:{twist}", right=Right.ANYONE, ack=Ack.SEAT):
    table_id: int
    hand_before: int
    picked: tuple[Game, ...] = ()
    twist: Twist | None = None


@dataclass(frozen=True)
class ChooseTwist(Control, id="twist:{table_id}:{hand_before}", right=Right.ANYONE, ack=Ack.UNMOVED_SEAT):
    table_id: int
    hand_before: int
    picked: tuple[Twist | Literal["none"], ...] = ()


@dataclass(frozen=True)
class PlayNow(Control, id="play", right=Right.ANYONE, ack=Ack.SEAT):
    """Joins and deals in, in one tap. It asks first if an event in the channel is about to start."""


@dataclass(frozen=True)
class PlayCash(Control, id="playcash", right=Right.ANYONE, ack=Ack.SEAT):
    """Joins or opens this channel's cash table and deals in, whatever events the channel has."""


@dataclass(frozen=True)
class JoinTable(Control, id="join:{table_id}", right=Right.ANYONE, ack=Ack.SEAT):
    table_id: int


@dataclass(frozen=True)
class JoinCashTable(Control, id="cash:{buy_in}:{lineup}", right=Right.ANYONE, ack=Ack.SEAT):
    """Joins or opens this channel's table, in place of its event."""

    buy_in: int  # 0 for the usual
    lineup: Lineup | None


@dataclass(frozen=True)
class DealMeIn(Control, id="ante:{table_id}", right=Right.ANYONE, ack=Ack.SEAT):
    table_id: int


@dataclass(frozen=True)
class AcceptStakes(
    Control,
    id="ante:{table_id}:{structure}:{ante}:{bring_in}:{small_bet}:{big_bet}",
    right=Right.ANYONE,
    ack=Ack.SEAT,
):
    """Deals in at the stakes that it names, so that a tap cannot accept ones that its player has not seen."""

    table_id: int
    structure: Structure
    ante: int
    bring_in: int
    small_bet: int
    big_bet: int

    @classmethod
    def at(cls, table_id: int, price: Price) -> Self:
        return cls(table_id, price.structure, price.ante, price.bring_in, price.small_bet, price.big_bet)

    @property
    def price(self) -> Price:
        return Price(self.structure, self.ante, self.bring_in, self.small_bet, self.big_bet)


@dataclass(frozen=True)
class SitOut(Control, id="sitout:{table_id}", right=Right.ANYONE, ack=Ack.SEAT):
    table_id: int


@dataclass(frozen=True)
class BuyMore(Control, id="rebuy:{table_id}:{stack}", right=Right.ANYONE, ack=Ack.SEAT):
    table_id: int
    stack: int | None = None  # that it was shown for. The panel's button is for an empty one.


@dataclass(frozen=True)
class BuyAmount(Control, id="rebuy:{table_id}:{stack}:{amount}", right=Right.ANYONE, ack=Ack.SEAT):
    """Rebuys for the amount on its label."""

    table_id: int
    stack: int  # that it was shown for
    amount: int


@dataclass(frozen=True)
class LeaveTable(Control, id="leave:{table_id}", right=Right.ANYONE, ack=Ack.SEAT):
    table_id: int


@dataclass(frozen=True)
class MoveSeat(Control, id="moveseat:{table_id}:{moving}", right=Right.ANYONE, ack=Ack.SEAT):
    table_id: int
    moving: bool


@dataclass(frozen=True)
class OpenSecondTable(Control, id="second:{table_id}", right=Right.ANYONE, ack=Ack.SEAT):
    table_id: int


@dataclass(frozen=True)
class Practise(Control, id="practice", right=Right.ANYONE, ack=Ack.SEAT):
    """Starts a table with computers."""


@dataclass(frozen=True)
class PlayAgain(Control, id="again:{lineup}:{opponents}:{level}", right=Right.ANYONE, ack=Ack.SEAT):
    """Starts another practice tournament."""

    lineup: Lineup
    opponents: int
    level: Level


@dataclass(frozen=True)
class ShowLessons(Control, id="lessons:1", right=Right.ANYONE, ack=Ack.APART):
    """Turns a beginner's tips back on."""


@dataclass(frozen=True)
class HideLessons(Control, id="lessons:0", right=Right.ANYONE, ack=Ack.SEAT):
    """Turns a beginner's tips off."""


@dataclass(frozen=True)
class CallForPlayers(Control, id="callplayers:{table_id}", right=Right.SPEAKER, ack=Ack.APART):
    """Enters the channel's call, or opens one. Older buttons name a table, which a call does not need."""

    table_id: int | None = None


@dataclass(frozen=True)
class Invite(Control, id="invite:{table_id}", right=Right.SPEAKER, ack=Ack.APART):
    """The button, and the menu of members that it opens."""

    table_id: int
    picked: tuple[int, ...] = ()


@dataclass(frozen=True)
class ChoosePings(Control, id="calls:{on}:{shown_on}", right=Right.ANYONE):
    """Chooses whether calls for players ping this member."""

    on: bool
    shown_on: Literal["call", "seat"] | None = None  # a private screen that the answer must not replace
