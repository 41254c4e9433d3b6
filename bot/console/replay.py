"""`stud-dealer replay`: tell each hand of some hand histories, and check it against the rules."""

import json
import sys
import unicodedata
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TextIO

from bot.console.wording import WORDS
from bot.phh.history import History
from bot.phh.notation import player_code
from bot.phh.reasons import excerpt
from bot.phh.replaying import Replay, replay_file
from bot.poker.cards import SUIT_LETTERS, SUIT_SYMBOLS
from bot.poker.house_rules import preset_name
from bot.poker.record import HandRecord
from bot.poker.redaction import unredacted
from bot.ui.text.game_words import plain_game_name
from bot.ui.text.hand_by_street import tell
from bot.ui.text.narration import stakes_title

_PLAIN_SYMBOLS = str.maketrans(SUIT_SYMBOLS + "−·", SUIT_LETTERS + "-|")
# Control and formatting characters, line separators and halves of characters.
_UNPRINTABLE = {"Cc", "Cf", "Cs", "Zl", "Zp"}


def replay(paths: Sequence[Path], *, as_json: bool) -> int:
    """Returns the exit code: 1 if any hand is flawed or differs from its recorded result."""
    failed = False
    for path in paths:
        for result in replay_file(path):
            source = str(path) if result.section is None else f"{path} [{result.section}]"
            complaint = complaint_about(result)
            failed |= complaint is not None
            (_print_json if as_json else _print_story)(result, source, complaint)
    return int(failed)


def _print_json(result: Replay, source: str, complaint: str | None) -> None:
    if result.refusal or result.record is None:
        print(json.dumps({"error": complaint}))
        return
    print(json.dumps({"finishing_stacks": result.record.finishing_stacks}))
    if complaint:
        say(f"{source}: {complaint}", sys.stderr)


def _print_story(result: Replay, source: str, complaint: str | None) -> None:
    say(source, sys.stdout)
    if result.history and result.record:
        for line in _story(result.history, result.record, finished=result.refusal is None):
            say(line, sys.stdout)
    if result.voided:
        say(WORDS("replay-voided"), sys.stdout)
    if complaint:
        say(complaint, sys.stdout)
    elif result.history and result.history.finishing_stacks:
        say(WORDS("replay-agrees"), sys.stdout)
    print()


def _story(history: History, record: HandRecord, *, finished: bool) -> Iterator[str]:
    rules, names = history.rules, names_in(history)
    house = preset_name(rules.house) or "custom"
    yield WORDS(
        "replay-title",
        game=plain_game_name(WORDS, rules.game),
        stakes=stakes_title(WORDS, rules),
        house=house,
    )
    if history.players:
        yield ", ".join(f"{player_code(seat)} {name}" for seat, name in enumerate(names))
    for heading, lines in tell(WORDS, unredacted(record), names):
        yield heading
        yield from (f"  {line}" for line in lines)
    if finished:
        yield WORDS("replay-stacks")
        for name, before, after in zip(names, record.starting_stacks, record.finishing_stacks, strict=True):
            yield "  " + WORDS("replay-stack", name=name, stack=after, change=WORDS.signed(after - before))


def names_in(history: History) -> list[str]:
    given = history.players or [""] * len(history.starting_stacks)
    return [_printable(name).strip() or player_code(seat) for seat, name in enumerate(given)]


def complaint_about(result: Replay) -> str | None:
    if result.refusal is None:
        return _difference(result)
    cause = WORDS.refusal(result.refusal)
    if result.history is None or result.position is None:
        return cause
    action = excerpt(result.history.actions[result.position - 1].strip())
    return WORDS("replay-illegal", position=result.position, action=action, cause=cause)


def _difference(result: Replay) -> str | None:
    if not (result.history and result.record and result.differs):
        return None
    recorded, computed = result.history.finishing_stacks or (), result.record.finishing_stacks
    return WORDS("replay-differs", computed=str(list(computed)), recorded=str(list(recorded)))


def _printable(text: str) -> str:
    """A file from a stranger must not be able to move the cursor or forge a line."""
    if text.isprintable():
        return text
    return "".join(char for char in text if unicodedata.category(char) not in _UNPRINTABLE)


def say(line: str, stream: TextIO) -> None:
    line, encoding = _printable(line), stream.encoding or "utf-8"
    try:
        line.encode(encoding)
    except UnicodeEncodeError:
        line = line.translate(_PLAIN_SYMBOLS).encode(encoding, errors="replace").decode(encoding)
    print(line, file=stream)
