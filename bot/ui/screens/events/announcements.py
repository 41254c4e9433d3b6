"""The pings that an event owes its people. They follow from its view and from what they have been told."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from bot.cash_night.state import Night
from bot.cash_night.view import NightView
from bot.sessions.feed import EventView
from bot.storage.deliveries import LobbyDelivery, PlayPing
from bot.tournament.entries import why_not_enter
from bot.tournament.state import Entrant, Tournament
from bot.ui.controls.events import MySeat, SignOff, SignUpForNight
from bot.ui.screens.events.cash_night import night_game, no_room, play_button, why_called_off
from bot.ui.screens.events.lobby import event_name, how_it_ended, start_line
from bot.ui.screens.events.taken_back import from_prizes
from bot.ui.screens.help.rulebook import stakes_line
from bot.ui.screens.message import Button, Buttons, PlainMessage, Style
from bot.ui.screens.table.tournament_text import with_bounties
from bot.ui.text.markup import bold, dotted, escape, from_now, lines, player_name, small
from bot.ui.text.words import Words

_MENTIONS_IN_A_MESSAGE = 64  # which fills most of its 2,000 characters
_PLACES_IN_A_MESSAGE = 10


@dataclass(frozen=True, slots=True)
class Announcement:
    channel_id: int
    message: PlainMessage | None  # None if they know already
    tables: Mapping[int, int | None] = field(default_factory=dict)  # by player, where it sends them
    owed_a_place: Mapping[int, bool] = field(default_factory=dict)  # by player, once it is sent
    play_ping: PlayPing | None = None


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

    def _to_all(self, text: str, player_ids: Sequence[int], buttons: Buttons = ()) -> Iterator[Announcement]:
        for batch in _batches(player_ids):
            message = PlainMessage(
                lines(text, self._mentions(batch)), buttons=buttons, pings=self._users(batch)
            )
            yield Announcement(self.view.event.place.channel_id, message)

    def _to_the_role(self, text: str) -> Iterator[Announcement]:
        event = self.view.event
        if role_id := event.terms.role_id:
            message = PlainMessage(lines(text, f"<@&{role_id}>"), role_pings=(role_id,))
            yield Announcement(event.place.channel_id, message)

    def invitation(self) -> Iterator[Announcement]:
        schedule = self.view.event.terms.schedule
        text = self.words("ping-invitation", name=self._name)
        yield from self._to_the_role(lines(text, start_line(self.words, schedule) if schedule else ""))

    def new_time(self) -> Iterator[Announcement]:
        if schedule := self.view.event.terms.schedule:
            text = lines(self.words("ping-new-time", name=self._name), start_line(self.words, schedule))
            yield from self._to_all(text, self.view.player_ids)

    def reminders(self) -> Iterator[Announcement]:
        if schedule := self.view.event.terms.schedule:
            text = self.words("ping-reminder", name=self._name, when=from_now(schedule.starts_at))
            yield from self._to_all(text, self.view.player_ids)
            yield from self._to_the_role(text)

    def seats(self, record: LobbyDelivery, waited: Collection[int]) -> Iterator[Announcement]:
        """The announcements of new seats.

        Each player is told where they were last sent, since that is where they are looking.

        Someone who enters late has their table in their own answer, unless they `waited` for it.
        """
        view, home, by_news = self.view, self.view.event.place.channel_id, defaultdict(list)
        wanted = {player_id: table.channel_id for table in view.tables for player_id in table.player_ids}
        for player_id, channel_id in wanted.items():
            last_channel = record.told_table.get(player_id)
            if last_channel is None and record.told_start and player_id not in waited:
                yield Announcement(home, None, {player_id: channel_id})
            elif last_channel != channel_id:
                news = "ping-moved" if last_channel else "ping-seated" if record.told_start else "ping-start"
                by_news[news, last_channel or home].append(player_id)
        seat = Button(self.words("button-my-seat"), MySeat(view.event.id), Style.MAIN)
        for (news, channel_id), player_ids in by_news.items():
            for batch in _batches(player_ids):
                tables = {player_id: wanted[player_id] for player_id in batch}
                rows = (
                    f"{self._mentions([each for each in batch if tables[each] == table])} → <#{table}>"
                    for table in dict.fromkeys(tables.values())
                )
                text = lines(self.words(news, name=self._name), *rows)
                buttons = () if news == "ping-moved" else (seat,)
                yield Announcement(
                    channel_id, PlainMessage(text, buttons=buttons, pings=self._users(batch)), tables
                )

    def exits(self, tournament: Tournament, record: LobbyDelivery) -> Iterator[Announcement]:
        """The announcements of who is out, with one message for those who leave a table together.

        The winners are told with the ending.
        """
        if tournament.refunded:
            return
        ranks, by_table = tournament.ranks(), defaultdict(list)
        for player_id in ranks.keys() & record.told_table.keys():
            if tournament.entrant(player_id).out and ranks[player_id] > 1:
                by_table[record.told_table[player_id]].append(player_id)
        for channel_id, player_ids in by_table.items():
            player_ids.sort(key=lambda each: (ranks[each], each))
            text = lines(*(self._exit(tournament, tournament.entrant(each)) for each in player_ids))
            text = lines(text, self._taken_back(tournament, player_ids))
            message = PlainMessage(text, pings=self._users(player_ids))
            owed = {each: tournament.entrant(each).prize is None for each in player_ids}
            yield Announcement(channel_id, message, dict.fromkeys(player_ids), owed)

    def final_places(self, tournament: Tournament, record: LobbyDelivery) -> Iterator[Announcement]:
        """The announcements of final places, for those who went out while entries were open.

        They go to the lobby, since their table may be gone.
        """
        ranks, due = tournament.ranks(), places_due(tournament, record)
        for batch in _batches([each for each in ranks if each in due], _PLACES_IN_A_MESSAGE):
            told = [each for each in batch if ranks[each] > 1]
            text = lines(*(self._place(tournament, tournament.entrant(each)) for each in told))
            text = lines(text, self._taken_back(tournament, told))
            message = PlainMessage(text, pings=self._users(told)) if told else None
            yield Announcement(tournament.place.channel_id, message, owed_a_place=dict.fromkeys(batch, False))

    def _taken_back(self, tournament: Tournament, player_ids: Sequence[int]) -> str:
        paid = any(each.won or each.bounty_to for each in map(tournament.entrant, player_ids))
        return from_prizes(self.words, tournament.share_taken_back) if paid else ""

    def _exit(self, tournament: Tournament, entrant: Entrant) -> str:
        return f"{self._place(tournament, entrant)} {self._bounty(tournament, entrant)}".strip()

    def _place(self, tournament: Tournament, entrant: Entrant) -> str:
        words, mention = self.words, self._mentions([entrant.player.id])
        if tournament.entries_open and not why_not_enter(tournament, entrant.player.id):
            if ends_at := tournament.re_entry_ends_at:
                return words("ping-out-last-call", mention=mention, when=from_now(ends_at))
            return words("ping-out-may-return", mention=mention, level=tournament.terms.late_levels)
        place = tournament.place_of(entrant)
        if place is None or entrant.prize is None:
            return words("ping-out-for-now", mention=mention)
        key = "ping-out-paid" if entrant.prize else "ping-out"
        told = words(key, mention=mention, place=place, count=len(tournament.entrants), prize=entrant.prize)
        return f"{told} {with_bounties(words, entrant)}".strip()

    def _bounty(self, tournament: Tournament, entrant: Entrant) -> str:
        words, amount = self.words, tournament.terms.bounty
        if entrant.bounty_to is None or entrant.bounty_to == (entrant.player.id,):
            return ""
        names = words.listed(
            player_name(words, tournament.entrant(each).player) for each in entrant.bounty_to
        )
        return words("ping-bounty", names=names, amount=amount, count=len(entrant.bounty_to))

    def ending(self) -> Iterator[Announcement]:
        view = self.view
        if isinstance(view, NightView):
            yield from self._night_ending(view.event)
        elif view.conclusion and view.conclusion.refunds:
            how = how_it_ended(self.words, view.tournament)
            yield from self._to_all(f"{self._name}: {how}", view.player_ids)
        else:
            yield from self._winners(view.tournament)

    def _night_ending(self, night: Night) -> Iterator[Announcement]:
        if night.called_off:
            yield from self._to_all(f"{self._name}: {why_called_off(self.words, night)}", night.player_ids)

    def _to_play(
        self, night: Night, text: str, player_ids: Sequence[int], closes_at: int | None = None
    ) -> Iterator[Announcement]:
        told = lines(text, no_room(self.words, night), small(night_game(self.words, night)))
        for batch in _batches(player_ids):
            (each,) = self._to_all(told, batch, (play_button(self.words, night),))
            yield replace(each, play_ping=PlayPing(player_ids=list(batch), closes_at=closes_at))

    def in_place_of(self, night: Night, ping: PlayPing) -> PlainMessage | None:
        """What a ping says once its night is over, or a hand has answered its warning."""
        text = self.words("ping-night-start" if night.is_open else "ping-night-over", name=self._name)
        (new,) = (
            self._to_play(night, text, ping.player_ids)
            if night.is_open
            else self._to_all(text, ping.player_ids)
        )
        return new.message

    def night_start(self, night: Night) -> Iterator[Announcement]:
        yield from self._to_play(night, self.words("ping-night-start", name=self._name), night.player_ids)

    def company(self, night: Night, player_ids: Sequence[int]) -> Iterator[Announcement]:
        yield from self._to_play(night, self.words("ping-night-company", name=self._name), player_ids)

    def closing(self, night: Night, player_ids: Sequence[int]) -> Iterator[Announcement]:
        text = self.words("ping-night-closing", name=self._name, when=from_now(night.closes_at or 0))
        yield from self._to_play(night, text, player_ids, night.closes_at)

    def higher_stakes(self, night: Night) -> Iterator[Announcement]:
        words, chosen = self.words, night.settings
        stakes = stakes_line(words, chosen.first_rules)
        told = words(
            "ping-night-dearer",
            name=self._name,
            stakes=stakes,
            usual=chosen.buy_in.usual,
            least=chosen.buy_in.least,
        )
        buttons = (
            Button(words("button-sign-up"), SignUpForNight(night.id), Style.GO),
            Button(words("button-withdraw"), SignOff(night.id)),
        )
        for too_dear, key in ((True, "night-sign-up-again"), (False, "night-buy-in-stays")):
            asked = [each for each in night.asked_again if night.is_too_dear_for(each) is too_dear]
            yield from self._to_all(lines(told, words(key)), asked, buttons)

    def _winners(self, tournament: Tournament) -> Iterator[Announcement]:
        first = [player_id for player_id, rank in tournament.ranks().items() if rank == 1]
        prize = tournament.entrant(first[0]).prize or 0
        if len(first) > 1:
            total = sum(tournament.entrant(each).prize or 0 for each in first)
            text = self.words("ping-winners", count=len(first), name=self._name, prize=total)
            yield from self._to_all(lines(text, self._taken_back(tournament, first)), first)
        else:
            text = self.words("ping-winner", mention=self._mentions(first), name=self._name, prize=prize)
            text = lines(text, with_bounties(self.words, tournament.entrant(first[0])))
            text = lines(text, self._taken_back(tournament, first))
            yield Announcement(tournament.place.channel_id, PlainMessage(text, pings=self._users(first)))

    def for_its_host(self) -> PlainMessage:
        view, place = self.view, self.view.event.place
        how = (
            why_called_off(self.words, view.event)
            if isinstance(view, NightView)
            else how_it_ended(self.words, view.tournament)
        )
        where = dotted(self._name, escape(place.server_name), f"<#{place.channel_id}>")
        return PlainMessage(lines(where, how, self.words("host-check-permissions")))


def places_due(tournament: Tournament, record: LobbyDelivery) -> list[int]:
    """The players who are owed word of a place that has now become final."""
    return [each for each in record.owed_a_place if tournament.entrant(each).prize is not None]


def _batches(player_ids: Sequence[int], size: int = _MENTIONS_IN_A_MESSAGE) -> list[Sequence[int]]:
    return [player_ids[start : start + size] for start in range(0, len(player_ids), size)]
