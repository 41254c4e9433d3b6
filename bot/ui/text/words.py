"""All wording comes from Fluent files: one folder for each language under `locales`."""

import logging
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from babel.lists import format_list
from babel.numbers import format_decimal
from fluent.runtime import FluentBundle, FluentResource

from bot.poker.refusal import Refusal

log = logging.getLogger(__name__)

LOCALES = Path(__file__).with_name("locales")
ENGLISH = "en"
LANGUAGES = tuple(sorted(folder.name for folder in LOCALES.iterdir() if any(folder.glob("*.ftl"))))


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
def _bundle(words: Words) -> FluentBundle:
    def listed(mentions: str) -> Any:
        """Fluent's `LIST`, for mentions with spaces between.

        A refusal is made before its language is known.
        """
        return words.listed(str(mentions).split())

    # Discord shows Unicode isolation marks as boxes on some phones.
    bundle = FluentBundle([words.language], functions={"LIST": listed}, use_isolating=False)
    files = sorted((LOCALES / words.language).glob("*.ftl")) + (
        sorted(words.extra.glob("*.ftl")) if words.extra else []
    )
    for file in files:
        bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


# A panel repeats most of its lines from one action to the next, and Fluent is slow.
@lru_cache(maxsize=8192)
def _format(words: Words, key: str, fields: tuple[tuple[str, int | str], ...]) -> str:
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
