"""Checking the proof of each hand in a file."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from bot.fair.places import known_cards
from bot.fair.proof import Finding, card_mismatch, seal_mismatch, spare_salt
from bot.phh.files import Section, sections
from bot.phh.history import hand_number
from bot.phh.proof_fields import WrittenProof, read_proof
from bot.phh.reasons import HistoryReason
from bot.phh.replaying import Replay, replay_fields
from bot.poker.redaction import unredacted
from bot.poker.refusal import Refusal


@dataclass(frozen=True, slots=True)
class Verdict:
    written: WrittenProof | None = None
    wrong: Finding | Replay | None = None  # a replay is one that was refused, or whose stacks differ
    cards: int = 0  # how many were checked
    section: str | None = None
    number: str = ""  # as the file gives it
    replay: Replay | None = None


def verify_file(path: Path) -> Iterator[Verdict]:
    """One verdict for each hand in order, or for the file if it cannot be read."""
    try:
        for section in sections(path):
            yield replace(_verify_section(section), section=section.name)
    except Refusal as refusal:
        yield Verdict(wrong=Replay(refusal=refusal))


def _verify_section(section: Section) -> Verdict:
    verdict = Verdict()
    try:
        fields = section.fields()
        number = hand_number(fields)
        verdict = replace(verdict, number="" if number is None else str(number))
        written = read_proof(fields)
        verdict = replace(verdict, written=written)
        replay = replay_fields(fields)
        if written is None or replay.record is None:
            raise Refusal(HistoryReason.NO_PROOF)
    except Refusal as refusal:
        return replace(verdict, wrong=Replay(refusal=refusal))
    hand, proof = unredacted(replay.record), written.proof
    # Who is dealt a card depends on who has folded, so the play must be legal. It may stop short.
    # A changed card often makes the next action illegal, so the cards come first.
    illegal = replay if replay.position or replay.differs else None
    wrong = seal_mismatch(proof) or card_mismatch(hand, proof) or illegal or spare_salt(hand, proof)
    cards = sum(1 for _ in known_cards(hand))
    if not (wrong or cards):
        wrong = Replay(refusal=Refusal(HistoryReason.NO_KNOWN_CARDS))
    return replace(verdict, wrong=wrong, cards=cards, replay=replay)
