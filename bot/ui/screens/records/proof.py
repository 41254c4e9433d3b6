"""Whether a past deal checks out, with its seal and cuts."""

from collections.abc import Mapping

from bot.fair.proof import Proof, first_mismatch
from bot.poker.view import FinishedHandView
from bot.storage.records.history import SeenHand
from bot.storage.records.own_hands import OwnHand
from bot.ui.controls.records import DownloadHands, ListHands
from bot.ui.screens.message import Button, Screen, screen
from bot.ui.text.markup import dotted, escape, lines, safe_name, small
from bot.ui.text.words import Words


def seal_line(words: Words, seal: str, fingerprint: str) -> str:
    deck = words("fair-deck", fingerprint=f"`{fingerprint}`")
    return small(dotted(words("fair-seal", seal=f"`{seal}`"), deck))


def verdict(words: Words, hand: FinishedHandView, proof: Proof | None, names: Mapping[int, str]) -> str:
    if proof is None:
        return small(words("fair-no-proof"))
    return lines(matches_seal(words, hand, proof), _last_cut(words, proof, names))


def matches_seal(words: Words, hand: FinishedHandView, proof: Proof) -> str:
    checked = words("fair-fails") if first_mismatch(hand, proof) else words("fair-checks-out")
    return lines(checked, seal_line(words, proof.seal, proof.fingerprint()))


def own_cut(words: Words, text: str) -> str:
    return words("fair-your-cut", text=escape(text)) if text else ""


def practice_verdict(words: Words, hand: OwnHand) -> str:
    """What the proof of a practice hand shows.

    Only the reader's own text is kept with a practice hand, so a cut without one is no warning here.
    """
    if (proof := hand.proof) is None:
        return ""
    cuts = small(words("fair-nobody-cut"))
    if proof.cuts:
        last = next((each for each in hand.players if each.id == proof.cuts[-1].player_id), None)
        name = safe_name(words, last.name) if last else words("fair-another-player")
        cuts = small(words("fair-last-cut", name=name))
    own = next((cut.text for cut in proof.cuts if cut.player_id == hand.players[hand.seat].id), "")
    return lines(matches_seal(words, hand.view, proof), own_cut(words, own), cuts)


def _last_cut(words: Words, proof: Proof, names: Mapping[int, str]) -> str:
    """Who made the last cut.

    Matching cards say nothing about who chose their order. That rests on the last cut alone.
    """
    if not proof.cuts:
        return small(words("fair-nobody-cut"))
    last = proof.cuts[-1]
    name = safe_name(words, names.get(last.player_id, ""))
    return small(words("fair-last-cut", name=name)) if last.text else words("fair-last-cut-erased", name=name)


def cut_lines(words: Words, proof: Proof | None, names: Mapping[int, str]) -> list[str]:
    return [
        words(
            "fair-cut-with" if cut.text else "fair-cut-erased",
            name=safe_name(words, names.get(cut.player_id, "")),
            text=escape(cut.text),
        )
        for cut in (proof.cuts if proof else ())
    ]


def voided_hand(words: Words, why: str, hand: SeenHand, names: Mapping[int, str]) -> Screen:
    return screen(
        why,
        lines(*cut_lines(words, hand.proof, names)),
        verdict(words, hand.view, hand.proof, names),
        (
            Button(words("button-my-hands"), ListHands(0)),
            Button(words("button-download"), DownloadHands(hand.number)),
        ),
    )
