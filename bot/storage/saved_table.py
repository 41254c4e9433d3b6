"""An open table as JSON. A hand is saved as its rules, deck and announcements, and rebuilt by replay."""

from dataclasses import replace
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from bot.fair.places import cards_held
from bot.fair.sealed_deck import SealedDeck
from bot.poker.actions import Unchosen
from bot.poker.cards import Cards
from bot.poker.events import Awarded, Event
from bot.poker.games import Game
from bot.poker.record import HandRecord
from bot.poker.rules import Rules
from bot.table.choice import Choice
from bot.table.consent import accepting
from bot.table.formats import Format
from bot.table.hand_terms import HandTerms
from bot.table.past_deal import PastDeal
from bot.table.pause_and_close import voided
from bot.table.place import Place
from bot.table.recap import Recap, Winner
from bot.table.recovery import rebuild
from bot.table.seats import Player, Seat
from bot.table.settings import Lineup, Overrides, Settings
from bot.table.state import Deal, Orbit, Queued, Table
from bot.table.status import Ending, News, Notice, Pause
from bot.table.tournament_info import TournamentInfo


class _Saved(BaseModel):
    # An error that quoted its input would put the deck in the log.
    model_config = ConfigDict(hide_input_in_errors=True, defer_build=True)


class SavedDeal(_Saved):
    players: tuple[Player, ...]
    rules: Rules
    stacks: tuple[int, ...]
    deck: Cards = Field(repr=False)
    events: tuple[Annotated[Event, Field(discriminator="kind")], ...]
    clock: int
    new_game: bool
    queued: tuple[Queued, ...] = Field(repr=False)
    extended_turn: int | None = None
    level: int = 0
    new_level: bool = False
    sealed: SealedDeck | None = Field(default=None, repr=False)
    unchosen: Unchosen = None

    def as_voided(self, number: int) -> PastDeal | None:
        """A voided hand's record, made from what was announced, for a hand that the engine cannot rebuild."""
        if self.sealed is None:
            return None
        cards = cards_held(self.events, self.sealed.in_dealing_order(), len(self.players))
        record = HandRecord(self.rules, self.stacks, self.stacks, cards, self.events)
        return PastDeal(number, self.players, record, self.sealed, voided=True)


_PLAIN_DEAL_FIELDS = [name for name in SavedDeal.model_fields if name not in ("rules", "stacks", "events")]


class SavedTable(_Saved):
    """The fields of `Table`, less its settings, which have rows of their own."""

    id: int
    place: Place
    practice: bool
    own_lineup: Lineup | None
    version: int
    chairs: tuple[Seat | None, ...]
    waiting: tuple[Seat, ...]
    button: int
    hand_number: int
    deal: SavedDeal | None
    last_game: Game | None
    orbit: Orbit | None
    rolling: bool
    pause: Pause | None = Field(alias="hold")
    ending: Ending | None
    closed: bool
    notices: tuple[Notice, ...]
    recap: Recap
    last_winners: tuple[Winner, ...] = ()
    tournament: TournamentInfo | None = None
    host_choices: Overrides = Overrides()
    opened_from: int | None = None
    choice: Choice | None = None
    going_on: tuple[tuple[int, Game], ...] = ()
    night_id: int | None = None
    could_be_spared: bool = False
    deals: int = 0
    hand_terms: HandTerms | None = None
    next_deck: SealedDeck | None = Field(default=None, repr=False)
    previous: PastDeal | None = Field(default=None, repr=False)
    voided: PastDeal | None = Field(default=None, repr=False)

    @property
    def format(self) -> Format:
        if self.tournament:
            return Format.PRACTICE_TOURNAMENT if self.practice else Format.TOURNAMENT
        return Format.PRACTICE if self.practice else Format.CASH

    def restore(self, settings: Settings) -> Table:
        """The table that was saved.

        A running hand that no longer replays as it was announced is voided, and the table says so.
        """
        table = Table(
            settings=settings.under(self.host_choices),
            format=self.format,
            **{name: getattr(self, name) for name in _PLAIN_FIELDS},
        )
        for seat in table.everyone:
            if seat.accepted is None:  # saved by an older release
                table = table.with_seat(accepting(table, seat, table.settings.buy_in.usual))
        saved = self.deal
        if saved is None:
            return table
        if table.hand_terms is None:  # saved by an older release
            table = table.with_terms_of(saved.players, saved.rules, saved.stacks, saved.level)
        if hand := rebuild(saved.rules, saved.stacks, saved.deck, saved.events):
            deal = Deal(hand=hand, **{name: getattr(saved, name) for name in _PLAIN_DEAL_FIELDS})
            return replace(table, deal=deal)
        already_paid = any(isinstance(event, Awarded) for event in saved.events)
        if already_paid:
            return table
        return replace(voided(table, News.VOID_BY_UPGRADE), voided=saved.as_voided(self.hand_number))


_PLAIN_FIELDS = [name for name in SavedTable.model_fields if name not in ("deal", "practice")]


def to_json(table: Table) -> str:
    plain = {name: getattr(table, name) for name in _PLAIN_FIELDS}
    deal = _saved_deal(table.deal) if table.deal else None
    return SavedTable.model_construct(
        deal=deal, practice=table.format.traits.practice, **plain
    ).model_dump_json(by_alias=True)


def _saved_deal(deal: Deal) -> SavedDeal:
    plain, hand = {name: getattr(deal, name) for name in _PLAIN_DEAL_FIELDS}, deal.hand
    return SavedDeal.model_construct(
        rules=hand.rules, stacks=hand.starting_stacks, events=hand.events, **plain
    )
