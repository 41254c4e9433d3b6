"""Replaying a file's hands through the engine. Each stops at its first illegal action."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from bot.phh.dealt_cards import cards_by_seat
from bot.phh.files import Section, sections
from bot.phh.history import History, read_history
from bot.phh.notation import Step, read_step
from bot.phh.rule_checks import RuleChecker
from bot.poker.actions import Action
from bot.poker.hand import start
from bot.poker.record import HandRecord, record_of
from bot.poker.refusal import Refusal
from bot.poker.state import Hand


@dataclass(frozen=True, slots=True)
class Replay:
    history: History | None = None  # None if the fields could not be read
    record: HandRecord | None = None  # as far as the hand was legal
    refusal: Refusal | None = None
    position: int | None = None  # of the refused action, from 1
    section: str | None = None
    voided: bool = False
    turns: Sequence[tuple[Hand, Action]] = field(default=(), repr=False)  # as far as the hand was legal

    @property
    def differs(self) -> bool:
        """Whether the file records other finishing stacks than the play gives."""
        recorded = self.history and self.history.finishing_stacks
        return bool(
            recorded and self.record and not self.refusal and recorded != self.record.finishing_stacks
        )


def replay_file(path: Path) -> Iterator[Replay]:
    """One result for each hand in order, or for the file if it cannot be read."""
    try:
        for section in sections(path):
            yield replace(_replay_section(section), section=section.name)
    except Refusal as refusal:
        yield Replay(refusal=refusal)


def _replay_section(section: Section) -> Replay:
    try:
        return replay_fields(section.fields())
    except Refusal as refusal:
        return Replay(refusal=refusal)


def replay_fields(fields: Mapping[str, object]) -> Replay:
    """A voided hand may stop anywhere, and ends with the stacks that it began with."""
    replay = replay_history(read_history(fields))
    voided = any(name.strip().lower() == "_voided" and value is True for name, value in fields.items())
    if not voided or replay.position or replay.record is None:
        return replay
    refunded = replace(replay.record, finishing_stacks=replay.record.starting_stacks)
    return replace(replay, record=refunded, refusal=None, voided=True)


def replay_history(history: History) -> Replay:
    numbered, misread = _read_steps(history)
    hand = start(history.rules, history.starting_stacks, history.antes)
    checker = RuleChecker(hand, cards_by_seat(list(numbered.values())))
    refusal, position = _follow(checker, numbered) or misread or (_finish(checker), None)
    return Replay(history, record_of(checker.hand), refusal, position, turns=checker.turns)


def _follow(checker: RuleChecker, numbered: Mapping[int, Step]) -> tuple[Refusal, int] | None:
    steps = list(numbered.values())
    for (position, step), following in zip(numbered.items(), [*steps[1:], None], strict=False):
        try:
            checker.follow(step, following)
        except Refusal as refusal:
            return refusal, position
    return None


def _finish(checker: RuleChecker) -> Refusal | None:
    try:
        checker.finish()
    except Refusal as refusal:
        return refusal
    return None


def _read_steps(history: History) -> tuple[dict[int, Step], tuple[Refusal, int] | None]:
    """The steps by position, up to any that cannot be read. An earlier step may yet prove illegal."""
    steps: dict[int, Step] = {}
    for position, action in enumerate(history.actions, 1):
        try:
            if step := read_step(action, len(history.starting_stacks)):
                steps[position] = step
        except Refusal as refusal:
            return steps, (refusal, position)
    return steps, None
