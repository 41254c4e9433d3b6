"""What must hold of everything that the bot sends, whatever was done to it."""

import re
from functools import cache

from discord import ComponentType as Kind
from fluent.syntax import ast
from fluent.syntax.visitor import Visitor

from bot.ui.text.words import ENGLISH, LANGUAGES
from tests.ui.text.fluent_files import messages

_READ = ("content", "label", "description", "placeholder", "title", "name")
# Fluent writes a missing field or message as its name in braces, and any other failure as ???.
_PLACEHOLDER = re.compile(r"\{\s*[$-]?[A-Za-z][\w.-]*(?:\(\))?\s*\}|\?\?\?|\bNone\b(?! [a-z])")
_HYPHENATED = re.compile(r"[a-z0-9]+(?:-[a-z0-9]+)+")
_LONGEST = {"custom_id": 100, "label": 100, "placeholder": 150, "title": 45, "name": 100}
_LONGEST_LABEL = {Kind.button.value: 80, Kind.label.value: 45}
_MOST = {"options": 25, "choices": 25}


def parts_of(json):
    """Every object in a request's body, at any depth."""
    if isinstance(json, dict):
        yield json
    for each in json.values() if isinstance(json, dict) else json if isinstance(json, list) else ():
        yield from parts_of(each)


def text_in(json):
    return "\n".join(part[key] for part in parts_of(json) for key in _READ if isinstance(part.get(key), str))


@cache
def _message_ids():
    """Without those that are also words of some sentence, such as all-in."""
    written = set()

    class Sentences(Visitor):
        def visit_TextElement(self, node: ast.TextElement):
            written.update(_HYPHENATED.findall(node.value.lower()))

    for language in LANGUAGES:
        Sentences().visit(list(messages(language).values()))
    return set(messages(ENGLISH)) - written


def raw_wording(body):
    text = text_in(body)
    return [*_PLACEHOLDER.findall(text), *sorted(_message_ids().intersection(_HYPHENATED.findall(text)))]


def broken_limits(body):
    """The limits of Discord's that a request's body is over."""
    body = body.get("data") or body  # the first answer to an interaction is wrapped
    parts, broken = list(parts_of(body)), []
    for part in parts:
        longest = _LONGEST | {"label": _LONGEST_LABEL.get(part.get("type"), 100)} | _MOST
        if part.get("type") == Kind.action_row.value:
            longest["components"] = 5
        broken += [f"{key} over {most}" for key, most in longest.items() if len(part.get(key) or ()) > most]
    components = [part for part in parts_of(body.get("components")) if isinstance(part.get("type"), int)]
    ids = [part["custom_id"] for part in components if "custom_id" in part]
    others = {
        "content over 2000": len(body.get("content") or "") > 2000,
        "text over 4000": sum(len(part.get("content", "")) for part in components) > 4000,
        "components over 40": len(components) > 40,
        "an id used twice": len(set(ids)) < len(ids),
    }
    return broken + [limit for limit, is_broken in others.items() if is_broken]
