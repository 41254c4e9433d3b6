"""`stud-dealer verify`: check the proof of each deal in some hand histories."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.console.replay import complaint_about, say
from bot.console.wording import WORDS
from bot.fair.proof import Finding
from bot.phh.deals_seen import DealsSeen, Likeness, Repeat
from bot.phh.proof_fields import WrittenProof
from bot.phh.verifying import Verdict, verify_file


def verify(paths: Sequence[Path]) -> int:
    """Returns the exit code: 1 if any hand fails, has no proof or cannot be read."""
    passed = failed = notes = 0
    seen = DealsSeen()
    for path in paths:
        for verdict in verify_file(path):
            source = str(path) if verdict.section is None else f"{path} [{verdict.section}]"
            repeat = _compare(seen, source, verdict)
            cause = _failure(verdict, repeat)
            noted = [] if cause else list(_notes(verdict, repeat))
            _print_hand(source, verdict, cause, noted)
            passed, failed, notes = passed + (not cause), failed + bool(cause), notes + len(noted)
    for gap in seen.gaps():
        notes += 1
        first, last, count = str(gap.first), str(gap.last), gap.last - gap.first + 1
        say(WORDS("verify-gap", table=str(gap.table_id), first=first, last=last, count=count), sys.stdout)
    say(WORDS("verify-failed" if failed else "verify-passed", passed=passed, failed=failed), sys.stdout)
    if notes:
        say(WORDS("verify-notes", count=notes), sys.stdout)
    return int(bool(failed))


def _compare(seen: DealsSeen, source: str, verdict: Verdict) -> Repeat | None:
    if verdict.written and verdict.replay and verdict.replay.record and not verdict.wrong:
        return seen.add(source, verdict.number, verdict.written.proof, verdict.replay.record)
    return None


def _failure(verdict: Verdict, repeat: Repeat | None) -> str | None:
    if isinstance(verdict.wrong, Finding):
        return WORDS(f"verify-mismatch-{verdict.wrong.mismatch}", **verdict.wrong.fields)
    if verdict.wrong:
        return complaint_about(verdict.wrong)
    if repeat and repeat.likeness is Likeness.SAME_DECK:
        return WORDS("verify-same-deck", source=repeat.source)
    return None


def _notes(verdict: Verdict, repeat: Repeat | None) -> Iterator[str]:
    """What an honest bot can produce, but a cheating one could hide behind."""
    cuts = verdict.written.proof.cuts if verdict.written else ()
    if cuts and not cuts[-1].text:
        yield WORDS("verify-last-cut-erased")
    if verdict.replay and verdict.replay.voided:
        yield WORDS("verify-voided")
    if verdict.replay and verdict.replay.refusal:
        yield WORDS("verify-cut-short", cause=WORDS.refusal(verdict.replay.refusal))
    if repeat:
        yield WORDS(f"verify-{repeat.likeness}", source=repeat.source)


def _print_hand(source: str, verdict: Verdict, cause: str | None, notes: Sequence[str]) -> None:
    say(WORDS("verify-hand", source=source, number=verdict.number) if verdict.number else source, sys.stdout)
    conclusion = WORDS("verify-wrong", cause=cause) if cause else WORDS("verify-ok", cards=verdict.cards)
    for line in (*_seal_and_cuts(verdict.written), conclusion, *notes):
        say(f"  {line}", sys.stdout)
    print()


def _seal_and_cuts(written: WrittenProof | None) -> Iterator[str]:
    if written is None:
        return
    proof, names = written.proof, [name or "?" for name in written.cut_by]
    yield WORDS("verify-seal", seal=proof.seal)
    yield WORDS("verify-deal", table=str(proof.table_id), deal=str(proof.deal))
    yield WORDS("verify-fingerprint", fingerprint=proof.fingerprint())
    for number, (name, cut) in enumerate(zip(names, proof.cuts, strict=True), 1):
        key = "verify-cut" if cut.text else "verify-erased-cut"
        yield WORDS(key, number=number, name=name, text=cut.text, hash=cut.hash)
        if cut.text:
            yield "  " + WORDS("verify-cut-hash", hash=cut.hash)
    yield WORDS("verify-last-cut", name=names[-1]) if names else WORDS("verify-no-cut")
