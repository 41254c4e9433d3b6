"""What a practice table remembers: its players' habits for the experts, and its hands for review."""

from contextlib import suppress

from bot.opponents.rivals import TableNotes, Tendencies, observe
from bot.poker.record import record_of
from bot.poker.redaction import public_view
from bot.poker.view import Phase
from bot.sessions.services import Services
from bot.storage import players
from bot.storage.connection import Connection, StorageUnavailable
from bot.storage.records import own_hands
from bot.storage.records.own_hands import OwnHand, PlayedDeal
from bot.table.state import Deal, Table


class PracticeNotes:
    def __init__(self, services: Services) -> None:
        self.now = TableNotes()
        self._services = services
        self._tendencies: dict[int, Tendencies] = {}  # by player
        self._table: Table | None = None  # as it last was with a hand on it

    def follow(self, table: Table) -> None:
        before, deal = self._table, table.deal
        if deal is None or not table.format.traits.practice:
            return
        self._table, is_new = table, before is None or before.hand_number != table.hand_number
        if is_new:
            if before and before.deal:
                self._learn_from(before.deal)
            by_seat = tuple(self._tendencies.get(player.id, Tendencies()) for player in deal.players)
            self.now = TableNotes(by_seat, table.format.traits.tournament)
        if not table.running and (is_new or (before and before.running)):
            self._services.background.spawn(self._keep(table, deal))

    def _learn_from(self, deal: Deal) -> None:
        seen = public_view(deal.hand)
        for seat, player in enumerate(deal.players):
            # Skip makes the computers call, which says nothing about how they play.
            if not (deal.skipped and player.level):
                known = self._tendencies.get(player.id, Tendencies())
                self._tendencies[player.id] = observe(known, seen, seat)

    def _played(self, deal: Deal) -> PlayedDeal:
        sealed = deal.sealed if deal.hand.phase is Phase.OVER else None
        return PlayedDeal(deal.players, record_of(deal.hand, deal.unchosen), self.now, sealed)

    async def _keep(self, table: Table, deal: Deal) -> None:
        """Saves a finished practice hand for its players to study.

        No chip depends on it, so play neither waits for it nor stops if it fails.
        """
        guild_id, played, now = table.place.guild_id, self._played(deal), self._services.clock.now()

        async def keep(db: Connection) -> None:
            await own_hands.keep_practice(db, guild_id, table.id, table.hand_number, played, now)
            for seat in table.seats:
                if seat.learning and seat.player in deal.at_showdown:
                    await players.end_lessons(db, guild_id, seat.player.id)

        with suppress(StorageUnavailable):
            await self._services.db.transaction(keep)

    def hand_on_the_table(self, player_id: int, table_id: int, number: int) -> OwnHand | None:
        """The table's present hand as this player saw it, if it is the one named.

        Someone who has folded may review it while the computers play on.
        """
        table = self._table
        if table and table.deal and (table.id, table.hand_number) == (table_id, number):
            return self._played(table.deal).seen_by(player_id, table_id, number)
        return None
