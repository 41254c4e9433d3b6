"""The pings that an event owes its people. They follow from its view and from what they have been told."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from bot.cash_night.view import NightView
from bot.sessions.feed import EventView
from bot.storage.deliveries import LobbyDelivery
from bot.tournament.entries import why_not_enter
from bot.tournament.state import Entrant, Tournament
from bot.ui.screens.event_lobby import event_name
from bot.ui.screens.message import PlainMessage
from bot.ui.text.markup import bold, escape, from_now, lines
from bot.ui.text.words import Words

_MENTIONS_IN_A_MESSAGE = 64  # which fills most of its 2,000 characters


@dataclass(frozen=True, slots=True)
class Announcement:
    channel_id: int
    message: PlainMessage
    tables: Mapping[int, int | None] = field(default_factory=dict)  # by player, where it sends them


@dataclass(frozen=True, slots=True)
class Announcer:
    words: Words
    view: EventView
    user_ids: Mapping[int, int]  # by player

    @property
    def _name(self) -> str:
        return bold(escape(event_name(self.words, self.view)))

    def _mentions(self, player_ids: Sequence[int]) -> str:
        return " ".join(f"<@{user_id}>" for user_id in self._users(player_ids))

    def _users(self, player_ids: Sequence[int]) -> tuple[int, ...]:
        return tuple(self.user_ids[each] for each in player_ids if each in self.user_ids)

    def _to_all(self, text: str, player_ids: Sequence[int]) -> Iterator[Announcement]:
        for batch in _batches(player_ids):
            message = PlainMessage(lines(text, self._mentions(batch)), pings=self._users(batch))
            yield Announcement(self.view.event.place.channel_id, message)

    def reminders(self) -> Iterator[Announcement]:
        if schedule := self.view.event.terms.schedule:
            text = self.words("ping-reminder", name=self._name, when=from_now(schedule.starts_at))
            yield from self._to_all(text, self.view.player_ids)

    def seats(self, record: LobbyDelivery) -> Iterator[Announcement]:
        """Each is told where they were last sent, since that is where they are looking."""
        view, by_last_channel = self.view, defaultdict(list)
        wanted = {player_id: table.channel_id for table in view.tables for player_id in table.player_ids}
        for player_id, channel_id in wanted.items():
            if record.told_table.get(player_id) != channel_id:
                by_last_channel[record.told_table.get(player_id)].append(player_id)
        for last_channel, player_ids in by_last_channel.items():
            opening = self.words("ping-moved") if last_channel else self.words("ping-start", name=self._name)
            for batch in _batches(player_ids):
                tables = {player_id: wanted[player_id] for player_id in batch}
                rows = (
                    f"{self._mentions([each for each in batch if tables[each] == table])} → <#{table}>"
                    for table in dict.fromkeys(tables.values())
                )
                message = PlainMessage(lines(opening, *rows), pings=self._users(batch))
                yield Announcement(last_channel or view.event.place.channel_id, message, tables)

    def exits(self, tournament: Tournament, record: LobbyDelivery) -> Iterator[Announcement]:
        for entrant in tournament.entrants:
            player_id = entrant.player.id
            if entrant.out and player_id in record.told_table and tournament.ranks()[player_id] > 1:
                message = PlainMessage(self._exit(tournament, entrant), pings=self._users([player_id]))
                yield Announcement(record.told_table[player_id], message, {player_id: None})

    def _exit(self, tournament: Tournament, entrant: Entrant) -> str:
        words, player_id = self.words, entrant.player.id
        mention, place = self._mentions([player_id]), tournament.ranks()[player_id]
        if tournament.entries_open:
            key = "ping-out-for-now" if why_not_enter(tournament, player_id) else "ping-out-may-return"
            return words(key, mention=mention, level=tournament.terms.late_levels)
        key = "ping-out-paid" if entrant.prize else "ping-out"
        return words(
            key, mention=mention, place=place, count=len(tournament.entrants), prize=entrant.prize or 0
        )

    def ending(self) -> Iterator[Announcement]:
        if not isinstance(self.view, NightView):
            yield from self._ending(self.view.tournament)
        elif self.view.event.called_off:
            yield from self._to_all(f"{self._name}: {self.words('night-called-off')}", self.view.player_ids)

    def _ending(self, tournament: Tournament) -> Iterator[Announcement]:
        how = f"{self._name}: {self.words(f'concluded-{tournament.conclusion}')}"
        if tournament.conclusion and tournament.conclusion.refunds:
            yield from self._to_all(how, self.view.player_ids)
        else:
            first = [player_id for player_id, rank in tournament.ranks().items() if rank == 1]
            text = self.words("ping-winner", mention=self._mentions(first), name=self._name)
            yield Announcement(tournament.place.channel_id, PlainMessage(text, pings=self._users(first)))


def _batches(player_ids: Sequence[int]) -> list[Sequence[int]]:
    size = _MENTIONS_IN_A_MESSAGE
    return [player_ids[start : start + size] for start in range(0, len(player_ids), size)]
