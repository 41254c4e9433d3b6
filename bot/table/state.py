"""A table's whole state, the deck included. Anything that is shown starts from `views` instead."""

from dataclasses import dataclass, field, replace

from bot.fair.sealed_deck import SealedDeck
from bot.poker.actions import Origin, Unchosen
from bot.poker.cards import Cards
from bot.poker.events import at_showdown
from bot.poker.games import Game
from bot.poker.refusal import Refusal
from bot.poker.rules import MAX_PLAYERS, Rules
from bot.poker.state import Hand
from bot.poker.view import Phase
from bot.table.choice import Choice
from bot.table.decisions import Decision, Plan
from bot.table.formats import Format
from bot.table.hand_terms import HandTerms
from bot.table.past_deal import PastDeal
from bot.table.place import Place
from bot.table.reasons import TableReason
from bot.table.recap import Recap, Winner
from bot.table.seats import Player, Seat
from bot.table.settings import Lineup, Overrides, Settings, seats_for
from bot.table.status import VOIDS, Ending, News, Notice, Pause
from bot.table.tournament_info import TournamentInfo

_NOTICES_KEPT = 20


@dataclass(frozen=True, slots=True)
class Queued:
    """A secret: a player's next action, if the street and price still hold. A fold always does."""

    player_id: int
    plan: Plan
    street: int
    price: int

    def holds_in(self, hand: Hand) -> bool:
        if self.plan is Plan.FOLD:
            return hand.phase is not Phase.OVER and not hand.seats[hand.live[0]].face_up
        same_price = self.plan is Plan.CHECK_FOLD or self.price == hand.round.price
        return hand.phase is Phase.BETTING and self.street == hand.street and same_price


@dataclass(frozen=True, slots=True)
class Deal:
    """The running hand, or the last one until the next is dealt."""

    players: tuple[Player, ...]  # by the hand's seats
    hand: Hand
    deck: Cards = field(repr=False)
    clock: int
    new_game: bool = False
    queued: tuple[Queued, ...] = field(default=(), repr=False)
    extended_turn: int | None = None  # the turn on which a time bank was last used
    skipped: bool = False  # nobody wants to wait for its result
    last_move: tuple[int, float] | None = None  # whose it was, and when
    level: int = 0  # of its tournament
    new_level: bool = False
    sealed: SealedDeck | None = field(default=None, repr=False)
    unchosen: Unchosen = ()

    def acting_for_them(self, hand: Hand, origin: Origin) -> "Deal":
        """Notes that the dealer is about to take the next action of this hand."""
        if self.unchosen is None:
            return self
        return replace(self, unchosen=(*self.unchosen, (len(hand.events), origin)))

    def seat_of(self, player_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == player_id), None)

    def plan_of(self, player_id: int) -> Plan | None:
        return next((queued.plan for queued in self.queued if queued.player_id == player_id), None)

    def without_plan(self, player_id: int) -> "Deal":
        return replace(self, queued=tuple(queued for queued in self.queued if queued.player_id != player_id))

    @property
    def at_showdown(self) -> tuple[Player, ...]:
        return tuple(self.players[seat] for seat in at_showdown(self.hand.events))

    @property
    def on_turn(self) -> Player | None:
        return None if self.hand.actor is None else self.players[self.hand.actor]


@dataclass(frozen=True, slots=True)
class Orbit:
    game: Game
    hands_left: int
    untwisted: Game | None = None  # the listed game, if its chooser added a twist


@dataclass(frozen=True, slots=True)
class Table:
    id: int
    place: Place
    settings: Settings  # for the next hand; a dealt hand carries its own rules
    format: Format = Format.CASH
    own_lineup: Lineup | None = None  # chosen by whoever opened the table
    version: int = 0
    chairs: tuple[Seat | None, ...] = (None,) * MAX_PLAYERS
    waiting: tuple[Seat, ...] = ()
    button: int = MAX_PLAYERS - 1
    hand_number: int = 0
    deal: Deal | None = None
    last_game: Game | None = None  # outlasts a voided deal
    hand_terms: HandTerms | None = None  # of the latest hand
    orbit: Orbit | None = None
    choice: Choice | None = None  # the latest, at dealer's choice
    going_on: tuple[tuple[int, Game], ...] = ()  # who has tapped for the next hand, and of which game
    rolling: bool = False  # hands are following one another by themselves
    pause: Pause | None = None
    ending: Ending | None = None
    closed: bool = False
    notices: tuple[Notice, ...] = ()
    recap: Recap = field(default_factory=Recap)
    last_winners: tuple[Winner, ...] = ()  # of the hand before this deal
    tournament: TournamentInfo | None = None
    host_choices: Overrides = field(default_factory=Overrides)  # already laid over `settings`
    opened_from: int | None = None  # for a thread that the bot opened: the channel that it relieves
    night_id: int | None = None  # of the cash night that it belongs to
    could_be_spared: bool = False  # its players would fit at that night's other tables
    deals: int = 0
    next_deck: SealedDeck | None = field(default=None, repr=False)  # once someone has asked for its seal
    previous: PastDeal | None = field(default=None, repr=False)  # at practice, which has no history
    voided: PastDeal | None = field(default=None, repr=False)  # until a step hands it over to be saved

    @property
    def lineup(self) -> Lineup:
        return self.own_lineup or self.settings.lineup

    @property
    def games(self) -> tuple[Game, ...]:
        return self.lineup.games_from(self.settings.games)

    @property
    def capacity(self) -> int:
        """More can be seated only if the game was changed after they sat down."""
        return seats_for(self.games)

    @property
    def seats(self) -> tuple[Seat, ...]:
        return tuple([seat for seat in self.chairs if seat])

    @property
    def everyone(self) -> tuple[Seat, ...]:
        return self.seats + self.waiting

    @property
    def lone_person(self) -> Player | None:
        """Whoever practises here with only computers, and so keeps nobody waiting."""
        if not self.format.traits.practice:
            return None
        people = [seat.player for seat in self.everyone if seat.player.level is None]
        return people[0] if len(people) == 1 else None

    @property
    def running(self) -> Deal | None:
        return self.deal if self.deal and self.deal.hand.phase is not Phase.OVER else None

    @property
    def decision(self) -> Decision:
        deal = self.running
        return Decision(self.id, self.hand_number, len(deal.hand.events) if deal else 0)

    def find(self, player_id: int) -> Seat | None:
        return next((seat for seat in self.everyone if seat.player.id == player_id), None)

    def seat(self, player_id: int) -> Seat:
        if seat := self.find(player_id):
            return seat
        raise Refusal(TableReason.NOT_SEATED)

    def deals_to(self, seat: Seat) -> bool:
        return seat.stack > 0 and not seat.leaving if self.format.traits.tournament else seat.ready

    def in_hand(self, player_id: int) -> bool:
        return self.running is not None and self.running.seat_of(player_id) is not None

    def with_seat(self, new: Seat) -> "Table":
        """With this player's seat replaced, whether at the table or on the waiting list."""
        player_id = new.player.id
        chairs = tuple(new if seat and seat.player.id == player_id else seat for seat in self.chairs)
        waiting = tuple(new if seat.player.id == player_id else seat for seat in self.waiting)
        return replace(self, chairs=chairs, waiting=waiting)

    def noting(self, news: News, player: Player | None = None, detail: int = 0) -> "Table":
        """A player's newest notice replaces their older one. That a hand is void stays until the next."""
        kept = [notice for notice in self.notices if notice.player != player or notice.news in VOIDS]
        voids = [notice for notice in kept if notice.player is None]
        others = [notice for notice in kept if notice.player is not None]
        return replace(self, notices=(*voids, *others[1 - _NOTICES_KEPT :], Notice(news, player, detail)))

    def with_terms_of(
        self, players: tuple[Player, ...], rules: Rules, stacks: tuple[int, ...], level: int
    ) -> "Table":
        """Notes what a hand is being dealt under."""
        terms = HandTerms(rules, self.lineup, self.settings.list_folded, players, stacks, level)
        return replace(self, hand_terms=terms)

    def without_notice_of(self, player: Player) -> "Table":
        kept = (notice for notice in self.notices if not (notice.player and notice.player.id == player.id))
        return replace(self, notices=tuple(kept))
