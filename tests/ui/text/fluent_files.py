"""The Fluent files as syntax trees, and the slash commands as Discord receives them."""

import asyncio
from dataclasses import dataclass, field
from functools import cache
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from bot.ui.text.words import ENGLISH, LANGUAGES, LOCALES, Words
from tests.club import open_club

TRANSLATIONS = [language for language in LANGUAGES if language != ENGLISH]
PLURALS = {"zero", "one", "two", "few", "many", "other"}
SUBCOMMAND = 1


@cache
def files(language):
    paths = sorted((LOCALES / language).glob("*.ftl"))
    return {path.name: parse(path.read_text(encoding="utf-8")).body for path in paths}


def messages_in(entries):
    return [entry for entry in entries if isinstance(entry, ast.Message)]


@cache
def messages(language):
    return {each.id.name: each for entries in files(language).values() for each in messages_in(entries)}


@dataclass
class Shape(Visitor):
    """What a message needs, including through the messages that it refers to."""

    language: str
    fields: set = field(default_factory=set)
    references: set = field(default_factory=set)
    cases: dict = field(default_factory=dict)  # by field; plurals are each language's own affair
    defaults: dict = field(default_factory=dict)
    counted: set = field(default_factory=set)

    def visit_VariableReference(self, node):
        self.fields.add(node.id.name)

    def visit_MessageReference(self, node):
        self.references.add(node.id.name)
        self.visit(messages(self.language)[node.id.name].value)

    def visit_SelectExpression(self, node):
        name = node.selector.id.name
        for variant in node.variants:
            key = int(variant.key.value) if isinstance(variant.key, ast.NumberLiteral) else variant.key.name
            if key in PLURALS:
                self.counted.add(name)
                continue
            self.cases.setdefault(name, set()).add(key)
            if variant.default:
                self.defaults[name] = key
        self.generic_visit(node)


def shape(language, key):
    found = Shape(language)
    found.visit(messages(language)[key].value)
    return found


def wordings(language, key, value=12, **given):
    """The message with each of its variants. A field that selects nothing is `value`, unless given."""
    found = shape(language, key)
    choices = {name: [given.get(name, value)] for name in found.fields}
    choices |= {name: [1, 2, value] for name in found.counted}
    choices |= {name: sorted(cases) for name, cases in found.cases.items()}
    return [
        Words(language)(key, **dict(zip(choices, chosen, strict=True)))
        for chosen in product(*choices.values())
    ]


@cache
def registered():
    """What the real bot registers as it starts. Call it outside any event loop."""

    async def start(data_dir):
        async with open_club(data_dir) as club:
            return list(club.env.backend.commands[None].values())

    with TemporaryDirectory() as folder, asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        commands = runner.run(start(Path(folder)))
    assert commands
    return commands


def parts(node, path=()):
    """A command, and its subcommands and options at any depth, each with the names that lead to it."""
    path = (*path, node["name"])
    yield path, node
    for child in node.get("options", ()):
        yield from parts(child, path)


def is_option(path, node):
    return len(path) > 1 and node["type"] != SUBCOMMAND
