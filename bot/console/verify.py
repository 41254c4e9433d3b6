"""`stud-dealer verify`: check the proof of each deal in some hand histories."""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

from bot.console.replay import refusal_of, say
from bot.console.wording import WORDS
from bot.fair.proof import Finding
from bot.phh.proof_fields import WrittenProof
from bot.phh.verifying import Verdict, verify_file


def verify(paths: Sequence[Path]) -> int:
    """Returns the exit code: 1 if any hand fails, has no proof or cannot be read."""
    passed = failed = 0
    for path in paths:
        for verdict in verify_file(path):
            source = str(path) if verdict.section is None else f"{path} [{verdict.section}]"
            say(
                WORDS("verify-hand", source=source, number=verdict.number) if verdict.number else source,
                sys.stdout,
            )
            for line in (*_seal_and_cuts(verdict.written), _conclusion(verdict)):
                say(f"  {line}", sys.stdout)
            print()
            passed, failed = passed + (not verdict.wrong), failed + bool(verdict.wrong)
    say(WORDS("verify-failed" if failed else "verify-passed", passed=passed, failed=failed), sys.stdout)
    return int(bool(failed))


def _seal_and_cuts(written: WrittenProof | None) -> Iterator[str]:
    if written is None:
        return
    proof = written.proof
    yield WORDS("verify-seal", seal=proof.seal)
    yield WORDS("verify-deal", table=str(proof.table_id), deal=str(proof.deal))
    for number, (name, cut) in enumerate(zip(written.cut_by, proof.cuts, strict=True), 1):
        key = "verify-cut" if cut.text else "verify-erased-cut"
        yield WORDS(key, number=number, name=name or "?", text=cut.text, hash=cut.hash)
        if cut.text:
            yield "  " + WORDS("verify-cut-hash", hash=cut.hash)
    if not proof.cuts:
        yield WORDS("verify-no-cut")


def _conclusion(verdict: Verdict) -> str:
    wrong = verdict.wrong
    if wrong is None:
        return WORDS("verify-ok", cards=verdict.cards)
    if isinstance(wrong, Finding):
        return WORDS("verify-wrong", cause=WORDS(f"verify-mismatch-{wrong.mismatch}", **wrong.fields))
    return WORDS("verify-wrong", cause=refusal_of(wrong) or "")
