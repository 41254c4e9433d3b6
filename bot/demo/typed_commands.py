"""Reading a command that was typed or pasted whole, such as `/raise 30` or `/practice game:razz`.

Discord's own message box does this. simcord's only builds a command piece by piece.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from bot.console.wording import WORDS

# Both as in simcord's command catalog.
Command = Mapping[str, Any]
Option = Mapping[str, Any]
Value = str | bool
Ids = Mapping[str, Mapping[str, int]]  # by option type, and then by name

_BOOLEANS = {"true": True, "false": False, "yes": True, "no": False, "on": True, "off": False}
_WHOLE_NUMBER = re.compile(r"-?[0-9]{1,15}")


class Unreadable(Exception):
    """Its text is for the visitor."""

    def __init__(self, key: str, **fields: object) -> None:
        super().__init__(WORDS(key, **{name: str(value) for name, value in fields.items()}))


def find_command(text: str, commands: Sequence[Command]) -> tuple[Command, str]:
    """The command that the text starts with, and the rest of the text."""
    words = text.strip().removeprefix("/").split()
    lowered = [word.lower() for word in words]
    for command in commands:
        if lowered[: len(command["path"])] == command["path"]:
            return command, " ".join(words[len(command["path"]) :])
    if group := [command["path"][1] for command in commands if command["path"][:1] == lowered[:1]]:
        raise Unreadable("demo-which-command", command=lowered[0], names=", ".join(group))
    raise Unreadable("demo-unknown-command", command="".join(words[:1]))


def read_options(command: Command, text: str, ids: Ids) -> dict[str, Value]:
    """Values without a name come first. Each goes to the first free option of its kind."""
    options = {option["name"]: option for option in command["options"]}
    names = "|".join(map(re.escape, options))
    bare, *named = re.split(rf"(?i)(?:^|\s)({names}):", text) if options else [text]
    values: dict[str, Value] = {}
    for name, typed in zip(map(str.lower, named[::2]), map(str.strip, named[1::2]), strict=True):
        value = _value(options[name], typed, ids)
        if value is None:
            raise _bad_value(options[name], ids)
        values[name] = value
    words = bare.split()
    while words:
        free = [option for name, option in options.items() if name not in values]
        if not free:
            raise Unreadable("demo-too-much", command=command["invocation"], text=" ".join(words))
        name, value, used = _first_value(free, words, ids)
        values[name], words = value, words[used:]
    for name, option in options.items():
        if name not in values and option["required"]:
            raise Unreadable("demo-missing-option", command=command["invocation"], option=name)
        if name in values and not _in_range(option, values[name]):
            raise _bad_value(option, ids)
    return values


def _first_value(free: Sequence[Option], words: Sequence[str], ids: Ids) -> tuple[str, Value, int]:
    """An option's name, its value, and how many words that took."""
    for option in sorted(free, key=_is_plain_text):
        for used in range(_most_words(option, free, words, ids), 0, -1):
            value = _value(option, " ".join(words[:used]), ids)
            if value is not None:
                return option["name"], value, used
    raise _bad_value(free[0], ids)


def _most_words(option: Option, free: Sequence[Option], words: Sequence[str], ids: Ids) -> int:
    """Plain text takes all that are left. A suggested name, such as a game's, leaves others their values."""
    most = len(words)
    if option["autocomplete"]:
        others = [each for each in free if not _is_plain_text(each)]
        while most > 1 and any(_value(each, words[most - 1], ids) is not None for each in others):
            most -= 1
    return most


def _is_plain_text(option: Option) -> bool:
    return option["type"] == "string" and not option["choices"]


def _value(option: Option, typed: str, ids: Ids) -> Value | None:
    if _is_plain_text(option):
        return typed or None
    if option["type"] == "integer":
        return str(int(typed)) if _WHOLE_NUMBER.fullmatch(typed) else None
    known: dict[str, Value] = {name: str(each) for name, each in ids.get(option["type"], {}).items()}
    for choice in option["choices"]:
        known[choice["name"]] = known[choice["value"]] = choice["value"]
    if option["type"] == "boolean":
        known |= _BOOLEANS
    return next((value for name, value in known.items() if name.lower() == typed.lstrip("@#").lower()), None)


def _limits(option: Option) -> tuple[int | None, int | None]:
    measure = "Value" if option["type"] == "integer" else "Length"
    return option[f"min{measure}"], option[f"max{measure}"]


def _in_range(option: Option, value: Value) -> bool:
    size = int(value) if option["type"] == "integer" else len(str(value))
    least, most = _limits(option)
    return (least is None or size >= least) and (most is None or size <= most)


def _bad_value(option: Option, ids: Ids) -> Unreadable:
    name, (least, most) = option["name"], _limits(option)
    if option["type"] == "integer":
        if least is None or most is None:
            return Unreadable("demo-needs-number", option=name)
        return Unreadable("demo-needs-range", option=name, least=f"{least:,}", most=f"{most:,}")
    if _is_plain_text(option):
        return Unreadable("demo-needs-text", option=name)
    allowed = [*(choice["value"] for choice in option["choices"]), *ids.get(option["type"], {})]
    return Unreadable("demo-needs-choice", option=name, names=", ".join(allowed or ("true", "false")))
