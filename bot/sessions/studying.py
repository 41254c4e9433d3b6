"""One player's study of their own hands. The judging is done by the worker that play never waits for."""

from collections.abc import Collection
from dataclasses import dataclass

from bot.opponents.leaks import Leaks, PlayedHand, with_hands
from bot.opponents.review import Review, review
from bot.poker.events import at_showdown
from bot.poker.refusal import Reason, Refusal
from bot.poker.retracing import Retraced, retrace
from bot.sessions.protocols import Members
from bot.sessions.workers import Workers
from bot.storage.records import history, own_hands
from bot.storage.records.history import PackedHands
from bot.storage.records.own_hands import COUNTED, PRACTICE_HANDS_KEPT, OwnHand

HANDS_STUDIED = 500
# Hints share the worker, and get their turn between two such parts.
_HANDS_AT_A_TIME = 50


class StudyReason(Reason):
    IN_A_HAND = "study-in-a-hand"
    NOT_PLAYED = "study-not-played"
    NOT_KEPT = "study-not-kept"
    OTHER_RULES = "study-other-rules"


@dataclass(frozen=True, slots=True)
class Student:
    registry: Members
    workers: Workers
    guild_id: int
    player_id: int

    def _playing_in(self) -> int | None:
        """The channel of a running hand for real chips that they were dealt into."""
        for session in self.registry.sessions(self.guild_id):
            view = session.view
            if view.running and not view.format.traits.practice and session.private_view(self.player_id):
                return view.place.channel_id
        return None

    @property
    def may_be_coached(self) -> bool:
        return self._playing_in() is None

    def check_may_be_coached(self) -> None:
        if channel_id := self._playing_in():
            raise Refusal(StudyReason.IN_A_HAND, channel=f"<#{channel_id}>")

    async def hand(self, table_id: int, number: int) -> tuple[OwnHand, Retraced]:
        named, sessions = (self.player_id, table_id, number), self.registry.sessions(self.guild_id)
        on_a_table = (session.practice_notes.hand_on_the_table(*named) for session in sessions)
        hand = next(filter(None, on_a_table), None) or await own_hands.find(
            self.registry.db.reports, self.guild_id, *named
        )
        if hand is None:
            reason = StudyReason.NOT_PLAYED if table_id == COUNTED else StudyReason.NOT_KEPT
            raise Refusal(reason, number=str(number), kept=PRACTICE_HANDS_KEPT)
        if (retraced := retrace(hand.view, hand.seat)) is None:
            raise Refusal(StudyReason.OTHER_RULES, number=str(number))
        return hand, retraced

    async def review(self, hand: OwnHand, retraced: Retraced) -> Review | None:
        return await self.workers.when_spare(review, retraced.actions, hand.notes)

    async def latest_hands(self) -> PackedHands:
        db = self.registry.db.reports
        return await history.played_by(db, self.guild_id, self.player_id, limit=HANDS_STUDIED, proofs=False)

    async def leaks(self, hands: PackedHands) -> Leaks:
        db, leaks = self.registry.db.reports, Leaks()
        results = await history.results_of(db, self.guild_id, self.player_id, limit=HANDS_STUDIED)
        in_tournaments = {each.number for each in results if each.tournament}
        for part in hands.in_parts(_HANDS_AT_A_TIME):
            leaks = await self.workers.when_spare(_with_part, leaks, part, in_tournaments)
        return leaks


def _with_part(leaks: Leaks, part: PackedHands, in_tournaments: Collection[int]) -> Leaks:
    played = []
    for hand in part.unpacked():
        view, number, (seat,) = hand.view, hand.number, hand.view.own_seats
        if retraced := retrace(view, seat):
            showdown = seat in at_showdown(view.events)
            played.append(
                PlayedHand(
                    number, view.rules, len(view.cards), retraced.actions, showdown, number in in_tournaments
                )
            )
    return with_hands(leaks, played)
