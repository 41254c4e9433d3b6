"""`/fair`: how the deck is sealed, the next hand's seal with its Cut button, and the reader's luck."""

from collections.abc import Iterable, Mapping

from babel.numbers import format_decimal

from bot.fair.luck import Luck, Tally
from bot.table.seal_view import SealView
from bot.table.sealing import CUT_LENGTH
from bot.ui.controls.records import AskCut, CutForm, DownloadPracticeHand
from bot.ui.screens.message import Block, Box, Button, Divider, Form, Screen, Style, screen
from bot.ui.screens.records.proof import cut_lines, matches_seal, own_cut, seal_line, verdict
from bot.ui.text.markup import bold, dotted, heading, lines, safe_name, small
from bot.ui.text.words import Words

# The share of players who would be at least this far out, on one side.
_ORDINARY, _NOTABLE, _RAREST_TOLD = 1 / 6, 1 / 40, 1 / 1000
_CUT_DIGITS = 32  # of each hash, so that sixteen fit


def fair_screen(
    words: Words, seals: SealView | None, names: Mapping[int, str], luck: Luck | None, remark: str = ""
) -> Screen:
    """The screen of `/fair`. `luck` is None when it could not be worked out just now."""
    return screen(
        remark,
        lines(heading(words("fair-title")), words("fair-how")),
        Divider(),
        *(_seals(words, seals, names) if seals else [words("fair-no-table")]),
        Divider(),
        lines(bold(words("luck-title")), *_luck(words, luck)),
    )


def _cut_by(words: Words, names: Iterable[str]) -> str:
    listed = words.listed(safe_name(words, name) for name in names)
    return words("fair-cut-by", names=listed) if listed else ""


def _seals(words: Words, seals: SealView, names: Mapping[int, str]) -> list[Block]:
    def cutters(player_ids: Iterable[int]) -> str:
        return _cut_by(words, (names.get(player_id, "") for player_id in player_ids))

    blocks: list[Block] = []
    if coming := seals.next:
        own = own_cut(words, coming.own_cut)
        status = cutters(coming.cut_by) or words("fair-uncut")
        hashes = " ".join(f"`{each[:_CUT_DIGITS]}`" for each in coming.cut_hashes)
        pinned = small(words("fair-cut-hashes", hashes=hashes)) if hashes else ""
        overtaken = words("fair-not-last") if coming.own_cut and not coming.cut_last else ""
        public = small(words("fair-on-the-panel", fingerprint=f"`{coming.fingerprint}`"))
        cut = AskCut(coming.seal, coming.fingerprint)
        blocks += [
            lines(bold(words("fair-next-seal")), f"`{coming.seal}`", status, own, overtaken, pinned, public),
            (Button(words("button-cut"), cut, Style.MAIN),),
        ]
    if running := seals.running:
        title = dotted(words("fair-running", number=str(seals.hand_number)), cutters(running.cut_by))
        sealed = seal_line(words, running.seal, running.fingerprint)
        blocks.append(lines(small(title), sealed, own_cut(words, running.own_cut)))
    if past := seals.last_practice_hand:
        title = dotted(
            words("fair-last-hand", number=str(past.number)),
            cutters(cut.player_id for cut in past.proof.cuts),
        )
        # Under the reader's own cut, that nobody cut an earlier deck would read as a denial of it.
        has_cut_since = any(seal.own_cut for seal in (seals.next, seals.running) if seal)
        checked = (
            matches_seal(words, past.view, past.proof)
            if has_cut_since and not past.proof.cuts
            else verdict(words, past.view, past.proof, names)
        )
        blocks += [
            lines(small(title), checked, *cut_lines(words, past.proof, names)),
            (Button(words("button-download"), DownloadPracticeHand()),),
        ]
    return blocks


def _luck(words: Words, luck: Luck | None) -> list[str]:
    if luck is None:
        return [words("luck-busy")]
    if luck.starts is None:
        return [words("luck-no-hands")]
    told = [words("luck-starts", **_figures(words, luck.starts)), _how_unusual(words, luck.starts)]
    if luck.all_ins:
        told += [words("luck-all-ins", **_figures(words, luck.all_ins)), _how_unusual(words, luck.all_ins)]
    else:
        told.append(words("luck-no-all-ins"))
    return [*told, small(words("luck-basis"))]


def _figures(words: Words, tally: Tally) -> dict[str, int | str]:
    got, expected = (
        format_decimal(round(each, 1), locale=words.language) for each in (tally.got, tally.expected)
    )
    return {"count": tally.tries, "got": got, "expected": expected}


def _how_unusual(words: Words, tally: Tally) -> str:
    side = "lucky" if tally.got > tally.expected else "unlucky"
    if tally.tail > _ORDINARY:
        return words("luck-ordinary")
    if tally.tail < _RAREST_TOLD:
        return words("luck-extreme", side=side, players=round(1 / _RAREST_TOLD))
    key = "luck-notable" if tally.tail > _NOTABLE else "luck-unusual"
    return words(key, side=side, players=int(float(f"{1 / tally.tail:.2g}") + 0.5))


def cut_form(words: Words, seal: str, fingerprint: str) -> Form:
    box = Box("cut", words("fair-form-label", most=CUT_LENGTH), words("fair-form-example"), CUT_LENGTH)
    return Form(CutForm(seal, fingerprint), words("fair-form-title"), (box,))
