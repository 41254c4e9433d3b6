"""Taking hands from a file one at a time, however an editor saved it.

Each hand is parsed by itself, so that a mistake in one spoils no other and a long export needs little memory.
"""

import re
import tomllib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from pathlib import Path
from typing import BinaryIO

from bot.phh.reasons import HistoryReason
from bot.poker.refusal import Refusal
from bot.text_files import decode

MAX_FILE_MIB = 256
MAX_HAND_KIB = 256

_NUMBERED_HEADER = re.compile(r"""\s*\[\s*["']?(\d+)["']?\s*\]\s*(#.*)?$""")
# Names that begin with an underscore are a hand's own tables, such as `[_house_rules]`.
_NAMED_HEADER = re.compile(r"""\s*\[\s*["']?([^\W_][\w-]*)["']?\s*\]\s*(#.*)?$""")
_START_OF_A_HAND = re.compile(rb"""\xef\xbb\xbf|\s*\[\s*["']?\w[\w-]*["']?\s*\]""")
_LINE = re.compile(r"(?!\Z)([^\r\n]*)(\r\n?|\n)?")
_CONTENT = re.compile(r"^[^\S\n]*[^#\s]", re.MULTILINE)
_AUTOCORRECTIONS = str.maketrans("\u2018\u2019\u201c\u201d\u00a0\u202f", "''\"\"  ", "\u200b\x1a")
# A poker room's text, XML or JSON. None of these can begin a line of PHH.
_OTHER_FORMAT = re.compile(
    r"\s*(<[?!\w]|\{|\*{3}|Seat \d+\b|[^#=\n]*\b(Hand|Game|Stage) ?(#|No|Id|History))", re.IGNORECASE
)
_STRING = re.compile(r'("(?:[^"\\\n\u201c\u201d]|\\.)*+")')
_CODE_FENCE = re.compile(r"\s*```\w*\s*")  # around what was copied from a chat
_TRUTH_VALUE = re.compile(r"=\s*(true|false)\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Section:
    """The text of one hand, from its `[name]` line if it has one."""

    name: str | None
    first_line: int
    text: str

    def fields(self) -> dict[str, object]:
        try:
            table = _parse(self.text)
        except (ValueError, ArithmeticError, RecursionError) as error:
            detail = re.sub(r"(?<=at line )\d+", lambda line: self._in_file(int(line[0])), str(error))
            detail = detail.replace("end of document", f"the end of the hand from line {self.first_line}")
            raise Refusal(HistoryReason.NOT_TOML, detail=detail) from None
        own = table.get(self.name) if self.name else None
        return own if isinstance(own, dict) else table

    def _in_file(self, line: int) -> str:
        return str(self.first_line + line - 1)


def sections(path: Path) -> Iterator[Section]:
    """Raises `Refusal` when the file, or the rest of it, cannot be read."""
    header = _NUMBERED_HEADER if path.suffix.lower() == ".phh" else _NAMED_HEADER
    found = False
    for section in _split(_phh_only(_lines(path)), header):
        if _CONTENT.search(section.text):
            found = True
            yield section
    if not found:
        raise Refusal(HistoryReason.NO_HANDS)


def _phh_only(lines: Iterator[str]) -> Iterator[str]:
    """Looks as far as the first field."""
    for line in lines:
        if _OTHER_FORMAT.match(line):
            raise Refusal(HistoryReason.NOT_PHH)
        yield line
        if re.match(r"\s*\w+\s*=", line):
            break
    yield from lines


def _split(lines: Iterator[str], header: re.Pattern[str]) -> Iterator[Section]:
    name, first_line, size = None, 1, 0
    held: list[str] = []
    for number, line in enumerate(lines, 1):
        if match := header.match(line):
            yield Section(name, first_line, "".join(held))
            name, first_line, size, held = match[1], number, 0, []
        held.append(line)
        size += len(line)
        if size > MAX_HAND_KIB << 10:
            raise Refusal(HistoryReason.HAND_TOO_BIG, line=first_line, limit=MAX_HAND_KIB)
    yield Section(name, first_line, "".join(held))


def _lines(path: Path) -> Iterator[str]:
    try:
        if path.is_dir():
            raise Refusal(HistoryReason.FOLDER)
        if path.stat().st_size > MAX_FILE_MIB << 20:
            raise Refusal(HistoryReason.FILE_TOO_BIG, limit=MAX_FILE_MIB)
        with path.open("rb") as file:
            for text in map(decode, _pieces(file)):
                if "\0" in text:
                    raise Refusal(HistoryReason.NOT_TEXT)
                for line in _LINE.finditer(text):
                    # Files that were joined together have a byte-order mark at each join.
                    content = line[1].lstrip("\ufeff")
                    yield ("" if _CODE_FENCE.fullmatch(content) else content) + ("\n" if line[2] else "")
    except FileNotFoundError:
        raise Refusal(HistoryReason.NO_SUCH_FILE) from None
    except OSError as error:
        raise Refusal(HistoryReason.UNREADABLE, detail=error.strerror or str(error)) from None


def _pieces(file: BinaryIO) -> Iterator[bytes]:
    """Cuts the bytes between hands, which saves memory and lets joined files differ in encoding.

    A file in UTF-16, or with only CR to end its lines, has no such place and comes as one piece.
    """
    piece = bytearray()
    while line := file.readline(MAX_HAND_KIB << 10):
        if piece.endswith(b"\n") and _START_OF_A_HAND.match(line):
            yield bytes(piece)
            piece.clear()
        piece += line
        if len(piece) > MAX_FILE_MIB << 20:  # a pipe has no size to check beforehand
            raise Refusal(HistoryReason.FILE_TOO_BIG, limit=MAX_FILE_MIB)
    yield bytes(piece)


def _parse(text: str) -> dict[str, object]:
    """Curly quotes and `True` are read as meant, if the text fails as it is, and never in a sound string."""
    try:
        return tomllib.loads(text, parse_float=Decimal)
    except tomllib.TOMLDecodeError:
        pieces = _STRING.split(text)
        pieces[::2] = (
            _TRUTH_VALUE.sub(lambda truth: truth[0].lower(), each.translate(_AUTOCORRECTIONS))
            for each in pieces[::2]
        )
        with suppress(tomllib.TOMLDecodeError):
            return tomllib.loads("".join(pieces), parse_float=Decimal)
        raise
