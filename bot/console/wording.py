"""What the terminal says. Like the log, it is in English only."""

from pathlib import Path

from bot import program
from bot.ui.text.words import Words

WORDS = Words(extra=Path(__file__).parent)


class Failure(Exception):
    """Ends the program with a plain message and exit code 1. Any message may name the `$program`."""

    def __init__(self, key: str, **fields: object) -> None:
        texts = {name: str(value) for name, value in fields.items()}
        super().__init__(WORDS(key, program=program.as_typed(), **texts))
