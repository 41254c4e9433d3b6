"""All wording comes from Fluent files: one folder for each language under `locales`."""

import logging
import re
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from babel.lists import format_list
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser

from bot.poker.refusal import Refusal

log = logging.getLogger(__name__)

LOCALES = Path(__file__).with_name("locales")
ENGLISH = "en"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if any(folder.glob("*.ftl"))))

# An entry goes on until a line starts with a comment or with another id.
_ENTRY = re.compile(r"^(?P<id>-?[a-zA-Z][\w-]*) *=.*(?:\n(?![#a-zA-Z-]).*)*", re.MULTILINE)
_TEXT_OR_ALIAS = re.compile(r"\S+ = +(?:(?P<text>[^{}\n]*[^{}\s])|\{ (?P<alias>[a-z][\w-]*) \})\n*")
_REFERENCE = re.compile(r"\{\s*(-?[a-z][\w-]*)")


def language_of(locale: str | None) -> str:
    """Our language for one of Discord's locales, such as `en-GB` or `no`; English if we lack it."""
    locale = locale or ENGLISH
    return next((code for code in (locale, locale.partition("-")[0]) if code in LANGUAGES), ENGLISH)


class Words(NamedTuple):
    """The messages of one language.

    Call it with a message's id and fields. Integers are written as the language writes numbers.
    """

    language: str = ENGLISH
    extra: Path | None = None  # a further folder, for wording that exists in this language alone

    def __call__(self, key: str, /, **fields: int | str) -> str:
        return _format(self, key, tuple(fields.items()))

    def number(self, value: int) -> str:
        return _number(self.language, value)

    def signed(self, value: int) -> str:
        return ("+" if value > 0 else "−" if value < 0 else "") + self.number(abs(value))

    def listed(self, parts: Iterable[str]) -> str:
        """The parts as a sentence lists them, with the language's "and" before the last."""
        return format_list(list(parts), locale=self.language)

    def refusal(self, refusal: Refusal) -> str:
        return self(f"refused-{refusal.reason}", **refusal.fields)


@cache
def sources_in(folder: Path) -> dict[str, str]:
    """The text of each message and term in a folder's Fluent files, by its id."""
    texts = (file.read_text(encoding="utf-8") for file in sorted(folder.glob("*.ftl")))
    return {entry["id"]: entry[0] for text in texts for entry in _ENTRY.finditer(text)}


@cache
def _bundle(words: Words) -> FluentBundle:
    def listed(mentions: str) -> Any:
        """Fluent's `LIST`, for mentions with spaces between.

        A refusal is made before its language is known.
        """
        return words.listed(str(mentions).split())

    # Discord shows Unicode isolation marks as boxes on some phones.
    return FluentBundle([words.language], functions={"LIST": listed}, use_isolating=False)


def _source(words: Words, key: str) -> str:
    own = sources_in(words.extra) if words.extra else {}
    return own.get(key) or sources_in(LOCALES / words.language)[key]


@cache
def _load(words: Words, key: str) -> None:
    """Parses a message, and those that it refers to. A whole language takes 3 MB, most of it unused."""
    source = _source(words, key)
    for other in _REFERENCE.findall(source):
        _load(words, other)
    _bundle(words).add_resource(FluentParser(with_spans=False).parse(source))


# A panel repeats most of its lines from one action to the next, and Fluent is slow.
@lru_cache(maxsize=8192)
def _format(words: Words, key: str, fields: tuple[tuple[str, int | str], ...]) -> str:
    # The commands need every language at the start, and a bundle would load 1.5 MB of Babel's data for each.
    if simple := _TEXT_OR_ALIAS.fullmatch(_source(words, key)):
        return simple["text"] or _format(words, simple["alias"], fields)
    _load(words, key)
    bundle = _bundle(words)
    pattern = bundle.get_message(key).value
    if pattern is None:
        raise KeyError(key)
    text, errors = bundle.format_pattern(pattern, dict(fields))
    if errors:
        log.error("Message %s in %s: %s", key, words.language, errors)
    return str(text)


@lru_cache(maxsize=4096)
def _number(language: str, value: int) -> str:
    return format_decimal(value, locale=language)
