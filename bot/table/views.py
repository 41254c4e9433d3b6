"""What may be shown of a table: to the channel, and to one player."""

from dataclasses import dataclass, field

from bot.poker.games import Game
from bot.poker.redaction import public_view
from bot.poker.rules import MIN_PLAYERS, Rules
from bot.poker.view import HandView, Phase, PlayerView
from bot.table.choice import Choice
from bot.table.consent import asked_again
from bot.table.dealing import can_skip
from bot.table.decisions import Decision, Plan
from bot.table.formats import Format
from bot.table.going_on import yet_to_go_on
from bot.table.hand_terms import HandTerms
from bot.table.next_game import games_to_pick, next_game, playable_games
from bot.table.place import Place
from bot.table.rebuying import offered_rebuy
from bot.table.recap import Recap, Winner
from bot.table.seal_view import DeckView, deck_view
from bot.table.seating import seats_at_risk
from bot.table.seats import Player, Seat
from bot.table.settings import Lineup, Overrides, Settings, seats_for
from bot.table.state import Table
from bot.table.status import Ending, Notice, Pause
from bot.table.tournament_info import TournamentInfo
from bot.table.turn_timeouts import can_use_time_bank
from bot.table.turns import cost_to_queue, may_show
from bot.table.twists import TWISTS, Twist
from bot.table.waits import Wait, WaitKind, awaits_going_on, current_wait, open_choice


@dataclass(frozen=True, slots=True)
class TableView:
    """No field can hold a hidden card, the deck or a queued action."""

    id: int
    place: Place
    settings: Settings
    lineup: Lineup
    format: Format
    seats: tuple[Seat, ...]
    waiting: tuple[Seat, ...]
    seats_at_risk: tuple[int, ...]  # of going to those who wait
    decision: Decision
    clock: int  # the seconds of a turn in the running hand, or else in the next
    players: tuple[Player, ...]  # by the hand's seats
    hand: HandView | None
    last_game: Game | None
    new_game: bool
    may_show: bool
    can_skip: bool
    next_rules: Rules
    wait: Wait | None
    pause: Pause | None
    ending: Ending | None
    closed: bool
    notices: tuple[Notice, ...]
    recap: Recap
    last_winners: tuple[Winner, ...]
    sealed: DeckView | None
    next_sealed: DeckView | None
    tournament: TournamentInfo | None = None
    hand_terms: HandTerms | None = None
    hand_level: int = 0
    new_level: bool = False
    host_choices: Overrides = field(default_factory=Overrides)
    opened_from: int | None = None
    choice: Choice | None = None
    night_id: int | None = None
    could_be_spared: bool = False
    lone_person: Player | None = None
    asked_again: tuple[int, ...] = ()  # players who have not accepted its higher stakes
    playable: tuple[Game, ...] = ()  # those of its games that it has not too many players for
    yet_to_go_on: tuple[int, ...] = ()  # the players whose taps would end the pause between hands
    twists: tuple[Twist, ...] = ()  # that the chooser can add
    twist: Twist | None = None  # that they have added
    to_pick: tuple[tuple[Game, Game], ...] = ()  # the listed games, each with what that twist makes of it

    @property
    def games(self) -> tuple[Game, ...]:
        return self.lineup.games_from(self.settings.games)

    @property
    def capacity(self) -> int:
        return seats_for(self.games)

    @property
    def chooser(self) -> Player | None:
        """Whose choice of game the table is waiting for."""
        seat = self.find(self.wait.chooser_id) if self.wait else None
        return seat.player if seat else None

    @property
    def offers_second_table(self) -> bool:
        return len(self.waiting) >= MIN_PLAYERS and self.format.traits.real_chips and not self.ending

    @property
    def offers_a_move(self) -> bool:
        return self.could_be_spared and not self.ending

    @property
    def has_room(self) -> bool:
        return self.format is Format.CASH and len(self.seats) < self.capacity and not self.ending

    @property
    def lacks_players(self) -> bool:
        return self.wait is not None and self.wait.kind is WaitKind.IDLE and self.has_room

    @property
    def hand_number(self) -> int:
        return self.decision.hand

    @property
    def running(self) -> HandView | None:
        return self.hand if self.hand and self.hand.phase is not Phase.OVER else None

    @property
    def rules(self) -> Rules:
        """Those of the running hand, or else of the next."""
        return self.running.rules if self.running else self.next_rules

    @property
    def on_turn(self) -> Player | None:
        return self.players[self.hand.options.seat] if self.hand and self.hand.options else None

    def find(self, player_id: int) -> Seat | None:
        return next((seat for seat in self.seats + self.waiting if seat.player.id == player_id), None)


@dataclass(frozen=True, slots=True)
class PrivateView:
    table: TableView
    own: PlayerView
    plan: Plan | None
    cost_to_queue: int | None
    has_time_bank: bool
    rebuy: int | None  # what their Rebuy button offers

    @property
    def my_turn(self) -> bool:
        options = self.own.hand.options
        return options is not None and options.seat == self.own.seat


def table_view(table: Table) -> TableView:
    deal = table.deal
    winner = may_show(deal) if deal else None
    choice = open_choice(table)
    twists = tuple(each for each in TWISTS if games_to_pick(table, each)) if choice else ()
    twist = choice.twist if choice and choice.twist in twists else None
    return TableView(
        id=table.id,
        place=table.place,
        settings=table.settings,
        lineup=table.lineup,
        format=table.format,
        seats=table.seats,
        waiting=table.waiting,
        seats_at_risk=seats_at_risk(table),
        clock=table.running.clock if table.running else table.settings.clock,
        decision=table.decision,
        players=deal.players if deal else (),
        hand=public_view(deal.hand) if deal else None,
        last_game=table.last_game,
        new_game=bool(deal and deal.new_game),
        may_show=deal is not None and winner is not None and deal.players[winner].level is None,
        can_skip=can_skip(table),
        next_rules=table.settings.rules_for(next_game(table)),
        wait=current_wait(table),
        pause=table.pause,
        ending=table.ending,
        closed=table.closed,
        notices=table.notices,
        recap=table.recap,
        last_winners=table.last_winners,
        sealed=deck_view(deal.sealed if deal else None),
        next_sealed=deck_view(table.next_deck),
        tournament=table.tournament,
        host_choices=table.host_choices,
        opened_from=table.opened_from,
        choice=table.choice,
        playable=playable_games(table),
        yet_to_go_on=yet_to_go_on(table) if awaits_going_on(table) else (),
        twists=twists,
        twist=twist,
        to_pick=tuple(games_to_pick(table, twist).items()) if choice else (),
        night_id=table.night_id,
        could_be_spared=table.could_be_spared,
        lone_person=table.lone_person,
        asked_again=tuple([seat.player.id for seat in asked_again(table)]),
        hand_terms=table.hand_terms,
        hand_level=deal.level if deal else 0,
        new_level=bool(deal and deal.new_level),
    )


def private_view(table: Table, public: TableView, player_id: int) -> PrivateView | None:
    """None unless the player was dealt into the running or last hand, in the seat that they have now."""
    deal, seated = table.deal, table.find(player_id)
    seat = deal.seat_of(player_id) if deal else None
    if deal is None or seat is None or public.hand is None or (seated and seated.rejoined):
        return None
    own = PlayerView(public.hand, seat, deal.hand.seats[seat].cards)
    return PrivateView(
        public,
        own,
        deal.plan_of(player_id),
        cost_to_queue(deal, seat),
        has_time_bank=can_use_time_bank(table, player_id),
        rebuy=offered_rebuy(table, seated) if seated else None,
    )
